"""One annotator's events as they travel in packs and returns: by column, with each distinct body written once."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import repeat
from typing import Annotated, Any, Self

from pydantic import ConfigDict, Field, model_validator

from annotator.domain.base import Model
from annotator.domain.events import Event, Record
from annotator.domain.registry import RECORDS, UnknownKindError
from annotator.domain.rubric import RubricVersion
from annotator.domain.training import Training
from annotator.domain.work import ANNOTATOR_RECORDS, Attempt, Flag, Response
from annotator.formats.documents import read_document

_Count = Annotated[int, Field(ge=0, lt=2**53)]
_ONE_ID, _TWO_IDS = 16, 33


class EventTable(Model):
    # Ids never come twice, and pydantic's cache of strings would only scatter them through the memory.
    model_config = ConfigDict(cache_strings=False)

    writer: list[Annotated[str, Field(min_length=1, max_length=32)]] = []
    seq: list[_Count] = []
    kind: list[str] = []
    subject: list[Annotated[str, Field(max_length=200)]] = []
    replaces: list[str] = []
    depth: list[_Count] = []
    at: list[float] = []
    seconds: list[Annotated[float, Field(ge=0)] | None] = []
    body: list[_Count] = []
    """Positions in `bodies`."""
    text_digest: list[Annotated[str, Field(max_length=100)]] = []
    bodies: list[str] = []

    @model_validator(mode="after")
    def _check(self) -> Self:
        if any(len(getattr(self, column)) != len(self.body) for column in Event._fields[1:]):
            raise ValueError("its columns of events differ in length")
        if max(self.body, default=-1) >= len(self.bodies):
            raise ValueError("an event has no body")
        if not RECORDS.keys() >= set(self.kind):
            raise UnknownKindError(min(set(self.kind) - RECORDS.keys()))
        if not ANNOTATOR_RECORDS.keys() >= set(self.kind):
            raise ValueError("an event is of a kind that annotators do not write")
        return self

    @classmethod
    def of(cls, events: Sequence[Event]) -> Self:
        bodies: dict[str, int] = {}
        columns = {name: [event[index] for event in events] for index, name in enumerate(Event._fields) if index}
        columns["body"] = [bodies.setdefault(event.body, len(bodies)) for event in events]
        return cls.model_validate({**columns, "bodies": list(bodies)})

    def rows(self, actor: str) -> list[tuple[Any, ...]]:
        """In the shape of `Event`."""
        columns = {name: getattr(self, name) for name in Event._fields[1:]}
        columns["body"] = map(self.bodies.__getitem__, self.body)
        return list(zip(repeat(actor), *columns.values(), strict=False))

    def records(self) -> list[Record]:
        """Each distinct body. Raises ValueError for one that is malformed, or does not fit its subject."""
        records, lengths, counts = [], map(len, self.subject), map(str.count, self.subject, repeat(":"))
        for kind, body, length, colons in set(zip(self.kind, self.body, lengths, counts, strict=True)):
            record = _record(kind, self.bodies[body])
            if isinstance(record, Response | Flag) and (length, colons) not in ((_ONE_ID, 0), (_TWO_IDS, 1)):
                raise ValueError("a response is about no task")
            if isinstance(record, Response) and (record.scores if length == _TWO_IDS else record.verdict):
                raise ValueError("one answer takes scores, and a pair takes a verdict")
            records.append(record)
        return records


def documents_named(records: Sequence[Record]) -> set[str]:
    versions = {each.version for each in records if isinstance(each, Response) and each.version}
    return versions | {each.training for each in records if isinstance(each, Attempt)}


def check_against(records: Sequence[Record], documents: Mapping[str, str]) -> None:
    """Raise ValueError unless every score fits its rubric, and every attempt its trial."""
    if documents_named(records) - documents.keys():
        raise ValueError("it lacks a rubric or trial that its work refers to")
    responses = [each for each in records if isinstance(each, Response)]
    versions = {each.version for each in responses if each.version}
    rubrics = {id: read_document(RubricVersion, documents[id]).rubric for id in versions}
    for response in responses:
        if response.scores and not response.version:
            raise ValueError("a rating names no rubric")
        if response.scores and (fault := rubrics[response.version].fault_in(response.scores)):
            raise ValueError(fault)
    for attempt in (each for each in records if isinstance(each, Attempt)):
        training = _training(documents[attempt.training])
        if attempt.mode != training.mode or attempt.form >= len(training.forms):
            raise ValueError("an attempt does not fit its trial")


@lru_cache(maxsize=4096)
def _record(kind: str, body: str) -> Record:
    """Most of a return's bodies are in the other returns too."""
    return ANNOTATOR_RECORDS[kind].model_validate_json(body)


@lru_cache(maxsize=8)
def _training(text: str) -> Training:
    return read_document(Training, text)
