"""Sharing units out among people: even loads, whole questions where possible, and every two people compared."""

import random
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import comb

# So many stretches of work for each two people, before questions are split to make more.
_STRETCHES_A_PAIR = 3


@dataclass(frozen=True)
class Need:
    unit: str
    item: str
    people: int
    """How many more should label it."""
    eligible: frozenset[str]
    """Those who may be given it: not anyone who has it already."""


def allocate(
    needs: Sequence[Need], people: Sequence[str], seed: int, loads: Mapping[str, int] | None = None
) -> dict[str, list[str]]:
    """Each person's new units. A unit with too few eligible people gets all of those."""
    chance = random.Random(seed)
    load, shared = Counter(loads or {}), Counter[frozenset[str]]()
    given: dict[str, list[str]] = {name: [] for name in sorted(people)}
    for need, units in _stretches(needs, len(people), chance):
        candidates = sorted(need.eligible)
        chance.shuffle(candidates)
        chosen: list[str] = []
        for _ in range(min(need.people, len(candidates))):
            best = min(
                candidates, key=lambda name: load[name] + sum(shared[frozenset((name, other))] for other in chosen)
            )
            candidates.remove(best)
            chosen.append(best)
        for name in chosen:
            given[name] += units
            load[name] += len(units)
        for pair in combinations(chosen, 2):
            shared[frozenset(pair)] += len(units)
    even_out(given, {need.unit: need.eligible for need in needs}, loads)
    return given


def _stretches(needs: Sequence[Need], people: int, chance: random.Random) -> list[tuple[Need, list[str]]]:
    """Answers to one question that can go to the same people, in random order with the hardest to place first."""
    alike: dict[object, list[Need]] = defaultdict(list)
    for need in sorted(needs, key=lambda need: need.unit):
        alike[need.item, need.people, need.eligible].append(need)
    comparisons = sum(comb(need.people, 2) for need in needs)
    longest = max(1, comparisons // (_STRETCHES_A_PAIR * comb(people, 2))) if comparisons and people > 1 else len(needs)
    stretches = []
    for group in alike.values():
        chance.shuffle(group)
        for start in range(0, len(group), longest):
            stretches.append((group[0], [need.unit for need in group[start : start + longest]]))
    chance.shuffle(stretches)
    return sorted(stretches, key=lambda stretch: (len(stretch[0].eligible), -stretch[0].people))


def even_out(
    movable: dict[str, list[str]], eligible: Mapping[str, frozenset[str]], fixed: Mapping[str, int] | None = None
) -> None:
    """Move units from the ends of the longest lists until loads differ by one, or nothing more may move."""
    stuck: set[tuple[str, str]] = set()
    while True:
        load = {name: len(units) + (fixed or {}).get(name, 0) for name, units in movable.items()}
        gaps = ((load[a] - load[b], a, b) for a in load for b in load if load[a] - load[b] > 1 and (a, b) not in stuck)
        gap, heavy, light = max(gaps, default=(0, "", ""))
        if not gap:
            return
        # No further than the mean, so that a unit seldom moves twice.
        mean = sum(load.values()) / len(load)
        count = max(1, min(gap // 2, int(abs(load[heavy] - mean)), int(abs(mean - load[light]))))
        held = set(movable[light])
        moving = [unit for unit in movable[heavy] if light in eligible[unit] and unit not in held][-count:]
        if not moving:
            stuck.add((heavy, light))
        leaving = set(moving)
        movable[heavy] = [unit for unit in movable[heavy] if unit not in leaving]
        movable[light] += moving
