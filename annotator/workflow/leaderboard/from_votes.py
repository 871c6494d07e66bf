"""Systems' scores from votes: Bradley–Terry, points or Elo."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from annotator.domain.base import ANONYMOUS, VERDICT
from annotator.domain.dataset import VOTE_COLUMNS, Dataset, table
from annotator.domain.ranking import STYLE_NAMES, RankMethod, RankOptions
from annotator.errors import AnnotatorError
from annotator.i18n import tr, tr_count
from annotator.progress import Progress
from annotator.stats.intervals import Floats, Ints
from annotator.stats.ranking import bradley_terry
from annotator.stats.ranking.battles import ENOUGH_CLUSTERS, TIE, Battles, pair_weights, points
from annotator.stats.ranking.elo import elo
from annotator.stats.ranking.sandwich import Bools
from annotator.stats.ranking.standings import Standings
from annotator.stats.scores import grouped
from annotator.workflow.data.score_arrays import PAIR, codes_of, with_sides_in_order
from annotator.workflow.leaderboard.counted_work import (
    Counted,
    MethodResult,
    NothingToRank,
    Profile,
    check_system_count,
    coded,
    kept,
    profile_categories,
    standing_decisions,
)

OUTCOMES = {"a": 1.0, "b": 0.0, "both_good": TIE, "both_bad": TIE, "tie": TIE}
SHARE = (0.0, 1.0)
_REPEAT_KEY = [*PAIR, "annotator"]
_UNREAD = ["verdict", "kind", "source", "batch", "stage", "role", "repeat", "seconds", "comment", "left_out", "gold"]


@dataclass(frozen=True)
class Votes:
    """`battles` runs parallel to `rows`."""

    rows: pd.DataFrame
    battles: Battles
    names: list[str]
    items: int
    notes: list[str]


def counted_votes(dataset: Dataset, work: Counted, options: RankOptions, *, in_time_order: bool = False) -> Votes:
    rows, notes = work.rows.assign(outcome=outcomes(work.rows)), []
    again = ((rows["repeat"] > 0) & (rows["annotator"] != ANONYMOUS)).to_numpy()
    # Only the columns that a ranking reads: on a large file, each copy of the rest costs more than the fit.
    rows = rows.drop(columns=_UNREAD)
    if options.repeats == "mean" and again.any():
        notes.append(
            tr_count(
                "{n} repeated vote is averaged with the same voter's first.",
                "{n} repeated votes are averaged with the same voter's first.",
                int(again.sum()),
            )
        )
        rows = _with_repeats_averaged(rows, again)
    if work.decisions_apply and len(decided := standing_decisions(dataset, dataset.decided_votes)):
        rows = _with_decisions(rows, decided)
        notes.append(
            tr_count(
                "{n} adjudicated or gold verdict stands in place of the voters' own.",
                "{n} adjudicated or gold verdicts stand in place of the voters' own.",
                len(decided),
            )
        )
    if own := int((itself := (rows["system_a"] == rows["system_b"]).to_numpy()).sum()):
        notes.append(
            tr_count(
                "Left out: {n} vote between a system and itself.",
                "Left out: {n} votes between a system and itself.",
                own,
            )
        )
    if (rows := kept(rows, ~itself)).empty:
        raise NothingToRank(" ".join([tr("There are no votes to rank by."), *work.notes, *notes]))
    if in_time_order:
        rows = rows.sort_values("at", kind="stable", na_position="first")

    (first, left), (second, right), (item, items) = (coded(rows[name]) for name in ("system_a", "system_b", "item"))
    check_system_count(names := sorted({*left, *right}))
    first, second = np.searchsorted(names, left)[first], np.searchsorted(names, right)[second]
    too_few = len(items) < ENOUGH_CLUSTERS
    if too_few and not options.independent:
        notes.append(tr("The votes cover too few items to cluster by, so the intervals hold for these items only."))
    cluster = np.arange(len(rows)) if options.independent or too_few else item
    battles = Battles(first, second, rows["outcome"].to_numpy(float), cluster, len(names))
    return Votes(rows, battles, names, len(items), notes)


def outcomes(votes: pd.DataFrame) -> Floats:
    """What the first system earned. An unknown verdict is an error, never a tie."""
    codes, verdicts = pd.factorize(votes[VERDICT], use_na_sentinel=False)
    if unknown := [verdict for verdict in verdicts if verdict not in OUTCOMES]:
        raise AnnotatorError(
            tr("“{verdict}” is not a verdict. Use: {known}.", verdict=unknown[0], known=", ".join(OUTCOMES))
        )
    return np.array([OUTCOMES[verdict] for verdict in verdicts])[codes]


def with_outcomes(votes: pd.DataFrame) -> pd.DataFrame:
    """The votes with sides in order and the outcome as `score`. Both kinds of tie are one, as in every ranking."""
    votes = with_sides_in_order(votes)
    if "gold" in votes:
        votes = votes.assign(gold=votes["gold"].map(OUTCOMES).astype(float))
    return votes.assign(score=outcomes(votes))


def rank_votes(
    dataset: Dataset, votes: Votes, method: RankMethod, options: RankOptions, progress: Progress
) -> MethodResult:
    battles, random = votes.battles, np.random.default_rng(options.seed)
    notes, one_sided, effects = list(votes.notes), [], {}
    style = _style_covariates(dataset, votes.rows, notes) if options.style_control else {}

    def points_in(rows: Bools) -> Profile:
        progress(0, 0)
        playing, part = _among_those_playing(battles, rows)
        if method == "points":
            return _category_profile(battles, playing, points(part))
        weights = pair_weights(part) if options.reweight else None
        fit = bradley_terry.fit(part, weights, tuple(each[rows] for each in style.values()))
        return _category_profile(battles, playing, bradley_terry.expected_points(fit.standings))

    if method == "points":
        overall = Profile(points(battles), SHARE)
    elif method == "elo":
        overall = Profile(elo(battles, random, progress))
        notes.append(tr("Elo depends on the order of the votes. Its intervals show what other orders would give."))
    else:
        fit = bradley_terry.fit(
            battles,
            pair_weights(battles) if options.reweight else None,
            tuple(style.values()),
            bootstrap=random if options.intervals == "bootstrap" else None,
            progress=progress,
        )
        overall = Profile(fit.standings)
        one_sided = [votes.names[code] for code in np.flatnonzero(fit.one_sided)]
        effects = {name: Profile(fit.style_effects).scored(place) for place, name in enumerate(style)}
    return MethodResult(
        names=votes.names,
        overall=overall,
        counts=battles.games.round().astype(np.intp),
        items=votes.items,
        categories={name: points_in(rows) for name, rows in profile_categories(votes.rows["category"])},
        style_effects=effects,
        one_sided=one_sided,
        notes=notes,
    )


def feature_by_side(dataset: Dataset, votes: pd.DataFrame, feature: str) -> tuple[Floats, Floats]:
    """A count, such as length, for each vote's two answers: from the votes' own columns, or else from the answers."""

    def side(letter: str) -> Floats:
        column = f"{feature}_{letter}"
        values = votes[column].to_numpy(float) if column in votes else np.full(len(votes), np.nan)
        if feature in dataset.answers and len(dataset.answers) and np.isnan(values).any():
            known = dataset.answers.groupby(["item", "system"])[feature].first()
            found = known.reindex(pd.MultiIndex.from_frame(votes[["item", f"system_{letter}"]])).to_numpy(float)
            values = np.where(np.isnan(values), found, values)
        return values

    return side("a"), side("b")


def _style_covariates(dataset: Dataset, votes: pd.DataFrame, notes: list[str]) -> dict[str, Floats]:
    sides = {feature: feature_by_side(dataset, votes, feature) for feature in STYLE_NAMES}
    unknown = int(np.isnan(np.add(*sides["length"])).sum())
    if unknown == len(votes):
        raise AnnotatorError(tr("Style control needs the answers' texts, or the columns length_a and length_b."))
    covariates = {feature: bradley_terry.style_covariate(*counts) for feature, counts in sides.items()}
    varying = {feature: covariate for feature, covariate in covariates.items() if covariate.any()}
    features = ", ".join(tr(STYLE_NAMES[feature]) for feature in varying) or tr("none")
    notes.append(tr("Style features held equal: {features}.", features=features))
    if unknown:
        notes.append(
            tr_count(
                "{n} vote has answers of unknown style, taken as alike.",
                "{n} votes have answers of unknown style, taken as alike.",
                unknown,
            )
        )
    return varying


def _with_repeats_averaged(rows: pd.DataFrame, again: Bools) -> pd.DataFrame:
    voter = codes_of(rows, ["annotator"])
    near = np.flatnonzero(np.isin(voter, voter[again]))  # the few voters who repeat themselves have few rows
    first, group = grouped(codes_of(rows[_REPEAT_KEY].take(near), _REPEAT_KEY))
    outcome, kept_rows = rows["outcome"].to_numpy(copy=True), np.ones(len(rows), dtype=bool)
    outcome[near[first]] = np.bincount(group, outcome[near]) / np.bincount(group)
    kept_rows[near] = first[group] == np.arange(len(near))
    return rows.drop(columns="annotator").assign(outcome=outcome)[kept_rows]


def _with_decisions(rows: pd.DataFrame, decided: pd.DataFrame) -> pd.DataFrame:
    """Each vote on a decided pair takes the decided verdict. A pair with no vote that counts, counts once."""
    decided = decided.assign(outcome=outcomes(decided))
    turned = decided.assign(system_a=decided["system_b"], system_b=decided["system_a"], outcome=1 - decided["outcome"])
    ruling = pd.concat([decided, turned]).groupby(PAIR)["outcome"].first()
    voted = pd.MultiIndex.from_frame(rows[PAIR])
    ruled = ruling.reindex(voted).to_numpy()
    rows = rows.assign(outcome=np.where(np.isnan(ruled), rows["outcome"], ruled))
    has_votes = [pd.MultiIndex.from_frame(each[PAIR]).isin(voted) for each in (decided, turned)]
    alone = decided[~np.logical_or(*has_votes)]
    return pd.concat([rows, table(VOTE_COLUMNS, alone)], ignore_index=True) if len(alone) else rows


def _among_those_playing(battles: Battles, rows: Bools) -> tuple[Ints, Battles]:
    playing, codes = np.unique([battles.first[rows], battles.second[rows]], return_inverse=True)
    return playing, Battles(codes[0], codes[1], battles.outcome[rows], battles.cluster[rows], len(playing))


def _category_profile(battles: Battles, playing: Ints, part: Standings) -> Profile:
    """Figures of systems that no vote in the category links cannot stand side by side, so the largest set is kept."""
    size, whole = np.bincount(part.group)[part.group], battles.group[playing]
    largest = [part.group[whole == label][size[whole == label].argmax()] for label in np.unique(whole)]
    place = np.searchsorted(playing, np.arange(battles.systems)).clip(max=len(playing) - 1)
    spread = part.only(place)
    shown = (playing[place] == np.arange(battles.systems)) & np.isin(spread.group, largest)
    return Profile(replace(spread, score=np.where(shown, spread.score, np.nan)), SHARE)
