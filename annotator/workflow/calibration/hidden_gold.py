"""Making hidden gold from the project's own answers, and what would let annotators recognize it."""

import random
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from itertools import combinations

from annotator.domain.base import Mode, Scores, Verdict, content_id
from annotator.domain.calibration import Gold
from annotator.domain.content import Answer, Item, pair_key
from annotator.domain.gate import VERDICT_NAMES
from annotator.domain.records import Adjudication, HiddenGold
from annotator.domain.rubric import Rubric
from annotator.domain.transcript import Output
from annotator.domain.work import mode_of, sides, unordered
from annotator.errors import AnnotatorError
from annotator.i18n import tr
from annotator.store.project import Project
from annotator.workflow.project.calibration_state import current_calibration
from annotator.workflow.project.decisions import hidden_gold, set_hidden_gold
from annotator.workflow.project.ledger import ledger
from annotator.workflow.project.rubric import current_rubric


@dataclass(frozen=True)
class Check:
    """An answer or pair that is hidden gold, or could be made so."""

    unit: str
    item: Item
    answers: tuple[Answer, ...]
    gold: HiddenGold | None
    """Only the scores that still stand under the rubric."""
    incomplete: bool
    """The rubric has changed since, so some of its dimensions lack gold."""
    warning: str

    @property
    def note(self) -> str:
        return tr("The rubric has changed: score it again.") if self.incomplete else self.warning

    def gold_text(self, rubric: Rubric) -> str | None:
        return gold_in_brief(self.gold.scores, self.gold.verdict, rubric) if self.gold else None


def gold_in_brief(scores: Scores, verdict: Verdict | None, rubric: Rubric) -> str:
    shown = (each.show(scores[each.key]) for each in rubric.dimensions if each.key in scores)
    return tr(VERDICT_NAMES[verdict]) if verdict else " · ".join(shown)


def unit_named(project: Project, item: str, system: str, system_b: str | None = None) -> str:
    keys = {name: project.content.key_of(item, name) for name in (system, system_b) if name is not None}
    found = project.content.answers(keys.values())
    for name, key in keys.items():
        if key not in found or found[key].text is None:
            raise AnnotatorError(
                tr("The project has no text of {system}'s answer to “{item}”.", system=name, item=item)
            )
    if system == system_b:
        raise AnnotatorError(tr("A pair needs two different systems."))
    return keys[system] if system_b is None else pair_key(keys[system], keys[system_b])


def checks(project: Project) -> list[Check]:
    """The hidden gold made so far, with any that a change of the rubric has outdated."""
    return _described(project, [unit for unit, gold in project.current(HiddenGold).items() if gold.stands])


def check_for(project: Project, unit: str) -> Check:
    return _described(project, [unordered(unit)])[0]


def remove_checks(project: Project, units: Collection[str]) -> None:
    with project.transaction():
        for unit in units:
            set_hidden_gold(project, unit)


def next_candidate(project: Project, mode: Mode, passed: Collection[str] = ()) -> Check | None:
    """An answer or pair to score next, from the items least used so far. `passed` are units not to offer again.

    Work that no one has been given comes first: a check is wasted on someone who already has that answer.
    """
    book, taken = ledger(project), {*hidden_gold(project), *passed}
    given = {unit for batch in book.assignments.values() for each in batch.values() for unit in each.units}
    discussed = discussed_units(project)
    by_item = defaultdict(list)
    for key, row in book.answers.items():
        if row.length is not None and not row.is_calibration and row.item not in book.dropped_items:
            by_item[row.item].append(key)
    uses = dict.fromkeys(by_item, 0)
    for unit in taken:
        if (item := book.row(unit).item) in uses:
            uses[item] += 1
    chance, best = random.Random(len(taken)), None
    for item in sorted(by_item, key=lambda item: (uses[item], content_id(item))):
        keys = sorted(by_item[item])
        units = keys if mode == "rating" else [pair_key(*pair) for pair in combinations(keys, 2)]
        chance.shuffle(units)
        for unit in units:
            drawback = unit in discussed, unit in given
            if unit not in taken and (best is None or drawback < best[0]):
                best = drawback, unit
        if best and not any(best[0]):
            break
    return check_for(project, best[1]) if best else None


def _described(project: Project, units: list[str]) -> list[Check]:
    if not units:
        return []
    standing, recorded, discussed = hidden_gold(project), project.current(HiddenGold), discussed_units(project)
    rubric, calibration = current_rubric(project), current_calibration(project)
    taught = {gold_outputs(gold) for gold in calibration.examples if gold.use != "hidden"} if calibration else set()
    answers = project.content.answers({key for unit in units for key in sides(unit)})
    items = project.content.items({answer.item for answer in answers.values()})
    found = []
    for unit in units:
        own = tuple(answers[key] for key in sides(unit))
        item, gold = items[own[0].item], standing.get(unit)
        wanted = {each.key for each in rubric.dimensions_for(item.facts)} if mode_of(unit) == "rating" else set()
        incomplete = unit in recorded and recorded[unit].stands and not wanted <= set(gold.scores if gold else ())
        warning = ""
        if shown_outputs(own) in taught:
            warning = tr("This is also a study or trial example, so annotators have been shown its gold.")
        elif unit in discussed:
            warning = tr("This was in a pilot or a dispute, so annotators may already know its agreed score.")
        found.append(Check(unit, item, own, gold, incomplete, warning))
    return found


def discussed_units(project: Project) -> set[str]:
    book = ledger(project)
    piloted = {unit for id, batch in book.batches.items() if batch.stage == "pilot" for unit in book.wanted[id]}
    return piloted | {unit for unit, decision in project.current(Adjudication).items() if decision.stands}


def shown_outputs(answers: Collection[Answer]) -> frozenset[Output]:
    return frozenset(answer.output.without_reasoning() for answer in answers)


def gold_outputs(gold: Gold) -> frozenset[Output]:
    return frozenset(Output(text=each.text, steps=each.steps).without_reasoning() for each in gold.outputs)
