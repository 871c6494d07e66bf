"""`annotator answers`: the table of answers, and acting on the rows that its filters choose."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from annotator.cli.output import AsJson, ProjectPath, opened, print_json, print_table, say, warn
from annotator.cli.team.assign import SamePerson, To, names_in, print_assigned
from annotator.errors import AnnotatorError, Remedy
from annotator.i18n import tr, tr_count

if TYPE_CHECKING:
    from annotator.store.project import Project
    from annotator.workflow.answers.query import AnswerQuery

commands = typer.Typer()
answers = typer.Typer(help="Sort, search and filter the answers, and act on those found.", no_args_is_help=True)
commands.add_typer(answers, name="answers")

CELL_CHARACTERS = 40
Where = Annotated[
    list[str] | None,
    typer.Option(metavar="CONDITION", help='Such as "spread>=2" or "errors=omission". All that are given must hold.'),
]
Only = Annotated[
    Literal["low", "people-differ", "judge-differs", "judges-differ", "marked", "unlabelled"] | None,
    typer.Option(help="A ready-made filter."),
]
Search = Annotated[str, typer.Option(metavar="TEXT", help="In the question, answer, item, system or own fields.")]
Ids = Annotated[list[str] | None, typer.Option("--id", metavar="ID", help="As `answers list` prints it. Repeatable.")]


def _query(project: "Project", where: list[str] | None, only: str | None, search: str) -> "AnswerQuery":
    from annotator.workflow.answers.fields import Condition
    from annotator.workflow.answers.query import AnswerQuery
    from annotator.workflow.answers.table import answer_table

    conditions, ready = [Condition.parse(each) for each in where or ()], answer_table(project).filters
    if only and only not in ready:
        raise AnnotatorError(tr("This project has no work yet that the filter “{name}” could use.", name=only))
    if only:
        conditions.append(ready[only].condition)
    return AnswerQuery(words=search.strip(), conditions=tuple(conditions))


def _chosen(
    project: "Project", where: list[str] | None, only: str | None, search: str, ids: list[str] | None
) -> list[str]:
    from annotator.workflow.answers.query import find_answers
    from annotator.workflow.disputes.case import known_unit

    if not (where or only or search.strip() or ids):
        remedies = Remedy.of(tr("Filter"), "where", blank="CONDITION"), Remedy.of(tr("Id"), "id", blank="ID")
        raise AnnotatorError(tr("Say which answers are meant."), *remedies)
    named = {known_unit(project, id) for id in ids or ()}
    found = find_answers(project, _query(project, where, only, search)).rows["unit"]
    if not (units := [unit for unit in found if unit and (not named or unit in named)]):
        raise AnnotatorError(tr("Nothing matches."))
    return units


@answers.command()
def columns(path: ProjectPath, as_json: AsJson = False) -> None:
    """The columns that this project's table has, to filter and sort by."""
    from annotator.workflow.answers.table import answer_table

    with opened(path, read_only=True) as project:
        fields = answer_table(project).fields
    if as_json:
        print_json({"columns": [{"key": each.key, "title": each.title, "kind": each.kind} for each in fields]})
    else:
        print_table([tr("Column"), tr("Title"), ""], [(each.key, each.title, each.help) for each in fields])


@answers.command("list")
def list_answers(
    path: ProjectPath,
    where: Where = None,
    only: Only = None,
    search: Search = "",
    sort: Annotated[str, typer.Option(metavar="COLUMN", help="In a grid, system.NAME sorts by one system.")] = "",
    descending: Annotated[bool, typer.Option("--descending", help="The highest first.")] = False,
    grid: Annotated[str, typer.Option(metavar="COLUMN", help="A row for each item, a column for each system.")] = "",
    column: Annotated[list[str] | None, typer.Option("--column", metavar="COLUMN", help="Print only these.")] = None,
    limit: Annotated[int | None, typer.Option(metavar="N", min=1, help="Only the first rows.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the answers with their merged scores, spread, judges' scores, marks and status."""
    from dataclasses import replace

    from annotator.workflow.answers.export import plain_rows
    from annotator.workflow.answers.fields import AnswerField, field_named
    from annotator.workflow.answers.query import find_answers

    with opened(path, read_only=True) as project:
        query = replace(_query(project, where, only, search), sort=sort, descending=descending, grid=grid)
        found = find_answers(project, query)
    rows, fields = (found.grid or found).rows, (found.grid or found).fields
    shown = [field_named(fields, key) for key in dict.fromkeys(column or ())]
    shown = shown or [each for each in fields if each.usual or as_json]
    if not grid:
        shown.insert(0, AnswerField("id", tr("Id"), "text"))
    first = rows.iloc[:limit]
    if as_json:
        print_json({"count": len(rows), "rows": plain_rows(first, shown).to_dict("records")})
        return
    cells = [[each.show(value)[:CELL_CHARACTERS] for value in first[each.key]] for each in shown]
    print_table([each.title for each in shown], zip(*cells, strict=True))
    say(tr_count("{n} row", "{n} rows", len(rows)))


@answers.command()
def assign(
    path: ProjectPath,
    where: Where = None,
    only: Only = None,
    search: Search = "",
    ids: Ids = None,
    to: To = None,
    same: SamePerson = None,
    people: Annotated[int, typer.Option(metavar="N", min=1, help="How many more people get each answer.")] = 1,
    name: Annotated[str, typer.Option(help="The batch's name.")] = "",
    reason: Annotated[str, typer.Option(help="Why it goes ahead although the pilot fell short.")] = "",
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the result, and change nothing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Assign them as a hand-picked batch, whose work enters no estimate that needs a random draw."""
    from annotator.workflow.team import assign as workflow

    with opened(path) as project:
        units = _chosen(project, where, only, search, ids)
        options = workflow.AssignOptions(
            names=names_in(to), same=same, units=units, picked=True, overlap=people, name=name, reason=reason
        )
        result = (workflow.preview_assignment if dry_run else workflow.assign)(project, options)
    print_assigned(result, as_json)
    if dry_run:
        warn(tr("This was a dry run, and nothing was changed."))


@answers.command("send-back")
def send_back(
    path: ProjectPath,
    note: Annotated[str, typer.Option(help="What to look at again.", show_default=False)],
    where: Where = None,
    only: Only = None,
    search: Search = "",
    ids: Ids = None,
    to: Annotated[list[str] | None, typer.Option(metavar="NAME,NAME...", help="By default, all who scored.")] = None,
    as_json: AsJson = False,
) -> None:
    """Ask those who scored them to look again, with their next packs."""
    from annotator.workflow.disputes.actions import send_back_each

    with opened(path) as project:
        count = send_back_each(project, _chosen(project, where, only, search, ids), note, names_in(to))
    if as_json:
        print_json({"sent_back": count})
    else:
        say(tr_count("{n} answer goes back with the next packs.", "{n} answers go back with the next packs.", count))


@answers.command()
def remove(
    path: ProjectPath,
    where: Where = None,
    only: Only = None,
    search: Search = "",
    ids: Ids = None,
    as_json: AsJson = False,
) -> None:
    """Take them out of packs and results. Their work is kept, and `annotator undo` brings them back."""
    from annotator.workflow.data.removal import set_removed

    with opened(path) as project:
        removed = set_removed(project, answers=_chosen(project, where, only, search, ids))
    if as_json:
        print_json(removed)
    else:
        say(removed.in_words)


@answers.command()
def export(
    path: ProjectPath,
    out: Annotated[Path, typer.Argument(metavar="FILE", help="Its ending chooses the form.", show_default=False)],
    where: Where = None,
    only: Only = None,
    search: Search = "",
    ids: Ids = None,
    as_json: AsJson = False,
) -> None:
    """Write them to a file with every column, and the whole question and answer."""
    from annotator.workflow.answers.export import export_answers
    from annotator.workflow.answers.query import AnswerQuery, find_answers

    with opened(path, read_only=True) as project:
        if where or only or search.strip() or ids:
            chosen = _chosen(project, where, only, search, ids)
        else:
            chosen = find_answers(project, AnswerQuery()).rows["id"].tolist()
        count, notes = export_answers(project, chosen, out)
    for note in notes:
        warn(note)
    if as_json:
        print_json({"file": out, "rows": count, "notes": notes})
    else:
        say(tr_count("Wrote {n} row to {file}.", "Wrote {n} rows to {file}.", count, file=out))
