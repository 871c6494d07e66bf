"""The review's charts as widgets. A click on a mark gives a title and the `Behind` that finds its answers."""

import numpy as np
from PySide6.QtCore import Signal

from annotator.formats.report.plots import Grid
from annotator.i18n import tr, tr_count
from annotator.ui.widgets.charts.kinds import BarChart, HeatMap, Line, LineChart
from annotator.workflow.agreement import plots
from annotator.workflow.agreement.behind import Behind
from annotator.workflow.agreement.dimensions import RELIABLE, TENTATIVE, DimensionAgreement
from annotator.workflow.agreement.review import Review


class GridChart(HeatMap):
    column_room = 760
    opened = Signal(str, object)

    def __init__(self, title: str, x_title: str, y_title: str, note: str = "", empty: str = "") -> None:
        super().__init__(title, x_title, y_title, note)
        self.empty_text = empty or self.empty_text
        self.clicked.connect(self._open)

    def show_grid(self, grid: Grid) -> None:
        self._grid = grid
        self.set_data(
            grid.rows, grid.columns, grid.values, span=(0, 1), show=grid.show, tip=grid.tip, counts=grid.counts
        )

    def _open(self, cell: tuple[int, int]) -> None:
        names = self.title.text(), self._grid.rows[cell[0]], self._grid.columns[cell[1]]
        self.opened.emit(" · ".join(names), self._grid.behind(*cell))


class DistributionChart(BarChart):
    opened = Signal(str, object)

    def __init__(self) -> None:
        super().__init__(tr("How each person uses the scale"), tr("Share of their scores"))
        self.clicked.connect(self._open)

    def show_scores(self, review: Review, key: str) -> None:
        detail, rows = review.details[key], {name: at for at, name in enumerate(review.names)}
        names = [each.name for each in plots.charted_people(review) if each.name in rows]
        self._key, self._people = key, [name for name in names if detail.given[rows[name]].any()]
        counts = detail.given[[rows[name] for name in self._people]]
        shares = np.where(counts > 0, counts / counts.sum(axis=1, keepdims=True), np.nan)
        series = dict(zip(detail.bands, shares.T, strict=True))
        self.set_data(self._people, series, stacked=True, ordered=review.dimensions[key].level != "nominal", show=".0%")

    def _open(self, mark: tuple[int, int]) -> None:
        name, band = self._people[mark[0]], mark[1]
        behind = Behind(dimension=self._key, annotators=(name,), own_band=band)
        self.opened.emit(f"{name} · {list(self.series)[band]}", behind)


class TimeChart(LineChart):
    column_room = 760
    opened = Signal(str, object)

    def __init__(self) -> None:
        note = tr("Each period holds equally many answers, dated by their last score.")
        super().__init__(tr("Over time"), tr("Period from"), tr("Alpha"), note)
        self.empty_text = tr("This needs more shared answers, with the times at which they were scored.")
        self.clicked.connect(self._open)

    def show_periods(self, review: Review) -> None:
        self._groups = review.groups["period"]
        # Alpha leaps about where nearly all scores are the same, and would hide the other lines.
        scored = [each for each in review.dimensions.values() if each.units and self._groups]
        self._dimensions = [each for each in scored if not each.nearly_constant] or scored
        lines = [self._line(each) for each in self._dimensions]
        lowest = float(np.nanmin([0.6, *(y for line in lines for y in line.y)]))
        names = [group.name for group in self._groups]
        self.set_data(lines, x_names=names, span=(lowest - 0.05, 1), thresholds={TENTATIVE: "", RELIABLE: ""})

    def _line(self, dimension: DimensionAgreement) -> Line:
        found = [group.dimensions.get(dimension.key) for group in self._groups]
        tips = [
            "\n".join(
                [
                    own.label,
                    own.coefficients.alpha.show(),
                    tr_count("{n} shared answer", "{n} shared answers", own.units),
                ]
            )
            if own
            else ""
            for own in found
        ]
        alphas = [np.nan if own is None or own.alpha is None else own.alpha for own in found]
        return Line(dimension.label, range(len(found)), alphas, tips=tips)

    def _open(self, mark: tuple[int, int]) -> None:
        dimension, group = self._dimensions[mark[0]], self._groups[mark[1]]
        self.opened.emit(f"{dimension.label} · {group.name}", Behind(dimension=dimension.key, part=group.part))
