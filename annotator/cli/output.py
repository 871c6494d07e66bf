"""What commands print. Results go to standard output; progress and warnings go to standard error."""

import json
import math
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from annotator.errors import InputError, Remedy, remedies_of
from annotator.progress import Progress, no_progress

if TYPE_CHECKING:
    from annotator.domain.columns import Column
    from annotator.store.project import Project

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document and nothing else.")]
ProjectPath = Annotated[Path, typer.Argument(metavar="PROJECT", help="The project file.", show_default=False)]

# Names and comments come from other people's files, and a terminal would obey these characters.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def opened(path: Path, *, read_only: bool = False) -> "Project":
    from annotator.store.project import Project

    return Project.open(path, read_only=read_only)


def when(unix_time: float | None) -> str | None:
    """In local time. The time may come from someone else's wrong clock."""
    with suppress(ValueError, OverflowError, OSError):
        return f"{datetime.fromtimestamp(unix_time):%Y-%m-%d %H:%M}" if unix_time else None
    return None


def say(text: str = "") -> None:
    print(_printable(with_flags(text)))


def warn(text: str) -> None:
    print(_printable(with_flags(text)), file=sys.stderr)


def with_flags(said: object) -> str:
    """An error, problem or note, and under it the flags for each of its remedies."""
    if isinstance(said, InputError):
        return "\n".join(map(with_flags, said.lines))
    return "\n".join([str(said), *(f"  {each.label}: {flags_of(each)}" for each in remedies_of(said))])


def flags_of(remedy: Remedy) -> str:
    """As they would be typed into this system's shell."""
    words = []
    for setting in remedy.settings:
        words.append(f"--{setting.option}")
        if value := setting.value + setting.blank:
            words.append(value)
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def print_json(document: object) -> None:
    """Print dictionaries, lists, dataclasses, models and numpy values. An undefined number becomes null."""
    from pydantic_core import PydanticSerializationError, to_json, to_jsonable_python

    how: dict[str, Any] = {"by_alias": False, "inf_nan_mode": "null", "fallback": lambda each: each.tolist()}
    try:
        print(to_json(document, indent=2, **how).decode())
    except PydanticSerializationError:  # a path with bytes in another encoding, which only escapes can spell
        print(json.dumps(to_jsonable_python(document, **how), indent=2))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print aligned columns, never wrapped or cut. Floats get three decimals; None and NaN get a dash."""
    from rich.cells import cell_len  # rich's own tables take a millisecond a row

    lines = [list(map(_cell, row)) for row in (header, *rows)]
    widths = [max(map(cell_len, column)) for column in zip_longest(*lines, fillvalue="")]
    for line in lines:
        say(
            "  ".join(cell + " " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=False)).rstrip()
        )


def print_columns(columns: Sequence["Column"], rows: Iterable[object]) -> None:
    print_table([each.title for each in columns], ([each.text(row) for each in columns] for row in rows))


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """A progress callback that draws on a terminal and is silent in a script."""
    if not sys.stderr.isatty():
        yield no_progress
        return
    import rich.console
    import rich.progress

    with rich.progress.Progress(console=rich.console.Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total or None)


def _printable(text: str) -> str:
    return _CONTROL.sub("\ufffd", text)


def _cell(value: object) -> str:
    if value is None or (isinstance(value, float) and not math.isfinite(value)):
        return "–"
    return f"{value:.3f}" if isinstance(value, float) else _printable(" ".join(str(value).split()))
