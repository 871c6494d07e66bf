"""The Export page: choose what to write, see it and what it leaves out, and write it."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from annotator.formats.read.table import as_text
from annotator.formats.write.values import plain_columns
from annotator.i18n import tr, tr_count
from annotator.ui.background.runner import Worker
from annotator.ui.pages.export.form import ExportForm
from annotator.ui.pages.page import Page, PageHost
from annotator.ui.theme import GAP
from annotator.ui.widgets import dialogs
from annotator.ui.widgets.basics import add, button, column, label, panel, row, scrolling
from annotator.ui.widgets.cards import Banner
from annotator.ui.widgets.table import Column, TableView
from annotator.workflow.data.imported_files import refuse_imported
from annotator.workflow.data.selection import Selection, choices
from annotator.workflow.data.sources import project_material
from annotator.workflow.export.export import NOTHING, Export, ExportOptions, export, prepare
from annotator.workflow.project.texts import item_count

PREVIEW_ROWS = 200


@dataclass(frozen=True)
class ExportPreview:
    count: int
    columns: list[str]
    rows: list[tuple[Any, ...]]
    notes: list[str]


class ExportPage(Page):
    def __init__(self, host: PageHost) -> None:
        subtitle = tr("Labels, ratings and answers for spreadsheets and programs, and a report to send on.")
        super().__init__(host, tr("Export"), subtitle, scroll=False)
        self.export_button = button(tr("Export…"), self._export, "primary")
        self.report_button = button(tr("Write a report…"), self._report)
        add(self.tools, self.report_button, self.export_button)
        self.form = ExportForm()
        self.form.edited.connect(self._preview)
        self.count = label(role="heading")
        self.shown = label(role="small")
        self.notes = Banner()
        self.table = TableView(tr("Preview"))
        side = panel(column(scrolling(column(self.form, None, margin=2 * GAP)), margin=1), "card")
        side.setFixedWidth(330)
        both = row(side, gap=2 * GAP)
        both.addLayout(column(self.form.filters, row(self.count, None, self.shown), self.notes, self.table), 1)
        self.body.addLayout(both, 1)
        self._first_look = True

    def refresh(self) -> None:
        def survey(work: Worker) -> tuple[Selection, set[str]]:
            dataset = work.dataset
            sizes = {
                "ratings": len(dataset.ratings),
                "votes": len(dataset.votes),
                "items": len(dataset.answers) or item_count(work.project),
            }
            return choices(dataset), {name for name, size in sizes.items() if size}

        self.read(survey, lambda found: self._offer(*found), "choices")

    def arrive(self, **details: Any) -> None:
        if what := details.get("what"):
            self._first_look = False
            self.form.choose(what)

    def _offer(self, available: Selection, held: set[str]) -> None:
        for each in (self.report_button, self.export_button):
            each.setVisible(bool(held))
        if not held:
            text = tr("Import answers, and have them rated. The labels can then be written from here.")
            self.show_empty(tr("Nothing to export yet"), text, (tr("Go to Data"), lambda: self.go("data")))
            return
        self.show_content()
        self.form.offer(available)
        if self._first_look:
            self._first_look = False
            self.form.choose("merged" if "ratings" in held else "verdicts" if "votes" in held else "answers")
        self._preview()

    def _file_name(self) -> str:
        return f"{self.host.path.stem}-{self.form.export_options().what}{self.form.suffix}"

    def _preview(self) -> None:
        options, name = self.form.export_options(), self._file_name()

        def look(work: Worker) -> ExportPreview:
            material = project_material(work.project, texts=options.needs_texts(""))
            prepared = prepare(material, Path(name).stem, options, work.progress)
            columns = plain_columns(prepared.rows.head(PREVIEW_ROWS))
            return ExportPreview(
                len(prepared.rows), list(columns), list(zip(*columns.values(), strict=True)), prepared.notes
            )

        self.read(look, lambda found: self._show(found, options), "preview", title=tr("Preparing the preview…"))

    def _show(self, preview: ExportPreview, options: ExportOptions) -> None:
        self.count.setText(tr_count("{n} row", "{n} rows", preview.count))
        cut = preview.count > len(preview.rows)
        self.shown.setText(tr("The first {n} are shown.", n=len(preview.rows)) if cut else "")
        self.notes.say("\n".join(preview.notes))
        self.table.empty_text = tr(NOTHING[options.what])
        columns = [Column(name, partial(_cell, at), _shown) for at, name in enumerate(preview.columns)]
        self.table.set_rows(preview.rows, columns if preview.rows else [])
        self.export_button.setEnabled(bool(preview.count))

    def _export(self) -> None:
        options = self.form.export_options()
        out = dialogs.choose_save(self, tr("Export"), self._file_name(), self.form.file_filter)
        if out is None:
            return

        def write(work: Worker) -> Export:
            refuse_imported(work.project, out)
            material = project_material(work.project, texts=options.needs_texts(out.suffix))
            return export(material, out, options, work.progress)

        self.job(tr("Exporting…"), write, lambda written: self._written(out, written))

    def _written(self, out: Path, written: Export) -> None:
        said = tr_count("Wrote {n} row to {file}.", "Wrote {n} rows to {file}.", len(written.rows), file=out.name)
        show = (tr("Show in folder"), lambda: dialogs.reveal(out))
        self.notify(" ".join([said, *written.cuts]), "warn" if written.cuts else "good", show)

    def _report(self) -> None:
        from annotator.ui.pages.export.report_dialog import ask_for_report

        ask_for_report(self, self.form.method.currentData())


def _cell(position: int, row: tuple[Any, ...]) -> Any:
    value = row[position]
    return as_text(value or "") if isinstance(value, list) else value


def _shown(value: Any) -> str:
    return f"{value:.3f}" if isinstance(value, float) else as_text(value)
