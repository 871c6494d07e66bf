"""The Rubric page: edit a draft, try it as an annotator would, and save it as a new version."""

from dataclasses import dataclass

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QTabWidget

from annotator.domain.base import localized
from annotator.domain.rubric import Rubric
from annotator.domain.rubric_changes import edited_in_one_language
from annotator.errors import AnnotatorError
from annotator.formats.definitions.rubrics import load_rubric, save_rubric, shipped_rubrics
from annotator.i18n import LANGUAGES, language, sentences, tr, tr_count
from annotator.ui import problems
from annotator.ui.background.runner import Worker
from annotator.ui.pages.page import Page, PageHost
from annotator.ui.pages.rubric.editor import RubricEditor
from annotator.ui.pages.rubric.preview import TryOut
from annotator.ui.pages.rubric.versions import VersionsView
from annotator.ui.pages.rubric.wording import wordings
from annotator.ui.widgets import dialogs
from annotator.ui.widgets.basics import add, button, combo, label, menu_button, panel, row
from annotator.ui.widgets.cards import Banner
from annotator.ui.widgets.forms import FormDialog, Values
from annotator.workflow.disputes.actions import send_back_outdated
from annotator.workflow.disputes.queue import outdated_work
from annotator.workflow.project.calibration_state import gold_to_review
from annotator.workflow.project.rubric import VersionEntry, revise_rubric, rubric_history
from annotator.workflow.project.texts import images_in
from annotator.workflow.rubric.editing import PreviewAnswer, item_facts, samples
from annotator.workflow.rubric.effects import effect_of_saving, why_incomplete


@dataclass(frozen=True)
class _LoadedRubric:
    versions: list[VersionEntry]
    facts: dict[str, list[str]]
    samples: list[PreviewAnswer]
    images: dict[str, bytes]
    outdated: str
    stale_gold: int


def _load(work: Worker) -> _LoadedRubric:
    project, shown = work.project, samples(work.project)
    images = images_in(project, *(part for each in shown for part in (each.question, each.answer)))
    outdated, stale = why_incomplete(project, outdated_work(project)), len(gold_to_review(project))
    return _LoadedRubric(rubric_history(project), item_facts(project), shown, images, outdated, stale)


class RubricPage(Page):
    def __init__(self, host: PageHost) -> None:
        super().__init__(host, tr("Rubric"), scroll=False)
        self._saved: Rubric | None = None
        self.editor = RubricEditor(self)
        self.try_out = TryOut()
        self.versions = VersionsView(self._edit)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.editor.dimensions_view, tr("Dimensions"))
        self.tabs.addTab(self.editor.error_types_view, tr("Error types"))
        self.tabs.addTab(self.editor.guidelines_view, tr("Guidelines"))
        self.tabs.addTab(self.try_out, tr("Annotator's view"))
        self.tabs.addTab(self.versions, tr("Versions"))
        self.tabs.currentChanged.connect(self._show_tab)
        self.language = combo(tr("Language of the wording"), LANGUAGES, lambda: self._edit(self.editor.draft))
        self.tabs.setCornerWidget(panel(row(label(tr("Wording in"), "muted"), self.language)))

        self.fault, self.outdated, self.stale_gold = Banner(), Banner(), Banner()
        self.discard = button(tr("Discard edits"), self._discard, "quiet")
        self.save = button(tr("Save as a new version…"), self._ask_to_save, "primary")
        shipped = [
            (localized(load_rubric(name).name), lambda name=name: self._edit(load_rubric(name)))
            for name in shipped_rubrics()
        ]
        importing = menu_button(tr("Import"), [(tr("From a file…"), self._import), None, *shipped])
        add(self.tools, self.discard, importing, button(tr("Export…"), self._export), self.save)
        self.body.setSpacing(8)
        add(self.body, self.outdated, self.stale_gold)
        add(self.body, self.tabs, stretch=1)
        self.body.addWidget(self.fault)
        self.editor.edited.connect(self._show_state)
        QShortcut(QKeySequence.StandardKey.Save, self).activated.connect(self.save.click)
        self._show_state()

    @property
    def edited(self) -> bool:
        return self._saved is not None and self.editor.draft.model_dump() != self._saved.model_dump()

    def refresh(self) -> None:
        self.read(_load, self._show)

    def can_leave(self) -> bool:
        return not self.edited or self._discard()

    def _show(self, loaded: _LoadedRubric) -> None:
        newest, keep_draft, first = loaded.versions[-1], self.edited, self._saved is None
        self._saved = rubric = newest.version.rubric
        self.subtitle.setText(tr("{name} · version {number}", name=localized(rubric.name), number=newest.number))
        self.editor.facts, self.editor.saved_keys = loaded.facts, set(rubric.by_key)
        self.editor.error_types_view.saved_keys = {each.key for each in (*rubric.error_types, *rubric.severities)}
        self.try_out.set_samples(loaded.samples, loaded.images.get)
        self.versions.set_versions(loaded.versions)
        if first:
            written = list(wordings(rubric.dimensions[0].name))
            code = language() if language() in written else written[0]
            self.language.setCurrentIndex(max(self.language.findData(code), 0))
        if not keep_draft:
            self._edit(rubric)
        self.outdated.say(loaded.outdated, "warn", (tr("Send back…"), self._ask_to_send_back))
        stale = tr_count(
            "The gold of {n} calibration example was set under an earlier meaning.",
            "The gold of {n} calibration examples was set under an earlier meaning.",
            loaded.stale_gold,
        )
        self.stale_gold.say(stale if loaded.stale_gold else "", "warn", (tr("Review"), lambda: self.go("calibration")))
        self._show_state()

    def _edit(self, draft: Rubric) -> None:
        self.editor.load(draft, self.language.currentData())

    def _show_tab(self) -> None:
        if self.tabs.currentWidget() is self.editor.error_types_view:  # the dimensions may have been edited
            self.editor.error_types_view.load(self.editor.draft, self.editor.language)
        self._show_state()

    def _show_state(self) -> None:
        fault = self.editor.fault() if self._saved else None
        self.save.setEnabled(self.edited and not fault)
        self.discard.setVisible(self.edited)
        elsewhere = fault and fault[1] is not None
        self.fault.say(fault[0] if fault else "", "warn", (tr("Show"), self._show_fault) if elsewhere else None)
        if self.tabs.currentWidget() is self.try_out and not fault:
            self.try_out.set_rubric(self.editor.draft)

    def _show_fault(self) -> None:
        if (fault := self.editor.fault()) and fault[1] is not None:
            self.tabs.setCurrentIndex(0)
            self.editor.list.setCurrentRow(fault[1])

    def _discard(self) -> bool:
        question = tr("Your edits to the rubric have not been saved.")
        sure = dialogs.confirm(self, tr("Discard your edits?"), question, tr("Discard"), danger=True)
        if sure and self._saved:
            self._edit(self._saved)
        return sure

    def _import(self) -> None:
        if path := dialogs.choose_file(self, tr("Import a rubric"), tr("Definitions (*.toml *.json)")):
            try:
                self._edit(load_rubric(path))
            except AnnotatorError as error:
                problems.show(self, error)
            else:
                self.notify(tr("{file} is now your draft. Look it over, then save it.", file=path.name), "info")

    def _export(self) -> None:
        if fault := self.editor.fault():
            self.notify(fault[0], "warn")
        elif path := dialogs.choose_save(
            self, tr("Export the rubric"), "rubric.toml", tr("Definitions (*.toml *.json)")
        ):
            draft, text = self.editor.draft, tr("Wrote {file}.", file=path.name)
            self.change(tr("Exporting…"), lambda _: save_rubric(draft, path), lambda _: self.notify(text))

    def _ask_to_save(self) -> None:
        rubric = Rubric.model_validate(self.editor.draft.model_dump())

        def effects(work: Worker) -> list[str]:
            return [effect_of_saving(work.project, rubric, changes_meaning=meaning) for meaning in (False, True)]

        self.read(effects, lambda found: self._open_save(rubric, *found), "save")

    def _open_save(self, rubric: Rubric, if_wording: str, if_meaning: str) -> None:
        def save(values: Values) -> None:
            self.submit(
                dialog,
                tr("Saving the rubric…"),
                lambda work: revise_rubric(
                    work.project, rubric, changes_meaning=values["meaning"], note=values["note"]
                ),
                lambda _: self.notify(tr("Saved. Annotators see what changed when they open their next pack.")),
            )

        dialog = FormDialog(self, tr("Save a new version"), tr("Save"), save)
        kinds = {
            False: (
                tr("Wording only"),
                sentences(tr("The same answer deserves the same score as before."), if_wording),
            ),
            True: (tr("A change of meaning"), sentences(tr("An answer may now deserve another score."), if_meaning)),
        }
        dialog.form.options("meaning", tr("What kind of edit is this?"), kinds)
        if self._saved and (places := edited_in_one_language(self._saved, rubric)):
            text = tr("Edited in one language only: {places}. Use “Wording in” to edit the other too.")
            dialog.form.add_below("meaning", Banner(text.format(places="; ".join(places)), "warn"))
        dialog.form.paragraph("note", tr("What changed, for the annotators"), hint=tr("They also see the edits."))
        dialog.open()

    def _ask_to_send_back(self) -> None:
        def send(values: Values) -> None:
            self.submit(
                dialog,
                tr("Sending back…"),
                lambda work: send_back_outdated(work.project, values["note"]),
                lambda _: self.notify(
                    tr("Sent back. They reach the annotators with the next packs."),
                    "good",
                    (tr("Go to Team"), lambda: self.go("team")),
                ),
            )

        intro = tr("Each annotator scores their own affected answers again, under the present rubric.")
        dialog = FormDialog(self, tr("Send affected answers back"), tr("Send back"), send, intro)
        dialog.form.paragraph("note", tr("Note"), tr("The rubric has changed. Please score this again."), required=True)
        dialog.open()
