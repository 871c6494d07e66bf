"""Findings about annotators."""

import math
from collections.abc import Iterator
from dataclasses import replace

from annotator.i18n import sentences, tr, tr_count
from annotator.workflow.agreement.behind import Behind
from annotator.workflow.agreement.finding import Finding
from annotator.workflow.agreement.people import AnnotatorQuality
from annotator.workflow.agreement.review import Review

LEAST_GOLD = 10
GOLD_GAP = 0.15
GOLD_ERRORS = 3
LEAST_GAIN = 0.01


def about_people(review: Review) -> Iterator[Finding]:
    """Those who did the most work come first, since their faults reach the most labels."""
    checked = sum(each.gold.scores for each in review.people)
    matched = sum((each.gold.share or 0) * each.gold.scores for each in review.people)
    for person in sorted(review.people, key=lambda each: -each.answers):
        own = [*_careless(review, person), *_severity(review, person)]
        if not own:
            own += _off_gold(person, checked, matched)
        if own and (gain := _alpha_without(review, person, own[0].behind or Behind())):
            own[0] = replace(own[0], evidence=sentences(own[0].evidence, gain))
        yield from own


def _careless(review: Review, person: AnnotatorQuality) -> Iterator[Finding]:
    name, behind = person.name, Behind(annotators=(person.name,))
    if "random" in person.flags:
        yield Finding(
            "random",
            "bad",
            tr("{name} seems to score at random.", name=name),
            tr(
                "Their scores follow the others' only {share} as closely as is usual in this team.",
                share=f"{max(person.following or 0, 0):.0%}",
            ),
            tr("Read some of their work. If it is careless, leave them out under Team and reassign their answers."),
            behind,
        )
    if person.constant_on:
        clearest = max(person.constant_on, key=lambda each: each.share - each.others_share)
        values = {"name": name, "score": clearest.score, "dimension": review.dimensions[clearest.dimension].label}
        labels = [
            review.dimensions[each.dimension].label for each in person.constant_on if each.score == clearest.score
        ]
        yield Finding(
            "constant",
            "bad",
            tr(
                "{name} gives “{score}” to nearly everything on {dimension}.",
                **values | {"dimension": tr(", ").join(labels)},
            ),
            tr(
                "On {dimension} it is {share} of their scores, against {others} of the others'.",
                share=f"{clearest.share:.0%}",
                others=f"{clearest.others_share:.0%}",
                **values,
            ),
            tr("Ask for a new trial under Team, or leave them out and reassign their answers."),
            replace(behind, dimension=clearest.dimension if len(labels) == 1 else ""),
        )
    if "too_fast" in person.flags:
        yield Finding(
            "too_fast",
            "warn",
            tr("{name} works too fast to be reading the answers closely.", name=name),
            tr(
                "They take {own} s an answer, where the team takes {team} s.",
                own=f"{person.seconds:.3g}",
                team=f"{person.team_seconds:.0f}",
            ),
            tr("Check their quickest answers, and ask them to slow down."),
            replace(behind, quickest_first=True),
        )


def _severity(review: Review, person: AnnotatorQuality) -> Iterator[Finding]:
    name, behind = person.name, Behind(annotators=(person.name,))
    if person.drift_in_file.value is not None:
        yield Finding(
            "drifting",
            "warn",
            tr("{name} has drifted, if the file's rows are in the order of the work.", name=name),
            tr(
                "Beside the others, the second half of their rows differs from the first by {gap} points.",
                gap=person.drift_in_file.show("+.2f"),
            ),
            tr("Check their later answers. If the file is sorted another way, see what sets those answers apart."),
            behind,
        )
    elif "drifting" in person.flags:
        drift = person.drift.value or 0
        values = {"name": name, "points": _points(drift)}
        yield Finding(
            "drifting",
            "warn",
            tr("{name} has drifted: they now score {points} higher than at first.", **values)
            if drift > 0
            else tr("{name} has drifted: they now score {points} lower than at first.", **values),
            tr(
                "Beside the others, the second half of their work differs from the first by {gap} points.",
                gap=person.drift.show("+.2f"),
            ),
            tr("Ask them to go through the worked examples again, and check their recent answers."),
            behind,
        )
    # One finding says it for a leaning that runs through the rubric; one against that leaning is news.
    overall = (person.severity.value or 0) if person.off_overall and len(person.off_on) != 1 else 0
    against = [key for key in person.off_on if (person.severity_on[key].value or 0) * overall <= 0]
    for key in ["", *against] if overall else against:
        gap = person.severity_on[key] if key else person.severity
        harsh = (gap.value or 0) < 0
        values = {"name": name, "points": _points(gap.value or 0)}
        if not key:
            text = (
                tr("{name} scores {points} lower than the others.", **values)
                if harsh
                else tr("{name} scores {points} higher than the others.", **values)
            )
        else:
            values["dimension"] = review.dimensions[key].label
            text = (
                tr("{name} scores {dimension} {points} lower than the others.", **values)
                if harsh == (review.dimensions[key].better == "high")
                else tr("{name} scores {dimension} {points} higher than the others.", **values)
            )
        yield Finding(
            "harsh" if harsh else "lenient",
            "warn",
            text,
            tr_count(
                "Their severity on the same answers is {gap} points, where below 0 is harsh. They scored {n} answer.",
                "Their severity on the same answers is {gap} points, where below 0 is harsh. They scored {n} answers.",
                person.answers,
                gap=gap.show("+.2f"),
            ),
            tr("Go through the anchors with them, using the answers on which they differ most."),
            replace(behind, dimension=key),
        )


def _off_gold(person: AnnotatorQuality, checked: int, matched: float) -> Iterator[Finding]:
    share, count = person.gold.share or 0, person.gold.scores
    if min(count, checked - count) < LEAST_GOLD:
        return
    others, pooled = (matched - share * count) / (checked - count), matched / checked
    error = math.sqrt(max(pooled * (1 - pooled), 0) * (1 + count / (checked - count)) / person.gold.worth)
    if others - share >= max(GOLD_GAP, GOLD_ERRORS * error):
        yield Finding(
            "off_gold",
            "warn",
            tr("{name} often misses your scores on hidden gold and spot checks.", name=person.name),
            tr(
                "They match {own} of {count} gold scores; the others match {others}.",
                own=f"{share:.0%}",
                count=count,
                others=f"{others:.0%}",
            ),
            tr("Ask them to go through the worked examples again, and check their recent answers."),
            Behind(annotators=(person.name,), checks="gold"),
        )


def _alpha_without(review: Review, person: AnnotatorQuality, about: Behind) -> str:
    gains = [
        (without - each.alpha, key)
        for key, without in person.alpha_without.items()
        if about.dimension in ("", key)
        and without is not None
        and (each := review.dimensions[key]).alpha is not None
        and not each.nearly_constant
    ]
    gain, key = max(gains, default=(0, ""))
    if gain < LEAST_GAIN:
        return ""
    return tr(
        "Without them, alpha on {dimension} would rise from {now} to {without}.",
        dimension=review.dimensions[key].label,
        now=f"{review.dimensions[key].alpha:z.2f}",
        without=f"{person.alpha_without[key]:z.2f}",
    )


def _points(gap: float) -> str:
    return f"{abs(gap):.1f}"
