"""Gathers the commands, and turns our errors into one message."""

import importlib
import importlib.util
import io
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from annotator.cli.output import warn
from annotator.errors import AnnotatorError

# Each is a module of this package with a Typer called `commands`. Their order is the order in --help.
AREAS = ("project", "files", "definitions", "team", "people", "disputes", "review", "ranking", "arena", "judges")


def build() -> typer.Typer:
    app = typer.Typer(
        name="annotator",
        help="Judge language-model answers with a trained team. `annotator` or `annotator FILE` opens the window.",
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(_options)
    for area in AREAS:
        if importlib.util.find_spec(f"annotator.cli.{area}"):
            app.add_typer(importlib.import_module(f"annotator.cli.{area}").commands)
    return app


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(version("rubric-annotator"))
        raise typer.Exit


def _options(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Print the version.")] = False,
) -> None:
    """The options that come before a command."""


def run_command(arguments: Sequence[str]) -> int:
    """Run one command and give its exit status."""
    for stream in (sys.stdout, sys.stderr):
        # Names and answers are often Chinese, whatever the code page of a Windows pipe.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        build()(list(arguments), prog_name="annotator")
    except AnnotatorError as error:
        warn(str(error))
        return 1
    except SystemExit as leaving:
        return int(leaving.code or 0)
    return 0
