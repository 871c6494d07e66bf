"""A project's work as a Dataset, with the reason beside each row that does not count."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from annotator.domain import dataset as tables
from annotator.domain.dataset import Dataset, table
from annotator.domain.frame_columns import as_texts
from annotator.domain.records import Acceptance, Adjudication, Decision
from annotator.domain.work import mode_of, sides
from annotator.i18n import tr_count
from annotator.store.project import Project
from annotator.store.units import has_pairs
from annotator.workflow.project.accepted import acceptances
from annotator.workflow.project.arena_policy import load_arena
from annotator.workflow.project.counting import needs_another_look
from annotator.workflow.project.decisions import decisions_in_force
from annotator.workflow.project.ledger import Ledger, ledger
from annotator.workflow.project.ratings_frame import facts_of, rating_words
from annotator.workflow.project.rubric import current_rubric, rubric_history
from annotator.workflow.project.work_frames import work_frames


def project_dataset(project: Project) -> Dataset:
    return project.cached(_read)


def worded_dataset(project: Project) -> Dataset:
    """With the ratings' comments and evidence."""
    with project.db.snapshot():
        dataset = project_dataset(project)
        ratings = dataset.ratings.assign(**project.cached(rating_words))
    return replace(dataset, ratings=ratings[list(tables.RATING_COLUMNS)])


def _read(project: Project) -> Dataset:
    book = ledger(project)
    scores, verdicts = _decided(book, decisions_in_force(project))
    accepted_scores, accepted_votes = _accepted(book, acceptances(project))
    return replace(
        undecided_dataset(project),
        decided_scores=scores,
        decided_votes=verdicts,
        accepted_scores=accepted_scores,
        accepted_votes=accepted_votes,
    )


def undecided_dataset(project: Project) -> Dataset:
    """Without what the lead has decided or accepted, so it outlasts each decision."""
    return project.cached(_read_undecided)


def _read_undecided(project: Project) -> Dataset:
    book, rubric = ledger(project), current_rubric(project)
    ratings, votes, marks = work_frames(project)
    notes = []
    if book.unplaced:
        notes.append(
            tr_count(
                "{n} response is about an answer that this project lacks. It counts once that answer is imported.",
                "{n} responses are about answers that this project lacks. They count once those are imported.",
                book.unplaced,
            )
        )
    return Dataset(
        dimensions=rubric.dimensions,
        total=rubric.total,
        answers=_answers(book),
        ratings=ratings,
        votes=votes,
        marks=marks,
        scheme=rubric.scheme,
        picked_batches=tuple(batch.name for batch in book.batches.values() if batch.picked),
        picked_only=_picked_only(book),
        wanted_pairs=_wanted_pairs(book),
        arena=load_arena(project),
        versions=tuple(entry.id for entry in rubric_history(project)),
        notes=tuple(notes),
    )


def _answers(book: Ledger) -> pd.DataFrame:
    own, item = book.answers.own, book.units.item[book.units.own]
    texts = {"item": item, "system": book.units.system[book.units.own], **facts_of(book.answers, item)}
    frame = pd.DataFrame({name: as_texts(each) for name, each in texts.items()}).assign(
        length=np.array(own.length, float),
        wanted=book.wanted_in_production.people_for(book.units.keys[book.units.own]),
        dropped=item.among(book.dropped_items),
    )
    return table(tables.ANSWER_COLUMNS, frame)


def _picked_only(book: Ledger) -> frozenset[tuple[str, str]]:
    units = {unit for id, batch in book.batches.items() if batch.picked for unit in book.wanted[id]}
    for id, batch in book.batches.items():
        if units and batch.stage == "production" and not batch.picked and not batch.follow_up:
            units = units.difference(book.wanted[id])
    return frozenset((book.row(unit).item, book.row(unit).system) for unit in units)


def _wanted_pairs(book: Ledger) -> pd.DataFrame:
    wanted = book.wanted_in_production.unit
    units = [unit for unit in (wanted if has_pairs(wanted) else ()) if ":" in unit and not book.is_dropped(unit)]
    pairs = ([book.answers[key] for key in sides(unit)] for unit in units)
    return pd.DataFrame([(a.item, a.system, b.system) for a, b in pairs], columns=list(tables.PAIR_COLUMNS))


def _decided(book: Ledger, decisions: Mapping[str, Decision]) -> tuple[pd.DataFrame, pd.DataFrame]:
    review = needs_another_look(book, decisions)
    how = {
        unit: ("adjudicated" if isinstance(each, Adjudication) else "gold", each.reason, unit in review)
        for unit, each in decisions.items()
    }
    return _label_tables(book, decisions, how)


def _accepted(book: Ledger, accepted: Mapping[str, Acceptance]) -> tuple[pd.DataFrame, pd.DataFrame]:
    return _label_tables(book, accepted, dict.fromkeys(accepted, ("accepted", "", False)))


def _label_tables(
    book: Ledger, labels: Mapping[str, Decision | Acceptance], hows: Mapping[str, tuple[str, str, bool]]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    if not labels:
        return table(tables.DECIDED_SCORE_COLUMNS), table(tables.DECIDED_VOTE_COLUMNS)
    scores: list[tuple[Any, ...]] = []
    verdicts: list[tuple[Any, ...]] = []
    for unit, decided in labels.items():
        if book.is_dropped(unit):
            continue
        how = hows[unit]
        first, systems = book.row(unit), [book.answers[key].system for key in sides(unit)]
        if mode_of(unit) == "vote":
            verdicts.append((first.item, *systems, decided.verdict, *how))
        else:
            scores += [(first.item, first.system, key, score, *how) for key, score in decided.scores.items()]
    score_rows = pd.DataFrame(scores, columns=list(tables.DECIDED_SCORE_COLUMNS)).astype({"score": float})
    verdict_rows = pd.DataFrame(verdicts, columns=list(tables.DECIDED_VOTE_COLUMNS))
    return table(tables.DECIDED_SCORE_COLUMNS, score_rows), table(tables.DECIDED_VOTE_COLUMNS, verdict_rows)
