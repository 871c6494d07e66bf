"""Who needs help? Each annotator's severity, accuracy, consistency and pace, and the flags that they earn."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

import numpy as np
import pandas as pd

from annotator.domain.dataset import Dataset
from annotator.domain.estimate import Estimate
from annotator.i18n import marked, tr
from annotator.progress import Progress, no_progress
from annotator.stats.agreement import quality
from annotator.stats.agreement.alpha import Coincidences
from annotator.stats.agreement.consensus import matches_majority, matches_median
from annotator.stats.intervals import NORMAL_QUANTILE, Floats, Ints, defined, t_quantile, wilson_interval
from annotator.stats.scores import Level, ScoreArrays, grouped, ranges, repeated_among
from annotator.workflow.data.score_arrays import VERDICTS, DimensionWork, work_by_dimension

Concern = Literal["constant", "random", "too_fast", "drifting", "harsh", "lenient"]
FLAG_NAMES: dict[Concern, str] = {
    "constant": marked("Constant"),
    "random": marked("Random"),
    "too_fast": marked("Too fast"),
    "drifting": marked("Drifting"),
    "harsh": marked("Harsh"),
    "lenient": marked("Lenient"),
}
CHECKS = ("", "hidden_gold", "hidden_repeat")
"""Hidden checks count toward no label, but they do toward a person's figures."""


@dataclass(frozen=True)
class Matches:
    """How often scores matched something, out of how many."""

    share: float | None
    scores: int
    worth: float = 0
    """As many independent scores would tell as much: those on one item tend to match or miss together."""

    @property
    def estimate(self) -> Estimate:
        return Estimate() if self.share is None else Estimate(self.share, wilson_interval(self.share, self.worth))

    def to_json(self) -> dict[str, Any]:
        return {"share": self.share, "scores": self.scores}


@dataclass(frozen=True)
class Sameness:
    dimension: str
    score: str
    share: float
    others_share: float


@dataclass(frozen=True, kw_only=True)
class AnnotatorQuality:
    name: str
    answers: int
    gold: Matches
    consensus: Matches
    consistency: Matches
    """Between their own repeated scores."""
    seconds: float | None
    """The median for an answer or pair."""
    team_seconds: float | None
    following: float | None
    """How closely their scores follow the others', where 1 is usual in the team and 0 is chance."""
    severity: Estimate
    """Points nearer the good end of the scale than the others; below 0 is harsh."""
    drift: Estimate
    """Their severity in the second half of their work, less that in the first. It needs times."""
    drift_in_file: Estimate
    """For want of times, the same along the rows of their file. It is given only where it earns the flag."""
    severity_on: dict[str, Estimate]
    alpha_without: dict[str, float | None]
    flags: tuple[Concern, ...] = ()
    off_on: tuple[str, ...] = ()
    """The dimensions on which they are clearly harsh or lenient."""
    off_overall: bool = False
    constant_on: list[Sameness] = field(default_factory=list)

    @property
    def flag_names(self) -> str:
        return tr(", ").join(tr(FLAG_NAMES[flag]) for flag in self.flags)

    def to_json(self) -> dict[str, Any]:
        return {
            "flags": list(self.flags),
            "answers": self.answers,
            "severity": self.severity.to_json(),
            "severity_by_dimension": {key: each.to_json() for key, each in self.severity_on.items()},
            "drift": self.drift.to_json(),
            "gold_accuracy": self.gold.to_json(),
            "consensus_accuracy": self.consensus.to_json(),
            "self_consistency": self.consistency.to_json(),
            "seconds": self.seconds,
            "alpha_without": self.alpha_without,
        }


def annotator_quality(
    dataset: Dataset, *, level: Level = "ordinal", kind: str = "person", progress: Progress = no_progress
) -> list[AnnotatorQuality]:
    """Everyone whose work counts, by name."""
    everything = [each for each in work_by_dimension(dataset, level, kind=kind, left_out=CHECKS) if len(each.scores)]
    if not everything:
        return []
    names, size = everything[0].names, len(everything[0].names)
    works = [work.where((work.column("role") != "repeat").to_numpy()).once_each() for work in everything]
    works = [work for work in works if len(work.scores)]
    consistency = matches_by_person([_matches_self(work) for work in everything], size)
    without = {work.key: _alpha_without_each(work) for work in everything}
    del everything
    answers, seconds, timed, midway = _effort(works, size)
    rated = [_rated(work, midway) for work in works]
    progress(1, 4)

    habits = [_habits(work, size) for work in works]
    constant = np.any([np.zeros(size, bool), *(each.constant for each in habits)], axis=0)
    following, astray = quality.at_random(rated, size)
    astray &= ~constant
    ordered = [at for at, each in enumerate(rated) if each.ordered]
    # Random scores have no severity; constant ones are no standard for the others.
    no_standard = [habits[at].constant for at in ordered]
    severity = along_rows = quality.severities([rated[at].by(~astray) for at in ordered], size, no_standard)
    # The order of rows changes no figure, so it gets a pass of its own.
    untimed = np.isnan(midway) & ~constant & dataset.in_file_order
    if untimed.any():
        halved = [replace(rated[at], half=_half_of_rows(works[at])).by(~astray) for at in ordered]
        along_rows = quality.severities(halved, size, no_standard)
    drifts_in_file = untimed & along_rows.drifting & along_rows.drift.clear(quality.FILE_ORDER_ERRORS)
    # Where many seem to drift, the file is sorted by something that sets its answers apart.
    drifts_in_file &= drifts_in_file.sum() <= max(1, untimed.sum() / 4)
    team_seconds, hasty = quality.too_fast(seconds, timed)
    progress(2, 4)

    gold = matches_by_person([(work.scores, _matches_gold(work)) for work in works], size)
    consensus = matches_by_person([(work.scores, _matches_others(work)) for work in works], size)
    progress(3, 4)

    people = []
    for rater, name in enumerate(names):
        on = {works[at].key: each.estimate(rater) for at, each in zip(ordered, severity.by_dimension, strict=True)}
        # Always giving the top score is a fault of its own, not leniency.
        stuck = {work.key for work, each in zip(works, habits, strict=True) if each.constant[rater]}
        off_on = tuple(key for key, off in zip(on, severity.off_on, strict=True) if off[rater] and key not in stuck)
        off_overall = bool(severity.off_overall[rater]) and not stuck
        leanings = [on[key].value or 0 for key in off_on] + [severity.overall.mean[rater] * off_overall]
        earned: dict[Concern, bool] = {
            "constant": constant[rater],
            "random": astray[rater],
            "too_fast": hasty[rater],
            "drifting": severity.drifting[rater] or drifts_in_file[rater],
            "harsh": any(points < 0 for points in leanings),
            "lenient": any(points > 0 for points in leanings),
        }
        person = AnnotatorQuality(
            name=name,
            answers=int(answers[rater]),
            gold=gold[rater],
            consensus=consensus[rater],
            consistency=consistency[rater],
            seconds=defined(seconds[rater]),
            team_seconds=defined(team_seconds),
            following=defined(following[rater]),
            severity=severity.overall.estimate(rater),
            drift=severity.drift.estimate(rater),
            drift_in_file=along_rows.drift.estimate(rater) if drifts_in_file[rater] else Estimate(),
            severity_on=on,
            alpha_without={key: defined(alphas[rater]) for key, alphas in without.items()},
            flags=tuple(flag for flag, raised in earned.items() if raised),
            off_on=off_on,
            off_overall=off_overall,
            constant_on=[
                Sameness(work.key, work.show(each.score[rater]), each.share[rater], each.others_share[rater])
                for work, each in zip(works, habits, strict=True)
                if each.constant[rater]
            ],
        )
        people.append(person)
    return people


def _alpha_without_each(work: DimensionWork) -> Floats:
    counting = work.where((work.column("left_out") == "").to_numpy()).once_each()
    return Coincidences(counting.scores, work.level).alpha_without_each(len(work.names))


def _effort(works: Sequence[DimensionWork], size: int) -> tuple[Ints, Floats, Ints, Floats]:
    """For each rater: answers and pairs done, their median seconds, how many were timed, and the median moment."""
    parts, seen = [], {False: np.zeros(0, np.intp), True: np.zeros(0, np.intp)}
    for work in works:
        new = work.where(~np.isin(work.unit_and_rater, seen[work.is_votes]))
        seen[work.is_votes] = np.concatenate([seen[work.is_votes], new.unit_and_rater])
        times = {name: new.column(name).to_numpy(float) for name in ("seconds", "at")}
        parts.append(pd.DataFrame({"rater": new.scores.rater, "unit": new.scores.unit, **times}))
    done = pd.concat(parts or [pd.DataFrame(columns=["rater", "unit", "seconds", "at"], dtype=float)])
    by_rater = done.assign(seconds=done["seconds"].where(done["seconds"] > 0)).groupby("rater")
    counts, medians = by_rater.count().reindex(range(size), fill_value=0), by_rater.median().reindex(range(size))
    return (
        counts["unit"].to_numpy(),
        medians["seconds"].to_numpy(),
        counts["seconds"].to_numpy(),
        medians["at"].to_numpy(),
    )


def gold_scores(work: DimensionWork) -> Floats:
    """The gold for each score that was given on a hidden check, and NaN for the rest."""
    if not work.is_votes:
        return work.column("gold").to_numpy(float)
    place = pd.Index(VERDICTS).get_indexer(pd.Index(work.column("gold")))
    return np.where(place < 0, np.nan, place)


def _rated(work: DimensionWork, midway: Floats) -> quality.Rated:
    at = work.column("at").to_numpy(float)
    half = np.where(np.isnan(at), -1, at > midway[work.scores.rater])
    # Severity is counted toward the good end, so that someone who finds more faults is harsh.
    sign = -1 if work.dimension.better == "low" else 1
    scores = replace(work.scores, score=sign * work.scores.score)
    return quality.Rated(scores, work.level != "nominal", sign * gold_scores(work), half)


def _half_of_rows(work: DimensionWork) -> Ints:
    return np.asarray(pd.Series(work.row).groupby(work.scores.rater).rank(pct=True) > 0.5, dtype=np.intp)


def _habits(work: DimensionWork, size: int) -> quality.Habit:
    if not work.is_votes:
        return quality.habits(work.scores, size)
    # A voter's habit is the key that they press. Sides differ between voters, so no unit is compared.
    pressed = work.column("pressed").to_numpy()
    return quality.habits(replace(work.scores, score=pressed, unit=np.arange(len(pressed))), size)


def _matches_gold(work: DimensionWork) -> Floats:
    gold = gold_scores(work)
    return np.where(np.isnan(gold), np.nan, np.abs(work.scores.score - gold) <= work.tolerance)


def _matches_others(work: DimensionWork) -> Floats:
    if work.has_middle and work.level != "nominal":
        return matches_median(work.scores, work.tolerance)
    return matches_majority(work.scores)


def _matches_self(work: DimensionWork) -> tuple[ScoreArrays, Floats]:
    repeated = work.where(repeated_among(work.unit_and_rater))
    first, own = grouped(repeated.unit_and_rater)
    return repeated.scores.where(first), (ranges(own, repeated.scores.score)[first] <= work.tolerance).astype(float)


def matches_by_person(credits: Sequence[tuple[ScoreArrays, Floats]], size: int) -> list[Matches]:
    found = quality.pooled([scores for scores, _ in credits], [credit for _, credit in credits], size)
    with np.errstate(divide="ignore", invalid="ignore"):
        by_spread = (
            found.mean * (1 - found.mean) / found.error**2 * (NORMAL_QUANTILE / t_quantile(found.items - 1)) ** 2
        )
    worth = np.where(found.error > 0, np.clip(by_spread, found.items, found.count), found.items)
    return [
        Matches(defined(share), int(count), float(each))
        for share, count, each in zip(found.mean, found.count, worth, strict=True)
    ]
