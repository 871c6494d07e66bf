"""The leaderboard of a dataset, by any method, under its arena policy."""

from dataclasses import replace
from typing import cast

import numpy as np
import pandas as pd

from annotator.domain.arena import Arena
from annotator.domain.dataset import Dataset, found_faults
from annotator.domain.estimate import Estimate
from annotator.domain.ranking import (
    METHOD_NAMES,
    SOURCE_NAMES,
    TOTAL_NAMES,
    VOTE_METHODS,
    Listing,
    Ranking,
    RankMethod,
    RankOptions,
    Separation,
    SystemScore,
)
from annotator.errors import AnnotatorError
from annotator.i18n import tr, tr_count
from annotator.progress import Progress, no_progress
from annotator.stats.intervals import Ints, defined
from annotator.stats.ranking import bradley_terry
from annotator.workflow.data.picked import without_picked
from annotator.workflow.leaderboard.counted_work import (
    MethodResult,
    NothingToRank,
    Profile,
    about_systems,
    counted_work,
    some_of,
)
from annotator.workflow.leaderboard.from_marks import rank_marks
from annotator.workflow.leaderboard.from_ratings import rank_ratings
from annotator.workflow.leaderboard.from_votes import counted_votes, rank_votes
from annotator.workflow.leaderboard.totals import CELL

DEFAULTS = RankOptions()


def rank(
    dataset: Dataset, options: RankOptions = DEFAULTS, progress: Progress = no_progress, *, profiles: bool = True
) -> Ranking:
    """Rank the systems, best first. Raises `NothingToRank` where no work of the kind asked for counts.

    Every counted vote informs the scores, but only systems that the arena policy lists are named. Without
    `profiles`, ratings give no scores by dimension or category, which saves half the time.
    """
    method = chosen_method(dataset, options)
    total = (options.total or dataset.total) if method == "mean" else None
    dataset, about_picked = without_picked(dataset)
    work, by_votes = counted_work(work_for(dataset, method), options), method in VOTE_METHODS
    if not by_votes:
        work = replace(work, notes=[*about_picked, *work.notes])
    arena, preliminary = dataset.arena, set[str]()

    def is_shown(name: str, votes: int | None = None) -> bool:
        return options.include_unlisted or name in options.reveal or arena.status(name, votes)[0] == "listed"

    if method == "mean":
        outcome = rank_ratings(dataset, work, options, is_shown, progress, profiles=profiles)
        count = int(work.rows["score"].count())
    elif method == "errors":
        outcome = rank_marks(dataset, work, options, is_shown)
        count = int((found_faults(work.rows) & work.rows["complete"]).sum())
    else:
        votes = counted_votes(dataset, work, options, in_time_order=method == "elo")
        outcome, count = rank_votes(dataset, votes, method, options, progress), len(votes.rows)
        preliminary = _preliminary(arena, votes.rows)

    played = dict(zip(outcome.names, outcome.counts.tolist(), strict=True)) if by_votes else {}
    statuses = {
        name: arena.status(name, played.get(name, 0) if by_votes else None)
        for name in sorted({*outcome.names, *arena.entries})
    }
    shown = [code for code, name in enumerate(outcome.names) if is_shown(name, played.get(name))]
    scored = _system_scores(outcome, np.array(shown), method) if shown else []
    systems = [
        replace(
            each,
            status=statuses[each.system][0],
            alias=arena.entry(each.system).alias if statuses[each.system][0] == "unreleased" else "",
            preliminary=each.system in preliminary,
        )
        for each in scored
    ]
    notes = [*work.notes, *outcome.notes, *_cautions(outcome, systems)]
    if hidden := len(outcome.names) - len(shown):
        notes.append(
            tr_count(
                "The arena policy keeps {n} system off this leaderboard.",
                "The arena policy keeps {n} systems off this leaderboard.",
                hidden,
            )
        )
    return Ranking(
        method=method,
        title=tr(TOTAL_NAMES[total] if total and total != "mean" else METHOD_NAMES[method]),
        raters=work.raters,
        total=total,
        systems=tuple(systems),
        count=count,
        items=outcome.items,
        dimension_names={each.key: each.label for each in dataset.dimensions if each.key in outcome.dimensions},
        separation=_separation(outcome, shown),
        severity=outcome.severity,
        style_effects=outcome.style_effects,
        unlisted=tuple(
            Listing(name, *status) for name, status in statuses.items() if status[0] not in ("listed", "unreleased")
        ),
        left_out=work.left_out,
        plain_means=options.plain_means,
        in_total=tuple(outcome.in_total),
        basis=(*_about_groups(systems, method), *outcome.basis),
        notes=tuple(notes),
    )


def work_for(dataset: Dataset, method: RankMethod | None) -> pd.DataFrame:
    """The table that a method ranks by."""
    if method == "mean":  # only the columns that it needs, since every choice of rows copies them
        return dataset.ratings[[*CELL, "category", "score", "annotator", "kind", "source", "left_out"]]
    return dataset.marks if method == "errors" else dataset.votes


def available_methods(dataset: Dataset) -> list[RankMethod]:
    """The methods that the data allows, the default first. People's work comes before judges'."""
    offers: list[tuple[list[RankMethod], pd.DataFrame, pd.DataFrame]] = [
        (["mean"], dataset.ratings, dataset.decided_scores),
        (list(VOTE_METHODS), dataset.votes, dataset.decided_votes),
        (["errors"], dataset.marks[dataset.marks["complete"]], dataset.marks.iloc[:0]),
    ]
    found = []
    for methods, rows, decided in offers:
        if (named := about_systems(rows)).any() or about_systems(decided).any():
            counts = named & (rows["left_out"] == "").to_numpy()
            found.append(((not (counts & (rows["kind"] == "person").to_numpy()).any(), not counts.any()), methods))
    return [method for _, methods in sorted(found, key=lambda each: each[0]) for method in methods]


def main_methods(dataset: Dataset) -> list[RankMethod]:
    """One for each kind of work that there is: ratings, votes and marks."""
    return [method for method in available_methods(dataset) if method == "bt" or method not in VOTE_METHODS]


def chosen_method(dataset: Dataset, options: RankOptions) -> RankMethod:
    """The method asked for or implied. An option that it would ignore is an error."""
    for_bt = options.style_control or options.reweight or options.intervals == "bootstrap"
    for_mean = options.adjust_severity or options.total is not None
    if options.plain_means and (options.method or next(iter(available_methods(dataset)), None)) != "errors":
        for_mean = True
    method = options.method or (
        "bt" if for_bt else "mean" if for_mean else next(iter(available_methods(dataset)), None)
    )
    if method is None:
        raise NothingToRank(tr("There are no ratings or votes of named systems to rank by."))
    if method not in METHOD_NAMES:
        raise AnnotatorError(tr("“{name}” is not a method. Use: {known}.", name=method, known=", ".join(METHOD_NAMES)))
    if options.source and options.source not in SOURCE_NAMES:
        known = ", ".join(SOURCE_NAMES)
        raise AnnotatorError(tr("“{name}” is not a kind of voter. Use: {known}.", name=options.source, known=known))
    if for_bt and method != "bt":
        raise AnnotatorError(tr("Style control, reweighting and bootstrap intervals are options of Bradley–Terry."))
    if for_mean and method != "mean":
        raise AnnotatorError(tr("Totals, plain means and the severity adjustment are options of mean scores."))
    return method


def _system_scores(outcome: MethodResult, shown: Ints, method: RankMethod) -> list[SystemScore]:
    shown = shown[np.isfinite(outcome.overall.standings.score[shown])]
    standings = outcome.overall.standings.only(shown)
    if method == "bt" and len(shown) < len(outcome.names):
        # Ratings add up to a known sum, from which a reader could work out a hidden system's.
        standings = standings.centred_on(bradley_terry.CENTRE)
    overall, ranks, (best, worst) = (
        replace(outcome.overall, standings=standings),
        standings.ranks,
        standings.rank_ranges,
    )
    order = np.lexsort((ranks, standings.group, -np.bincount(standings.group)[standings.group])).tolist()
    numbers = {group: number for number, group in enumerate(dict.fromkeys(standings.group[order]), 1)}
    strengths = bradley_terry.strengths(standings) if method == "bt" else None

    def scores_of(profiles: dict[str, Profile], code: int) -> dict[str, Estimate]:
        return {key: each.scored(code) for key, each in profiles.items() if np.isfinite(each.standings.score[code])}

    systems = []
    for place, following in zip(order, [*order[1:], None], strict=False):
        code, estimate = shown[place], overall.scored(place)
        last = following is None or standings.group[following] != standings.group[place]
        systems.append(
            SystemScore(
                system=outcome.names[code],
                rank=int(ranks[place]),
                score=cast(float, estimate.value),
                ci=estimate.ci,
                rank_range=(int(best[place]), int(worst[place])),
                apart_from_next=None if last else bool(standings.ahead[place, following]),
                group=numbers[standings.group[place]],
                count=int(outcome.counts[code]),
                dimensions=scores_of(outcome.dimensions, code),
                categories=scores_of(outcome.categories, code),
                parts=scores_of(outcome.parts, code),
                strength=None if strengths is None else float(strengths[place]),
            )
        )
    return systems


def _separation(outcome: MethodResult, shown: list[int]) -> dict[str, Separation]:
    """Over the systems shown: the spread would otherwise give away a hidden leader's score."""
    found = {}
    for key, profile in outcome.dimensions.items():
        standings = profile.standings.only(np.array(shown, dtype=np.intp))
        if len(scores := standings.score[np.isfinite(standings.score)]):
            found[key] = Separation(float(np.ptp(scores)), defined(standings.share_apart), outcome.explained[key])
    return found


def _preliminary(arena: Arena, votes: pd.DataFrame) -> set[str]:
    """The systems that rest on votes from before their release. A vote with no time cannot be shown to be fresh."""
    marked = set()
    for system, entry in arena.entries.items():
        if entry.release_time is not None:
            fresh = votes["at"][(votes["system_a"] == system) | (votes["system_b"] == system)] >= entry.release_time
            if not fresh.all() and fresh.sum() < arena.policy.fresh_votes:
                marked.add(system)
    return marked


def _about_groups(systems: list[SystemScore], method: RankMethod) -> list[str]:
    if (count := len({each.group for each in systems})) < 2:
        return []
    if method not in VOTE_METHODS:
        text = tr(
            "The systems form {count} groups that share no scored item, so the groups cannot be compared. Each is "
            "ranked on its own. Have some items scored for all of them.",
            count=count,
        )
    else:
        text = tr(
            "The systems form {count} groups that never met, so the groups cannot be compared. Each is ranked on "
            "its own. Collect votes between them.",
            count=count,
        )
    return [text]


def _cautions(outcome: MethodResult, systems: list[SystemScore]) -> list[str]:
    notes = []
    if one_sided := [each.system for each in systems if each.system in outcome.one_sided]:
        notes.append(
            tr(
                "Unbeaten or winless against the rest: {names}. One imagined tie keeps such a rating finite, and its "
                "interval is wide.",
                names=some_of(one_sided),
            )
        )
    if preliminary := [each.system for each in systems if each.preliminary]:
        notes.append(tr("Preliminary, resting on votes from before release: {names}.", names=some_of(preliminary)))
    return notes
