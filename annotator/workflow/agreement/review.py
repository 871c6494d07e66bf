"""The whole agreement review: what the page, the command and the report show."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from annotator.domain.dataset import Dataset, counted
from annotator.progress import Progress, no_progress
from annotator.stats.agreement.cohen import PairKappa
from annotator.stats.intervals import RESAMPLES
from annotator.stats.scores import Level, Weights
from annotator.workflow.agreement.answers import FarApart, answers_behind, far_apart
from annotator.workflow.agreement.behind import Behind
from annotator.workflow.agreement.detail import DimensionDetail, details_of, mean_pairs, most_compared
from annotator.workflow.agreement.dimensions import DimensionAgreement, measure
from annotator.workflow.agreement.groups import Group, Grouping, groups_of
from annotator.workflow.agreement.marks import MarkAgreement, mark_agreement
from annotator.workflow.agreement.people import CHECKS, AnnotatorQuality, annotator_quality
from annotator.workflow.agreement.scope import RaterKind, Scope, scope_of
from annotator.workflow.data.score_arrays import work_by_dimension
from annotator.workflow.data.selection import EVERYTHING, Selection

_STEP = 100


@dataclass(frozen=True, kw_only=True)
class ReviewOptions:
    level: Level = "ordinal"
    weights: Weights = "quadratic"
    """For AC2 and Cohen's kappa."""
    kind: RaterKind | None = None
    selection: Selection = EVERYTHING
    resamples: int = RESAMPLES
    seed: int = 0
    brief: bool = False
    """Leave out the intraclass correlations and Cohen's kappas, on which no verdict or finding rests."""


@dataclass(frozen=True, kw_only=True)
class Review:
    options: ReviewOptions
    scope: Scope
    dimensions: dict[str, DimensionAgreement]
    details: dict[str, DimensionDetail]
    """For the dimensions that have scores."""
    names: list[str]
    """The rows of each detail's `given`."""
    compared: list[str]
    """The annotators whose pairs were compared."""
    people: list[AnnotatorQuality]
    groups: dict[Grouping, list[Group]]
    far_apart_count: int
    far_apart: list[FarApart]
    marks: MarkAgreement

    @cached_property
    def pairs(self) -> dict[tuple[str, str], PairKappa]:
        """Over all dimensions on which kappa means something."""
        telling = [each for key, each in self.details.items() if not self.dimensions[key].nearly_constant]
        return mean_pairs(telling or list(self.details.values()))

    def gain_without(self, person: AnnotatorQuality) -> float | None:
        """How much alpha would rise without them, on average over the dimensions on which it means something."""
        gains = [
            without - each.alpha
            for key, without in person.alpha_without.items()
            if without is not None and (each := self.dimensions[key]).alpha is not None and not each.nearly_constant
        ]
        return sum(gains) / len(gains) if gains else None

    def answers(self, behind: Behind) -> list[tuple[str, str]]:
        """The (item, system) behind a figure, the widest disagreement first."""
        reasons = (*CHECKS, "pilot")
        works = work_by_dimension(self.scope.dataset, self.options.level, kind=self.scope.kind, left_out=reasons)
        return answers_behind(works, behind)

    def to_json(self) -> dict[str, Any]:
        return {
            "dimensions": {
                key: each.to_json() | (self.details[key].to_json() if key in self.details else {})
                for key, each in self.dimensions.items()
            },
            "annotators": {each.name: each.to_json() for each in self.people},
            **{f"by_{by}": [each.to_json() for each in groups] for by, groups in self.groups.items()},
            "far_apart": {"count": self.far_apart_count, "worst": [each.to_json() for each in self.far_apart]},
            "marks": self.marks.to_json(),
            "left_out": self.scope.left_out,
            "notes": list(self.scope.notes),
        }


def review(dataset: Dataset, options: ReviewOptions | None = None, progress: Progress = no_progress) -> Review:
    options = options or ReviewOptions()
    level, resamples, seed = options.level, options.resamples, options.seed

    def step(number: int) -> Progress:
        return lambda done, total: progress(number * _STEP + _STEP * done // max(total, 1), 6 * _STEP)

    scope = scope_of(dataset, options.selection, options.kind)
    # First, since it takes the most memory, and gives it all back.
    people = annotator_quality(scope.dataset, level=level, kind=scope.kind, progress=step(0))
    works = [work.once_each() for work in work_by_dimension(scope.dataset, level, kind=scope.kind)]
    dimensions = measure(works, weights=options.weights, resamples=resamples, seed=seed, progress=step(1))
    works = [work for work in works if len(work.scores)]
    details = details_of(works, options.weights, resamples, seed, step(2), brief=options.brief)
    names = works[0].names if works else []
    count, worst = far_apart(works, scope.dataset)
    return Review(
        options=options,
        scope=scope,
        dimensions={each.key: each for each in dimensions},
        details=details,
        names=names,
        compared=[names[rater] for rater in most_compared(works)],
        people=people,
        groups={
            "batch": _batches(scope, options, step(3)),
            "category": groups_of(works, "category", resamples, seed, step(4)),
            "period": groups_of(works, "period", resamples, seed, step(5)),
        },
        far_apart_count=count,
        far_apart=worst,
        marks=mark_agreement(counted(scope.dataset.marks, scope.kind), dataset.scheme, resamples=resamples, seed=seed),
    )


def _batches(scope: Scope, options: ReviewOptions, progress: Progress) -> list[Group]:
    """With the pilots among them."""
    if len({name for rows in (scope.dataset.ratings, scope.dataset.votes) for name in rows["batch"].unique()}) < 2:
        return []
    works = work_by_dimension(scope.dataset, options.level, kind=scope.kind, left_out=("", "pilot"))
    return groups_of(works, "batch", options.resamples, options.seed, progress)
