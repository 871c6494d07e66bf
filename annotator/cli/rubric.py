"""Commands on the rubric."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from annotator.cli.output import AsJson, ProjectPath, opened, print_json, print_table, say, warn
from annotator.errors import AnnotatorError, Note, Remedy
from annotator.i18n import tr, tr_count

if TYPE_CHECKING:
    from annotator.domain.rubric import Rubric

commands = typer.Typer()
rubric = typer.Typer(help="Show, check, export or revise the rubric.", no_args_is_help=True)
commands.add_typer(rubric, name="rubric")

Definition = Annotated[str, typer.Argument(metavar="NAME|FILE", help="A shipped name, or a TOML or JSON file.")]
DefinitionOut = Annotated[
    Path, typer.Option(metavar="FILE", help="A .toml or .json file to write.", show_default=False)
]
Encoding = Annotated[str | None, typer.Option(help="The file's encoding, if it is not recognized.")]


def _print_rubric(shown: "Rubric") -> None:
    from annotator.domain.base import localized

    say(localized(shown.name))
    rows = [
        (
            each.key,
            each.label,
            f"{each.low}–{each.high}",
            each.better_name,
            f"{each.weight:g}",
            localized(each.question),
        )
        for each in shown.dimensions
    ]
    print_table([tr("Key"), tr("Name"), tr("Scale"), tr("Direction"), tr("Weight"), tr("Question")], rows)


@rubric.command("show")
def show_rubric(path: ProjectPath, as_json: AsJson = False) -> None:
    """Print the rubric and its versions."""
    from annotator.workflow.project.rubric import rubric_history

    with opened(path, read_only=True) as project:
        history = rubric_history(project)
    versions = [
        {"number": entry.number, "id": entry.id, "note": entry.version.note, "changed_meaning": sorted(changed)}
        for before, entry in zip([history[0], *history], history, strict=False)
        for changed in [entry.version.outdated_in(before.version)]
    ]
    if as_json:
        print_json({"rubric": history[-1].version.rubric, "versions": versions})
        return
    _print_rubric(history[-1].version.rubric)
    say()
    rows = [(each["number"], ", ".join(each["changed_meaning"]) or None, each["note"]) for each in versions]  # type: ignore[arg-type]
    print_table([tr("Version"), tr("Changed meaning"), tr("Note")], rows)


@rubric.command("check")
def check_rubric(source: Definition, encoding: Encoding = None, as_json: AsJson = False) -> None:
    """Read a rubric, and print it or what is wrong with it."""
    from annotator.formats.definitions.rubrics import load_rubric

    read = load_rubric(source, encoding)
    if as_json:
        print_json({"rubric": read})
    else:
        _print_rubric(read)


@rubric.command("export")
def export_rubric(path: ProjectPath, out: DefinitionOut) -> None:
    """Write the rubric as a file to read or edit."""
    from annotator.formats.definitions.rubrics import save_rubric
    from annotator.workflow.data.imported_files import refuse_imported
    from annotator.workflow.project.rubric import current_rubric

    with opened(path, read_only=True) as project:
        refuse_imported(project, out)
        save_rubric(current_rubric(project), definition_file(out))
    say(tr("Wrote {file}.", file=out))


@rubric.command("set")
def set_rubric(
    path: ProjectPath,
    source: Definition,
    change: Annotated[
        Literal["wording", "meaning"], typer.Option(help="After a change of meaning, earlier scores stop counting.")
    ],
    note: Annotated[str, typer.Option(help="What changed, for the annotators.")] = "",
    send_back: Annotated[bool, typer.Option("--send-back", help="Have the affected answers scored again.")] = False,
    encoding: Encoding = None,
) -> None:
    """Make a new version of the rubric."""
    from annotator.formats.definitions.rubrics import load_rubric
    from annotator.workflow.disputes.actions import send_back_outdated
    from annotator.workflow.disputes.queue import outdated_work
    from annotator.workflow.project.calibration_state import gold_to_review
    from annotator.workflow.project.rubric import current_rubric, revise_rubric, rubric_history
    from annotator.workflow.rubric.effects import why_incomplete

    read = load_rubric(source, encoding)
    with opened(path) as project:
        with project.transaction():
            unchanged = read == current_rubric(project)
            revise_rubric(project, read, changes_meaning=change == "meaning", note=note)
            incomplete = outdated_work(project)
            outdated, why = len(incomplete), why_incomplete(project, incomplete)
            if outdated and send_back:
                send_back_outdated(project, note or tr("The rubric has changed. Please score this again."))
        number, stale = len(rubric_history(project)), len(gold_to_review(project))
    say(tr("The rubric is unchanged.") if unchanged else tr("The rubric is now at version {number}.", number=number))
    if outdated and send_back:
        say(tr_count("Sent back {n} rating.", "Sent back {n} ratings.", outdated))
    elif outdated:
        warn(Note(why, Remedy.of(tr("Have them scored again"), "send-back")))
    if stale:
        warn(tr("Calibration examples whose gold needs review: {n}.", n=stale))


def definition_file(path: Path) -> Path:
    if path.suffix.lower() not in (".toml", ".json"):
        raise AnnotatorError(tr("{file}: the name must end in .toml or .json.", file=path))
    return path
