"""Merging by hand: what it would add, and then what came of it."""

from collections.abc import Sequence
from pathlib import Path

from annotator.errors import AnnotatorError, Cancelled
from annotator.i18n import tr
from annotator.ui.pages.page import Page
from annotator.ui.pages.team.agreement import AgreementSummary
from annotator.ui.pages.team.wording import merge_cautions, standings_news
from annotator.ui.widgets.basics import label
from annotator.ui.widgets.cards import Banner
from annotator.ui.widgets.forms import FormDialog, Values
from annotator.ui.widgets.table import Column, TableView
from annotator.workflow.team.agreement_so_far import Measured, measure
from annotator.workflow.team.merge_counts import describe
from annotator.workflow.team.merge_report import MergeReport
from annotator.workflow.team.merge_returns import merge


class MergeDialog(FormDialog):
    def __init__(self, page: Page, paths: Sequence[Path]) -> None:
        super().__init__(page, tr("Merge"), tr("Merge"), self._merge, tr("Reading the files…"), width=760)
        self._page, self._paths, self._merged = page, paths, False
        columns = [
            Column(tr("File"), lambda each: each.file),
            Column(tr("From"), lambda each: None if each.refused else each.annotator or tr("A copy of the project")),
            Column(
                tr("Adds"),
                lambda each: tr("Refused") if each.refused else each.summary,
                tone=lambda each: "bad" if each.refused else "" if each.added else "muted",
                tip=lambda each: each.summary,
                stretch=True,
            ),
        ]
        self.files = TableView(tr("Files"), columns, fit=6)
        self.news, self.cautions = label(role="strong", wrap=True), Banner()
        for each in (self.files, self.news, self.cautions):
            self.form.body.addWidget(each)
        self.files.hide()
        self.set_busy(True)
        self.on_cancel = lambda: self.done(0)
        page.runner.read(
            lambda work: merge(work.project, paths, work.progress, keep=False),
            self._preview,
            owner=self,
            failed=self._failed,
            progressed=self.show_progress,
        )

    def _preview(self, report: MergeReport) -> None:
        if worthwhile := report.changed or bool(report.warnings):
            self._show(report, tr("This will add {added}.", added=describe(report.added)))
        else:
            self._show(report, tr("There is nothing new to merge."))
            self.cancel.setText(tr("Close"))
        self.ok.setEnabled(worthwhile)
        self.ok.setFocus()

    def _show(self, report: MergeReport, intro: str) -> None:
        self.set_busy(False)
        self.intro.setText(intro)
        self.files.set_rows(sorted(report.files, key=lambda each: (not each.refused, not each.added)))
        self.files.show()
        self.news.setText(" ".join(standings_news(report)))
        self.news.setVisible(bool(self.news.text()))
        self.cautions.say("\n".join([*report.refused, *merge_cautions(report)]), "warn")
        self.fit()

    def _merge(self, _: Values) -> None:
        if self._merged:
            return
        paths = self._paths
        self.set_busy(True)
        self.on_cancel = self._page.change(
            tr("Merging…"),
            lambda work: merge(work.project, paths, work.progress),
            self._report,
            failed=self._failed,
            progressed=self.show_progress,
        ).cancel

    def _report(self, report: MergeReport) -> None:
        self._merged = True
        self.heading.setText(tr("Merged"))
        self.ok.setText(tr("Done"))
        self.cancel.hide()
        self._show(report, tr("Added {added}.", added=describe(report.added)))
        self.files.hide()
        self.ok.setFocus()
        self.fit()
        self._page.runner.read(lambda work: measure(work.project), self._show_agreement, owner=self)

    def _show_agreement(self, measured: Measured | None) -> None:
        if measured:
            self.agreement = AgreementSummary(self._page)
            self.form.body.addWidget(self.agreement)
            self.agreement.show_measured(measured)
            self.agreement.show()
            self.fit()

    def _failed(self, error: Exception) -> None:
        self.set_busy(False)
        if isinstance(error, Cancelled):
            self.done(0)
            return
        self.ok.setEnabled(bool(self.files.rows))
        self.intro.setText(tr("Nothing was merged."))
        if isinstance(error, AnnotatorError):
            self.show_error(str(error))
        else:
            self._page.runner.failed.emit(error)
