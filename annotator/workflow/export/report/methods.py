"""The methods paragraph. It says only what the project's own records bear out."""

from collections.abc import Iterator, Sequence

from annotator.domain.ranking import SOURCE_NAMES, Ranking
from annotator.i18n import marked, sentences, tr, tr_count
from annotator.workflow.agreement.findings import says_little
from annotator.workflow.agreement.merged_labels import MergeMethod
from annotator.workflow.agreement.review import Review
from annotator.workflow.export.report.facts import Facts
from annotator.workflow.project.calibration_state import current_calibration, gate_settings
from annotator.workflow.team.masking_choices import hidden_phrases

_LEVELS = {
    "nominal": marked("nominal"),
    "ordinal": marked("ordinal"),
    "interval": marked("interval"),
    "ratio": marked("ratio"),
}
_MERGED_BY: dict[MergeMethod, str] = {
    "median": marked(
        "Scores were merged by their median, and on yes/no scales and classes by majority, with ties by lot."
    ),
    "mean": marked("Scores were merged by their mean."),
    "majority": marked("Scores were merged by majority, with ties going to the score nearest the mean, then by lot."),
    "model": marked(
        "Scores were merged by a model of each annotator's errors (regularized Dawid–Skene on short scales)."
    ),
}


def overview(facts: Facts) -> str:
    """Who did how much."""
    if not (sources := facts.sources):
        return tr("No ratings or votes by people count yet.")
    kinds = ", ".join(f"{tr(SOURCE_NAMES.get(source, source)).lower()}: {count:,}" for source, count in sources.items())
    parts = [
        tr_count(
            "{n} annotator took part ({kinds}).",
            "{n} annotators took part ({kinds}).",
            sum(sources.values()),
            kinds=kinds,
        )
    ]
    if ratings := len(facts.ratings):
        raters = facts.raters_an_answer
        parts.append(
            tr(
                "They gave {scores} scores to {answers} answers by {systems} systems on {items} items, with a mean of "
                "{overlap} annotators an answer.",
                scores=f"{ratings:,}",
                answers=f"{len(raters):,}",
                systems=facts.ratings["system"].nunique(),
                items=f"{facts.ratings['item'].nunique():,}",
                overlap=f"{raters.mean():.1f}",
            )
        )
    if votes := len(facts.votes):
        parts.append(
            tr("They cast {votes} votes on {pairs} pairs of answers.", votes=f"{votes:,}", pairs=f"{facts.pairs:,}")
        )
    return sentences(*parts)


def trial_sentence(facts: Facts) -> str:
    count = sum(any(each.state == "qualified_earlier" for each in member.standings) for member in facts.members)
    earlier = tr_count(
        "{n} annotator had qualified in an earlier project's trial, and took none here.",
        "{n} annotators had qualified in an earlier project's trial, and took none here.",
        count,
    )
    return sentences(_own_trials(facts), earlier if count else "")


def _own_trials(facts: Facts) -> str:
    untried = {"exempt", "not_started", "qualified_earlier"}
    states = [{each.state for each in member.standings} - untried for member in facts.members]
    if not (begun := [each for each in states if each]):
        return ""
    gate, calibration = gate_settings(facts.project), current_calibration(facts.project)
    parts = [
        tr(
            "Annotators studied worked examples, then took a trial on unseen gold with feedback, with up to {attempts} "
            "attempts; {passed} of {begun} passed.",
            attempts=gate.attempts,
            passed=sum("qualified" in each for each in begun),
            begun=len(begun),
        )
    ]
    if len(facts.ratings):
        parts.append(
            tr(
                "An attempt at scoring has {examples} examples, and needs a kappa of {kappa} and {matches} matches on "
                "each dimension.",
                examples=gate.rating_examples,
                kappa=f"{gate.ratings.kappa:g}",
                matches=f"{gate.ratings.matches:.0%}",
            )
        )
        parts.append(tr("Some dimensions have thresholds of their own.") if gate.overrides else "")
    if by_lead := sum("passed_by_lead" in each for each in begun):
        parts.append(tr_count("The lead passed {n} more person.", "The lead passed {n} more people.", by_lead))
    if calibration and calibration.labelled_by == "model":
        parts.append(tr("The calibration gold is model-labelled."))
    return sentences(*parts)


def checks_sentence(facts: Facts) -> str:
    roles = [rows["role"] for rows in (facts.dataset.ratings, facts.dataset.votes)]
    gold, repeats = (sum(int((each == role).sum()) for each in roles) for role in ("gold", "repeat"))
    parts, had = [], [member.checks for member in facts.members if member.checks]
    if gold or repeats:
        parts.append(
            tr(
                "Hidden checks gave {gold} scores and votes on gold and {repeats} on repeats; "
                "none counts toward a label.",
                gold=f"{gold:,}",
                repeats=f"{repeats:,}",
            )
        )
    if any(own.spot_checks for own in had):
        parts.append(tr("The lead scored a random sample of returned work, blind; those scores enter no label."))
    if totals := [own.total for own in had]:
        parts.append(
            tr("Each annotator had between {least} and {most} checks of accuracy.", least=min(totals), most=max(totals))
            if max(totals)
            else tr("No annotator's accuracy was checked against the lead's scores in production.")
        )
    return sentences(*parts)


def masking_sentence(facts: Facts) -> str:
    if not facts.project.settings.mask_names:
        return tr("Names that systems gave within their answers were not masked.")
    phrases = hidden_phrases(facts.project)
    if count := len(phrases.openings) + len(phrases.endings):
        return tr_count(
            "{n} stock phrase was taken off the edges of answers.",
            "{n} stock phrases were taken off the edges of answers.",
            count,
        )
    return ""


def methods_paragraph(facts: Facts, review: Review, rankings: Sequence[Ranking]) -> str:
    parts = [overview(facts)]
    used = set(facts.ratings["dimension"].unique())
    if scales := [f"{each.label} {each.low}–{each.high}" for each in facts.dataset.dimensions if each.key in used]:
        parts.append(tr("The rubric's dimensions were: {scales}.", scales=", ".join(scales)))
    if set(facts.sources) - {"imported"} and facts.batches:
        parts += [tr("Work assigned in the project was blind to the systems' names."), masking_sentence(facts)]
    parts += [trial_sentence(facts), checks_sentence(facts), *_agreement(review)]
    if len(facts.ratings):
        parts.append(tr(_MERGED_BY[facts.method]))
    if decided := int((facts.labels["decided_by"] == "adjudicated").sum()):
        parts.append(tr_count("The lead adjudicated {n} label.", "The lead adjudicated {n} labels.", decided))
    if accepted := int((facts.labels["decided_by"] == "accepted").sum()):
        parts.append(
            tr_count(
                "The lead accepted {n} merged label without reading the answer.",
                "The lead accepted {n} merged labels without reading the answers.",
                accepted,
            )
        )
    left_out = review.scope.left_out
    if personal := left_out.get("excluded", 0) + left_out.get("unqualified", 0):
        parts.append(
            tr_count(
                "{n} score or vote by an excluded or unqualified annotator was left out.",
                "{n} scores and votes by excluded or unqualified annotators were left out.",
                personal,
            )
        )
    for each in rankings:
        parts.append(
            tr(
                "Systems were ranked by their scores ({title}) under the model score = system + item, with 95% "
                "intervals clustered by item.",
                title=each.title,
            )
            if not each.by_votes
            else tr("Votes were fitted with a Bradley–Terry model, a tie counting half, with 95% sandwich intervals.")
        )
        parts += each.basis
        parts.append(tr("That ranking rests on model judges, not on people.") if each.raters == "judges" else "")
    return sentences(*parts)


def _agreement(review: Review) -> Iterator[str]:
    measured = [each for each in review.dimensions.values() if each.alpha is not None]
    if not measured:
        yield tr("Agreement could not be measured.")
    else:
        yield tr(
            "Krippendorff's alpha ({level}) was: {figures}.",
            level=", ".join(dict.fromkeys(tr(_LEVELS[each.level]) for each in measured)),
            figures="; ".join(f"{each.label} {each.coefficients.alpha.show()}" for each in measured),
        )
    if any(each.ci for each in measured):
        yield tr("Brackets are 95% intervals from {n} bootstrap resamples of items.", n=f"{review.options.resamples:,}")
    if review.scope.pilot:
        yield tr("These figures come from a pilot.")
    if measured and review.scope.kind == "judge":
        yield tr("This is agreement between model judges, not between people.")
    yield from (says_little(each) for each in review.dimensions.values() if each.nearly_constant)
