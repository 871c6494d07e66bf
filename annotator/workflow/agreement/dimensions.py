"""Can these labels be trusted? Alpha for each dimension, with a verdict that follows its interval."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
import pandas as pd

from annotator.domain.dataset import Dataset
from annotator.domain.estimate import Interval, show_number
from annotator.errors import AnnotatorError
from annotator.i18n import marked, sentences, tr, tr_count
from annotator.progress import Progress, no_progress
from annotator.stats.agreement.alpha import Coefficients, Coincidences, coefficients
from annotator.stats.intervals import MIN_ITEMS, RESAMPLES
from annotator.stats.scores import Level, Weights, distinct_scores
from annotator.workflow.data.score_arrays import DimensionWork, work_by_dimension

RELIABLE = 0.8
TENTATIVE = 0.667
NEARLY_CONSTANT = 0.9
"""From this share of one score, alpha says little, and raw agreement and AC2 are judged in its place."""

Trust = Literal["reliable", "tentative", "unreliable", "more_overlap_needed", "undefined"]
TRUST_NAMES: dict[Trust, str] = {
    "reliable": marked("Reliable"),
    "tentative": marked("Tentative"),
    "unreliable": marked("Too low to rely on"),
    "more_overlap_needed": marked("More overlap needed"),
    "undefined": marked("Undefined"),
}
TRUST_TONES: dict[Trust, str] = {
    "reliable": "good",
    "tentative": "info",
    "unreliable": "bad",
    "more_overlap_needed": "warn",
    "undefined": "muted",
}


@dataclass(frozen=True)
class DimensionAgreement:
    key: str
    label: str
    level: Level
    better: str
    coefficients: Coefficients
    units: int
    """Answers, or pairs of answers, that two or more people scored."""
    unshared: int
    """Those that only one person scored."""
    items: int
    ratings: int
    annotators: int
    commonest: str
    """The score given most, as people read it."""
    commonest_share: float | None

    @property
    def alpha(self) -> float | None:
        return self.coefficients.alpha.value

    @property
    def ci(self) -> Interval | None:
        return self.coefficients.alpha.ci

    @property
    def raw(self) -> float | None:
        return self.coefficients.raw.value

    @property
    def nearly_constant(self) -> bool:
        return (self.commonest_share or 0) >= NEARLY_CONSTANT

    @property
    def judged_value(self) -> float | None:
        """What is held against a threshold: alpha, or where that says little, the lower of raw agreement and AC2."""
        if self.nearly_constant:
            return min(self.raw or 0, self.coefficients.ac2.value or 0)
        return self.alpha

    @property
    def judged_interval(self) -> Interval | None:
        if not self.nearly_constant:
            return self.ci
        raw, ac2 = self.coefficients.raw.ci, self.coefficients.ac2.ci
        return (min(raw[0], ac2[0]), min(raw[1], ac2[1])) if raw and ac2 else None

    @property
    def verdict(self) -> Trust:
        if self.alpha is None:
            return "undefined"
        low, high = self.judged_interval or (-1, 1)
        if low >= RELIABLE:
            return "reliable"
        if high < TENTATIVE:
            return "unreliable"
        return "tentative" if low >= TENTATIVE and high < RELIABLE else "more_overlap_needed"

    @property
    def needs_items(self) -> bool:
        """Whether more overlap cannot help, since every answer that was scored has two raters already."""
        return self.units > 0 and not self.unshared

    @property
    def verdict_name(self) -> str:
        if self.verdict == "more_overlap_needed" and self.needs_items:
            return tr("More items needed")
        name = tr(TRUST_NAMES[self.verdict])
        # Beside an alpha near 0, a plain "Reliable" would look like a mistake.
        if self.nearly_constant and self.verdict in ("reliable", "tentative"):
            return tr("{verdict} by raw agreement", verdict=name)
        return name

    @property
    def tone(self) -> str:
        """The colour of its alpha. One that says little is muted, whatever the verdict."""
        return "muted" if self.nearly_constant else TRUST_TONES[self.verdict]

    @property
    def too_low(self) -> bool:
        """Whether to warn: the figure itself is under the lower threshold, whatever its interval allows."""
        return self.judged_value is not None and self.judged_value < TENTATIVE

    @property
    def reason(self) -> str:
        """Why the verdict is what it is, and why alpha or its interval is missing."""
        if not self.ratings:
            return tr("No scores count on this dimension yet.")
        if not self.units:
            return tr("No overlap: no answer has scores from two people.")
        if self.alpha is None:
            return tr("No variation: every shared score is {score}. Raw agreement is 100%.", score=self.commonest)
        if self.items < MIN_ITEMS:
            return tr_count(
                "Only {n} item has shared scores; an interval needs {least}.",
                "Only {n} items have shared scores; an interval needs {least}.",
                self.items,
                least=MIN_ITEMS,
            )
        if self.nearly_constant:
            return tr(
                "Nearly all scores are {score}, so alpha says little. Judged by raw agreement ({raw}) and AC2 ({ac2}).",
                score=self.commonest,
                raw=f"{self.raw:.0%}",
                ac2=f"{self.coefficients.ac2.value:.2f}",
            )
        if self.verdict == "more_overlap_needed" and self.ci and self.ci[0] >= TENTATIVE:
            return tr("At least tentative, but the interval spans 0.800.")
        return tr(_REASONS[self.verdict])

    def to_json(self) -> dict[str, Any]:
        others = {name: each.to_json() for name, each in self.coefficients._asdict().items() if name != "alpha"}
        return {
            "alpha": self.alpha,
            "ci": self.ci and list(self.ci),
            "level": self.level,
            "units": self.units,
            "verdict": self.verdict,
            "reason": self.reason,
            "items": self.items,
            "ratings": self.ratings,
            "annotators": self.annotators,
            "nearly_constant": self.nearly_constant,
            **others,
        }


_REASONS: dict[Trust, str] = {
    "reliable": marked("The whole interval is at 0.800 or above."),
    "tentative": marked("The whole interval is between 0.667 and 0.800."),
    "unreliable": marked("The whole interval is below 0.667."),
    "more_overlap_needed": marked("The interval spans 0.667."),
}


def dimension_agreement(
    dataset: Dataset,
    *,
    level: Level = "ordinal",
    kind: str = "person",
    resamples: int = RESAMPLES,
    seed: int = 0,
    progress: Progress = no_progress,
) -> list[DimensionAgreement]:
    """Agreement on the rows that count, in the rubric's order. Votes come last, as the nominal dimension "verdict"."""
    works = [work.once_each() for work in work_by_dimension(dataset, level, kind=kind)]
    return measure(works, resamples=resamples, seed=seed, progress=progress)


def measure(
    works: Sequence[DimensionWork],
    *,
    weights: Weights = "quadratic",
    resamples: int = RESAMPLES,
    seed: int = 0,
    progress: Progress = no_progress,
) -> list[DimensionAgreement]:
    """Agreement on each of `works`, which hold no repeats."""
    for work in works:
        if work.level == "ratio" and (work.scores.score < 0).any():
            raise AnnotatorError(tr("{name} has scores below 0, so it has no ratio level.", name=work.dimension.label))
    tables = [Coincidences(work.scores, work.level, weights_for(work, weights)) for work in works]
    found = coefficients(tables, resamples=resamples, seed=seed, progress=progress)
    return [_described(work, each) for work, each in zip(works, found, strict=True)]


def weights_for(work: DimensionWork, weights: Weights) -> Weights:
    """Nominal scores are no nearer to one than to another."""
    return "identity" if work.level == "nominal" else weights


def _described(work: DimensionWork, found: Coefficients) -> DimensionAgreement:
    shared = work.scores.shared
    values, code = distinct_scores(shared.score)
    counts = np.bincount(code)
    return DimensionAgreement(
        key=work.key,
        label=work.dimension.label,
        level=work.level,
        better=work.dimension.better,
        coefficients=found._replace(within_one=found.raw) if work.level == "nominal" else found,
        units=int(np.count_nonzero(np.bincount(shared.unit))),
        unshared=len(work.scores) - len(shared),
        items=int(np.count_nonzero(np.bincount(shared.item))),
        ratings=len(work.scores),
        annotators=int(np.count_nonzero(np.bincount(work.scores.rater))),
        commonest=work.show(values[counts.argmax()]) if len(shared) else "",
        commonest_share=float(counts.max() / len(shared)) if len(shared) else None,
    )


def pilot_dataset(dataset: Dataset, batch: str | None = None) -> Dataset:
    """The work of one pilot, or of all, made to count. It is otherwise left out of every result."""

    def counting(rows: pd.DataFrame) -> pd.DataFrame:
        rows = rows[(rows["stage"] == "pilot") & (batch is None or rows["batch"] == batch)]
        return rows.assign(left_out=rows["left_out"].astype("str").replace("pilot", ""))

    return replace(
        dataset, ratings=counting(dataset.ratings), votes=counting(dataset.votes), marks=counting(dataset.marks)
    )


@dataclass(frozen=True)
class PilotAgreement:
    """A pilot is small, so it is judged on the point estimates."""

    threshold: float
    dimensions: tuple[DimensionAgreement, ...]
    """Those that the pilot scored."""
    outdated: tuple[str, ...] = ()
    """The labels of those that have changed meaning since, on which it shows nothing."""

    @property
    def below(self) -> list[DimensionAgreement]:
        """The dimensions that miss the threshold, or have no overlap to show that they meet it."""
        return [each for each in self.dimensions if each.judged_value is None or each.judged_value < self.threshold]

    @property
    def met(self) -> bool:
        return bool(self.dimensions) and not self.below and not self.outdated

    @property
    def summary(self) -> str:
        if self.outdated:
            return tr(
                "The rubric has changed meaning since the pilot, on: {names}.", names=tr(", ").join(self.outdated)
            )
        if not any(each.units for each in self.dimensions):
            return tr("No answer of the pilot has scores from two people yet.")
        in_its_place = [_judged_in_place(each) for each in self.dimensions if each.nearly_constant]
        if not self.met:
            text = tr("The pilot is below the threshold of {threshold} on: {names}.")
        elif in_its_place:
            text = tr("The pilot meets the threshold of {threshold}.")
        else:
            text = tr("The pilot meets the threshold of {threshold} on every dimension.")
        names = tr(", ").join(each.label for each in self.below)
        return sentences(text.format(threshold=self.threshold, names=names), *in_its_place)

    @property
    def caution(self) -> str:
        return tr("A pilot is small and is judged on its point estimates. Check agreement again in production.")


def _judged_in_place(each: DimensionAgreement) -> str:
    values = {"name": each.label, "score": each.commonest, "raw": show_number(each.raw, ".0%")}
    if each.alpha is None:
        return tr("Every {name} score is {score}, so raw agreement ({raw}) was judged in place of alpha.", **values)
    return tr(
        "Nearly all {name} scores are {score}, so raw agreement ({raw}) and AC2 ({ac2}) were judged in place of "
        "alpha ({alpha}).",
        ac2=show_number(each.coefficients.ac2.value),
        alpha=show_number(each.alpha),
        **values,
    )


def pilot_agreement(dataset: Dataset, batch: str | None = None, threshold: float = TENTATIVE) -> PilotAgreement:
    """Whether the pilot named `batch` meets the project's threshold."""
    pilot = pilot_dataset(dataset, batch)
    scored = tuple(each for each in dimension_agreement(pilot) if each.ratings)
    changed = set(pilot.ratings.loc[pilot.ratings["left_out"] == "old_meaning", "dimension"])
    changed -= {each.key for each in scored}
    return PilotAgreement(threshold, scored, tuple(each.label for each in dataset.dimensions if each.key in changed))
