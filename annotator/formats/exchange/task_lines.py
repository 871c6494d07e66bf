"""A task as one line of a pack. What it shows is written out once, however many packs hold it."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import filterfalse
from tempfile import TemporaryFile
from typing import IO

from pydantic_core import to_json

from annotator.domain.content import Question
from annotator.domain.records import Stage
from annotator.domain.transcript import Output
from annotator.formats.text import MEGABYTE

_IN_MEMORY = 100 * MEGABYTE
_LINE_BYTES = 2048
"""Lines are read from all over the file, so a larger buffer would be filled in vain."""


TaskLine = tuple[bytes, Sequence[str]]
"""A `Task` as JSON, and the images that it shows."""


class ShownTexts:
    """What tasks show, by unit. Past a limit it waits on the disk, so that a study need not fit in memory."""

    def __init__(self) -> None:
        self._texts: dict[str, bytes | tuple[int, int]] = {}
        """Each, or its place and size in the file."""
        self._in_memory: dict[str, bytes] = {}
        self._images: dict[str, Sequence[str]] = {}
        self._asked: tuple[Question | None, bytes, list[str]] = None, b"", []
        self._room, self._on_disk = _IN_MEMORY, 0

    @cached_property
    def _file(self) -> IO[bytes]:
        """It has no name and goes when it is closed, since it is not sealed."""
        return TemporaryFile(buffering=_LINE_BYTES)

    def close(self) -> None:
        if "_file" in vars(self):
            with suppress(OSError):  # a full disk has been reported by now
                self._file.close()

    def lacking(self, units: Iterable[str]) -> list[str]:
        return list(filterfalse(self._texts.__contains__, units))

    def add(
        self, unit: str, question: Question, answers: Sequence[Output], dimensions: Sequence[str], text_digest: str
    ) -> None:
        if question is not self._asked[0]:  # the answers to a question come together
            self._asked = question, to_json(question), question.image_ids()
        _, asked, images = self._asked
        rest = to_json({"answers": answers, "dimensions": dimensions, "text_digest": text_digest})
        text = b'"question":%b,%b\n' % (asked, rest[1:])
        if images := images + [image for each in answers if each.steps or each.own for image in each.image_ids()]:
            self._images[unit] = images
        self._texts[unit] = self._in_memory[unit] = text
        self._room -= len(text)
        if self._room < 0:
            self._make_room()

    def _make_room(self) -> None:
        self._file.seek(self._on_disk)
        for unit, text in self._in_memory.items():
            self._texts[unit] = self._on_disk, len(text)
            self._on_disk += len(text)
        self._file.writelines(self._in_memory.values())
        self._in_memory, self._room = {}, _IN_MEMORY

    def line(self, unit: str, id: str, stage: Stage, run: int, round: str = "", note: str = "") -> TaskLine:
        """Of a task that shows this unit."""
        if not isinstance(text := self._texts[unit], bytes):
            self._file.seek(text[0])
            text = self._file.read(text[1])
        line = b'{"id":"%b","run":%d,%b,%b' % (id.encode(), run, _members(stage, round, note), text)
        return line, self._images.get(unit, ())


@lru_cache(maxsize=64)
def _members(stage: Stage, round: str, note: str) -> bytes:
    return to_json({"stage": stage, "round": round, "note": note})[1:-1]
