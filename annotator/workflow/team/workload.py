"""Who holds which units in production, and who may be given more."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from annotator.domain.allocation import Eligible, Need
from annotator.domain.base import Mode
from annotator.domain.coded import Coded, ColumnTable, RowMask, combine, last_of_each, matches
from annotator.domain.records import Assignment, Stage
from annotator.domain.subjects import AssignmentOf
from annotator.domain.work import Attempt, unordered
from annotator.store.project import Project
from annotator.workflow.project.ledger import AskedTasks, Responses, Wanted, ledger
from annotator.workflow.project.people import excluded_raters, people_of
from annotator.workflow.project.qualification import standing_of
from annotator.workflow.project.rubric import current_rubric, outdated_dimensions


@dataclass(frozen=True, eq=False)
class _Holders(ColumnTable):
    annotator: Coded[str]
    unit: Coded[str]

    @classmethod
    def of(cls, rows: Responses | AskedTasks) -> "_Holders":
        return cls(rows.annotator, rows.unit)


class Holdings:
    """A person who rates a unit twice, skips it, or is left out does not fill one of its places.

    Nor does one who has left the team, where the rubric or the text has changed since they scored it. Without
    `with_picked`, nor does one who got it by a hand-picked batch, whose work cannot stand in for a draw's.
    """

    def __init__(self, project: Project, mode: Mode, *, with_picked: bool = True) -> None:
        self._book = book = ledger(project)
        self._people, self._mode = people_of(project), mode
        self.out = not_counting(project, mode)
        production = [id for id, batch in book.batches.items() if batch.stage == "production" and not batch.public]
        self._asked = book.asked[book.asked.batch.among(production) & book.asked.role.equals("production")]
        given = book.responses
        answered = given.role.equals("production") & given.annotator.among(self._people) & given.answered
        self._given, unfit = _Holders.of(given)[answered], answered & given.skipped
        if gone := {name for name, person in self._people.items() if not person.active}:
            unfit |= incomplete_ratings(project) & given.annotator.among(gone)
        picked = self._asked.batch.among([id for id in production if book.batches[id].picked and not with_picked])
        self._unfilled = _Holders.joined([_Holders.of(given[unfit]), _Holders.of(self._asked[picked])])

    @cached_property
    def answered(self) -> set[tuple[str, str]]:
        return set(zip(self._given.annotator, self._given.unit, strict=True))

    @cached_property
    def _held(self) -> _Holders:
        parts = [_Holders.of(self._asked), self._given]
        if (main := self._book.main_units(self._given.unit)) is not self._given.unit:
            parts.append(_Holders(self._given.annotator, main.map(unordered)))
        held = _Holders.joined(parts)
        return held[last_of_each(held.annotator, held.unit)]

    @cached_property
    def holders(self) -> dict[str, set[str]]:
        holders = defaultdict(set)
        for name, unit in zip(self._held.annotator, self._held.unit, strict=True):
            holders[unit].add(name)
        return holders

    @cached_property
    def _filling(self) -> Coded[str]:
        """The unit of each place that is filled."""
        held, unfilled = self._held, self._unfilled
        fills = matches((held.annotator, held.unit), (unfilled.annotator, unfilled.unit)) < 0
        return held.unit[fills & ~held.annotator.among(self.out)]

    @cached_property
    def _filled(self) -> dict[str, int]:
        return self._filling.counts()

    def filled(self, unit: str) -> int:
        return self._filled.get(unit, 0)

    def short_of(self, wanted: Wanted) -> dict[str, int]:
        """How many people each unit lacks, if it lacks any."""
        units, filling = wanted.unit, self._filling
        filled = np.bincount(filling.codes, minlength=len(filling.values) + 1)[filling.places_of(units)]
        missing = wanted.people - filled
        short = np.flatnonzero((missing > 0) & ~self._book.are_dropped(units))
        return dict(zip(units[short], missing[short].tolist(), strict=True))

    def needs(self, wanted: Mapping[str, int], names: Iterable[str]) -> list[Need]:
        short = self.short_of(Wanted.of(self._book.units, wanted))
        eligible = self.eligible(short, names)
        return [Need(unit, self._book.row(unit).item, missing, eligible[unit]) for unit, missing in short.items()]

    def eligible(self, units: Iterable[str], names: Iterable[str]) -> dict[str, Eligible]:
        limits = {
            name: self._people[name].categories
            for name in names
            if name not in self.out and (self._mode == "vote" or self._people[name].source != "crowd")
        }

        @cache
        def pool(category: str) -> frozenset[str]:
            return frozenset(name for name, only in limits.items() if not only or category in only)

        def of(unit: str) -> Eligible:
            among = pool(self._book.row(unit).category)
            return Eligible(among, among.intersection(self.holders.get(unit, ())))

        return {unit: of(unit) for unit in units}


def not_counting(project: Project, mode: Mode) -> set[str]:
    """Those whose work will not count."""
    tried = people_of(project).keys() & map(project.people.name, project.events.actors(Attempt.kind))
    failed = {name for name in tried if standing_of(project, name, mode).state == "out_of_attempts"}
    return excluded_raters(project) | failed


def incomplete_ratings(project: Project) -> RowMask:
    """Among the responses: production ratings that lack a score under the present rubric, and work on another text."""
    book, rubric = ledger(project), current_rubric(project)
    given, outdated = book.responses, cache(lambda version: outdated_dimensions(project, version))
    standing = given.label.map(lambda label: frozenset(label.scores.keys() - outdated(label.version)))
    lacking = given.label.test(lambda label: label.given) & standing.test(lambda keys: rubric.by_key.keys() - keys)
    if lacking.any() and any(each.when for each in rubric.dimensions):
        item = given.unit[lacking].map(lambda unit: book.row(unit).item)
        items = project.content.items(item.values)
        asked = item.map(lambda id: frozenset(each.key for each in rubric.dimensions_for(items[id].facts)))
        lacking[lacking.copy()] = combine(frozenset.difference, asked, standing[lacking]).test(bool)
    incomplete = given.role.equals("production") & given.labelled & (given.on_other_text | lacking)
    incomplete[incomplete.copy()] = ~given.unit[incomplete].test(book.answers.is_removed)
    return incomplete


def assignable(project: Project) -> list[str]:
    return list(assignable_column(project))


def assignable_column(project: Project) -> Coded[str]:
    """The answers that people can score: those with text, on items that are not dropped and that the rubric covers."""
    book, rubric = ledger(project), current_rubric(project)
    uncovered: set[str] = set()
    if all(dimension.when for dimension in rubric.dimensions):
        uncovered = {id for id, item in project.content.items().items() if not rubric.dimensions_for(item.facts)}
    units, has_text = book.units, book.units.texts != 0
    return units.keys[units.own[(has_text & ~units.item.among(uncovered | book.dropped_items))[units.own]]]


def units_asked(project: Project, stage: Stage, mode: Mode) -> set[str]:
    book = ledger(project)
    batches = [id for id, batch in book.batches.items() if (batch.stage, batch.mode) == (stage, mode)]
    return {unit for id in batches for unit in book.wanted[id]}


def extend_assignments(project: Project, batch: str, given: Mapping[str, Iterable[str]]) -> None:
    before = ledger(project).assignments.get(batch, {})
    changed = {}
    for name, units in given.items():
        assignment = before.get(name, Assignment())
        if (more := (*assignment.units, *units)) != assignment.units:
            changed[AssignmentOf(batch, name)] = assignment.model_copy(update={"units": tuple(sorted(more))})
    project.record_all(changed)
