"""Which ratings or votes a leaderboard counts, and the shape in which each method hands back its scores."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from annotator.domain.coded import renumber
from annotator.domain.content import CALIBRATION_SYSTEM
from annotator.domain.dataset import Dataset, categorical, left_out_counts
from annotator.domain.estimate import Estimate, Interval
from annotator.domain.left_out import LEFT_OUT
from annotator.domain.ranking import RankOptions, Raters
from annotator.errors import AnnotatorError
from annotator.i18n import tr, tr_count
from annotator.stats.intervals import Ints
from annotator.stats.ranking.sandwich import Bools
from annotator.stats.ranking.standings import Standings

MAX_SYSTEMS = 2000
MAX_PROFILE_CATEGORIES = 200
NAMES_IN_NOTE = 6
SHOWN_DIGITS = 12
"""Sums of fractions are not exact, and a score of 2 should not be given as 2.0000000000000004."""
UNBOUNDED = (-np.inf, np.inf)


class NothingToRank(AnnotatorError):
    """No rating or vote of the kind asked for counts."""


@dataclass(frozen=True)
class Counted:
    rows: pd.DataFrame
    raters: Raters
    decisions_apply: bool
    """Adjudicated and gold labels are the team's, so they never enter a ranking by judges or by one kind of voter."""
    left_out: dict[str, int]
    notes: list[str]


@dataclass(frozen=True)
class Profile:
    """Scores for the systems, in the order of their names, and the range that no score or interval may leave."""

    standings: Standings
    bounds: Interval = UNBOUNDED
    negated: bool = False
    """Standings put the highest first, so penalties stand in them as their negatives."""

    def scored(self, place: int) -> Estimate:
        score = round(float(self.standings.score[place]), SHOWN_DIGITS)
        margin = float(self.standings.margin[place])
        if self.negated:
            score = 0 - score  # and never -0.0
        low, high = self.bounds
        # A model may expect more of a system than the scale allows.
        score = float(np.clip(score, low, high))
        return Estimate(score, None if np.isnan(margin) else (max(low, score - margin), min(high, score + margin)))


@dataclass(frozen=True, kw_only=True)
class MethodResult:
    names: list[str]
    overall: Profile
    counts: Ints
    items: int
    dimensions: dict[str, Profile] = field(default_factory=dict)
    categories: dict[str, Profile] = field(default_factory=dict)
    parts: dict[str, Profile] = field(default_factory=dict)
    explained: dict[str, float | None] = field(default_factory=dict)
    """The share of each dimension's variance that lies between systems."""
    severity: dict[str, dict[str, float]] = field(default_factory=dict)
    style_effects: dict[str, Estimate] = field(default_factory=dict)
    one_sided: Sequence[str] = ()
    in_total: Sequence[str] = ()
    basis: Sequence[str] = ()
    notes: Sequence[str] = ()


def counted_work(rows: pd.DataFrame, options: RankOptions) -> Counted:
    """The ratings, votes or marks to rank by. People and judges are pooled only when asked."""
    rows = kept(rows, about_systems(rows))
    judged = (rows["kind"] == "judge").to_numpy()
    raters = options.raters or ("judges" if len(rows) and judged.all() else "people")
    notes = []
    if raters == "judges" and judged.any():
        judges = some_of(sorted(rows["annotator"][judged].unique()))
        if "quote" in rows:
            notes.append(tr("These marks are by model judges, not by people: {names}.", names=judges))
        else:
            notes.append(tr("This ranking is by model judges, not by people: {names}.", names=judges))
    elif raters == "all" and judged.any() and not judged.all():
        notes.append(tr("People and model judges are pooled, as you asked."))
    elif raters == "people" and judged.any():
        notes.append(tr("Model judges' work is left out."))

    chosen = {"people": ~judged, "judges": judged, "all": np.ones(len(rows), dtype=bool)}[raters]
    rows = kept(rows, chosen & (rows["source"] == options.source).to_numpy() if options.source else chosen)
    counts = rows["left_out"].isin(["", "few_votes"] if options.keep_few_votes else [""]).to_numpy()
    left_out = left_out_counts(rows.loc[~counts, ["left_out"]])
    for reason, count in left_out.items():
        why = tr(LEFT_OUT[reason])
        if "verdict" in rows:
            notes.append(tr_count("Left out: {n} vote ({why}).", "Left out: {n} votes ({why}).", count, why=why))
        elif "quote" in rows:
            notes.append(
                tr_count("Left out: {n} row of marks ({why}).", "Left out: {n} rows of marks ({why}).", count, why=why)
            )
        else:
            notes.append(tr_count("Left out: {n} score ({why}).", "Left out: {n} scores ({why}).", count, why=why))
    return Counted(kept(rows, counts), raters, raters != "judges" and not options.source, left_out, notes)


def about_systems(rows: pd.DataFrame) -> Bools:
    """The rows that name a system under test on every side."""
    sides = [rows[column] for column in ("system", "system_a", "system_b") if column in rows]
    named = np.ones(len(rows), bool)
    for side in sides:
        names = side.cat.categories if isinstance(side.dtype, pd.CategoricalDtype) else side.unique()
        if others := [name for name in names if not name or name.startswith(CALIBRATION_SYSTEM)]:
            named &= ~side.isin(others).to_numpy()
    return named


def without_systems(votes: pd.DataFrame, systems: Sequence[str]) -> pd.DataFrame:
    return votes[~votes["system_a"].isin(systems) & ~votes["system_b"].isin(systems)]


def standing_decisions(dataset: Dataset, decided: pd.DataFrame) -> pd.DataFrame:
    """The adjudicated and gold labels on items that were not dropped, each with its item's category."""
    answers = dataset.answers
    decided = decided[about_systems(decided) & ~decided["item"].isin(answers["item"][answers["dropped"]])]
    if decided.empty:
        return decided
    tables = (answers, dataset.ratings, dataset.votes)
    known = pd.concat([rows[["item", "category"]].drop_duplicates("item").astype("str") for rows in tables])
    return decided.assign(category=decided["item"].map(known.groupby("item")["category"].first()).fillna(""))


def kept(rows: pd.DataFrame, keep: Bools) -> pd.DataFrame:
    """Like `rows[keep]`, but without copying a large table when nothing is dropped."""
    return rows if keep.all() else rows[keep]


def coded(values: pd.Series) -> tuple[Ints, list[str]]:
    """Ints that follow the sorted names, so that the order of the rows changes nothing."""
    if isinstance(values.dtype, pd.CategoricalDtype) and not values.hasnans:
        texts = categorical(values).cat
        used, codes = renumber(np.asarray(texts.codes, np.intp))
        return codes, texts.categories[used].tolist()
    codes, names = pd.factorize(values, sort=True)
    return codes, names.tolist()


def profile_categories(values: pd.Series) -> list[tuple[str, Bools]]:
    """Each category and its rows. So many that they must be ids give no profile."""
    codes, names = coded(values)
    return [(name, codes == code) for code, name in enumerate(names) if name and len(names) <= MAX_PROFILE_CATEGORIES]


def check_system_count(names: Sequence[str]) -> None:
    if len(names) > MAX_SYSTEMS:
        raise AnnotatorError(
            tr(
                "A leaderboard holds up to {most} systems, and this has {count}. Check which column names the system.",
                most=MAX_SYSTEMS,
                count=len(names),
            )
        )


def some_of(names: Sequence[str]) -> str:
    return ", ".join(names[:NAMES_IN_NOTE]) + ("…" if len(names) > NAMES_IN_NOTE else "")
