"""What the chart of alpha shows. It needs no whole review."""

from collections.abc import Iterable

from annotator.formats.report.plots import Point, Points
from annotator.i18n import tr
from annotator.workflow.agreement.behind import Behind
from annotator.workflow.agreement.dimensions import RELIABLE, TENTATIVE, DimensionAgreement


def thresholds() -> dict[float, str]:
    return {TENTATIVE: tr("Tentative"), RELIABLE: tr("Reliable")}


def alpha_points(dimensions: Iterable[DimensionAgreement]) -> Points:
    points = [
        Point(
            each.label,
            each.coefficients.alpha,
            tone=each.tone,
            note=each.verdict_name if each.alpha is None else f"{each.verdict_name}\n{each.reason}",
            payload=Behind(dimension=each.key),
        )
        for each in dimensions
    ]
    return Points(points, tr("Krippendorff's alpha, with its 95% interval"), thresholds(), (0, 1))
