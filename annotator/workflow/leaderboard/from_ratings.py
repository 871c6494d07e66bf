"""Systems' scores from ratings: means by dimension and category, and the rubric's total."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from annotator.domain.dataset import Dataset
from annotator.domain.estimate import Interval
from annotator.domain.ranking import RankOptions
from annotator.domain.rubric import Dimension
from annotator.errors import Note, Remedy
from annotator.i18n import tr, tr_count
from annotator.progress import Progress
from annotator.stats.intervals import Ints, defined
from annotator.stats.ranking.battles import ENOUGH_CLUSTERS
from annotator.stats.ranking.like_for_like import like_for_like, linked_groups
from annotator.stats.ranking.sandwich import Bools, clusters_in
from annotator.stats.ranking.standings import Standings
from annotator.stats.ranking.system_means import ScoreCells, means, severities, variance_between_systems
from annotator.stats.scores import all_differ, grouped
from annotator.workflow.data.score_arrays import codes_of
from annotator.workflow.leaderboard.counted_work import (
    Counted,
    MethodResult,
    NothingToRank,
    Profile,
    check_system_count,
    coded,
    kept,
    profile_categories,
    some_of,
    standing_decisions,
)
from annotator.workflow.leaderboard.totals import CELL, TotalRule, is_reasoning, total_rule

FEW = 0.1
"""A system has too few scores on a dimension if they cover under five of its items, and under this share."""


@dataclass(frozen=True)
class AnswerScores:
    """`table` has one row for each answer and dimension, with its category, score and `repeats`."""

    table: pd.DataFrame
    severity: dict[str, dict[str, float]]
    notes: list[str]


def answer_scores(dataset: Dataset, work: Counted, options: RankOptions) -> AnswerScores:
    """Each answer's mean over its raters, so that one which drew more raters does not count for more."""
    rows, notes = kept(work.rows[[*CELL, "annotator", "category", "score"]], work.rows["score"].notna().to_numpy()), []
    rows = rows.reset_index(drop=True)
    by_rater = codes_of(rows, [*CELL, "annotator"])
    given, weight = (rows, 1) if all_differ(by_rater) else _means(rows, by_rater, ["score"])
    if repeats := len(rows) - len(given):
        notes.append(
            tr_count("{n} repeated score counts in full.", "{n} repeated scores count in full.", repeats)
            if options.repeats == "all"
            else tr_count(
                "{n} repeated score is averaged with the same rater's first.",
                "{n} repeated scores are averaged with the same rater's first.",
                repeats,
            )
        )
    given = given.assign(weight=1.0 if options.repeats == "mean" else weight)
    severity = _take_off_severity(given) if options.adjust_severity else {}
    if options.adjust_severity:
        notes.append(
            tr("Scores are adjusted for each annotator's severity, measured on the answers that they share.")
            if severity
            else tr("No two annotators scored the same answer, so nothing could be adjusted for severity.")
        )
    weighted = given.drop(columns="annotator").assign(score=given["score"] * given["weight"])
    table = _means(weighted, codes_of(given, CELL), ["score", "weight"])[0]
    table = table.assign(score=table["score"] / table["weight"]).rename(columns={"weight": "repeats"})
    if work.decisions_apply and len(decided := standing_decisions(dataset, dataset.decided_scores)):
        table = pd.concat([decided.assign(repeats=1.0)[table.columns], table]).drop_duplicates(CELL)
        notes.append(
            tr_count(
                "{n} adjudicated or gold score stands in place of the annotators' own.",
                "{n} adjudicated or gold scores stand in place of the annotators' own.",
                len(decided),
            )
        )
    keys = [each.key for each in dataset.dimensions]
    table = kept(table, (table["score"].notna() & table["dimension"].isin(keys)).to_numpy())
    if table.empty:
        raise NothingToRank(" ".join([tr("There are no ratings of named systems to rank by."), *work.notes]))
    return AnswerScores(table, severity, notes)


def _means(rows: pd.DataFrame, codes: Ints, columns: list[str]) -> tuple[pd.DataFrame, Ints]:
    """A row for each code, in order, with the means of those columns; and how many rows each has."""
    first, group = grouped(codes)
    size = np.bincount(group)
    found = {name: np.bincount(group, rows[name].to_numpy(float)) / size for name in columns}
    return rows.drop(columns=columns).take(first).reset_index(drop=True).assign(**found), size


def rank_ratings(
    dataset: Dataset,
    work: Counted,
    options: RankOptions,
    is_shown: Callable[[str], bool],
    progress: Progress,
    *,
    profiles: bool,
) -> MethodResult:
    """Systems that are not shown help to tell how hard each item is, but decide nothing else."""
    scores = answer_scores(dataset, work, options)
    table, scored = scores.table, set(scores.table["dimension"].unique())
    check_system_count(names := coded(table["system"])[1])
    shown = np.array([is_shown(name) for name in names])
    dimensions = [each for each in dataset.dimensions if each.key in scored and each.ordered and profiles]
    rule, about_rule = fair_rule(dataset, table, options, is_shown)
    points = rule.points(table)
    cells = rule.cells(points, names)

    def fit(part: ScoreCells) -> Standings:
        progress(0, 0)
        return means(part) if options.plain_means else like_for_like(part)

    by_dimension, explained = {}, {}
    for each in dimensions:
        # A dimension's own figure is on its own scale, whichever end is better.
        alone = TotalRule("mean", (each.model_copy(update={"better": "high", "weight": 1}),))
        own = alone.cells(alone.points(table), names)
        by_dimension[each.key] = profile = Profile(fit(own), alone.scale)
        explained[each.key] = defined(variance_between_systems(own, profile.standings.score))
    categories, parts = profile_categories(points["category"]) if profiles else [], {}
    if rule.total == "alignbench":
        reasoning = is_reasoning(points["category"])
        parts = {name: rows for name, rows in (("reasoning", reasoning), ("language", ~reasoning)) if rows.any()}
    counts = clusters_in(cells.system, cells.item, len(names))
    overall = Profile(fit(cells), rule.scale)
    basis = [*about_rule, *about_items(counts[shown], cells.items, options.plain_means)]
    if len(parts) == 1:
        basis.append(tr("The AlignBench total needs reasoning and language categories. Only one kind is here."))
    notes = list(scores.notes)
    if np.isnan(overall.standings.margin[shown & (counts > 0)]).any():
        notes.append(tr("A score that rests on a single item, or on a single shared one, has no interval."))
    return MethodResult(
        names=names,
        overall=overall,
        counts=counts,
        items=cells.items,
        dimensions=by_dimension,
        categories={name: Profile(fit(cells.rows(rows)), rule.scale) for name, rows in categories},
        parts={name: Profile(fit(cells.rows(rows)), rule.scale) for name, rows in parts.items()},
        explained=explained,
        severity=scores.severity,
        in_total=[each.key for each in rule.dimensions],
        basis=basis,
        notes=notes,
    )


def fair_rule(
    dataset: Dataset, table: pd.DataFrame, options: RankOptions, is_shown: Callable[[str], bool]
) -> tuple[TotalRule, list[str]]:
    """The total over the dimensions that can compare all the shown systems, and what a reader must know of it."""
    names, scored = coded(table["system"])[1], set(table["dimension"].unique())
    dimensions = [each for each in dataset.dimensions if each.key in scored and each.ordered]
    rule = total_rule(dimensions, options.total or dataset.total)
    if not rule.dimensions:
        raise NothingToRank(
            tr("No dimension that has scores counts toward the total. Give one a weight in the rubric.")
        )
    shown = np.array([is_shown(name) for name in names])
    left_out = _not_comparable(rule, rule.points(table), names, shown, options.plain_means)
    rule = replace(rule, dimensions=tuple(each for each in rule.dimensions if each.key not in left_out))
    return rule, [*_about_left_out(dimensions, left_out), *_about_rule(rule, dimensions)]


def _not_comparable(
    rule: TotalRule, points: pd.DataFrame, names: list[str], shown: Bools, plain: bool
) -> dict[str, list[str]]:
    """The dimensions that cannot compare all the systems yet, each with those that are short of it.

    If that is every dimension, none is left out, and systems are compared wherever they share one.
    """
    cells, left_out = rule.cells(points, names), {}
    items = clusters_in(cells.system, cells.item, len(names))
    ranked = shown & (items > 0)
    groups = len(set(linked_groups(cells)[ranked]))
    for each in rule.dimensions:
        own = cells.rows((points["dimension"] == each.key).to_numpy())
        # The first few scores on a new dimension would weigh as much as all the scores on an old one.
        short = ranked & (clusters_in(own.system, own.item, len(names)) < np.minimum(ENOUGH_CLUSTERS, FEW * items))
        if short.any() or (not plain and len(set(linked_groups(own)[ranked])) > groups):
            left_out[each.key] = [names[code] for code in np.flatnonzero(short)]
    return left_out if len(left_out) < len(rule.dimensions) else {}


def _about_left_out(dimensions: list[Dimension], left_out: dict[str, list[str]]) -> Iterator[str]:
    for each in dimensions:
        if systems := left_out.get(each.key):
            yield tr(
                "{name} is not in the total, because it has no scores, or too few, for {systems}.",
                name=each.label,
                systems=some_of(systems),
            )
        elif each.key in left_out:
            yield tr("{name} is not in the total, because the systems have it on different items.", name=each.label)


def about_items(counts: Ints, items: int, plain: bool) -> Iterator[str]:
    if (fewest := int(counts.min(initial=items))) == items:
        return
    if plain:
        yield tr(
            "These are plain means, and not every system was scored on all {items} items (the fewest: {fewest}). One "
            "that met easier items looks better than it is.",
            items=items,
            fewest=fewest,
        )
    else:
        yield tr(
            "Not every system was scored on all {items} items (the fewest: {fewest}), so the scores allow for how "
            "hard each one's items were.",
            items=items,
            fewest=fewest,
        )


def _about_rule(rule: TotalRule, scored: list[Dimension]) -> Iterator[str]:
    def names(dimensions: Iterable[Dimension]) -> str:
        return tr(", ").join(each.label for each in dimensions)

    counting = rule.dimensions
    if lower := names(each for each in counting if each.better == "low"):
        yield tr("Lower is better on {names}, which the total allows for.", names=lower)
    if yes := names(each for each in counting if each.better == "high" and rule.scales[each.key] == (0, 1)):
        yield tr("Yes, or 1, counts as better on {names}.", names=yes)
    if unweighted := names(each for each in scored if not each.weight):
        yield tr("The rubric leaves {names} out of the total.", names=unweighted)
    if len({each.weight for each in counting}) > 1:
        yield tr("Weights: {weights}.", weights=tr(", ").join(f"{each.label} {each.weight:g}" for each in counting))
    if rule.total == "mean" and len(set(rule.scales.values())) > 1:
        yield tr("Every dimension is put on a scale of {scale}, so that none weighs more.", scale=_ends(rule.scale))
    if rule.total == "mean" and len({each.high for each in counting if not each.declared}) > 1:
        scales = tr(", ").join(f"{each.label} {_ends(rule.scales[each.key])}" for each in counting)
        yield Note(
            tr("Without a rubric, the scales are taken to be: {scales}.", scales=scales),
            Remedy.of(tr("Give a rubric"), "rubric", blank="FILE"),
        )


def _ends(scale: Interval) -> str:
    return f"{scale[0]:g}–{scale[1]:g}"


def _take_off_severity(given: pd.DataFrame) -> dict[str, dict[str, float]]:
    taken: dict[str, dict[str, float]] = {}
    for key, rows in given.groupby("dimension"):
        rater, raters = coded(rows["annotator"])
        answer = np.asarray(rows.groupby(["item", "system"]).ngroup(), dtype=np.intp)
        severity = severities(answer, rater, rows["score"].to_numpy(float), len(raters))
        given.loc[rows.index, "score"] -= severity[rater]
        for code in np.unique(rater[np.bincount(answer)[answer] > 1]):
            taken.setdefault(raters[code], {})[str(key)] = float(severity[code])
    return taken
