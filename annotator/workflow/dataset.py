"""A project's work as a Dataset, with the reason beside each row that does not count."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import numpy as np
import pandas as pd

from annotator.domain import dataset as tables
from annotator.domain.dataset import NAN, Dataset, table
from annotator.domain.records import Adjudication, Decision, Exclusion, Person
from annotator.domain.work import OutsideWork, Response, is_public_voter, mode_of, sides, unordered
from annotator.i18n import tr_count
from annotator.store.blinding import pack_owner
from annotator.store.project import Project
from annotator.workflow.decisions import adjudications, all_checks, hidden_gold, in_kept_order
from annotator.workflow.ledger import Ledger, ledger
from annotator.workflow.qualification import standing_of
from annotator.workflow.rubrics import current_rubric, outdated_dimensions

_SHARED = ["annotator", "kind", "source", "batch", "stage", "role", "repeat", "seconds", "at", "left_out"]
_Row = tuple[Any, ...]
"""The unit as shown, the response or outside work, and the `_SHARED` values."""


def project_dataset(project: Project) -> Dataset:
    return project.cached(_read)


def _read(project: Project) -> Dataset:
    book, rubric = ledger(project), current_rubric(project)
    checks, decided = all_checks(project), adjudications(project)
    rows = [*_returned(project, book, checks), *_outside(project, book)]
    notes = []
    if book.unplaced:
        notes.append(
            tr_count(
                "{n} response is about an answer that this project lacks. It counts once that answer is imported.",
                "{n} responses are about answers that this project lacks. They count once those are imported.",
                book.unplaced,
            )
        )
    scores, verdicts = _decided(book, {**hidden_gold(project), **decided})
    return Dataset(
        dimensions=rubric.dimensions,
        total=rubric.total,
        answers=_answers(book),
        ratings=_ratings(project, book, [row for row in rows if row[1].scores], checks),
        votes=_votes(book, [row for row in rows if row[1].verdict], checks),
        decided_scores=scores,
        decided_votes=verdicts,
        notes=tuple(notes),
    )


def excluded_raters(project: Project) -> set[str]:
    return {name for name, exclusion in project.current(Exclusion).items() if exclusion.excluded}


def _returned(project: Project, book: Ledger, checks: Mapping[str, Decision]) -> Iterator[_Row]:
    people, excluded, batch_ids = project.current(Person), excluded_raters(project), book.batch_ids()
    labelled = [each for each in book.responses if each.response.labelled]
    votes_cast, fewest = Counter(each.annotator for each in labelled), project.settings.min_public_votes

    @cache
    def about(name: str, is_vote: bool) -> tuple[str, str, str, bool]:
        public = is_public_voter(name)
        source = "public" if public else people.get(name, Person()).source
        counts = standing_of(project, name, "vote" if is_vote else "rating").counts
        personal = "excluded" if name in excluded else "" if counts else "unqualified"
        return source, pack_owner(name), personal, public and votes_cast[name] < fewest

    for each in labelled:
        source, owner, personal, few_votes = about(each.annotator, bool(each.response.verdict))
        role = "repeat" if each.role == "repeat" else "gold" if each.unit in checks else "work"
        stage, batch = each.stage, book.batches.get(batch_ids.get((owner, each.unit, each.stage), ""))
        answer = book.row(each.unit)
        if answer.item in book.dropped_items:
            reason = "dropped"
        elif personal or role == "repeat":
            reason = personal or "hidden_repeat"
        elif role == "gold" or answer.is_calibration:
            reason = "hidden_gold"
        else:
            reason = "pilot" if stage == "pilot" else "few_votes" if few_votes else ""
        name, event = batch.name if batch else "", each.event
        yield (
            each.shown,
            each.response,
            each.annotator,
            "person",
            source,
            name,
            stage,
            role,
            0,
            event.seconds,
            event.at,
            reason,
        )


def _outside(project: Project, book: Ledger) -> Iterator[_Row]:
    excluded, parse = excluded_raters(project), cache(OutsideWork.model_validate_json)
    for event in project.events.winners(OutsideWork.kind):
        shown, _, repeat = event.subject.partition("#")
        work = parse(event.body)
        kind, source = ("judge", "judge") if work.judge else ("person", work.source or "imported")
        reason = "dropped" if book.is_dropped(shown) else "excluded" if event.actor in excluded else ""
        when = event.seconds, event.at or NAN
        yield shown, work, event.actor, kind, source, work.batch, "production", "work", int(repeat), *when, reason


def _answers(book: Ledger) -> pd.DataFrame:
    wanted = book.wanted_in_production()
    rows = [
        (*row[1:], wanted.get(key, 0), row.item in book.dropped_items)
        for key, row in book.answers.items()
        if not row.is_calibration
    ]
    frame = pd.DataFrame(rows, columns=["item", "system", "length", "category", "subcategory", "wanted", "dropped"])
    return table(tables.ANSWER_COLUMNS, frame.astype({"length": float}))


def _shared(rows: list[_Row]) -> pd.DataFrame:
    return pd.DataFrame([row[2:] for row in rows], columns=_SHARED).astype({"seconds": float, "at": float})


def _ratings(project: Project, book: Ledger, rows: list[_Row], checks: Mapping[str, Decision]) -> pd.DataFrame:
    if not rows:
        return table(tables.RATING_COLUMNS)
    # Most responses share their body with many others, so each distinct one is spread over its dimensions once.
    bodies: dict[int, Response | OutsideWork] = {id(row[1]): row[1] for row in rows}
    outdated = cache(lambda version: outdated_dimensions(project, version))
    scores = pd.DataFrame(
        [
            (body, key, score, _comment(work, key), work.version, _evidence(work, key), key in outdated(work.version))
            for body, work in bodies.items()
            for key, score in work.scores.items()
        ],
        columns=["body", "dimension", "score", "comment", "version", "evidence", "outdated"],
    ).astype({"score": float})
    answers = [book.answers[row[0]] for row in rows]
    frame = _shared(rows).assign(
        item=[answer.item for answer in answers],
        system=[answer.system for answer in answers],
        category=[answer.category for answer in answers],
        body=[id(row[1]) for row in rows],
        row=np.arange(len(rows)),
    )
    frame = frame.merge(scores, on="body").sort_values("row", kind="stable")
    frame["left_out"] = frame["left_out"].mask(frame["outdated"] & (frame["left_out"] != "dropped"), "old_meaning")
    on_gold = frame[frame["role"] == "gold"]
    golds = [
        checks[rows[row][0]].scores.get(key) for row, key in zip(on_gold["row"], on_gold["dimension"], strict=True)
    ]
    frame["gold"] = pd.Series(golds, index=on_gold.index, dtype=float)
    return table(tables.RATING_COLUMNS, frame.drop(columns=["body", "row", "outdated"]))


def _comment(work: Response | OutsideWork, key: str) -> str:
    return (isinstance(work, OutsideWork) and work.reasons.get(key)) or work.comment


def _evidence(work: Response | OutsideWork, key: str) -> str:
    passages = [each.text for each in work.evidence if each.dimension == key]
    return json.dumps(passages, ensure_ascii=False) if passages else ""


def _votes(book: Ledger, rows: list[_Row], checks: Mapping[str, Decision]) -> pd.DataFrame:
    own = []
    for shown, work, *shared in rows:
        left, right = (book.answers[key] for key in sides(shown))
        given = (work.length_a, work.length_b) if isinstance(work, OutsideWork) else (None, None)
        lengths = [side.length if side.length is not None else n for side, n in zip((left, right), given, strict=True)]
        check = checks.get(unordered(shown)) if shared[_SHARED.index("role")] == "gold" else None
        gold = in_kept_order(shown, check.verdict) if check and check.verdict else ""
        own.append(
            (
                left.item,
                left.system,
                right.system,
                work.verdict,
                left.category,
                _comment(work, "verdict"),
                *lengths,
                gold,
            )
        )
    names = ["item", "system_a", "system_b", "verdict", "category", "comment", "length_a", "length_b", "gold"]
    frame = pd.DataFrame(own, columns=names).astype({"length_a": float, "length_b": float})
    return table(tables.VOTE_COLUMNS, pd.concat([frame, _shared(rows)], axis=1))


def needs_another_look(book: Ledger, decisions: Mapping[str, Decision]) -> set[str]:
    """The adjudicated units on which work has arrived that the lead had not seen."""
    return {
        each.unit
        for each in book.responses
        if isinstance(decided := decisions.get(each.unit), Adjudication)
        and each.response.labelled
        and each.role != "repeat"
        and each.event.id not in decided.seen
    }


def _decided(book: Ledger, decisions: Mapping[str, Decision]) -> tuple[pd.DataFrame, pd.DataFrame]:
    review = needs_another_look(book, decisions)
    scores: list[_Row] = []
    verdicts: list[_Row] = []
    for unit, decided in decisions.items():
        if book.is_dropped(unit):
            continue
        how = ("adjudicated" if isinstance(decided, Adjudication) else "gold", decided.reason, unit in review)
        first, systems = book.row(unit), [book.answers[key].system for key in sides(unit)]
        if mode_of(unit) == "vote":
            verdicts.append((first.item, *systems, decided.verdict, *how))
        else:
            scores += [(first.item, first.system, key, score, *how) for key, score in decided.scores.items()]
    score_rows = pd.DataFrame(scores, columns=list(tables.DECIDED_SCORE_COLUMNS)).astype({"score": float})
    verdict_rows = pd.DataFrame(verdicts, columns=list(tables.DECIDED_VOTE_COLUMNS))
    return table(tables.DECIDED_SCORE_COLUMNS, score_rows), table(tables.DECIDED_VOTE_COLUMNS, verdict_rows)
