"""`annotator history`, `undo`, `redo` and `imports`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from annotator.cli.output import AsJson, ProjectPath, opened, print_json, print_table, say, when
from annotator.cli.team.returns import merge_document
from annotator.i18n import tr

if TYPE_CHECKING:
    from annotator.workflow.data.imports import PastImport

commands = typer.Typer()
imports = typer.Typer(help="List a project's imports, and undo or redo one.", no_args_is_help=True)
commands.add_typer(imports, name="imports")

ImportId = Annotated[str, typer.Argument(metavar="ID", help="From `annotator imports list`.", show_default=False)]


@commands.command()
def history(path: ProjectPath, as_json: AsJson = False) -> None:
    """What was done to the project, oldest first."""
    from annotator.workflow.history.listing import project_history
    from annotator.workflow.team.merge_report import merge_history

    with opened(path, read_only=True) as project:
        deeds, merges = project_history(project)[::-1], merge_history(project)
    if as_json:
        rows = [{"id": each.id or None, "at": each.at, "text": each.text, "undone": each.undone} for each in deeds]
        print_json({"history": rows, "merges": [{"at": at, **merge_document(report)} for at, report in merges]})
    else:
        texts = [tr("{what} (undone)", what=each.text) if each.undone else each.text for each in deeds]
        print_table([tr("When"), tr("What")], zip((when(each.at) for each in deeds), texts, strict=True))


@commands.command()
def undo(path: ProjectPath, as_json: AsJson = False) -> None:
    """Take back the last step. Writing packs and merging are passed over."""
    from annotator.workflow.history.undo import undo_last

    with opened(path) as project:
        what = undo_last(project)
    if as_json:
        print_json({"undone": what})
    else:
        say(tr("Undid: {what}", what=what))


@commands.command()
def redo(path: ProjectPath, as_json: AsJson = False) -> None:
    """Do again the step that was last undone."""
    from annotator.workflow.history.undo import redo_last

    with opened(path) as project:
        what = redo_last(project)
    if as_json:
        print_json({"redone": what})
    else:
        say(tr("Redid: {what}", what=what))


@imports.command("list")
def list_imports(path: ProjectPath, as_json: AsJson = False) -> None:
    """Every import, oldest first."""
    from annotator.workflow.data.imports import past_imports

    with opened(path, read_only=True) as project:
        found = past_imports(project)
    if as_json:
        print_json({"imports": [_import_document(each) for each in found]})
    else:
        rows = [
            (each.id, when(each.at), each.files, each.brought, tr("Undone") if each.undone else "") for each in found
        ]
        print_table([tr("Id"), tr("When"), tr("Files"), tr("Brought"), ""], rows)


@imports.command("undo")
def undo_one(path: ProjectPath, id: ImportId, as_json: AsJson = False) -> None:
    """Take out what only this import brought. Work on its answers is kept, and set aside."""
    _set_undone(path, id, as_json, undone=True)


@imports.command("redo")
def redo_one(path: ProjectPath, id: ImportId, as_json: AsJson = False) -> None:
    """Bring an undone import back, with the work on its answers."""
    _set_undone(path, id, as_json, undone=False)


def _set_undone(path: Path, id: str, as_json: bool, *, undone: bool) -> None:
    from annotator.workflow.data.imports import undo_import

    with opened(path) as project:
        changed = undo_import(project, id, undone=undone)
    if as_json:
        print_json(_import_document(changed))
    elif undone:
        say(tr("Undid the import of {files}.", files=changed.files))
    else:
        say(tr("Redid the import of {files}.", files=changed.files))


def _import_document(past: "PastImport") -> dict[str, object]:
    files = [each.path for each in past.record.files]
    return {"id": past.id, "at": past.at, "files": files, "undone": past.undone, **past.record.counts}
