"""Fewer human labels: each system's score on people's scale, from a random share of their labels and a judge's."""

from collections.abc import Collection
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
import pandas as pd

from annotator.domain.dataset import Dataset
from annotator.domain.judges import first_judge
from annotator.domain.ranking import TOTAL_NAMES, RankOptions
from annotator.domain.records import Batch
from annotator.errors import AnnotatorError
from annotator.i18n import tr, tr_count
from annotator.stats.bootstrap import MIN_ITEMS
from annotator.stats.prediction_powered import PoweredMean, powered_weighted_mean
from annotator.store.project import Project
from annotator.workflow.coding import ANSWER
from annotator.workflow.judge_check import chosen_judges
from annotator.workflow.judge_pairs import by_judges, labels
from annotator.workflow.rank_ratings import ALIGNBENCH_OVERALL, ALIGNBENCH_REASONING, answer_scores
from annotator.workflow.ranked_work import counted_work, some_of

MIN_COVERED = 0.9
"""What people get to first, or do not skip, is no random sample. So nearly all of the draw has to be scored."""


@dataclass(frozen=True)
class SystemEstimate:
    system: str
    mean: PoweredMean
    judge_only: float


@dataclass(frozen=True)
class PoweredEstimates:
    judge: str
    title: str
    systems: list[SystemEstimate]
    """Best first."""
    notes: list[str]

    @property
    def labels_saved(self) -> int:
        return round(sum(each.mean.labels_saved for each in self.systems))

    @property
    def summary(self) -> str:
        return tr(
            "People scored {labelled} answers. For intervals this narrow without {judge}, they would have had to score "
            "about {saved} more.",
            labelled=f"{sum(each.mean.labelled for each in self.systems):,}",
            judge=self.judge,
            saved=f"{self.labels_saved:,}",
        )

    def to_json(self) -> dict[str, Any]:
        systems = [
            {"system": each.system, "rank": rank, "score": each.mean.estimate, "judge_only": each.judge_only}
            | {name: value for name, value in asdict(each.mean).items() if name != "estimate"}
            for rank, each in enumerate(self.systems, 1)
        ]
        return {"judge": self.judge, "systems": systems, "labels_saved": self.labels_saved, "notes": self.notes}


def powered_estimates(project: Project, dataset: Dataset, judge: str = "") -> PoweredEstimates:
    """By default with the judge that has scored most. Only items that the project itself drew at random are used."""
    batches = [each for each in project.current(Batch).values() if each.mode == "rating" and each.stage == "production"]
    if not (drawn := {item for each in batches if each.random_share for item in each.sampled_items}):
        raise AnnotatorError(
            tr(
                "These estimates need people's scores on items drawn at random, and this project has drawn none. "
                "Scores on any other share would bias them. Assign a random share of the items first."
            )
        )
    return estimates_from_draw(dataset, drawn, judge)


def usable_judges(dataset: Dataset) -> list[str]:
    """The judges with ratings, the busiest first. A second judge has seen people's labels, so it is not among them."""
    counts = (
        by_judges(dataset.ratings)["annotator"].value_counts().sort_index().sort_values(ascending=False, kind="stable")
    )
    return [name for name in counts.index if not first_judge(name)]


def estimates_from_draw(dataset: Dataset, drawn: Collection[str], judge: str = "") -> PoweredEstimates:
    """`drawn` must be a simple random sample of the items."""
    chosen_judges(dataset, judge)
    if (judge := judge or next(iter(usable_judges(dataset)), "")) not in usable_judges(dataset):
        raise AnnotatorError(tr("These estimates need a first judge's ratings, not votes or a second judge's."))
    judged = labels(dataset, "rating", judge)
    options = RankOptions(raters="people")
    human = answer_scores(dataset, counted_work(dataset.ratings, options), options).table
    human = human[human["item"].isin(drawn)]
    weights = _cell_weights(dataset, pd.concat([judged, human]))
    answers = dataset.answers[~dataset.answers["dropped"]][ANSWER]
    answers = answers.merge(weights.groupby("item", as_index=False)["weight"].sum(), on="item")
    for name, cells in (("human", human), ("judged", judged)):
        answers = answers.merge(_totals(cells, weights).rename(name), on=ANSWER, how="left")
    answers["drawn"] = answers["item"].isin(drawn)

    systems, short = [], []
    for system, own in answers.groupby("system"):
        if dataset.arena.status(str(system), None)[0] != "listed":
            continue
        if (labelled := own["human"].count()) < max(MIN_ITEMS, MIN_COVERED * own["drawn"].sum()) or not own[
            "judged"
        ].count():
            short.append(f"{system} ({labelled}/{own['drawn'].sum()})")
        else:
            systems.append(_estimate(str(system), own))
    lacking = tr(
        "A system needs the judge's scores, and people's on at least {least} drawn items and nine tenths of the draw. "
        "Short of that: {names}.",
        least=MIN_ITEMS,
        names=some_of(short),
    )
    if not systems:
        raise AnnotatorError(lacking)
    systems.sort(key=lambda each: -each.mean.estimate)
    return PoweredEstimates(judge, tr(TOTAL_NAMES[dataset.total]), systems, [lacking] * bool(short) + _gaps(answers))


def _estimate(system: str, answers: pd.DataFrame) -> SystemEstimate:
    human, judged, weight = (answers[name].to_numpy(float) for name in ("human", "judged", "weight"))
    known = ~np.isnan(judged)
    alone = float(np.average(judged[known], weights=weight[known]))
    # Any prediction keeps the estimate unbiased, whereas dropping the judge's failures would not.
    return SystemEstimate(
        system, powered_weighted_mean(human, np.where(known, judged, alone), weight, ~np.isnan(human)), alone
    )


def _cell_weights(dataset: Dataset, cells: pd.DataFrame) -> pd.DataFrame:
    """The leaderboard's total as a weighted mean: each item and dimension's `weight`, and its score's `factor`."""
    cells = cells[["item", "dimension", "category"]].drop_duplicates(["item", "dimension"]).assign(factor=1.0)
    if dataset.total == "llmeval2":
        possible = cells["dimension"].map({each.key: each.high for each in dataset.dimensions})
        return cells.assign(
            weight=possible / possible.groupby(cells["category"]).transform("sum"), factor=100 / possible
        )
    if dataset.total == "alignbench":
        cells = cells[
            cells["dimension"].isin([each.key for each in dataset.dimensions if each.names & ALIGNBENCH_OVERALL])
        ]
        in_part = (
            cells["category"].groupby(cells["category"].str.casefold().isin(ALIGNBENCH_REASONING)).transform("nunique")
        )
        return cells.assign(weight=1 / (in_part * cells.groupby("category")["item"].transform("size")))
    return cells.assign(weight=1 / cells.groupby("dimension")["item"].transform("size"))


def _totals(cells: pd.DataFrame, weights: pd.DataFrame) -> pd.Series:
    rows = cells[[*ANSWER, "dimension", "score"]].merge(weights, on=["item", "dimension"])
    sums = (
        rows.assign(earned=rows["score"] * rows["factor"] * rows["weight"]).groupby(ANSWER)[["earned", "weight"]].sum()
    )
    return sums["earned"] / sums["weight"]


def _gaps(answers: pd.DataFrame) -> list[str]:
    notes = []
    if unscored := int((answers["drawn"] & answers["human"].isna()).sum()):
        notes.append(
            tr_count(
                "{n} drawn answer has no score from people yet.",
                "{n} drawn answers have no score from people yet.",
                unscored,
            )
        )
    if unjudged := int(answers["judged"].isna().sum()):
        notes.append(
            tr_count(
                "The judge has not scored {n} answer, which widens the intervals.",
                "The judge has not scored {n} answers, which widens the intervals.",
                unjudged,
            )
        )
    return notes
