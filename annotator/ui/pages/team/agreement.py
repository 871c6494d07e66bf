"""Alpha for each dimension, in brief: of production, or of the latest pilot until production has overlap."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from annotator.i18n import tr
from annotator.ui.background.runner import Worker
from annotator.ui.pages.page import Page
from annotator.ui.widgets.basics import column
from annotator.ui.widgets.cards import Banner
from annotator.workflow.team.agreement_so_far import Measured, measure  # noqa: F401

if TYPE_CHECKING:
    from annotator.workflow.agreement.behind import Behind


def _answers(work: Worker, pilot: str, behind: "Behind") -> list[tuple[str, str]]:
    from annotator.workflow.agreement.answers import answers_behind
    from annotator.workflow.agreement.dimensions import pilot_dataset
    from annotator.workflow.data.score_arrays import work_by_dimension

    dataset = pilot_dataset(work.dataset, pilot) if pilot else work.dataset
    return answers_behind([each.once_each() for each in work_by_dimension(dataset, "ordinal")], behind)


class AgreementSummary(QWidget):
    def __init__(self, page: Page) -> None:
        from annotator.ui.pages.agreement.alpha_chart import AlphaChart  # pyqtgraph is slow to load

        super().__init__()
        self.chart, self.warning = AlphaChart(), Banner()
        self._page, self.pilot = page, ""
        self.chart.opened.connect(self._open)
        self.chart.body.addWidget(self.warning)
        self.setLayout(column(self.chart))

    def show_measured(self, measured: Measured) -> None:
        self.pilot = measured.pilot
        self.chart.set_note(tr("From {batch}.", batch=measured.pilot) if measured.pilot else "")
        self.chart.show_dimensions(measured.dimensions)
        low = tr(", ").join(each.label for each in measured.dimensions if each.too_low)
        self.warning.say(tr("Agreement is too low to rely on: {names}.", names=low) if low else "", "warn")

    def _open(self, title: str, behind: "Behind") -> None:
        page, pilot = self._page, self.pilot
        page.read(lambda work: _answers(work, pilot, behind), lambda found: page.show_answers(title, found), "behind")
