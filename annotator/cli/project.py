"""Commands on a project as a whole."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from annotator.cli.output import AsJson, ProjectPath, opened, print_json, print_table, say, warn, when
from annotator.errors import AnnotatorError
from annotator.i18n import tr

if TYPE_CHECKING:
    from annotator.workflow.history.backups import RestoreEffect

commands = typer.Typer()


@commands.command()
def demo(
    terminal: Annotated[bool, typer.Option("--terminal", help="Tell the story here, even with a display.")] = False,
    folder: Annotated[Path | None, typer.Option(help="Where the terminal demo writes its files.")] = None,
    study: Annotated[
        Literal["answers", "agents"], typer.Option(help="Plain answers, or agents' tool calls and retrieval.")
    ] = "answers",
) -> None:
    """Open a ready project with simulated annotators. With no display, run the same story here."""
    from annotator import system_check

    if not (terminal or folder) and system_check.has_screen():
        from annotator.ui.shell.app import run

        raise typer.Exit(run(None, demo=study))
    _tell_demo(folder, study)


def _tell_demo(folder: Path | None, study: str) -> None:
    import tempfile

    from annotator.cli.agreement import print_agreement
    from annotator.cli.leaderboard.rank import print_ranking
    from annotator.domain.ranking import RankOptions
    from annotator.formats.read.options import ReadOptions
    from annotator.workflow.agreement.dimensions import dimension_agreement
    from annotator.workflow.demo.build import make_demo
    from annotator.workflow.export.export import ExportOptions, export_sources
    from annotator.workflow.leaderboard.rank import rank
    from annotator.workflow.project.dataset import project_dataset

    made = make_demo(folder or Path(tempfile.mkdtemp(prefix="annotator-demo-")), say, study)
    with opened(made.project, read_only=True) as project:
        dataset = project_dataset(project)
    say("\n" + tr("Agreement among the simulated annotators:"))
    print_agreement(dimension_agreement(dataset))
    say("\n" + tr("The systems' mean scores:"))
    print_ranking(rank(dataset, RankOptions(method="mean")))
    export_sources([made.project], ReadOptions(), labels := made.project.with_name("merged.csv"), ExportOptions())
    say("\n" + tr("Exported the merged labels to {file}", file=labels))
    say(tr("The project is {file}", file=made.project))
    say(tr("To try the annotator's side, open {file}", file=made.pack))


@commands.command()
def new(
    path: ProjectPath,
    rubric: Annotated[
        str | None, typer.Option(metavar="NAME|FILE", help="A shipped rubric, or a file. By default llmeval-1.")
    ] = None,
    calibration: Annotated[
        str | None,
        typer.Option(metavar="NAME|FILE|none", help="By default starter-en with the default rubric, and else none."),
    ] = None,
    title: Annotated[str, typer.Option(help="What annotators see as the project's name.")] = "",
    like: Annotated[
        Path | None, typer.Option(metavar="PROJECT", help="Take its rubric, calibration set, settings and team.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Create a project."""
    from annotator.formats.definitions.rubrics import DEFAULT_RUBRIC
    from annotator.workflow.project.calibration_state import current_calibration
    from annotator.workflow.project.create import new_project
    from annotator.workflow.project.like import new_project_like
    from annotator.workflow.project.locations import location_warning
    from annotator.workflow.project.rubric import current_rubric
    from annotator.workflow.project.settings import settings_with

    if like is None:
        made = new_project(path, DEFAULT_RUBRIC if rubric is None else rubric, calibration, settings_with(title=title))
    elif rubric is None and calibration is None:
        made = new_project_like(path, like, title=title)
    else:
        raise AnnotatorError(
            tr("A project like another takes that one's rubric and calibration set. Change them afterwards.")
        )
    with made as project:
        dimensions, gold = list(current_rubric(project).by_key), current_calibration(project)
    if warning := location_warning(path):
        warn(warning)
    if as_json:
        print_json({"project": path, "dimensions": dimensions, "calibration": gold and gold.name})
    else:
        say(tr("Created {file}. Next, import answers.", file=path))


@commands.command()
def settings(
    path: ProjectPath,
    title: Annotated[str | None, typer.Option(help="What annotators see as the project's name.")] = None,
    threshold: Annotated[float | None, typer.Option(help="The alpha that a pilot should reach.")] = None,
    pilot: Annotated[bool | None, typer.Option("--pilot/--no-pilot", help="Suggest a pilot first.")] = None,
    gold_rate: Annotated[float | None, typer.Option(help="Hidden gold for each answer assigned.")] = None,
    repeat_rate: Annotated[float | None, typer.Option(help="Hidden repeats for each answer assigned.")] = None,
    mask: Annotated[bool | None, typer.Option("--mask/--no-mask", help="Mask systems' own names in packs.")] = None,
    reasoning: Annotated[
        bool | None, typer.Option("--reasoning/--no-reasoning", help="Give annotators and judges the reasoning.")
    ] = None,
    min_public_votes: Annotated[int | None, typer.Option(help="Public voters with fewer are left out.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show or change the project's settings."""
    from annotator.workflow.project.settings import change_settings

    given = {
        "title": title,
        "threshold": threshold,
        "pilot": pilot,
        "gold_rate": gold_rate,
        "repeat_rate": repeat_rate,
        "mask_names": mask,
        "show_reasoning": reasoning,
        "min_public_votes": min_public_votes,
    }
    changes = {name: value for name, value in given.items() if value is not None}
    with opened(path, read_only=not changes) as project:
        values = (change_settings(project, **changes) if changes else project.settings).model_dump(include=set(given))
    if as_json:
        print_json(values)
    else:
        print_table([tr("Setting"), tr("Value")], values.items())


@commands.command()
def backups(
    path: ProjectPath,
    now: Annotated[bool, typer.Option("--now", help="Make one first.")] = False,
    restore: Annotated[
        int | None, typer.Option(metavar="N", help="Put backup N in the project's place. Close its window first.")
    ] = None,
    undo_restore: Annotated[bool, typer.Option("--undo-restore", help="Go back to before the last restore.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what the restore would set back.")] = False,
    as_json: AsJson = False,
) -> None:
    """List the project's automatic backups, newest first, or restore one."""
    from annotator.workflow.history import backups as workflow

    found, effect, replaced = workflow.backups_of(path), None, None
    if not found and not path.is_file():
        raise AnnotatorError(tr("{file}: there is no such file.", file=path))
    if restore is not None and (undo_restore or not 1 <= restore <= len(found)):
        both = tr("Either restore a backup or undo the last restore, not both.")
        raise AnnotatorError(both if undo_restore else tr("{file} has no backup number {n}.", file=path, n=restore))
    chosen = found[restore - 1] if restore else workflow.before_last_restore(path) if undo_restore else None
    if chosen:
        effect = workflow.restore_effect(path, chosen.path)
        replaced = None if dry_run else workflow.restore(path, chosen.path)
    if now and not dry_run:
        with opened(path) as project:
            project.back_up()
    found = workflow.backups_of(path)
    if as_json:
        listed = [
            {"path": each.path, "at": each.at.timestamp(), "bytes": each.size, "before_restore": each.before_restore}
            for each in found
        ]
        steps = {
            name: getattr(effect, name) if effect and effect.known else None for name in ("set_back", "brought_back")
        }
        print_json({"backups": listed, "replaced": replaced, **steps})
    elif chosen and effect:
        if not dry_run:
            say(tr("Restored the backup of {time}.", time=when(chosen.at.timestamp())))
        _print_effect(effect, path, replaced)
    else:
        notes = {False: "", True: tr("Before a restore")}
        rows = [
            (n, when(each.at.timestamp()), notes[each.before_restore], each.path) for n, each in enumerate(found, 1)
        ]
        print_table(["", tr("Time"), tr("Note"), tr("File")], rows)
    if dry_run:
        warn(tr("This was a dry run, and nothing was changed."))


def _print_effect(effect: "RestoreEffect", path: Path, replaced: Path | None) -> None:
    say(effect.summary)
    for each in effect.set_back:
        say(f"  {when(each.at)}  {each.text}")
    if effect.brought_back:
        say(tr("These come back:"))
    for each in effect.brought_back:
        say(f"  {when(each.at)}  {each.text}")
    if effect.advice:
        say(effect.advice)
    if replaced:
        say(tr("The file that it replaced is kept as {file}", file=replaced))
    if replaced and effect.known:
        say(tr('To undo this: annotator backups "{file}" --undo-restore', file=path))
