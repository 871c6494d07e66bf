"""What could tell annotators whose answer they are reading: a system's names, and its stock phrases."""

from collections import Counter

from PySide6.QtWidgets import QCheckBox, QStackedWidget, QTabBar, QWidget

from annotator.i18n import tr, tr_count
from annotator.ui.pages.page import Page
from annotator.ui.widgets.basics import button, check_box, column, label, panel, row
from annotator.ui.widgets.cards import Banner
from annotator.ui.widgets.forms import Form, FormDialog
from annotator.ui.widgets.table import Column, TableView
from annotator.workflow.project.people import split_names
from annotator.workflow.project.settings import change_settings
from annotator.workflow.team.blindness import Blindness, blindness, set_hidden_phrases, tell_columns, tells_warning
from annotator.workflow.team.giveaways import PlainLabel
from annotator.workflow.team.masking import MASK, set_system_names
from annotator.workflow.team.summary import Team
from annotator.workflow.team.tells import Tell


def naming_warning(team: Team) -> str:
    if not team.unmasked:
        return ""
    return tr_count(
        "{n} answer names its own system, as “{name}”. Annotators will see that unless it is masked.",
        "{n} answers name their own system, such as “{name}”. Annotators will see that unless it is masked.",
        len(team.unmasked),
        name=team.unmasked[0].name,
    )


def offer_masking(form: Form, team: Team) -> None:
    """Add the field "mask", where it is called for."""
    if warning := naming_warning(team):
        form.check("mask", tr("Mask systems' names in packs"), True, hint=warning)


def warn_of_tells(page: Page, dialog: FormDialog) -> None:
    """The dialog does not wait for the search."""

    def review() -> None:
        dialog.reject()
        page.go("team", action="blindness")

    def show(warning: str) -> None:
        if warning:
            dialog.form.body.addWidget(banner := Banner())
            banner.say(warning, "warn", (tr("Review"), review))
            dialog.fit()

    page.runner.read(lambda work: tells_warning(work.project), show, owner=dialog)


class BlindnessTab(QWidget):
    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page = page
        self._found: Blindness | None = None
        self._counts = Counter[str]()
        self.masking = check_box(tr("Mask systems' names in packs"))
        self.masking.clicked.connect(lambda: self._set(self.masking, "mask_names"))
        self.reasoning = check_box(tr("Show reasoning"))
        self.reasoning.setToolTip(tr("Annotators and judges then get it, folded. It often gives the system away."))
        self.reasoning.clicked.connect(lambda: self._set(self.reasoning, "show_reasoning"))
        self.views, stack = QTabBar(expanding=False, drawBase=False), QStackedWidget()
        self.views.setAccessibleName(tr("Show"))
        for view in (self._tells_view(), self._naming_view(), self._names_view()):
            self.views.addTab("")
            stack.addWidget(view)
        self.views.currentChanged.connect(stack.setCurrentIndex)
        self._name_views("…", "…")
        self.setLayout(column(row(self.views, None, self.reasoning, self.masking), stack))

    def _tells_view(self) -> QWidget:
        empty = tr("No opening or ending is nearly unique to one system.")
        self.tells = TableView(
            tr("Tells"), tell_columns(), empty=empty, key=lambda tell: (tell.system, tell.edge, tell.phrase)
        )
        self.tells.chosen.connect(self._read)
        self.tells.selection_changed.connect(self._enable)
        self.read = button(tr("Read the answers"), lambda: self._read(self.tells.current()))
        self.hide_tell = button(tr("Hide it…"), lambda: self._edit_phrases(self.tells.current()))
        self.phrases = button(tr("Hidden phrases…"), self._edit_phrases)
        note = tr(
            "Annotators can learn to recognize a system by these. Hide a greeting or a sign-off. "
            "A stock reply that is the whole answer has to be scored as it is, or replaced."
        )
        return _view(note, self.tells, self.read, self.hide_tell, self.phrases)

    def _naming_view(self) -> QWidget:
        columns = [
            Column(tr("System"), lambda each: each.system),
            Column(tr("Name"), lambda each: each.name),
            Column(tr("Where the answer uses it"), lambda each: each.excerpt, stretch=True),
        ]
        empty = tr("No answer names its own system.")
        self.found = TableView(tr("Answers that name their system"), columns, empty=empty)
        self.found.chosen.connect(lambda each: self._page.show_answers(each.name, [(each.item, each.system)]))
        note = tr("With masking on, annotators and judges get {mask} in place of these names.", mask=MASK)
        return _view(note, self.found)

    def _names_view(self) -> QWidget:
        columns = [
            Column(tr("System"), lambda each: each[0]),
            Column(tr("Names to mask"), lambda each: tr(", ").join(each[1]), stretch=True),
            Column(tr("Answers that use one"), lambda each: self._counts[each[0]]),
        ]
        self.systems = TableView(tr("Systems"), columns, empty=tr("Import answers first."), key=lambda each: each[0])
        self.systems.chosen.connect(self._edit_names)
        self.edit = button(tr("Edit names…"), self._edit_names)
        return _view(tr("Add any other name that a system goes by, such as a code name."), self.systems, self.edit)

    def refresh(self) -> None:
        self._page.read(lambda work: blindness(work.project), self._show, "blindness")

    def _show(self, found: Blindness) -> None:
        self._found, self._counts = found, Counter(each.system for each in found.self_naming)
        self.masking.setChecked(found.masking)
        self.reasoning.setChecked(found.reasoning)
        self._name_views(f"{len(found.tells):,}", f"{len(found.self_naming):,}")
        self.tells.set_rows(found.tells)
        self.found.set_rows(found.self_naming)
        self.systems.set_rows(sorted(found.names.items(), key=lambda each: -self._counts[each[0]]))
        for table in (self.tells, self.systems):
            if table.current() is None:
                table.select(0)
        self.edit.setEnabled(bool(found.names))
        self._enable()

    def _name_views(self, tells: str, naming: str) -> None:
        names = f"{tr('Tells')}  {tells}", f"{tr('Answers that name their system')}  {naming}", tr("Names to mask")
        for at, name in enumerate(names):
            self.views.setTabText(at, name)

    def _enable(self) -> None:
        tell = self.tells.current()
        self.read.setEnabled(tell is not None)
        self.hide_tell.setEnabled(tell is not None and tell.edge != "whole")

    def _read(self, tell: Tell) -> None:
        self._page.show_answers(tell.phrase, [(item, tell.system) for item in tell.items])

    def _set(self, box: QCheckBox, setting: str) -> None:
        wanted = box.isChecked()

        def failed(error: Exception) -> None:
            box.setChecked(not wanted)
            self._page.runner.failed.emit(error)

        changes = {setting: wanted}
        self._page.change(tr("Saving…"), lambda work: change_settings(work.project, **changes), failed=failed)

    def _edit_phrases(self, tell: Tell | None = None) -> None:
        if self._found is None:
            return
        phrases = {"opening": list(self._found.hidden.openings), "ending": list(self._found.hidden.endings)}
        if tell:
            phrases[tell.edge].append(tell.phrase)
        dialog = self._page.form_for(
            tr("Hidden phrases"),
            tr("Save"),
            lambda project, values: set_hidden_phrases(
                project, values["opening"].splitlines(), values["ending"].splitlines()
            ),
            intro=tr(
                "While masking is on, annotators and judges get every system's answers without these. "
                "Hide only whole sentences or clauses that should not affect a score."
            ),
        )
        for edge, name in (("opening", tr("Openings")), ("ending", tr("Endings"))):
            example = tell.example if tell and tell.edge == edge else ""
            hint = tr("One to a line. As in: {example}", example=example) if example else tr("One to a line.")
            dialog.form.paragraph(edge, name, "\n".join(phrases[edge]), hint=hint, lines=4)
        dialog.open()

    def _edit_names(self) -> None:
        if (current := self.systems.current()) is None:
            return
        system, names = current
        listed, hint = [name for name in names if not isinstance(name, PlainLabel)], tr("One to a line.")
        if plain := next((name for name in names if isinstance(name, PlainLabel)), ""):
            hint = tr(
                "One to a line. “{name}” could be ordinary words, so it is masked only where an answer calls itself "
                "that, unless you list it here.",
                name=plain,
            )
        dialog = self._page.form_for(
            tr("Names of {system}", system=system),
            tr("Save"),
            lambda project, values: set_system_names(project, system, split_names(values["names"])),
            intro=tr("Whatever could give it away: its name in each language, its maker, its product."),
        )
        dialog.form.paragraph("names", tr("Names"), "\n".join(listed), hint=hint, lines=8)
        dialog.open()


def _view(note: str, table: TableView, *buttons: QWidget) -> QWidget:
    head = row(*buttons)
    head.insertWidget(0, label(note, "muted", wrap=True), 1)
    return panel(column(head, table))
