"""A review in plain words: what was found, the evidence for it, and what to do next."""

from collections import defaultdict
from collections.abc import Iterator
from typing import get_args

from annotator.i18n import marked, sentences, tr, tr_count
from annotator.workflow.agreement.behind import Behind
from annotator.workflow.agreement.dimensions import TENTATIVE, DimensionAgreement
from annotator.workflow.agreement.finding import Finding, Tone
from annotator.workflow.agreement.findings_people import about_people
from annotator.workflow.agreement.review import Review

LEAST_CONFUSED_SCORES = 6
WEAK_GROUP_GAP = 0.15
MOST_WEAK_GROUPS = 3
SKEWED = 0.75
_MORE_OVERLAP = marked("Give more items to a second person. A few answers from many items tell the most.")
_STATES: dict[str, tuple[Tone, str, str]] = {
    "reliable": ("good", marked("Labels on {dimension} are reliable."), marked("They can be used as they are.")),
    "tentative": (
        "info",
        marked("Labels on {dimension} support only tentative conclusions."),
        marked("Say so where you report them, and adjudicate the widest disagreements."),
    ),
    "at_least_tentative": (
        "info",
        marked("Labels on {dimension} are at least tentative; more overlap may show them reliable."),
        _MORE_OVERLAP,
    ),
    "more_overlap_needed": (
        "warn",
        marked("More overlap is needed to tell whether labels on {dimension} can be trusted."),
        _MORE_OVERLAP,
    ),
    "looks_unreliable": (
        "warn",
        marked("Agreement on {dimension} looks too low to rely on, but more overlap is needed to be sure."),
        marked("Go through the disagreements with the team, then have more items scored by two people."),
    ),
    "unreliable": (
        "bad",
        marked("Agreement on {dimension} is too low to rely on."),
        marked("Go through the disagreements with the team and revise the guidelines before more is scored."),
    ),
    "no_overlap": ("warn", marked("Agreement on {dimension} cannot be measured."), _MORE_OVERLAP),
}
_MORE_ITEMS = marked("Every answer already has two raters, so score more items. A few answers from each are enough.")
_WHERE_ALL_IS_SHARED = {
    "at_least_tentative": (
        marked("Labels on {dimension} are at least tentative; more items may show them reliable."),
        _MORE_ITEMS,
    ),
    "more_overlap_needed": (
        marked("More items are needed to tell whether labels on {dimension} can be trusted."),
        _MORE_ITEMS,
    ),
    "looks_unreliable": (
        marked("Agreement on {dimension} looks too low to rely on, but more items are needed to be sure."),
        marked("Go through the disagreements with the team, then score more items."),
    ),
}
_WEAK_GROUP = {
    "batch": (
        marked("Agreement on {dimension} is lower in the batch {name}."),
        marked("Check who worked on that batch, and whether its answers differ from the rest."),
    ),
    "category": (
        marked("Agreement on {dimension} is lower in the category {name}."),
        marked("Add guidance and a worked example for this category, or give it to people who know the subject."),
    ),
    "period": (
        marked("Agreement on {dimension} has fallen since {name}."),
        marked("Go through recent disagreements with the team, to bring standards together again."),
    ),
}


def findings(review: Review) -> list[Finding]:
    """The most pressing first."""
    scored = [each for each in review.dimensions.values() if each.ratings]
    scored.sort(key=lambda each: each.judged_value or 0)
    found = [
        *_trust(scored),
        *about_people(review),
        *(finding for each in scored for finding in _confusion(review, each)),
        *_weak_groups(review),
        *_far_apart(review),
    ]
    return sorted(found, key=lambda each: get_args(Tone).index(each.tone))


def _trust(dimensions: list[DimensionAgreement]) -> Iterator[Finding]:
    """Dimensions in the same state share one finding, so that they do not crowd out the rest."""
    by_state = defaultdict(list)
    for each in dimensions:
        if each.nearly_constant:
            yield _nearly_constant(each)
        else:
            by_state[_state(each), each.needs_items and each.verdict == "more_overlap_needed"].append(each)
    for (state, needs_items), same in by_state.items():
        tone, text, step = _STATES[state]
        if needs_items:
            text, step = _WHERE_ALL_IS_SHARED[state]
        keys = tuple(each.key for each in same)
        if len(same) == 1 or state == "no_overlap":
            evidence = _evidence(same[0])
        else:
            alphas = "; ".join(f"{each.label} {each.coefficients.alpha.show()}" for each in same)
            reasons = dict.fromkeys(each.reason for each in same)
            evidence = sentences(tr("Alpha: {figures}.", figures=alphas), *reasons, *map(_skew, same))
        text = tr(text, dimension=tr(", ").join(each.label for each in same))
        behind = Behind(dimension=keys[0] if len(keys) == 1 else "") if same[0].units else None
        yield Finding(state, tone, text, evidence, tr(step), behind, keys)


def _state(each: DimensionAgreement) -> str:
    if not each.units:
        return "no_overlap"
    if each.verdict != "more_overlap_needed":
        return each.verdict
    if each.too_low:
        return "looks_unreliable"
    return "at_least_tentative" if each.ci and each.ci[0] >= TENTATIVE else "more_overlap_needed"


def _evidence(each: DimensionAgreement) -> str:
    if not each.units:
        return each.reason
    figures = tr_count(
        "Alpha is {alpha} on {n} shared answer; raw agreement is {raw}.",
        "Alpha is {alpha} on {n} shared answers; raw agreement is {raw}.",
        each.units,
        alpha=each.coefficients.alpha.show(),
        raw=f"{each.raw:.0%}",
    )
    return sentences(figures, each.reason, _skew(each))


def _skew(each: DimensionAgreement) -> str:
    if not each.too_low or (each.commonest_share or 0) < SKEWED:
        return ""
    return tr(
        "On {dimension}, {share} of the scores are {score}; people differ on which answers deserve another.",
        dimension=each.label,
        share=f"{each.commonest_share:.0%}",
        score=each.commonest,
    )


def _nearly_constant(each: DimensionAgreement) -> Finding:
    evidence = tr(
        "{share} of the shared scores are {score}. AC2, which allows for that, is {ac2}.",
        share=f"{each.commonest_share:.0%}",
        score=each.commonest,
        ac2=each.coefficients.ac2.show(),
    )
    return Finding(
        "nearly_constant",
        "info",
        says_little(each),
        each.reason if each.alpha is None else evidence,
        tr("Judge it by raw agreement and AC2. To test it properly, add answers that deserve other scores."),
        Behind(dimension=each.key),
    )


def says_little(each: DimensionAgreement) -> str:
    return tr(
        "Nearly all {dimension} scores are {score}, so alpha says little here; raw agreement is {raw}.",
        dimension=each.label,
        score=each.commonest,
        raw=f"{each.raw:.0%}",
    )


def _confusion(review: Review, each: DimensionAgreement) -> Iterator[Finding]:
    detail = review.details[each.key]
    worst = detail.most_confused
    if not worst or each.verdict == "reliable" or each.nearly_constant:
        return
    if 2 * detail.coincidences[worst.first, worst.second] < LEAST_CONFUSED_SCORES:
        return
    scores = {"first": detail.bands[worst.first], "second": detail.bands[worst.second]}
    yield Finding(
        "confused_scores",
        "warn" if each.too_low else "info",
        tr("“{first}” and “{second}” on {dimension} are confused most.", dimension=each.label, **scores),
        tr(
            "They make up {share} of the disagreements. Where one person gave “{first}”, {others} of the others gave "
            "“{second}”.",
            share=f"{worst.share:.0%}",
            others=f"{detail.confusion[worst.first, worst.second]:.0%}",
            **scores,
        ),
        tr("Sharpen these anchors, and add a worked example from each side of the line."),
        Behind(dimension=each.key, bands=(worst.first, worst.second)),
    )


def _weak_groups(review: Review) -> Iterator[Finding]:
    """Among many groups some are low by chance, so the two intervals must lie clear of each other."""
    weak = []
    for by, groups in review.groups.items():
        for group in groups[-1:] if by == "period" else [each for each in groups if not each.pilot]:
            for key, own in group.dimensions.items():
                whole = groups[0].dimensions.get(key) if by == "period" else review.dimensions[key]
                if whole and whole.ci and own.ci and not own.nearly_constant:
                    gap = (whole.alpha or 0) - (own.alpha or 0)
                    if own.ci[1] < whole.ci[0] and gap >= WEAK_GROUP_GAP:
                        weak.append((gap, group, own, whole))
    for _, group, own, whole in sorted(weak, key=lambda each: -each[0])[:MOST_WEAK_GROUPS]:
        text, step = _WEAK_GROUP[group.part.by]
        figures = {"own": own.coefficients.alpha.show(), "whole": whole.coefficients.alpha.show()}
        evidence = (
            tr("Alpha is now {own}, against {whole} at the start.", **figures)
            if group.part.by == "period"
            else tr("Alpha there is {own}, against {whole} overall.", **figures)
        )
        behind = Behind(dimension=own.key, part=group.part)
        text = tr(text, dimension=own.label, name=group.name)
        yield Finding(f"weak_{group.part.by}", "warn", text, evidence, tr(step), behind)


def _far_apart(review: Review) -> Iterator[Finding]:
    if review.far_apart_count:
        yield Finding(
            "far_apart",
            "info",
            tr_count("{n} answer needs a look.", "{n} answers need a look.", review.far_apart_count),
            tr("Their scores lie more than half the scale apart, or no verdict has a majority."),
            tr("Read them, and settle them under Disputes."),
            Behind(far_apart=True),
        )
