"""Actions: what the lead does in one step, and can undo in one.

Each action writes its events under a writer id of its own, which is the action's id. Undoing it deletes nothing: its
events stop being in force, in every copy that learns of the undo, unless another action holds them.
"""

from typing import Annotated, ClassVar

from pydantic import Field

from annotator.domain.base import Model
from annotator.domain.events import Record


class ActionRecord(Record):
    """Subject: its id."""

    kind: ClassVar[str] = "action"
    undoable: ClassVar[bool] = False
    can_clash: ClassVar[bool] = False
    number: int
    """Greater than that of every action that its copy knew of, so that no clock decides their order."""
    kinds: tuple[str, ...]
    """Of the records that it wrote."""


class Undo(Record):
    """Subject: the action's id."""

    kind: ClassVar[str] = "undo"
    undoable: ClassVar[bool] = False
    undone: bool = True
    """False redoes it."""


class Holding(Record):
    """Earlier events that its action would only have written again. They stay in force while either action does.

    Subject: an id of its own.
    """

    kind: ClassVar[str] = "holding"
    can_clash: ClassVar[bool] = False
    actor: str
    events: dict[str, tuple[Annotated[int, Field(ge=-1, lt=2**63)], ...]]
    """By writer, their sequence numbers."""


class ImportedFile(Model):
    name: str
    path: str
    """In full, on the computer that imported it."""
    sha256: str = ""
    """Of its bytes, by which it is known once it has moved. Empty for a folder."""


class ImportRecord(Record):
    """Subject: the id of its action, which wrote or holds an event for all that the files have."""

    kind: ClassVar[str] = "import"
    files: tuple[ImportedFile, ...]
    counts: dict[str, int]
    """What was new or changed at the time, as in `ImportCounts`."""
    examples: dict[str, bool] = {}
    """For each calibration example in the files, by id, whether it was new."""
