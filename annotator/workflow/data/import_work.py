"""What an import would do to a project's ratings and votes."""

import json
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any, NamedTuple

import pandas as pd

from annotator.domain.content import CALIBRATION_SYSTEM, Answer, Item, pair_key
from annotator.domain.dataset import MARK_COLUMNS, RATING_COLUMNS, VOTE_COLUMNS, plain_texts, table
from annotator.domain.marks import MAX_QUOTE, Mark
from annotator.domain.names import Names
from annotator.domain.work import OutsideWork
from annotator.errors import Note, Problem, Remedy
from annotator.formats.read.cells import quoted
from annotator.formats.read.reading import ReadTable
from annotator.formats.read.table import as_text
from annotator.i18n import tr, tr_count
from annotator.store.project import Project
from annotator.workflow.data.import_marks import checked_marks, markings
from annotator.workflow.data.import_slots import FileWork, Slotting, slot_work
from annotator.workflow.data.sources import RATING_KEY, repeat_numbers, work_notes
from annotator.workflow.project.rubric import current_version_id

Keys = Mapping[tuple[str, str], str]
"""Answers' keys, by item and system."""


@dataclass
class WorkChanges:
    slotting: Slotting
    named: dict[tuple[str, str], Item]
    """By item and system, every answer that the work is about, with the little that its rows say of the item."""
    problems: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def placeholders(self, project: Project) -> tuple[list[Item], list[Answer]]:
        """The items and answers that the work is about, and of which the project has no text."""
        index, items = project.answer_index, {item.id: item for item in self.named.values()}
        rows = (*index.values(), *(row for row in index.unlisted.values() if row.absent != "undone"))
        written = {(row.item, row.system) for row in rows if row.length is not None}
        answers = [Answer(item=item, system=system) for item, system in self.named if (item, system) not in written]
        known = project.content.items({each.item for each in answers} & project.content.item_ids())
        bare = (known.get(id, items[id]) for id in dict.fromkeys(each.item for each in answers))
        return [item for item in bare if not item.turns], answers


def compare_work(
    project: Project, parts: Sequence[ReadTable], answers: Sequence[Answer], refused: set[tuple[str, str]]
) -> WorkChanges:
    """A rater's later score for an answer corrects their earlier one. Doubles within one import are repeats."""
    systems: dict[str, set[str]] = {}
    index = project.answer_index
    listed: Iterable[Any] = (*index.values(), *(row for row in index.unlisted.values() if row.absent == "removed"))
    for each in (*listed, *answers):
        systems.setdefault(each.item, set()).add(each.system)
    problems: list[Problem] = []
    ratings = _joined([_placed(part, systems, problems) for part in parts if part.ratings is not None], RATING_COLUMNS)
    votes = _joined([part.votes for part in parts if part.votes is not None], VOTE_COLUMNS)
    marks, about_marks = _checked_marks(project, parts, answers, problems)
    uncounted = sum(int((rows["left_out"] != "").sum()) for rows in (ratings, votes, marks))
    marks = _usable(marks, ["system"], refused)
    ratings = _usable(_renamed(ratings, ["system"], project.systems), ["system"], refused)
    votes = _usable(_renamed(votes, ["system_a", "system_b"], project.systems), ["system_a", "system_b"], refused)
    ratings, votes, marks = (_renamed(rows, ["annotator"], project.people) for rows in (ratings, votes, marks))
    ratings = ratings.assign(repeat=repeat_numbers(ratings, RATING_KEY))
    named = _named(ratings, votes, marks)
    keys = dict(zip(named, project.content.keys_of(list(named)), strict=True))
    by_rater, version = defaultdict(list), current_version_id(project)
    for rater, given in (*_ratings(ratings, keys, version), *_votes(votes, keys), *_marks(marks, keys, version)):
        by_rater[rater].append(given)
    with_text = {keys[at] for each in answers if (at := (each.item, each.system)) in keys and each.text is not None}
    slotting = slot_work(project, by_rater, with_text)
    notes = [
        *work_notes(ratings, votes),
        *_about_unknown_answers(named, systems),
        *_about_yielding(slotting),
        *about_marks,
    ]
    if uncounted:
        notes.append(
            tr_count(
                "{n} row is marked in left_out as not counting, and was not taken.",
                "{n} rows are marked in left_out as not counting, and were not taken.",
                uncounted,
            )
        )
    return WorkChanges(slotting, named, problems, notes)


def _checked_marks(
    project: Project, parts: Sequence[ReadTable], answers: Sequence[Answer], problems: list[Problem]
) -> tuple[pd.DataFrame, list[str]]:
    """Against the texts that come with them, or else those that the project has."""
    frames, notes = [], []
    for part in parts:
        if part.marks is not None and len(part.marks):
            marks = _renamed(part.marks, ["system", "against"], project.systems)
            named = list(dict.fromkeys(zip(marks["item"], marks["system"], strict=True)))
            held = project.content.answers(project.content.keys_of(named)).values()
            texts = {(each.item, each.system): each for each in (*held, *answers)}
            marks, faults, said = checked_marks(marks, part.table, texts)
            frames.append(marks)
            problems += faults
            notes += said
    return _joined(frames, MARK_COLUMNS), notes


def _about_yielding(slotting: Slotting) -> Iterator[str]:
    outcomes = slotting.scores + slotting.votes + slotting.marks
    if outcomes["returned"]:
        yield tr_count(
            "{n} score or vote differs from the one that its rater returned from a pack. The returned one stands.",
            "{n} scores or votes differ from those that their raters returned from packs. The returned ones stand.",
            outcomes["returned"],
        )
    if outcomes["older"]:
        yield tr_count(
            "{n} score or vote is older than the one that the project has from its rater. The later one stands.",
            "{n} scores or votes are older than those that the project has from their raters. The later ones stand.",
            outcomes["older"],
        )


def _about_unknown_answers(named: Iterable[tuple[str, str]], systems: dict[str, set[str]]) -> list[str]:
    """A mistyped id looks just like a rating that came before its answer."""
    if not (unknown := sorted((item, name) for item, name in named if name not in systems.get(item, ()))):
        return []
    note = tr_count(
        "{n} answer is known only from these ratings or votes, and is added without text: {example}.",
        "{n} answers are known only from these ratings or votes, and are added without text, such as {example}.",
        len(unknown),
        example=" / ".join(filter(None, map(quoted, unknown[0]))),
    )
    return [note]


def _joined(frames: Sequence[pd.DataFrame], columns: dict[str, Any]) -> pd.DataFrame:
    filled = [table(columns | {"subcategory": ""}, plain_texts(frame)) for frame in frames if len(frame)]
    return pd.concat(filled, ignore_index=True) if filled else table(columns | {"subcategory": ""})


def _placed(part: ReadTable, systems: dict[str, set[str]], problems: list[Problem]) -> pd.DataFrame:
    """A rating that names no system is about its item's only answer."""
    ratings = part.ratings
    assert ratings is not None
    if not len(ratings) or (ratings["system"] != "").any():
        return ratings
    unclear = ratings["item"].isin([item for item, names in systems.items() if len(names) > 1])
    for row, item in ratings.loc[unclear, ["row", "item"]].drop_duplicates().to_numpy().tolist():
        cause = tr("item “{item}” has several answers, so the system must be named", item=quoted(item))
        remedy = Remedy.of(tr("Name the system"), "system-name", blank="NAME")
        problems.append(part.table.problem(row, "system", Note(cause, remedy)))
    only = ratings["item"].map({item: min(names) for item, names in systems.items()}).astype("str").fillna("")
    return ratings.assign(system=only)[~unclear]


def _usable(rows: pd.DataFrame, sides: list[str], refused: set[tuple[str, str]]) -> pd.DataFrame:
    keep = rows["left_out"] == ""
    for side in sides:
        keep &= ~rows[side].str.startswith(CALIBRATION_SYSTEM)
        if refused:
            keep &= ~pd.MultiIndex.from_frame(rows[["item", side]]).isin(refused)
    return rows[keep]


def _renamed(rows: pd.DataFrame, columns: list[str], names: Names) -> pd.DataFrame:
    if not names.renamed or rows.empty:
        return rows
    return rows.assign(**{column: rows[column].map(names.present) for column in columns})


def _named(ratings: pd.DataFrame, votes: pd.DataFrame, marks: pd.DataFrame) -> dict[tuple[str, str], Item]:
    named: dict[tuple[str, str], Item] = {}
    items: dict[str, Item] = {}
    for rows, side in (
        (ratings, "system"),
        (votes, "system_a"),
        (votes, "system_b"),
        (marks, "system"),
        (marks[marks["against"] != ""], "against"),
    ):
        firsts = rows[["item", side, "category", "subcategory"]].drop_duplicates(["item", side])
        for item, system, category, subcategory in firsts.to_numpy().tolist():
            if item not in items:
                items[item] = Item(id=item, category=category, subcategory=subcategory)
            named[item, system] = items[item]
    return named


def _file_work(row: Any, unit: str, work: OutsideWork) -> tuple[str, FileWork]:
    return row.annotator, FileWork(unit, work, _given(row.at) or 0.0, _given(row.seconds))


def _given(value: float) -> float | None:
    return None if math.isnan(value) else value


class _Whose(NamedTuple):
    kind: str
    source: str
    batch: str


def _whose(row: Any) -> dict[str, Any]:
    source = "" if row.source in ("imported", "judge") else row.source
    return {"judge": row.kind == "judge", "source": source, "batch": row.batch}


def _ratings(rows: pd.DataFrame, keys: Keys, version: str) -> Iterator[tuple[str, FileWork]]:
    """Scores gathered into ratings. Most ratings say what another does, and share its record."""

    def columns(*names: str) -> Iterator[tuple[Any, ...]]:
        return zip(*(rows[name].tolist() for name in names), strict=True)

    firsts: dict[tuple[Any, ...], tuple[Any, ...]] = {}
    scores = defaultdict(list)
    for rating, about, score in zip(
        columns("item", "system", "annotator", "kind", "repeat"),
        columns("at", "seconds", "source", "batch"),
        columns("dimension", "score", "comment", "evidence"),
        strict=True,
    ):
        firsts.setdefault(rating, about)
        scores[rating].append(score)
    record = cache(partial(_rating, version))
    for rating, (at, seconds, source, batch) in firsts.items():
        item, system, rater, kind, _ = rating
        work = record(_Whose(kind, source, batch), *scores[rating])
        yield rater, FileWork(keys[item, system], work, _given(at) or 0.0, _given(seconds))


def _rating(version: str, whose: _Whose, *scores: tuple[str, float, str, str]) -> OutsideWork:
    """From (dimension, score, comment, evidence)."""
    return OutsideWork(
        scores={dimension: None if math.isnan(score) else int(score) for dimension, score, _, _ in scores},
        comment="\n".join(dict.fromkeys(comment for _, _, comment, _ in scores if comment)),
        marks=tuple(
            Mark(dimension=dimension, quote=as_text(passage)[:MAX_QUOTE])
            for dimension, _, _, evidence in scores
            if evidence
            for passage in json.loads(evidence)
            if as_text(passage)
        ),
        version=version,
        **_whose(whose),
    )


def _marks(rows: pd.DataFrame, keys: Keys, version: str) -> Iterator[tuple[str, FileWork]]:
    for first, unit, fields in markings(rows, keys):
        work = OutsideWork(version=version, **fields, **_whose(first))
        yield first.annotator, FileWork(unit, work, _given(first.at) or 0.0, None)


def _votes(rows: pd.DataFrame, keys: Keys) -> Iterator[tuple[str, FileWork]]:
    row: Any
    for row in rows.astype(object).itertuples(index=False):
        lengths = {"length_a": _given(row.length_a), "length_b": _given(row.length_b)}
        marks = tuple(map(Mark.from_vote, json.loads(row.marks or "[]")))
        work = OutsideWork(verdict=row.verdict, comment=row.comment, marks=marks, **lengths, **_whose(row))
        yield _file_work(row, pair_key(keys[row.item, row.system_a], keys[row.item, row.system_b]), work)
