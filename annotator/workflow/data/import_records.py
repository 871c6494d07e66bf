"""Rows of scores, votes and marks, as the records that a project keeps."""

import json
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, partial
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from annotator.domain.coded import Coded, Rows, combine, first_of_each, row_keys
from annotator.domain.content import pair_key
from annotator.domain.marks import MAX_QUOTE, Mark
from annotator.domain.work import OutsideWork
from annotator.formats.read.table import as_text
from annotator.formats.read.work_rows import MarkRows, RatingRows, Reals, VoteRows
from annotator.workflow.data.import_marks import markings
from annotator.workflow.data.import_slots import FileWork

Keys = Mapping[tuple[str, str], str]
"""Answers' keys, by item and system."""
_RatersWork = tuple[str, FileWork]
_Record = tuple[OutsideWork, str]
"""With its JSON. Most ratings and votes say what another does, and share one."""


class _Score(NamedTuple):
    dimension: str
    score: float | None
    comment: str
    evidence: str


def records_by_rater(
    ratings: RatingRows, repeats: Rows, votes: VoteRows, marks: MarkRows, keys: Keys, version: str
) -> dict[str, list[FileWork]]:
    by_rater = defaultdict(list)
    every = chain(_ratings(ratings, repeats, keys, version), _votes(votes, keys), _marks(marks, keys, version))
    for rater, given in every:
        by_rater[rater].append(given)
    return by_rater


def _or_none(numbers: Reals) -> list[float | None]:
    return [None if math.isnan(each) else each for each in numbers.tolist()]


def _file_work(rows: RatingRows | VoteRows, units: Iterable[str], records: Iterable[_Record]) -> Iterator[_RatersWork]:
    times = np.nan_to_num(rows.at).tolist(), _or_none(rows.seconds)
    for rater, unit, (work, body), at, seconds in zip(rows.annotator, units, records, *times, strict=True):
        yield rater, FileWork(unit, work, body, at, seconds)


def _whose(kind: str, source: str, batch: str) -> dict[str, Any]:
    return {"judge": kind == "judge", "source": "" if source in ("imported", "judge") else source, "batch": batch}


def _ratings(rows: RatingRows, repeats: Rows, keys: Keys, version: str) -> Iterator[_RatersWork]:
    """Scores gathered into ratings."""
    rating = rows.item, rows.system, rows.annotator, rows.kind, Coded.of_numbers(repeats)
    cells = combine(_Score, rows.dimension, Coded.of(_or_none(rows.score)), rows.comment, rows.evidence)
    scores = defaultdict(list)
    for key, cell in zip(row_keys(*rating).tolist(), cells, strict=True):
        scores[key].append(cell)
    firsts = rows[first_of_each(*rating)]
    units = map(keys.__getitem__, zip(firsts.item, firsts.system, strict=True))
    whose = firsts.kind, firsts.source, firsts.batch
    return _file_work(firsts, units, map(cache(partial(_rating, version)), map(tuple, scores.values()), *whose))


def _rating(version: str, scores: tuple[_Score, ...], *whose: str) -> _Record:
    work = OutsideWork(
        scores={dimension: None if score is None else int(score) for dimension, score, _, _ in scores},
        comment="\n".join(dict.fromkeys(comment for _, _, comment, _ in scores if comment)),
        marks=tuple(
            Mark(dimension=dimension, quote=as_text(passage)[:MAX_QUOTE])
            for dimension, _, _, evidence in scores
            if evidence
            for passage in json.loads(evidence)
            if as_text(passage)
        ),
        version=version,
        **_whose(*whose),
    )
    return work, work.to_json()


def _marks(rows: MarkRows, keys: Keys, version: str) -> Iterator[_RatersWork]:
    for first, unit, fields in markings(rows, keys):
        work = OutsideWork(version=version, **fields, **_whose(first.kind, first.source, first.batch))
        yield first.annotator, FileWork(unit, work, work.to_json(), 0.0 if math.isnan(first.at) else first.at, None)


def _votes(rows: VoteRows, keys: Keys) -> Iterator[_RatersWork]:
    sides = zip(rows.item, rows.system_a, rows.system_b, strict=True)
    units = (pair_key(keys[item, first], keys[item, second]) for item, first, second in sides)
    said = rows.verdict, rows.comment, rows.marks, _or_none(rows.length_a), _or_none(rows.length_b)
    return _file_work(rows, units, map(cache(_vote), *said, rows.kind, rows.source, rows.batch))


def _vote(verdict: Any, comment: str, marks: str, first: float | None, second: float | None, *whose: str) -> _Record:
    made = tuple(map(Mark.from_vote, json.loads(marks or "[]")))
    work = OutsideWork(verdict=verdict, comment=comment, marks=made, length_a=first, length_b=second, **_whose(*whose))
    return work, work.to_json()
