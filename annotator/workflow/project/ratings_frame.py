"""A project's ratings as the frame of a Dataset: a row for each score, by item, system and annotator."""

import json
from collections.abc import Mapping
from functools import cache, partial
from operator import attrgetter

import numpy as np
import pandas as pd

from annotator.domain.coded import Coded, RowMask, Rows, row_keys
from annotator.domain.dataset import RATING_COLUMNS, WORDS, table
from annotator.domain.error_types import ErrorScheme
from annotator.domain.frame_columns import as_categorical, sorted_values, taken
from annotator.domain.left_out import BEFORE_OLD_MEANING
from annotator.domain.records import HiddenGold
from annotator.domain.work import OutsideWork, Response
from annotator.store.answer_index import AnswerIndex
from annotator.store.project import Project
from annotator.workflow.project.counting import all_work, read_rows
from annotator.workflow.project.ledger import ledger
from annotator.workflow.project.rubric import current_rubric, outdated_dimensions

FROM_WORK = ("annotator", "kind", "source", "batch", "stage", "role")


class _Spread:
    """Where the scores of each row of `all_work` go. The statistics are quickest on rows in this order."""

    def __init__(self, project: Project) -> None:
        self.work = work = all_work(project)
        units = ledger(project).units
        answer = units.keys.places_of(work.shown).clip(max=len(units.keys) - 1)  # a pair has no scores
        self.item, self.system = sorted_values(units.item[answer]), sorted_values(units.system[answer])
        self.order = np.argsort(row_keys(self.item, self.system, sorted_values(work.annotator)), kind="stable")
        self.label_sizes = np.array([len(label.given) for label in work.label.values], np.intp)
        self.sizes = self.label_sizes[work.label.codes[self.order]]
        self.starts = np.empty(len(work), np.intp)
        self.starts[self.order] = np.cumsum(self.sizes) - self.sizes

    def scores_in(self, rows: Rows) -> list[tuple[int, int, str, float | None]]:
        """Each with its place in the frame, and the row that it comes from."""
        labelled = zip(rows.tolist(), self.starts[rows].tolist(), self.work.label[rows], strict=True)
        return [(first + n, at, *each) for at, first, label in labelled for n, each in enumerate(label.given)]


def ratings_frame(project: Project, checks: Mapping[str, HiddenGold], checked: RowMask) -> pd.DataFrame:
    """Without the columns that `rating_words` gives. `checked` is the work that those checks measure."""
    spread = _Spread(project)
    if not spread.sizes.any():
        return table(RATING_COLUMNS).drop(columns=WORDS)
    work, sizes = spread.work, spread.label_sizes
    # Each distinct label is spread over its dimensions once. `cell` says which of those each score is.
    cells = [(label, key, score) for label in work.label.values for key, score in label.given]
    row = np.repeat(spread.order, spread.sizes)
    cell = ((np.cumsum(sizes) - sizes)[work.label.codes] - spread.starts)[row]
    cell += np.arange(len(row))
    outdated = cache(partial(outdated_dimensions, project))
    left_out = as_categorical(Coded.joined([work.left_out, Coded.filled("old_meaning", 1)]), row)
    if any(old_meaning := [key in outdated(label.version) for label, key, _ in cells]):
        left_out[np.array(old_meaning)[cell] & ~left_out.isin(BEFORE_OLD_MEANING)] = "old_meaning"
    gold = np.full(len(row), np.nan)
    for place, at, key, score in spread.scores_in(np.flatnonzero(checked)):
        gold[place] = checks[work.unit.values[work.unit.codes[at]]].nearest(key, score)
    texts = {
        "item": spread.item,
        "system": spread.system,
        "category": facts_of(project.answer_index, spread.item)["category"],
        "version": work.label.map(attrgetter("version")),
        **{name: getattr(work, name) for name in FROM_WORK},
    }
    columns = {
        **{name: as_categorical(each, row) for name, each in texts.items()},
        "dimension": as_categorical(Coded.of(key for _, key, _ in cells), cell),
        "score": np.array([score for _, _, score in cells], float)[cell],
        "repeat": taken(work.repeat, row),
        "seconds": work.stored.seconds[row],
        "at": work.at[row],
        "conflict": taken(np.array([key in label.contested for label, key, _ in cells]), cell),
        "left_out": left_out,
        "gold": gold,
    }
    return pd.DataFrame({name: columns[name] for name in RATING_COLUMNS if name not in WORDS}, copy=False)


def rating_words(project: Project) -> dict[str, pd.Categorical]:
    """The columns `WORDS`, which take a reading of each event that has any."""
    spread, scheme = _Spread(project), current_rubric(project).scheme
    read = np.flatnonzero(spread.work.label.test(lambda label: label.given and label.has_details))
    whole = dict(zip(read.tolist(), (row.work for row in read_rows(project, spread.work[read])), strict=True))
    worded = spread.scores_in(read)

    def texts(given: Mapping[int, str]) -> pd.Categorical:
        distinct, codes = Coded.of(["", *given.values()]), np.zeros(spread.sizes.sum(), np.intp)
        codes[list(given)] = distinct.codes[1:]
        return as_categorical(Coded(distinct.values, codes))

    comments = {place: comment_on(whole[at], key) for place, at, key, _ in worded}
    evidence = {place: _evidence(scheme, whole[at], key) for place, at, key, _ in worded if whole[at].marks}
    return {"comment": texts(comments), "evidence": texts(evidence)}


def facts_of(answers: AnswerIndex, item: Coded[str]) -> dict[str, Coded[str]]:
    facts = item.map(answers.item_facts.__getitem__)
    return {name: facts.map(attrgetter(name)) for name in ("category", "subcategory")}


def comment_on(work: Response | OutsideWork, key: str) -> str:
    return (isinstance(work, OutsideWork) and work.reasons.get(key)) or work.comment


def _evidence(scheme: ErrorScheme, work: Response | OutsideWork, key: str) -> str:
    quotes = [each.quote for each in work.marks if each.quote and scheme.dimension_of(each) == key]
    return json.dumps(quotes, ensure_ascii=False) if quotes else ""
