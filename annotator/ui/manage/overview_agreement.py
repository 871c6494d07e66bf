"""Alpha for each dimension, in brief: of production, or of the latest pilot until production has overlap."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from annotator.i18n import tr
from annotator.store.project import Project
from annotator.ui.widgets.basics import column
from annotator.ui.widgets.cards import Banner
from annotator.workflow.pilot import latest_pilot

if TYPE_CHECKING:
    from annotator.workflow.agreement import DimensionAgreement


@dataclass(frozen=True)
class Measured:
    dimensions: "Sequence[DimensionAgreement]"
    pilot: str = ""
    """The batch's name, where this is a pilot's."""


def measure(project: Project) -> Measured | None:
    """None while no one has scored anything."""
    return project.cached(_measure)


def _measure(project: Project) -> Measured | None:
    from annotator.workflow.agreement import dimension_agreement
    from annotator.workflow.dataset import project_dataset

    found = [each for each in dimension_agreement(project_dataset(project)) if each.ratings]
    pilot = latest_pilot(project)
    if pilot and pilot.agreement.dimensions and not (pilot.released and any(each.units for each in found)):
        return Measured(pilot.agreement.dimensions, pilot.batch.name)
    return Measured(found) if found else None


class AgreementSummary(QWidget):
    def __init__(self) -> None:
        from annotator.ui.review.agreement_charts import AlphaChart  # pyqtgraph is slow to load

        super().__init__()
        self.chart, self.warning = AlphaChart(), Banner()
        self.chart.body.addWidget(self.warning)
        self.setLayout(column(self.chart))

    def show_measured(self, measured: Measured) -> None:
        self.chart.set_note(tr("From {batch}.", batch=measured.pilot) if measured.pilot else "")
        self.chart.show_dimensions(measured.dimensions)
        low = tr(", ").join(each.label for each in measured.dimensions if each.too_low)
        self.warning.say(tr("Agreement is too low to rely on: {names}.", names=low) if low else "", "warn")
