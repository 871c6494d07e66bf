"""A dataset's ratings and votes as the arrays that the statistics take. Votes become the dimension "verdict"."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Self, get_args

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from annotator.domain.base import VERDICT, Verdict, mirrored
from annotator.domain.coded import positions
from annotator.domain.dataset import Dataset, categorical, plain_texts
from annotator.domain.gate import VERDICT_NAMES, tolerance
from annotator.domain.rubric import Dimension
from annotator.i18n import tr
from annotator.stats.intervals import Floats, Ints
from annotator.stats.scores import SLACK, Level, ScoreArrays, grouped, renumbered, step_of

VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
"""A verdict's score is its place here."""
ANSWER = ["item", "system"]
PAIR = ["item", "system_a", "system_b"]
_MOST_GAPS = 4


@dataclass(frozen=True)
class DimensionWork:
    """The scores on one dimension. `scores` runs parallel to `row`, which holds positions in `table`."""

    dimension: Dimension
    level: Level
    scores: ScoreArrays
    table: pd.DataFrame
    row: Ints
    names: list[str]
    """The annotators, by rater code. All dimensions share the list."""

    @property
    def key(self) -> str:
        return self.dimension.key

    @property
    def is_votes(self) -> bool:
        return "system_a" in self.table

    @property
    def ordered(self) -> bool:
        return self.dimension.ordered and not self.is_votes

    @property
    def has_middle(self) -> bool:
        """Whether a label may lie between two scores: on an ordered scale of three or more points.

        A scale that was read off a file may start below the lowest score seen.
        """
        low = self.dimension.low if self.dimension.declared else min(self.dimension.low, 1)
        return self.ordered and (self.dimension.high - low) / self.scores.step >= 2

    @property
    def unit_columns(self) -> list[str]:
        return PAIR if self.is_votes else ANSWER

    @property
    def tolerance(self) -> float:
        """How far apart two scores may be and still match. A scale with fractions counts as one of as many points."""
        if self.level == "nominal":
            return 0
        in_steps = self.dimension.model_copy(update={"low": 1, "high": self.scores.points})
        return max(tolerance(self.dimension), tolerance(in_steps) * self.scores.step) + SLACK

    @property
    def unit_and_rater(self) -> Ints:
        """A code that a rater's repeated scores share."""
        return self.scores.unit * len(self.names) + self.scores.rater

    def column(self, name: str) -> pd.Series:
        return pd.Series(self.table[name].array.take(self.row), copy=False)

    def where(self, keep: NDArray[np.bool_] | Ints) -> Self:
        return replace(self, scores=self.scores.where(keep), row=self.row[positions(keep)])

    @property
    def shared(self) -> Self:
        """The scores of units that have more than one."""
        return self.where(self.scores.raters_on_unit > 1)

    def show(self, score: float) -> str:
        return tr(VERDICT_NAMES[VERDICTS[int(score)]]) if self.is_votes else self.dimension.show(score)

    def once_each(self) -> Self:
        """One score by each rater for each unit, whatever the order of the rows.

        Repeats are averaged. Nominal ones cannot be: they give the rater's usual choice, or nothing if there is none.
        """
        scores = self.scores
        if (np.diff(self.unit_and_rater) > 0).all():
            return self
        first, group = grouped(self.unit_and_rater)
        work = self.where(first)
        if len(first) == len(scores):
            return work
        if self.level == "nominal":
            score = _usual(group, scores.score)
        else:
            score = np.bincount(group, scores.score) / np.bincount(group)
        return replace(work, scores=replace(work.scores, score=score)).where(~np.isnan(score))


def _usual(group: Ints, score: Floats) -> Floats:
    counts = pd.DataFrame({"group": group, "score": score}).value_counts().reset_index()
    top = counts[counts["count"] == counts.groupby("group")["count"].transform("max")]
    return (
        top.drop_duplicates("group", keep=False).set_index("group")["score"].reindex(range(group.max() + 1)).to_numpy()
    )


def with_sides_in_order(votes: pd.DataFrame) -> pd.DataFrame:
    """The votes with each pair's systems in alphabetical order, so that votes on one pair can be compared."""
    sides = plain_texts(votes[PAIR[1:]])
    swap = sides["system_a"] > sides["system_b"]
    mirror: dict[str, str] = {"": "", **{verdict: mirrored(verdict) for verdict in VERDICTS}}
    changed = {name: votes[name].mask(swap, votes[name].map(mirror)) for name in ("verdict", "gold") if name in votes}
    for column in votes:
        if str(column).endswith("_a") and (twin := str(column)[:-1] + "b") in votes:
            changed[str(column)] = votes[column].mask(swap, votes[twin])
            changed[twin] = votes[twin].mask(swap, votes[column])
    return votes.assign(**changed)


def as_scores(votes: pd.DataFrame) -> pd.DataFrame:
    """Votes or decided verdicts, with sides in order and the columns `dimension` and `score` that ratings have.

    `pressed` is the score with the sides as they were shown.
    """
    ordered = with_sides_in_order(votes)
    score, pressed = (
        pd.Index(VERDICTS).get_indexer(pd.Index(each["verdict"])).astype(float) for each in (ordered, votes)
    )
    return ordered.assign(dimension=VERDICT, score=score, pressed=pressed)


def work_by_dimension(
    dataset: Dataset, level: Level = "ordinal", *, kind: str = "person", left_out: Collection[str] = ("",)
) -> list[DimensionWork]:
    """Every score given by `kind` with one of those reasons in `left_out`, repeats included.

    "Not applicable" counts as missing. Codes follow the sorted names, so the order of the rows changes nothing.
    """
    tables = [(dataset.ratings, ANSWER, dataset.dimensions)] if len(dataset.ratings) or not len(dataset.votes) else []
    if len(dataset.votes):
        tables.append(
            (as_scores(dataset.votes), PAIR, (Dimension(key=VERDICT, name=tr("Pairwise verdict"), low=0, high=4),))
        )
    rows = [
        np.flatnonzero(table["left_out"].isin(left_out) & (table["kind"] == kind) & table["score"].notna())
        for table, _, _ in tables
    ]
    people = [categorical(table["annotator"]).array.take(row) for (table, _, _), row in zip(tables, rows, strict=True)]
    names = sorted({name for each in people for name in each.unique().tolist()})
    works, items = [], _item_numbers([table for table, _, _ in tables])
    for (table, columns, dimensions), row, person, item in zip(tables, rows, people, items, strict=True):
        unit = codes_of(table, columns)
        score, keys = table["score"].to_numpy(float), categorical(table["dimension"]).array.take(row)
        rater = pd.Index(names).get_indexer(person.categories)
        for dimension in dimensions:
            chosen = np.flatnonzero(keys == dimension.key)
            own = row[chosen]
            low, high = (0, _verdicts_offered(table) - 1) if columns is PAIR else (dimension.low, dimension.high)
            given = score[own]
            mine = ScoreArrays(item[own], unit[own], rater[person.codes[chosen]], given, low, high, step_of(given))
            own_level: Level = level if dimension.ordered and columns is not PAIR else "nominal"
            works.append(DimensionWork(dimension, own_level, mine, table, own, names))
    return works


def _item_numbers(tables: Sequence[pd.DataFrame]) -> list[Ints]:
    """An item has one number among ratings and votes, since a person's work on both is clustered by item."""
    items = [categorical(table["item"]).cat for table in tables]
    names = reduce(pd.Index.union, (each.categories for each in items))
    numbers = [names.get_indexer(each.categories)[each.codes] for each in items]
    return np.split(renumbered(np.concatenate(numbers))[0], np.cumsum([len(each) for each in numbers[:-1]], dtype=int))


def codes_of(rows: pd.DataFrame, columns: Sequence[str]) -> Ints:
    """Equal for the rows that share these texts, and rising as they sort. There may be gaps, but not many."""
    code, size = np.zeros(len(rows), np.intp), 1
    for column in columns:
        texts = categorical(rows[column]).cat
        code *= len(texts.categories)
        code += texts.codes.to_numpy()
        if (size := size * len(texts.categories)) > _MOST_GAPS * len(rows):
            code, size = renumbered(code)
    return code


def _verdicts_offered(votes: pd.DataFrame) -> int:
    seen = set(votes["verdict"].unique())
    offered = {"a", "b"} | (seen & {"tie"})
    if seen & {"both_good", "both_bad"}:
        offered |= {"both_good", "both_bad"}
    return len(offered)
