"""Ratings and votes as tables: what every analysis and export starts from, whether from a project or plain files."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np
import pandas as pd

from annotator.domain.arena import Arena
from annotator.domain.error_types import ErrorScheme
from annotator.domain.left_out import LEFT_OUT
from annotator.domain.rubric import Dimension, Total

NAN = float("nan")

# Each table's columns, with the value that stands where a source has none.
ANSWER_COLUMNS: dict[str, Any] = {
    "item": "",
    "system": "",
    "category": "",
    "subcategory": "",
    "length": NAN,  # characters; NaN for an answer without text
    "wanted": 0,  # how many people it is assigned to in production; 0 where unknown
    "dropped": False,
}
_WORK_COLUMNS: dict[str, Any] = {
    "annotator": "",
    "kind": "person",  # person or judge
    "source": "imported",  # trained, crowd, public, simulated, imported or judge
    "category": "",
    "batch": "",  # the batch's name
    "stage": "production",  # pilot or production
    "role": "work",  # work, gold (a hidden check) or repeat (a hidden repeat)
    "repeat": 0,  # counts a rater's repeated rows in an imported file, from 0
    "seconds": NAN,  # active time on the whole answer or pair
    "at": NAN,  # Unix time by the rater's own clock
    "comment": "",
    "conflict": False,  # its rater gave another score or verdict too, and the lead has not chosen between them
    "left_out": "",  # a key of LEFT_OUT, or "" where the row counts
}
RATING_COLUMNS: dict[str, Any] = {
    "item": "",
    "system": "",
    "dimension": "",
    "score": NAN,  # NaN is "not applicable"
    **_WORK_COLUMNS,
    "version": "",  # the rubric version's id
    "evidence": "",  # a JSON list of the words that were marked under this dimension
    "gold": NAN,  # the lead's score, on hidden gold or a spot check
}
WORDS = ["comment", "evidence"]
"""No result rests on these columns of the ratings, so a project's have them only on request."""
_RATING_TEXTS = [name for name, value in RATING_COLUMNS.items() if isinstance(value, str)]
VOTE_COLUMNS: dict[str, Any] = {
    "item": "",
    "system_a": "",  # shown on the left, or first
    "system_b": "",
    "verdict": "",
    **_WORK_COLUMNS,
    "marks": "",  # a JSON list of the marks that were made on the pair, as exports give them
    "length_a": NAN,
    "length_b": NAN,
    "gold": "",  # the lead's verdict on these sides, on hidden gold or a spot check
}
_SIDES, _VERDICTS = ["system_a", "system_b"], ["verdict", "gold"]
_VOTE_TEXTS = [name for name, value in VOTE_COLUMNS.items() if isinstance(value, str) and name not in _VERDICTS]
PAIR_COLUMNS: dict[str, Any] = {"item": "", "system_a": "", "system_b": ""}
MARK_COLUMNS: dict[str, Any] = {
    "item": "",
    "system": "",  # "" for old evidence on a pair that stands in both answers
    "start": NAN,  # code points of the stored text; NaN for a mark without a place
    "end": NAN,
    "type": "",
    "severity": "",
    "quote": "",
    "note": "",
    "part": "",  # the address of the text within the answer
    "dimension": "",
    "against": "",  # the other system, for a mark on a pair
    "complete": True,  # whether its rater was looking for every error
    "version": "",
    **{name: value for name, value in _WORK_COLUMNS.items() if name not in ("seconds", "comment", "conflict")},
}
MARKING_KEY = ["item", "system", "kind", "annotator", "repeat"]
"""The rows that share these are one rater's reading of one answer."""
_DECISION_COLUMNS: dict[str, Any] = {
    "decided_by": "adjudicated",  # adjudicated or gold; or accepted, in tables of their own
    "reason": "",
    "review": False,  # work arrived after the decision
}
DECIDED_SCORE_COLUMNS: dict[str, Any] = {"item": "", "system": "", "dimension": "", "score": NAN, **_DECISION_COLUMNS}
DECIDED_VOTE_COLUMNS: dict[str, Any] = {**PAIR_COLUMNS, "verdict": "", **_DECISION_COLUMNS}


def table(columns: Mapping[str, Any], rows: pd.DataFrame | None = None) -> pd.DataFrame:
    """`rows` with the standard columns first, missing ones filled in, and any others kept after them."""
    if rows is None or rows.empty:
        return _empty(tuple(columns.items())).copy(deep=False)
    missing = {name: value for name, value in columns.items() if name not in rows}
    if _categoricals_in(rows):
        missing |= {name: _all(value, len(rows)) for name, value in missing.items() if isinstance(value, str)}
    filled = rows.assign(**missing)
    return filled[[*columns, *(name for name in rows if name not in columns)]].reset_index(drop=True)


def _all(text: str, rows: int) -> pd.Categorical:
    return pd.Categorical.from_codes(np.zeros(rows, np.int8), pd.Index([text], dtype="str"), validate=False)


def _categoricals_in(rows: pd.DataFrame) -> list[str]:
    return [str(name) for name, kind in rows.dtypes.items() if isinstance(kind, pd.CategoricalDtype)]


@cache
def _empty(columns: tuple[tuple[str, Any], ...]) -> pd.DataFrame:
    return pd.DataFrame([dict(columns)]).iloc[:0]


def categorical(texts: pd.Series) -> pd.Series:
    """With sorted categories, so that its codes group and sort as the texts would. Some may be unused."""
    if not isinstance(texts.dtype, pd.CategoricalDtype):
        return texts.astype("str").astype("category")
    if (names := texts.dtype.categories).dtype == "str" and names.is_monotonic_increasing:
        return texts
    return texts.cat.set_categories(names.astype("str").sort_values())


def plain_texts(rows: pd.DataFrame, names: Collection[str] = ()) -> pd.DataFrame:
    """A copy with strings in place of all categoricals, as users' programs get it, or of the named ones."""
    coded = {name: rows[name].cat for name in _categoricals_in(rows) if name in names or not names}
    plain = {name: each.categories.astype("str").array for name, each in coded.items()}
    return rows.assign(
        **{name: plain[name].take(each.codes.to_numpy(), allow_fill=True) for name, each in coded.items()}
    )


def _with_categoricals(rows: pd.DataFrame, names: Iterable[str]) -> pd.DataFrame:
    given = {name: rows[name] for name in names if name in rows}
    changed = {name: made for name, texts in given.items() if (made := categorical(texts)) is not texts}
    return rows.assign(**changed) if changed else rows


def _coded_votes(votes: pd.DataFrame) -> pd.DataFrame:
    votes = plain_texts(_with_categoricals(votes, _VOTE_TEXTS), _VERDICTS)
    first, second = (votes[side].cat.categories for side in _SIDES)
    if first.equals(second):
        return votes
    return votes.assign(**{side: votes[side].cat.set_categories(first.union(second)) for side in _SIDES})


@dataclass(frozen=True)
class Dataset:
    """`ratings` has one row for each score. Rows that do not count are kept, with the reason in `left_out`.

    Its texts and those of `votes` are made `categorical`, since there may be millions of rows and few texts differ.
    A vote's two systems share their categories, and its verdicts stay strings.
    """

    dimensions: tuple[Dimension, ...] = ()
    total: Total = "mean"
    answers: pd.DataFrame = field(default_factory=lambda: table(ANSWER_COLUMNS))
    ratings: pd.DataFrame = field(default_factory=lambda: table(RATING_COLUMNS))
    votes: pd.DataFrame = field(default_factory=lambda: table(VOTE_COLUMNS))
    marks: pd.DataFrame = field(default_factory=lambda: table(MARK_COLUMNS))
    """A row for each mark, and one with no type, place or quote for a rater who looked and found nothing."""
    scheme: ErrorScheme = field(default_factory=ErrorScheme)
    decided_scores: pd.DataFrame = field(default_factory=lambda: table(DECIDED_SCORE_COLUMNS))
    decided_votes: pd.DataFrame = field(default_factory=lambda: table(DECIDED_VOTE_COLUMNS))
    accepted_scores: pd.DataFrame = field(default_factory=lambda: table(DECIDED_SCORE_COLUMNS))
    accepted_votes: pd.DataFrame = field(default_factory=lambda: table(DECIDED_VOTE_COLUMNS))
    """Merged labels that the lead took without reading. They bear on merged labels, and on nothing else."""
    picked_batches: tuple[str, ...] = ()
    """The names of the batches whose answers were chosen by hand."""
    picked_only: frozenset[tuple[str, str]] = frozenset()
    """The answers, as (item, system), that only such batches ask for."""
    wanted_pairs: pd.DataFrame = field(default_factory=lambda: table(PAIR_COLUMNS))
    """Those that a project has assigned in production."""
    arena: Arena = field(default_factory=Arena)
    """Which systems a leaderboard may name."""
    versions: tuple[str, ...] = ()
    """The ids of a project's rubric versions, oldest first. People know them by their place, from 1."""
    in_file_order: bool = False
    """Whether the rows stand as in the user's files. A project keeps no such order."""
    notes: tuple[str, ...] = ()
    """What the user should know of how this was read."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "ratings", _with_categoricals(self.ratings, _RATING_TEXTS))
        object.__setattr__(self, "votes", _coded_votes(self.votes))


def counted(rows: pd.DataFrame, kind: str = "person") -> pd.DataFrame:
    """The ratings or votes that count, by people or by judges: the two are never pooled unasked."""
    return rows[(rows["left_out"] == "") & (rows["kind"] == kind)]


def found_faults(marks: pd.DataFrame) -> "pd.Series[bool]":
    """The rows that are marks, and do not just say that their rater found nothing."""
    return (marks["type"] != "") | (marks["quote"] != "") | marks["start"].notna()


def left_out_counts(*tables: pd.DataFrame, kind: str | None = None) -> dict[str, int]:
    """How many rows each reason leaves out: of all, or of people's or judges'."""
    counts: Counter[Any] = Counter()
    for rows in tables:
        reasons = rows["left_out"] if kind is None else rows["left_out"][(rows["kind"] == kind).to_numpy()]
        counts.update(reasons.value_counts().to_dict())
    return {reason: counts[reason] for reason in LEFT_OUT if counts[reason]}
