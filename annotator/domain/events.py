"""Events: the append-only facts that projects and work files exchange.

An event gives a value to one slot, (kind, actor, subject), and names the events that it replaces there. Events of a
slot that nothing replaces are its heads. Two heads that differ are a conflict.
"""

from collections.abc import Callable, Iterable
from typing import ClassVar, NamedTuple, Self

from annotator.domain.base import Model
from annotator.domain.subjects import Subject

LEAD = ""
"""The actor of the lead's and the manager's decisions."""


class Record(Model):
    """The body of an event. A subclass with a `kind` of its own can be stored with no change of schema."""

    kind: ClassVar[str]
    undoable: ClassVar[bool] = True
    """False for what cannot be called back, such as a pack that went out. It stays in force whatever is undone."""
    can_clash: ClassVar[bool] = True
    """False where heads that differ need no settling."""
    about_text: ClassVar[bool] = False
    """True for the lead's say on a unit, which stands only while the unit's text keeps its meaning."""
    subject_names: ClassVar[str] = ""
    """Set to "person" or "system" where the subject is one, or ends in one. It is stored by key, and read by name."""
    subject_type: ClassVar[type[Subject] | None] = None
    """Set where the subject has several parts."""

    def joined_with(self, other: Self) -> Self:
        """What holds for two people or systems that are now one. This is the main one's record."""
        return self


class Event(NamedTuple):
    actor: str
    writer: str
    seq: int
    kind: str
    subject: str
    replaces: str
    """Event ids, separated by spaces."""
    depth: int
    """How many edits lie behind it. Of two heads the deeper wins, so that clocks decide nothing."""
    at: float
    seconds: float | None
    body: str
    text_digest: str = ""
    """For work on an answer or pair: the digest of the stored text that its rater was given, before any masking."""

    @property
    def id(self) -> str:
        return f"{self.writer}:{self.seq}"


def heads_of(slot: Iterable[Event], is_undone: Callable[[Event], bool]) -> tuple[list[Event], list[Event]]:
    """Of all a slot's events: its heads, with the winner last, and the undone events that nothing replaces.

    A head is an event that is not undone, and that no such event replaces, even by way of undone ones. An edit
    replaces only shallower events, so that no circle of edits can empty a slot.
    """
    heads, hidden, named, replaced = list[Event](), list[Event](), dict[str, int](), dict[str, int]()
    for event in sorted(slot, key=lambda each: (each.depth, each.writer, each.seq), reverse=True):
        in_force, is_replaced = not is_undone(event), replaced.get(event.id, 0) > event.depth
        if in_force and not is_replaced:
            heads.insert(0, event)
        elif not in_force and named.get(event.id, 0) <= event.depth:
            hidden.insert(0, event)
        for old in event.replaces.split():
            named.setdefault(old, event.depth)
            if in_force or is_replaced:
                replaced.setdefault(old, event.depth)
    return heads, hidden
