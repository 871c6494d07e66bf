"""How an answer's scores add up. Rankings, win rates, preferences and estimates all follow this one rule."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from annotator.domain.estimate import Interval
from annotator.domain.rubric import Dimension, Total
from annotator.errors import AnnotatorError
from annotator.i18n import tr
from annotator.stats.ranking.sandwich import Bools
from annotator.stats.ranking.standings import EQUAL_TO_DIGITS
from annotator.stats.ranking.system_means import ScoreCells
from annotator.workflow.data.score_arrays import ANSWER, PAIR
from annotator.workflow.leaderboard.counted_work import coded, kept

CELL = [*ANSWER, "dimension"]
ALIGNBENCH_OVERALL = {"overall", "overall score", "综合得分"}
ALIGNBENCH_REASONING = {"数学计算", "逻辑推理", "mathematics", "logical reasoning"}
PERCENT = (0, 100)


@dataclass(frozen=True)
class TotalRule:
    """The tables that it takes have a row for each answer and dimension: `CELL`, category and score."""

    total: Total
    dimensions: tuple[Dimension, ...]
    """Those that count toward the total."""

    @cached_property
    def scales(self) -> dict[str, Interval]:
        """Each dimension's ends. Without a rubric only the scores are known, and a short run of them is no scale.

        So dimensions whose highest scores are within a factor of two are taken to share one.
        """
        scales: dict[str, Interval] = {each.key: (each.low, each.high) for each in self.dimensions if each.declared}
        rest = sorted((each for each in self.dimensions if not each.declared), key=_size, reverse=True)
        while rest:
            alike = [each for each in rest if 2 * _size(each) > _size(rest[0])]
            high = max(1, *(each.high for each in alike))
            scales |= dict.fromkeys((each.key for each in alike), (min(1, high - 1, *(e.low for e in alike)), high))
            rest = rest[len(alike) :]
        return scales

    @cached_property
    def scale(self) -> Interval:
        """The total's own: the one that most dimensions have, and of several the widest."""
        if self.total == "llmeval2":
            return PERCENT
        uses = Counter(self.scales.values())
        return max(uses, key=lambda ends: (uses[ends], ends[1] - ends[0]), default=PERCENT)

    def points(self, table: pd.DataFrame) -> pd.DataFrame:
        """The rows that count, with `points` on the total's scale, where more is better, and their `say` in a total."""
        place = pd.Index([each.key for each in self.dimensions]).get_indexer(pd.Index(table["dimension"]))
        counts = (place >= 0) & table["score"].notna().to_numpy()
        facts = [(*self.scales[each.key], each.high, each.weight, each.better == "low") for each in self.dimensions]
        low, high, possible, weight, turned = np.array(facts, dtype=float).reshape(-1, 5).T
        rows, place = kept(table, counts), place[counts]
        score = rows["score"].to_numpy(float)
        if turned.any():
            score = np.where(turned[place], (low + high)[place] - score, score)
        if self.total == "llmeval2":
            possible = possible.clip(min=1)
            return rows.assign(points=100 * score / possible[place], say=(weight * possible)[place])
        bottom, top = self.scale
        stretch = (top - bottom) / (high - low)
        return rows.assign(points=bottom + (score - low[place]) * stretch[place], say=weight[place])

    def cells(self, points: pd.DataFrame, systems: Sequence[str]) -> ScoreCells:
        """`points` as the statistics take them. A system's total is a weighted mean of its means in strata."""
        stratum, names = coded(points["dimension" if self.total == "mean" else "category"])
        if self.total == "mean":
            weights = {each.key: each.weight for each in self.dimensions}
            importance = np.array([weights[key] for key in names], dtype=float)
        elif self.total == "alignbench":
            part = is_reasoning(names).astype(np.intp)
            importance = 1 / np.bincount(part)[part]
        else:
            importance = np.ones(len(names))
        (item, items), (dimension, keys) = coded(points["item"]), coded(points["dimension"])
        return ScoreCells(
            system=pd.Index(systems).get_indexer(pd.Index(points["system"])),
            item=item,
            cell=item * len(keys) + dimension,
            stratum=stratum,
            score=points["points"].to_numpy(float),
            weight=(points["say"] * points.get("repeats", 1)).to_numpy(float),
            importance=importance,
            systems=len(systems),
            items=len(items),
        )

    def with_shares(self, points: pd.DataFrame) -> pd.DataFrame:
        """With `share`: the part of a system's total that the row's item and dimension make up."""
        return points.assign(share=self.cells(points, coded(points["system"])[1]).shares())

    def leads(self, table: pd.DataFrame) -> pd.Series:
        """For each two answers to an item, how far the first system's is ahead, as a share of the total's scale.

        They are compared on the dimensions that both have. The systems are in alphabetical order.
        """
        points = self.points(table)[[*CELL, "points", "say"]]
        points["place"] = coded(points["system"])[0]
        both = points.merge(points.drop(columns="say"), on=["item", "dimension"], suffixes=("_a", "_b"))
        both = both[both["place_a"] < both["place_b"]]
        lead = _weighted_means(both.assign(points=both["points_a"] - both["points_b"]), PAIR, "say")
        return (lead / (self.scale[1] - self.scale[0])).round(EQUAL_TO_DIGITS)


def total_rule(dimensions: Iterable[Dimension], total: Total) -> TotalRule:
    """Classes have no better and worse, and a weight of 0 leaves a dimension out."""
    counting = [each for each in dimensions if each.ordered and each.weight]
    if total == "alignbench" and len(counting) > 1:
        counting = [each for each in counting if each.names & ALIGNBENCH_OVERALL][:1]
        if not counting:
            raise AnnotatorError(tr("The AlignBench total needs scores on a dimension named “overall”."))
    return TotalRule(total, tuple(counting))


def answer_totals(points: pd.DataFrame, weight: str = "say") -> pd.Series:
    """Each answer's total, by item and system. With "share", they add up to the systems' totals on the leaderboard."""
    return _weighted_means(points, ANSWER, weight)


def is_reasoning(categories: Iterable[str]) -> Bools:
    return np.array([name.casefold() in ALIGNBENCH_REASONING for name in categories], dtype=bool)


def _weighted_means(rows: pd.DataFrame, by: list[str], weight: str) -> pd.Series:
    sums = rows.assign(earned=rows["points"] * rows[weight]).groupby(by)[["earned", weight]].sum()
    return sums["earned"] / sums[weight]


def _size(dimension: Dimension) -> int:
    return max(abs(dimension.low), abs(dimension.high), 1)
