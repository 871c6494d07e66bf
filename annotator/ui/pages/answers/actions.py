"""What can be done with the rows that are selected in the table of answers."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from annotator.domain.work import mode_of
from annotator.i18n import sentences, tr, tr_count
from annotator.ui.pages.answers.one_more import ask_for_one_more
from annotator.ui.pages.page import Page
from annotator.ui.pages.team.assign import AssignWizard
from annotator.ui.widgets import dialogs
from annotator.ui.widgets.basics import Action
from annotator.workflow.answers.export import export_answers
from annotator.workflow.data.removal import set_removed
from annotator.workflow.disputes.accept import Accepted, accept_merged, preview_accepting
from annotator.workflow.disputes.actions import send_back_each
from annotator.workflow.team.summary import Team, read_team

SayOutcome = Callable[[str, str, tuple[str, Action] | None], object]
"""Takes a sentence, its tone, and a button."""


class SelectionActions:
    """Forms open over `over`, and `tell` says how it went."""

    def __init__(self, page: Page, over: QWidget, tell: SayOutcome) -> None:
        self._page, self._over, self._tell = page, over, tell

    def assign(self, units: Sequence[str]) -> None:
        def begin(team: Team) -> None:
            wizard = AssignWizard(self._page, team, self._write_packs, picked=units)
            wizard.setParent(self._over, wizard.windowFlags())
            wizard.open()

        self._page.read(lambda work: read_team(work.project), begin, "assign picked")

    def send_back(self, units: Sequence[str]) -> None:
        def done(count: int) -> None:
            text = tr_count(
                "{n} answer goes back with the next packs.", "{n} answers go back with the next packs.", count
            )
            self._tell(text, "good", (tr("Write packs…"), self._write_packs))

        dialog = self._page.form_for(
            tr("Send back"),
            tr("Send back"),
            lambda project, values: send_back_each(project, units, values["note"]),
            done,
            tr("Everyone who scored these looks at them again. Their present scores count until then."),
            self._over,
        )
        dialog.form.text("note", tr("Note"), hint=tr("They see this beside the answer."), required=True)
        dialog.open()

    def remove(self, units: Sequence[str]) -> None:
        self._page.change(
            tr("Saving…"),
            lambda work: set_removed(work.project, answers=units),
            lambda removed: self._tell(removed.in_words, "good", self._undo if removed.answers else None),
        )

    def export(self, ids: Sequence[str]) -> None:
        kinds = "Excel (*.xlsx);;CSV (*.csv);;JSON Lines (*.jsonl)"
        if not (out := dialogs.choose_save(self._over, tr("Export"), "answers.xlsx", kinds)):
            return

        def done(written: tuple[int, list[str]]) -> None:
            count, notes = written
            text = tr_count("Wrote {n} row to {file}.", "Wrote {n} rows to {file}.", count, file=out.name)
            self._tell(sentences(text, *notes), "warn" if notes else "good", None)

        self._page.job(tr("Exporting…"), lambda work: export_answers(work.project, ids, out), done)

    def accept(self, units: Sequence[str]) -> None:
        def ask(planned: Accepted) -> None:
            if not planned.accepted:
                # Two people who differ always tie, so this is the usual outcome at an overlap of two.
                one_more = tr("Ask one more person"), lambda: self._ask_one_more(units)
                text = sentences(tr("None of these can be accepted."), planned.left_in_words)
                self._tell(text, "info", one_more if planned.tied == len(units) else None)
                return
            intro = tr_count(
                "{n} dispute takes its merged label: the median score, or the majority's verdict.",
                "{n} disputes take their merged labels: the median score, or the majority's verdict.",
                planned.accepted,
            )
            recorded = tr("Exports and the report say that they were accepted without reading.")
            self._page.form_for(
                tr("Accept the merged labels"),
                tr("Accept"),
                lambda project, _: accept_merged(project, units),
                lambda outcome: self._tell(outcome.in_words, "good", self._undo),
                sentences(intro, recorded, planned.left_in_words),
                self._over,
            ).open()

        self._page.read(lambda work: preview_accepting(work.project, units), ask, "accept")

    def _ask_one_more(self, units: Sequence[str]) -> None:
        write = tr("Write packs…"), self._write_packs
        ask_for_one_more(self._page, self._over, units, lambda text: self._tell(text, "good", write))

    @property
    def _undo(self) -> tuple[str, Action]:
        return tr("Undo"), self._page.host.undo

    def _write_packs(self) -> None:
        if (window := self._over.window()) is not self._page.window():
            window.close()
        self._page.go("team", action="write_packs")


def single_answers(units: Sequence[str]) -> list[str]:
    return [unit for unit in units if mode_of(unit) == "rating"]
