"""Commands that bring work back: merging returns, and settling conflicts."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from annotator.cli.output import AsJson, ProjectPath, opened, print_json, print_table, progress_bar, say, warn, when
from annotator.domain.estimate import MISSING
from annotator.errors import AnnotatorError
from annotator.i18n import tr, tr_count

if TYPE_CHECKING:
    from annotator.workflow.team.merge_report import MergeReport

commands = typer.Typer()


@commands.command()
def merge(
    path: ProjectPath,
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="Returns, folders of them, or a copy of the project.")
    ],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show what would be added, and change nothing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Merge work into the project. A bad file that you name stops all; one in a folder is passed over."""
    from annotator.workflow.team import merge_returns as workflow

    with opened(path) as project, progress_bar(tr("Merging")) as progress:
        report = workflow.merge(project, paths, progress, keep=not dry_run)
    if len(report.refused) == len(report.files):
        raise AnnotatorError("\n".join(report.refused))
    _print_report(report, as_json)
    if dry_run:
        warn(tr("This was a dry run, and nothing was changed."))


@commands.command()
def sync(
    path: ProjectPath,
    folder: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help="The shared folder. It is remembered for next time.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Merge the returns that have arrived in the shared folder since last time."""
    from annotator.workflow.project.shared_folder import choose_shared_folder
    from annotator.workflow.team import merge_returns as workflow

    with opened(path) as project, progress_bar(tr("Merging")) as progress:
        if folder:
            choose_shared_folder(project, folder)
        _print_report(workflow.sync(project, progress), as_json)


def merge_document(report: "MergeReport") -> dict[str, object]:
    return report.model_dump() | {"added": report.added, "refused": report.refused}


def _print_report(report: "MergeReport", as_json: bool) -> None:
    for line in (*report.refused, *report.warnings):
        warn(line)
    if as_json:
        print_json(merge_document(report))
        return
    if merged := [(each.file, each.annotator, each.summary) for each in report.files if not each.refused]:
        print_table([tr("File"), tr("Annotator"), tr("Added")], merged)
    else:
        say(tr("Nothing new"))
    if report.qualified:
        say(tr("Qualified: {names}", names=", ".join(report.qualified)))
    if report.out_of_attempts:
        say(tr("Out of attempts: {names}", names=", ".join(report.out_of_attempts)))
    if any(each.waiting for each in report.files):
        say(tr("To accept or refuse it: annotator waiting PROJECT"))
    if report.conflicts:
        say(tr_count("{n} conflict is open.", "{n} conflicts are open.", report.conflicts) + " (annotator conflicts)")


@commands.command()
def waiting(
    path: ProjectPath,
    accept: Annotated[str | None, typer.Option(metavar="ID", help="Merge this work.")] = None,
    refuse: Annotated[str | None, typer.Option(metavar="ID", help="Keep this work out.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the work that came unsealed or under a revoked code, and accept or refuse it."""
    from annotator.workflow.team.merge_counts import describe
    from annotator.workflow.team.merge_returns import accept_waiting
    from annotator.workflow.team.waiting import refuse_waiting, waiting_work

    if accept is not None and refuse is not None:
        raise AnnotatorError(tr("Give either --accept or --refuse."))
    with opened(path, read_only=accept is None and refuse is None) as project:
        if refuse is not None:
            refuse_waiting(project, refuse)
        report = accept_waiting(project, accept) if accept is not None else None
        found = waiting_work(project)
    if as_json:
        print_json({"waiting": found, "merged": report and merge_document(report)})
        return
    if report:
        _print_report(report, as_json)
    rows = [
        (each.id, each.annotator, describe(each.work), each.origin, tr("Refused") if each.refused else tr("Waiting"))
        for each in found
    ]
    if rows:
        print_table([tr("Id"), tr("Annotator"), tr("Work"), tr("How it came"), tr("State")], rows)
    else:
        say(tr("No work is waiting."))


@commands.command()
def conflicts(
    path: ProjectPath,
    settle: Annotated[str | None, typer.Option(metavar="CONFLICT", help="The conflict to settle.")] = None,
    keep: Annotated[str | None, typer.Option(metavar="CHOICE", help="The choice to keep.")] = None,
    as_json: AsJson = False,
) -> None:
    """List edits that did not know of each other, or settle one."""
    from annotator.workflow.team import conflicts as workflow

    if (settle is None) != (keep is None):
        raise AnnotatorError(tr("Give --settle and --keep together."))
    with opened(path, read_only=settle is None) as project:
        if settle is not None:
            workflow.settle(project, settle, keep or "")
        found, aside = workflow.conflicts(project), workflow.set_aside(project)
    if as_json:
        print_json({"conflicts": found, "set_aside": aside})
        return
    for conflict in found:
        say(f"{conflict.id}  {conflict.who}, {conflict.about}")
        for choice in conflict.choices:
            say(f"  {'*' if choice.in_force else ' '} {choice.id}  {when(choice.at) or MISSING}  {choice.text}")
    say(tr("The choice marked * counts until you settle.") if found else tr("There are no conflicts."))
    for line in aside:
        say(tr("Set aside: {record}", record=line))
