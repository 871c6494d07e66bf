"""Charts of figures with intervals. The Overview shows one, and loads nothing else of the review."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import Signal

from annotator.formats.report.plots import Points
from annotator.i18n import tr
from annotator.ui.widgets.charts.kinds import IntervalPlot
from annotator.workflow.agreement.alpha_plot import alpha_points
from annotator.workflow.agreement.dimensions import DimensionAgreement


class PointChart(IntervalPlot):
    opened = Signal(str, object)

    def __init__(self, title: str, note: str = "", empty: str = "") -> None:
        super().__init__(title, note=note)
        self.empty_text = empty or self.empty_text
        self.clicked.connect(lambda point: self.opened.emit(f"{title} · {point.label}", point.payload))

    def show_points(self, chart: Points) -> None:
        self.x_title = chart.axis
        intervals = [replace(each, payload=each) for each in chart.points]
        self.set_data(intervals, thresholds=chart.thresholds, span=chart.span, show=chart.show)


class AlphaChart(PointChart):
    def __init__(self) -> None:
        super().__init__(tr("Can I trust these labels?"))

    def show_dimensions(self, dimensions: Iterable[DimensionAgreement]) -> None:
        self.show_points(alpha_points(dimensions))
