"""Gathers the commands, and turns our errors into one message."""

import io
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer
from typer.main import get_command_name
from typer.models import CommandInfo

from annotator.cli.output import warn, with_flags
from annotator.errors import AnnotatorError, DamagedFileError
from annotator.i18n import legible, tr


def _features() -> Iterator[typer.Typer]:
    """In the order of --help. Those after the one that is wanted are never loaded."""
    from annotator.cli import overview, project

    yield from (project.commands, overview.commands)
    from annotator.cli import data

    yield data.commands
    from annotator.cli import annotate, answers, calibration, corrections, rubric
    from annotator.cli.team import assign, changes, checks, people, returns

    yield from (each.commands for each in (answers, corrections, rubric, calibration))
    yield from (each.commands for each in (assign, annotate, returns, people, changes, checks))
    from annotator.cli import agreement, disputes
    from annotator.cli.leaderboard import arena, errors, rank

    yield from (each.commands for each in (agreement, disputes, rank, errors, arena))
    from annotator.cli import compare, export, history
    from annotator.cli.judges import run

    yield from (each.commands for each in (compare, run, export, history))


def build(wanted: str = "") -> typer.Typer:
    """With the name of a command, only that is there: reading every command's options is slow."""
    app = typer.Typer(
        name="annotator",
        help="Judge language-model answers with a trained team. `annotator` or `annotator FILE` opens the window.",
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(_options)
    if own := next((each for each in _features() if wanted in _names_in(each)), None):
        app.registered_commands = [each for each in own.registered_commands if _name_of(each) == wanted]
        app.registered_groups = [each for each in own.registered_groups if each.name == wanted]
    else:
        for commands in _features():
            app.add_typer(commands)
    return app


def _names_in(commands: typer.Typer) -> list[object]:
    return [*map(_name_of, commands.registered_commands), *(each.name for each in commands.registered_groups)]


def _name_of(command: CommandInfo) -> str:
    return command.name or get_command_name(getattr(command.callback, "__name__", ""))


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(version("rubric-annotator"))
        raise typer.Exit


def _options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Print the version.")] = False,
) -> None:
    """The options that come before a command."""


def _way_out(error: AnnotatorError) -> str:
    from annotator.store.backups import backups_of

    if isinstance(error, DamagedFileError) and error.path and backups_of(error.path):
        return " " + tr('To go back to its newest backup: annotator backups "{file}" --restore 1', file=error.path)
    return ""


def _refuse_garbled(argument: str) -> None:
    """Bytes in another encoding are taken only in the name of a file or folder that is there."""
    path = Path(argument.partition("=")[2] if argument.startswith("--") else argument)
    if any(legible(each.name) != each.name and not os.path.lexists(each) for each in (path, *path.parents)):
        raise AnnotatorError(tr("“{text}” was typed in another encoding than this computer uses.", text=argument))


def run_command(arguments: Sequence[str]) -> int:
    """Run one command and give its exit status."""
    for stream in (sys.stdout, sys.stderr):
        # Names and answers are often Chinese, whatever the code page of a Windows pipe.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        for argument in arguments:
            _refuse_garbled(argument)
        build(*arguments[:1])(list(arguments), prog_name="annotator")
    except AnnotatorError as error:
        warn(with_flags(error) + _way_out(error))
        return 1
    except SystemExit as leaving:
        return int(leaving.code or 0)
    return 0
