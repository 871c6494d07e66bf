"""The Data page's corrections: editing a text, reading earlier ones, removing, and sending work back."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPlainTextEdit

from annotator.i18n import tr, tr_count
from annotator.ui.background.runner import Project
from annotator.ui.pages.answers.lines import AnswerLine
from annotator.ui.pages.page import Page
from annotator.ui.pages.team.corrections import ask_to_rename
from annotator.ui.theme import GAP
from annotator.ui.widgets.basics import Action, button, column, label, row
from annotator.ui.widgets.forms import Values
from annotator.ui.widgets.table import Column, TableView
from annotator.ui.widgets.wording import moment
from annotator.workflow.data.editing import EarlierText, Editable, Wording, earlier_texts, edit_texts, editable
from annotator.workflow.data.removal import Removed, set_removed
from annotator.workflow.disputes.actions import send_back_other_text
from annotator.workflow.project.browsing import Catalogue


def offered(page: Page, found: Catalogue, selected: Sequence[AnswerLine]) -> list[list[tuple[str, Action]]]:
    """The entries of the Change menu, in groups, for these rows."""
    present = [each.unit for each in selected if each.unit and not each.removed]
    gone = [each.unit for each in selected if each.removed]
    items = list({each.item for each in selected if not each.dropped})
    dropped = list({each.item for each in selected if each.dropped})
    first = selected[0] if selected else None
    groups: list[list[tuple[object, str, Action]]] = [
        [(first, tr("Earlier texts…"), lambda: EarlierTextsDialog(page, selected[0]).open())],
        [
            (
                present,
                tr_count("Remove {n} answer", "Remove {n} answers", len(present)),
                partial(remove, page, answers=present),
            ),
            (items, tr_count("Remove {n} item", "Remove {n} items", len(items)), partial(remove, page, items=items)),
            (found.systems, tr("Remove systems…"), partial(choose_systems, page, found.systems, removed=True)),
        ],
        [
            (
                gone,
                tr_count("Restore {n} answer", "Restore {n} answers", len(gone)),
                partial(remove, page, answers=gone, removed=False),
            ),
            (
                dropped,
                tr_count("Restore {n} item", "Restore {n} items", len(dropped)),
                partial(remove, page, items=dropped, removed=False),
            ),
            (
                found.removed_systems,
                tr("Restore systems…"),
                partial(choose_systems, page, found.removed_systems, removed=False),
            ),
        ],
        [
            (
                found.answers,
                tr("Rename or join systems…"),
                partial(ask_to_rename, page, "system", first.system if first else ""),
            ),
            (True, tr("Undo an import…"), lambda: page.go("history", imports=True)),
        ],
    ]
    return [[(text, action) for applies, text, action in group if applies] for group in groups]


def edit(page: Page, entry: AnswerLine) -> None:
    page.read(
        lambda work: editable(work.project, entry.item, entry.unit), lambda got: _ask_edit(page, entry, got), "edit"
    )


def _ask_edit(page: Page, entry: AnswerLine, found: Editable) -> None:
    def typed(values: Values) -> dict[str, str]:
        """A text box changes line ends and some spaces, so only the parts that were typed in are taken from it."""
        return {name: values[name] for name in as_shown if values[name] != as_shown[name]}

    def in_use(values: Values) -> bool:
        return any(found.answer_in_use if name == "answer" else found.item_in_use for name in typed(values))

    def save(project: Project, values: Values) -> bool:
        change = values["change"] if in_use(values) else None
        return edit_texts(project, entry.item, entry.unit, Wording(**typed(values)), change)

    def saved(changed: bool) -> None:
        if changed:
            page.notify(tr("Saved."), "good", (tr("Undo"), page.host.undo))

    def show_choice() -> None:
        if (needed := in_use(form.values())) == form.fields["change"].holder.isHidden():
            form.show_field("change", needed)
            dialog.fit()

    title = tr("Edit item {item}", item=entry.item)
    dialog = page.form_for(title, tr("Save"), save, saved)
    dialog.setMinimumWidth(760)
    form, was = dialog.form, found.wording
    form.paragraph("question", tr("Question"), was.question or "")
    if entry.unit:
        form.paragraph("answer", tr("Answer of {system}", system=entry.system), was.answer or "", lines=6)
    form.paragraph("reference", tr("Reference answer"), was.reference or "", lines=2)
    form.text("category", tr("Category"), was.category or "")
    as_shown = form.values()
    choices = {
        "meaning": (tr("It changes the meaning"), tr("Work on the earlier text stops counting. You can send it back.")),
        "wording": (tr("Wording only"), tr("Such as a typing error. All work goes on counting.")),
    }
    form.options("change", tr("This text is rated or assigned"), choices)
    form.show_field("change", False)
    form.edited.connect(show_choice)
    dialog.open()


class EarlierTextsDialog(QDialog):
    def __init__(self, page: Page, entry: AnswerLine) -> None:
        super().__init__(page)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title := tr("Earlier texts of item {item}", item=entry.item))
        columns = [
            Column(tr("When"), lambda each: each.at or None, moment),
            Column(tr("Part"), lambda each: tr("Item") if each.wording.answer is None else tr("Answer")),
            Column(tr("Change"), lambda each: each.how, stretch=True),
            Column(tr("Status"), lambda each: tr("In force") if each.in_force else "", tone=lambda _: "good"),
        ]
        self.table = TableView(title, columns, fit=5)
        self.table.selection_changed.connect(self._show_text)
        self.text = QPlainTextEdit(readOnly=True)
        self.text.setAccessibleName(tr("Text"))
        closing = row(None, button(tr("Close"), self.accept, "primary"))
        self.setLayout(column(label(title, "large", wrap=True), self.table, self.text, closing, margin=3 * GAP))
        self.resize(760, 560)
        page.runner.read(lambda work: earlier_texts(work.project, entry.item, entry.unit), self._list, owner=self)

    def _list(self, found: list[EarlierText]) -> None:
        self.table.set_rows(found)
        self.table.select(next((at for at, each in enumerate(found) if not each.in_force), 0))

    def _show_text(self) -> None:
        if chosen := self.table.current():
            self.text.setPlainText(chosen.wording.in_words)


def remove(page: Page, *, answers: Sequence[str] = (), items: Sequence[str] = (), removed: bool = True) -> None:
    page.change(
        tr("Saving…"),
        lambda work: set_removed(work.project, answers=answers, items=items, removed=removed),
        lambda changed: _say_removed(page, changed),
    )


def choose_systems(page: Page, systems: Sequence[str], *, removed: bool) -> None:
    dialog = page.form_for(
        tr("Remove systems") if removed else tr("Restore systems"),
        tr("Remove") if removed else tr("Restore"),
        lambda project, values: set_removed(project, systems=values["systems"], removed=removed),
        lambda changed: _say_removed(page, changed),
        tr("A removed system is in no pack and no result. Its answers and their ratings are kept."),
    )
    dialog.form.several("systems", tr("Systems"), {name: name for name in systems}, required=True)
    dialog.open()


def _say_removed(page: Page, changed: Removed) -> None:
    page.notify(changed.in_words, "good", (tr("Undo"), page.host.undo) if changed.answers or changed.items else None)


def send_back(page: Page) -> None:
    dialog = page.form_for(
        tr("Send affected answers back"),
        tr("Send back"),
        lambda project, values: send_back_other_text(project, values["note"]),
        lambda _: page.notify(
            tr("Sent back. They reach the annotators with the next packs."),
            "good",
            (tr("Go to Team"), lambda: page.go("team")),
        ),
        tr("Each annotator scores their own affected answers again, with the present text."),
    )
    dialog.form.paragraph("note", tr("Note"), tr("The text has changed. Please score this again."), required=True)
    dialog.open()
