"""What a review's charts show, apart from how they are drawn, so that the window and the report agree."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

import numpy as np

from annotator.domain.estimate import Estimate
from annotator.formats.report.plots import Grid, Point, Points
from annotator.i18n import tr, tr_count
from annotator.workflow.agreement.behind import Behind
from annotator.workflow.agreement.groups import Grouping
from annotator.workflow.agreement.people import AnnotatorQuality, Matches
from annotator.workflow.agreement.review import Review

MOST_PEOPLE = 40
Yardstick = Literal["gold", "consensus", "consistency"]


def charted_people(review: Review) -> list[AnnotatorQuality]:
    """Everyone; or, of a crowd, the flagged and then the busiest."""
    chosen = sorted(review.people, key=lambda each: (not each.flags, -each.answers))[:MOST_PEOPLE]
    return sorted(chosen, key=lambda each: each.name)


def _answers(count: int) -> str:
    return tr_count("{n} shared answer", "{n} shared answers", count)


def pair_grid(review: Review, key: str = "") -> Grid:
    """Kappa between each two annotators, on one dimension or on average."""
    names, pairs = review.compared, review.details[key].pairs if key else review.pairs
    place = {name: at for at, name in enumerate(names)}
    values, shared = np.full((len(names), len(names)), np.nan), np.zeros((len(names), len(names)), int)
    for (one, other), each in pairs.items():
        both = [place[one], place[other]], [place[other], place[one]]
        values[both], shared[both] = np.nan if each.kappa.value is None else each.kappa.value, each.shared

    def tip(row: int, column: int) -> str:
        ci = pairs[names[min(row, column)], names[max(row, column)]].kappa.ci
        return "\n".join([*([f"[{ci[0]:.2f}, {ci[1]:.2f}]"] if ci else []), _answers(int(shared[row, column]))])

    def behind(row: int, column: int) -> Behind:
        return Behind(dimension=key, annotators=(names[row], names[column]))

    return Grid(names, names, values, tip, behind, counts=shared)


def confusion_grid(review: Review, key: str) -> Grid:
    detail = review.details[key]

    def tip(row: int, column: int) -> str:
        return tr(
            "Where one person gave “{first}”, this share of the others gave “{second}”.",
            first=detail.bands[row],
            second=detail.bands[column],
        )

    def behind(row: int, column: int) -> Behind:
        return Behind(dimension=key, bands=(row, column))

    return Grid(detail.bands, detail.bands, detail.confusion, tip, behind, show=".0%")


def group_grid(review: Review, by: Grouping) -> Grid:
    groups, columns = review.groups[by], [each for each in review.dimensions.values() if each.units]
    cells = [[group.dimensions.get(each.key) for each in columns] for group in groups]
    values = np.array([[each and each.alpha for each in row] for row in cells], dtype=float)
    counts = np.array([[each.units if each else 0 for each in row] for row in cells], dtype=int)

    def tip(row: int, column: int) -> str:
        own = groups[row].dimensions[columns[column].key]
        return "\n".join([own.coefficients.alpha.show(), _answers(own.units), own.reason])

    def behind(row: int, column: int) -> Behind:
        return Behind(dimension=columns[column].key, part=groups[row].part)

    return Grid([each.name for each in groups], [each.label for each in columns], values, tip, behind, counts=counts)


def _people_points(
    review: Review, figure: Callable[[AnnotatorQuality], tuple[Estimate, str]], flags: Sequence[str], behind: Behind
) -> list[Point]:
    """Those who have the figure. Anyone with one of `flags` stands out."""
    points = []
    for each in charted_people(review):
        estimate, note = figure(each)
        if estimate.value is not None:
            tone = "bad" if set(flags) & set(each.flags) else ""
            note = "\n".join(filter(None, (note, each.flag_names)))
            points.append(
                Point(each.name, estimate, tone=tone, note=note, payload=replace(behind, annotators=(each.name,)))
            )
    return points


def severity_points(review: Review, key: str = "") -> Points:
    def figure(each: AnnotatorQuality) -> tuple[Estimate, str]:
        return each.severity_on.get(key, Estimate()) if key else each.severity, ""

    points = _people_points(review, figure, ("harsh", "lenient"), Behind(dimension=key))
    return Points(points, tr("Points more lenient than the others"), {0: ""}, (-0.25, 0.25), "+.2f")


def drift_points(review: Review) -> Points:
    points = _people_points(review, lambda each: (each.drift, ""), ("drifting",), Behind())
    return Points(points, tr("Second half less first half, in points"), {0: ""}, (-0.25, 0.25), "+.2f")


def match_points(review: Review, habit: Yardstick) -> Points:
    def figure(each: AnnotatorQuality) -> tuple[Estimate, str]:
        found: Matches = getattr(each, habit)
        return found.estimate, tr_count("Of {n} score", "Of {n} scores", found.scores)

    checks = {"gold": "gold", "consistency": "repeat"}.get(habit, "")
    points = _people_points(review, figure, ("random", "constant"), Behind(checks=checks))
    return Points(points, tr("Scores that match"), {}, (0, 1), ".0%")


def pace_points(review: Review) -> Points:
    points = _people_points(
        review, lambda each: (Estimate(each.seconds), ""), ("too_fast",), Behind(quickest_first=True)
    )
    usual = next((each.team_seconds for each in review.people), None)
    return Points(points, tr("Median seconds an answer"), {usual: tr("Team")} if usual else {}, (0, 1), ".0f")


def without_points(review: Review, key: str = "") -> Points:
    """Alpha without each person on one dimension, or its mean change over all."""
    flags = ("random", "constant", "harsh", "lenient", "drifting", "too_fast")
    if not key:
        points = _people_points(review, lambda each: (Estimate(review.gain_without(each)), ""), flags, Behind())
        return Points(points, tr("Mean change in alpha"), {0: ""}, (-0.01, 0.01), "+.3f")
    points = _people_points(
        review, lambda each: (Estimate(each.alpha_without.get(key)), ""), flags, Behind(dimension=key)
    )
    alpha = review.dimensions[key].alpha or 0
    return Points(points, tr("Alpha without them"), {alpha: tr("With everyone")}, (alpha - 0.01, alpha + 0.01), ".3f")
