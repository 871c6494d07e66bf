"""The items that were dropped, and bringing them back."""

from annotator.i18n import tr
from annotator.ui.background.runner import Project
from annotator.ui.pages.page import Page
from annotator.ui.widgets.forms import Values
from annotator.ui.widgets.table import Column, TableView
from annotator.workflow.disputes.actions import Dropped, dropped_questions, restore_items


def show_dropped(page: Page) -> None:
    def show(dropped: list[Dropped]) -> None:
        intro = tr("A restored item counts again, with all the work on it.")
        dialog = page.form_for(
            tr("Dropped items"), tr("Restore"), _restore, lambda _: page.notify(tr("Restored.")), intro
        )
        columns = [
            Column(tr("Question"), lambda each: each[1], stretch=True),
            Column(tr("Reason"), lambda each: each[2], stretch=True),
        ]
        table = TableView(tr("Dropped items"), columns, empty=tr("No item is dropped."), multiple=True, fit=10)
        table.set_rows(dropped)
        table.select(0)
        dialog.form.add("items", "", table, table.selected, required=True)
        dialog.ok.setEnabled(bool(dropped))
        dialog.open()

    page.read(lambda work: dropped_questions(work.project), show, "dropped")


def _restore(project: Project, values: Values) -> None:
    restore_items(project, [id for id, _, _ in values["items"]])
