"""Moving production work when people join, leave, skip or are left out. Returned work never moves."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from annotator.domain.allocation import allocate, even_out
from annotator.domain.records import Assignment, Batch, BatchUnits, Source
from annotator.domain.subjects import AssignmentOf
from annotator.errors import AnnotatorError
from annotator.i18n import tr, tr_count
from annotator.store.project import Project
from annotator.workflow.project.decisions import adjudications, hidden_gold
from annotator.workflow.project.ledger import Wanted, ledger
from annotator.workflow.project.people import add_people, known_person, people_of
from annotator.workflow.team.pack_order import Lots
from annotator.workflow.team.workload import Holdings, extend_assignments, not_counting


@dataclass(frozen=True)
class Moved:
    changes: dict[str, int]
    """How many units each person gained or lost."""
    uncovered: int
    """Places that no one could fill."""

    @property
    def warning(self) -> str:
        if not self.uncovered:
            return ""
        return tr_count(
            "{n} place is still open, because no one else may take it. Add a person.",
            "{n} places are still open, because no one else may take them. Add a person.",
            self.uncovered,
        )


def add_to_work(project: Project, names: Sequence[str], source: Source, categories: Sequence[str] | None) -> Moved:
    """Add people, and give them their share of the unfinished work. Their names are taken as they are."""
    with project.transaction():
        return reassign(project, to=add_people(project, names, source, categories, same=False), even=True)


def remove_person(project: Project, name: str, to: Sequence[str] = (), same: bool | None = None) -> Moved:
    """Their returned work goes on counting, and the rest goes to others."""
    with project.transaction():
        project.record(name, known_person(project, name).model_copy(update={"active": False}))
        for id, batch in ledger(project).batches.items():
            if batch.stage == "pilot":
                _take_back(project, id, batch, {name})
        return reassign(project, [name], to, same=same)


def reassign(
    project: Project,
    leaving: Collection[str] = (),
    to: Sequence[str] = (),
    *,
    even: bool = False,
    same: bool | None = None,
) -> Moved:
    """Fill every place that is skipped, or held by someone whose work does not count, or unfinished by `leaving`.

    It goes to the named people, or else to everyone active. `even` also evens out their unfinished work.
    """
    with project.transaction():
        for name in leaving:
            known_person(project, name)
        named, before, uncovered = add_people(project, to, same=same), _loads(project), 0
        if both := set(named).intersection(leaving):
            raise AnnotatorError(tr("{name} cannot both hand work over and take it.", name=min(both)))
        batches = {
            id: each for id, each in ledger(project).batches.items() if each.stage == "production" and not each.public
        }
        for id, batch in batches.items():
            _take_back(project, id, batch, {*leaving, *not_counting(project, batch.mode)})
        for id, batch in batches.items():
            team = [name for name in named or _usual_team(project, id) if name not in leaving]
            _fill(project, id, batch, team)
            if even:
                _even(project, id, batch, list({*team, *_usual_team(project, id)} - set(leaving)))
        for mode in {batch.mode for batch in batches.values()}:
            wanted = _unsettled(project, [id for id, batch in batches.items() if batch.mode == mode])
            uncovered += sum(Holdings(project, mode).short_of(Wanted.of(ledger(project).units, wanted)).values())
        after = _loads(project)
    after.subtract(before)
    return Moved({name: change for name, change in sorted(after.items()) if change}, uncovered)


def open_batches(project: Project) -> dict[str, str]:
    """The names of those that are not cancelled, by id."""
    return {id: batch.name for id, batch in ledger(project).batches.items() if not batch.cancelled}


def batch_named(project: Project, name: str) -> str:
    """The id of the batch with this name or id."""
    batches = ledger(project).batches
    if len(found := [id for id, batch in batches.items() if name.strip() in (id, batch.name)]) != 1:
        known = ", ".join(f"{batch.name} ({id})" for id, batch in batches.items()) or tr("none")
        raise AnnotatorError(tr("No one batch is called “{name}”. There are: {known}.", name=name, known=known))
    return found[0]


def cancel_batch(project: Project, id: str) -> int:
    """Take back all of it that has not come back, and give how many tasks that is. Returned work goes on counting."""
    with project.transaction():
        if (batch := ledger(project).batches.get(id)) is None or batch.cancelled:
            raise AnnotatorError(tr("That batch is already cancelled."))
        before, book = _loads(project).total(), ledger(project)
        done = Counter(book.responses.unit[book.responses.role.equals(batch.stage) & book.responses.labelled])
        _take_back(project, id, batch, set(book.assignments[id]))
        held = {unit for own in ledger(project).assignments[id].values() for unit in own.units}
        wanted = {
            unit: min(people, done[unit])
            for unit, people in book.wanted[id].items()
            if done[unit] and (batch.public or unit in held)
        }
        project.record(id, BatchUnits(wanted=wanted))
        project.record(id, batch.model_copy(update={"cancelled": True, "votes_each": 0}))
        return before - _loads(project).total()


def _loads(project: Project) -> Counter[str]:
    loads: Counter[str] = Counter()
    for assignments in ledger(project).assignments.values():
        loads.update({name: len(each.units) for name, each in assignments.items()})
    return loads


def _usual_team(project: Project, batch: str) -> list[str]:
    """Crowd work stays with the crowd, and the rest with the trained."""
    people = people_of(project)
    kinds = {people[name].source == "crowd" for name in ledger(project).assignments[batch] if name in people}
    return [name for name, each in people.items() if each.active and (each.source == "crowd") in kinds]


def _unsettled(project: Project, batches: list[str]) -> dict[str, int]:
    settled, wanted = {*adjudications(project), *hidden_gold(project)}, defaultdict[str, int](int)
    for id in batches:
        for unit, people in ledger(project).wanted[id].items():
            wanted[unit] = max(people, wanted[unit])
    return {unit: people for unit, people in wanted.items() if unit not in settled}


def _unfinished(project: Project, batch: str, holdings: Holdings) -> dict[str, list[str]]:
    return {
        name: [unit for unit in assignment.units if (name, unit) not in holdings.answered]
        for name, assignment in ledger(project).assignments[batch].items()
    }


def _take_back(project: Project, id: str, batch: Batch, gone: set[str]) -> None:
    """All that they have not answered, hidden checks included."""
    book = ledger(project)
    if not gone & book.assignments[id].keys():
        return
    answered = set(
        zip(*book.responses[book.responses.annotator.among(gone) & book.responses.answered].task, strict=True)
    )
    changed = {}
    for name in gone & book.assignments[id].keys():
        own = book.assignments[id][name]
        units, gold, repeats = (
            tuple(unit for unit in given if (name, unit, role) in answered)
            for given, role in ((own.units, batch.stage), (own.gold, "production"), (own.repeats, "repeat"))
        )
        changed[AssignmentOf(id, name)] = Assignment(units=units, gold=gold, repeats=repeats, mixed_for=len(units))
    project.record_all(changed)


def _remove(project: Project, batch: str, units: dict[str, list[str]]) -> None:
    assignments, changed = ledger(project).assignments[batch], {}
    for name, removed in ((name, set(own)) for name, own in units.items() if own):
        kept = tuple(unit for unit in assignments[name].units if unit not in removed)
        repeats = tuple(unit for unit in assignments[name].repeats if unit not in removed)
        changed[AssignmentOf(batch, name)] = assignments[name].model_copy(
            update={"units": kept, "repeats": repeats, "mixed_for": min(assignments[name].mixed_for, len(kept))}
        )
    project.record_all(changed)


def _fill(project: Project, id: str, batch: Batch, team: list[str]) -> None:
    holdings = Holdings(project, batch.mode)
    loads = {name: len(units) for name, units in _unfinished(project, id, holdings).items()}
    if team:
        needs = holdings.needs(_unsettled(project, [id]), team)
        extend_assignments(project, id, allocate(needs, team, batch.seed, loads))


def _even(project: Project, id: str, batch: Batch, team: list[str]) -> None:
    holdings = Holdings(project, batch.mode)
    before = _unfinished(project, id, holdings)
    # In each person's own order, so that what moves is what they would reach last.
    after = {name: Lots(project, name).in_order(before.get(name, ())) for name in sorted(team)}
    even_out(after, holdings.eligible({unit for units in after.values() for unit in units}, team))
    _remove(project, id, {name: list(set(before.get(name, ())) - set(units)) for name, units in after.items()})
    extend_assignments(project, id, {name: set(units) - set(before.get(name, ())) for name, units in after.items()})
