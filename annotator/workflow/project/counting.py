"""Every rating and vote of a project, each with the reason, if there is one, why it does not count."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from math import isnan
from operator import itemgetter
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from annotator.domain.base import ANONYMOUS, VERDICT, mirrored
from annotator.domain.coded import Coded, ColumnTable, RowMask, Rows, combine, last_of_each, matches, row_keys
from annotator.domain.judges import Judge, first_judge
from annotator.domain.label import Label
from annotator.domain.marks import MARKS, Mark
from annotator.domain.names import KindOfRater
from annotator.domain.records import Adjudication, Decision, Person, Stage
from annotator.domain.standing_work import labels_in, limited_to
from annotator.domain.work import OutsideWork, Response, is_public_voter, sides, unordered
from annotator.store.blinding import Purpose, pack_owner
from annotator.store.project import Project
from annotator.store.stored_work import StoredWork, events_of
from annotator.store.units import has_pairs
from annotator.workflow.project.decisions import all_checks
from annotator.workflow.project.ledger import (
    Ledger,
    Placed,
    Responses,
    among_other_digests,
    ledger,
    read_responses,
    stored_outside,
    without_order,
)
from annotator.workflow.project.people import excluded_raters
from annotator.workflow.project.qualification import standing_of

SAME_TIME = 0.001
"""Exports give times to the millisecond."""


class WorkRow(NamedTuple):
    """From `annotator` on, these are the columns of the same names in `domain.dataset`."""

    shown: str
    """The unit, with a pair's sides as the rater saw them."""
    work: Response | OutsideWork
    annotator: str
    kind: str
    source: str
    batch: str
    stage: Stage
    role: str
    left_out: str
    repeat: int
    at: float
    seconds: float | None


@dataclass(frozen=True, eq=False)
class AllWork(ColumnTable):
    """Many of `WorkRow`, as columns and without their words. `read_rows` gives some of them whole."""

    stored: StoredWork
    returned: RowMask
    """Whether it came from a pack, and not from a file or a judge."""
    shown: Coded[str]
    unit: Coded[str]
    label: Coded[Label]
    annotator: Coded[str]
    kind: Coded[str]
    source: Coded[str]
    batch: Coded[str]
    stage: Coded[Stage]
    role: Coded[str]
    left_out: Coded[str]
    repeat: Rows
    at: NDArray[np.float64]

    @property
    def by_people(self) -> RowMask:
        return self.kind.equals("person")

    @property
    def counts(self) -> RowMask:
        return self.left_out.equals("")

    @property
    def sides(self) -> tuple[Coded[str], Coded[str]]:
        """Of pairs: the answer that was shown first, and the other."""
        return self.shown.map(lambda unit: sides(unit)[0]), self.shown.map(lambda unit: sides(unit)[-1])


def all_work(project: Project) -> AllWork:
    return project.cached(_read)


def read_rows(project: Project, chosen: AllWork) -> list[WorkRow]:
    @cache
    def parsed(body: str, returned: bool, label: Label) -> Response | OutsideWork:
        if returned:
            return Response.model_validate_json(body)
        return limited_to(OutsideWork.model_validate_json(body), set(label.keys))

    bodies = (event.body for event in events_of(project.db, chosen.stored))
    works = map(parsed, bodies, chosen.returned.tolist(), chosen.label)
    named = (getattr(chosen, name) for name in WorkRow._fields[2:-3])
    seconds = (None if isnan(each) else each for each in chosen.stored.seconds.tolist())
    return list(map(WorkRow, chosen.shown, works, *named, chosen.repeat.tolist(), chosen.at.tolist(), seconds))


def kinds_of_raters(project: Project) -> dict[str, str]:
    """Of all who have given a label: as the lead has said, or else as their imported work has it."""
    responses, outside = ledger(project).responses, stored_outside(project)
    name = outside.writer.map(lambda each: project.people.name(each[0]))
    last = np.sort(last_of_each(name))
    judges = dict.fromkeys(responses.annotator[responses.labelled].counts(), False)
    judges |= zip(name[last], (label.judge for label in outside.label[last]), strict=True)
    judges |= {name: kind.judge for name, kind in project.current(KindOfRater).items() if name in judges}
    return {name: "judge" if judge else "person" for name, judge in sorted(judges.items())}


def _read(project: Project) -> AllWork:
    work = AllWork.joined([_returned(project), _outside(project)])
    if kinds := project.current(KindOfRater):
        chosen = work.annotator.map(lambda name: kinds[name].judge if name in kinds else None)
        kind = combine(lambda judge, kind: kind if judge is None else "judge" if judge else "person", chosen, work.kind)
        work = replace(work, kind=kind, source=combine(_source_as, chosen, work.source))
    if project.people.renamed or project.systems.renamed or ANONYMOUS in work.annotator.values:
        work = replace(work, repeat=_numbered(work))
    return work


def _source_as(judge: bool | None, source: str) -> str:
    return "judge" if judge else "imported" if judge is not None and source == "judge" else source


def _numbered(work: AllWork) -> Rows:
    """Work that was kept apart, under two names or by two nameless voters, now repeats that of one rater."""
    keys = row_keys(work.shown, work.annotator, work.kind, work.stage, work.role)
    counting = np.flatnonzero(work.counts)
    _, group, sizes = np.unique(keys[counting], return_inverse=True, return_counts=True)
    repeated = counting[sizes[group] > 1]
    repeated = repeated[np.argsort(work.repeat[repeated], kind="stable")]
    numbers, times = np.where(work.counts, 0, work.repeat), Counter[tuple[int, str]]()
    for row, key, label in zip(repeated.tolist(), keys[repeated].tolist(), work.label[repeated], strict=True):
        own = [(key, each) for each in label.keys]
        numbers[row] = max(times[each] for each in own)
        times.update(own)
    return numbers


def _about_answers(book: Ledger, shown: Coded[str], on_other_text: RowMask, one_conversation: RowMask) -> Coded[str]:
    """The reason that lies in the answers themselves, if there is one. `shown` are main units."""

    def reason(gone: bool, dropped: bool, one_conversation: bool, on_other_text: bool, one_system: bool) -> str:
        if gone:
            return "dropped" if dropped else "removed"
        if one_conversation:
            return "one_conversation"
        return "other_text" if on_other_text else "same_system" if one_system else ""

    dropped = gone = book.are_dropped(shown)
    if gone.any():
        dropped = shown.test(lambda unit: book.row(unit).item in book.dropped_items)
    one_system = np.zeros(len(shown), bool)
    if has_pairs(shown):
        one_system = shown.test(lambda unit: ":" in unit and len(set(sides(unit))) == 1)
    return combine(reason, gone, dropped, one_conversation, on_other_text, one_system)


def _returned(project: Project) -> AllWork:
    book, people, excluded = ledger(project), project.current(Person), excluded_raters(project)
    given = book.responses[book.responses.labelled]
    votes_cast, fewest = given.annotator.counts(), project.settings.min_public_votes

    def about_rater(name: str, is_vote: bool) -> str:
        counts = standing_of(project, name, "vote" if is_vote else "rating").counts
        return "excluded" if name in excluded else "" if counts else "unqualified"

    def role_of(purpose: Purpose, is_check: bool) -> str:
        return "repeat" if purpose == "repeat" else "gold" if is_check else "work"

    def reason(answers: str, rater: str, role: str, is_example: bool, stage: Stage, few_votes: bool) -> str:
        if answers or rater:
            return answers or rater
        if role == "repeat":
            return "hidden_repeat"
        if role == "gold" or is_example:
            return "hidden_gold"
        return "pilot" if stage == "pilot" else "few_votes" if few_votes else ""

    shown = book.main_units(given.shown)
    role = combine(role_of, given.role, given.unit.among(all_checks(project)))
    stage: Coded[Stage] = given.role.map(lambda each: "pilot" if each == "pilot" else "production")
    one_conversation = among_other_digests(given.stored, book.answers.showed_one_conversation)
    left_out = combine(
        reason,
        _about_answers(book, shown, given.on_other_text, one_conversation),
        combine(about_rater, given.annotator, given.label.test(lambda each: each.verdict)),
        role,
        book.are_examples(shown),
        stage,
        given.annotator.test(lambda name: is_public_voter(name) and votes_cast.get(name, 0) < fewest),
    )
    return AllWork(
        stored=given.stored,
        returned=np.ones(len(given), bool),
        shown=shown,
        unit=given.unit if shown is given.shown else without_order(shown),
        label=given.label,
        annotator=given.annotator,
        kind=Coded.filled("person", len(given)),
        source=given.annotator.map(
            lambda name: "public" if is_public_voter(name) else people.get(name, Person()).source
        ),
        batch=_batch_names(book, given, stage),
        stage=stage,
        role=role,
        left_out=left_out,
        repeat=given.stored.repeat,
        at=given.stored.at,
    )


def _batch_names(book: Ledger, given: Responses, stage: Coded[Stage]) -> Coded[str]:
    """That of the first batch to ask it of them."""

    def asked_in(unit: str, stage: Stage) -> str:
        """For work that was done before they learnt that it had been taken back."""
        return next((id for id, batch in book.batches.items() if batch.stage == stage and unit in book.wanted[id]), "")

    ids = Coded.of([*book.batches, ""])
    found = matches((given.annotator.map(pack_owner), given.unit, stage), book.asked.task)
    codes = np.append(ids.places_of(book.asked.batch), -1)[found]
    codes[found < 0] = ids.codes_of(combine(asked_in, given.unit[found < 0], stage[found < 0]))
    return Coded(ids.values, codes).map(lambda id: book.batches[id].name if id else "")


def _outside(project: Project) -> AllWork:
    book, stored, excluded = ledger(project), stored_outside(project), excluded_raters(project)
    actor, label, rows = stored.writer.map(itemgetter(0)), stored.label, len(stored)
    name, by_judge = actor.map(project.people.name), label.test(lambda each: each.judge)
    shown = book.main_units(stored.shown)
    on_other_text = among_other_digests(stored, lambda *each: not book.answers.is_current(*each))
    one_conversation = among_other_digests(stored, book.answers.showed_one_conversation)
    one_conversation &= actor.among(project.current(Judge))
    left_out = combine(
        lambda answers, excluded, second: answers or ("excluded" if excluded else "second_judge" if second else ""),
        _about_answers(book, shown, on_other_text, one_conversation),
        name.among(excluded),
        by_judge & actor.test(first_judge),
    )
    work = AllWork(
        stored=stored,
        returned=np.zeros(rows, bool),
        shown=shown,
        unit=without_order(shown),
        label=label,
        annotator=name,
        kind=label.map(lambda each: "judge" if each.judge else "person"),
        source=label.map(lambda each: "judge" if each.judge else each.source or "imported"),
        batch=label.map(lambda each: each.batch),
        stage=Coded.filled("production", rows),
        role=Coded.filled("work", rows),
        left_out=left_out,
        repeat=stored.repeat,
        at=np.where(stored.at == 0, np.nan, stored.at),
    )
    return _beside_returned(project, work)


def _beside_returned(project: Project, work: AllWork) -> AllWork:
    """Imported work, in the part that stands and the part that a return replaces. What it only repeats is left off."""
    raters = set(work.annotator.values).intersection(ledger(project).responses.annotator.values)
    met = work.annotator.among(raters)
    if not met.any():
        return work
    returned, parts = returned_work(project, raters), []
    for at, row in zip(np.flatnonzero(met).tolist(), read_rows(project, work[met]), strict=True):
        imported = cast(OutsideWork, row.work)
        back = labels_returned(returned, row.annotator, row.shown, imported, 0 if isnan(row.at) else row.at)
        own, replaced = labels_in(imported).keys() - back.keys(), {key for key, same in back.items() if not same}
        contested = work.label.values[work.label.codes[at]].contested
        parts += [
            (at, Label.of(limited_to(imported, keys), contested), row.left_out or reason)
            for keys, reason in ((own, ""), (replaced, "returned"))
            if keys
        ]
    rows = np.array([at for at, _, _ in parts], np.intp)
    label, left_out = (Coded.of(map(itemgetter(at), parts)) for at in (1, 2))
    whole = AllWork.joined([work[~met], replace(work[rows], label=label, left_out=left_out)])
    return whole[np.argsort(np.concatenate([np.flatnonzero(~met), rows]), kind="stable")]


def returned_work(project: Project, raters: Collection[str]) -> dict[tuple[str, str], Placed]:
    """These people's production work from packs, by annotator and `unordered` main unit."""
    book = ledger(project)
    theirs = book.responses[book.responses.annotator.among(raters) & book.responses.role.equals("production")]
    return {
        (each.annotator, unordered(book.answers.main_unit(each.unit))): each._replace(
            shown=book.answers.main_unit(each.shown)
        )
        for each in read_responses(project, theirs)
    }


def labels_returned(
    returned: Mapping[tuple[str, str], Placed], rater: str, shown: str, work: OutsideWork, at: float
) -> dict[str, bool]:
    """Those labels of imported work on which its rater's returned work decides, and whether each is the same there.

    So an export that is imported beside its own returns adds nothing, even where they have been edited since.
    """
    if not returned or work.judge or (placed := returned.get((rater, unordered(shown)))) is None:
        return {}
    imported, given = labels_in(work), dict(labels_in(placed.response))
    if work.marking and (placed.response.marks or 0 < at <= placed.event.at + SAME_TIME):
        # Places cannot be compared here, since the returned ones may be counted in a masked text.
        return {MARKS: _kinds_of(work.marks) == _kinds_of(placed.response.marks)}
    if placed.response.verdict and placed.shown != shown:
        given[VERDICT] = mirrored(placed.response.verdict)
    if not given:
        taken_back_since = 0 < at < placed.event.at
        return dict.fromkeys(imported, False) if taken_back_since else {}
    same = {key: label == given[key] for key, label in imported.items() if key in given}
    is_new_work = placed.on_other_text and not all(same.values()) and not 0 < at < placed.event.at
    return {} if is_new_work else same


def _kinds_of(marks: Iterable[Mark]) -> Counter[tuple[str, str, str]]:
    return Counter((each.type, each.severity, each.note) for each in marks)


def needs_another_look(book: Ledger, decisions: Mapping[str, Decision]) -> set[str]:
    """The adjudicated units on which work has arrived that the lead had not seen."""
    seen = {unit: each.seen for unit, each in decisions.items() if isinstance(each, Adjudication)}
    given = book.responses[book.responses.unit.among(seen)]
    given = given[given.labelled & ~given.on_other_text & ~given.role.equals("repeat")]
    return {unit for unit, id in zip(given.unit, given.stored.event_ids(), strict=True) if id not in seen[unit]}
