"""The report's parts on how the work was set up: team, labels, exclusions, protocol and rubric."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from itertools import pairwise

from annotator.domain.base import localized
from annotator.domain.dataset import left_out_counts
from annotator.domain.left_out import LEFT_OUT
from annotator.domain.ranking import SOURCE_NAMES
from annotator.domain.records import Drop, Exclusion
from annotator.domain.training import STATE_NAMES
from annotator.formats.report.document import Block, Heading, Paragraph, ReportTable
from annotator.i18n import marked, tr
from annotator.workflow.agreement.merged_labels import METHOD_RULES
from annotator.workflow.export.report.facts import Facts
from annotator.workflow.export.report.methods import checks_sentence, trial_sentence
from annotator.workflow.project.calibration_state import current_calibration
from annotator.workflow.project.rubric import current_rubric, rubric_history

_DECIDED_BY = {
    "median": marked("Median"),
    "mean": marked("Mean"),
    "majority": marked("Majority"),
    "model": marked("Model"),
    "adjudicated": marked("Adjudicated"),
    "accepted": marked("Merged, and accepted without reading"),
    "gold": marked("Gold"),
    "single": marked("One person's score"),
    "not_applicable": marked("Not applicable"),
    "none": marked("No score yet"),
}


def team(facts: Facts) -> Iterator[Block]:
    if not facts.members:
        yield Paragraph(tr("Nobody has been trained or tested in this project."))
        return
    yield Heading(tr("Who qualified"))
    rows = [
        [
            member.name,
            tr(SOURCE_NAMES[member.source]),
            tr("Votes") if each.mode == "vote" else tr("Ratings"),
            tr(STATE_NAMES[each.state]) + _because(facts, each.clearance.reason),
            str(each.attempts_used or "–"),
        ]
        for member in facts.members
        for each in member.standings
    ]
    yield ReportTable([tr("Annotator"), tr("Kind"), tr("Trial"), tr("Result"), tr("Attempts")], rows)
    had = {member.name: member.checks for member in facts.members if member.checks}
    if had:
        yield Heading(tr("How often each person was checked"))
        yield Paragraph(tr("Answers and pairs on which their scores were compared with the lead's."), "muted")
        counts = [[name, str(own.hidden_gold), str(own.spot_checks), str(own.total)] for name, own in had.items()]
        yield ReportTable([tr("Annotator"), tr("Hidden gold"), tr("Spot checks"), tr("Checks")], counts)


def _because(facts: Facts, reason: str) -> str:
    """A reason about a person can tell who they are without naming them."""
    return f" ({reason})" if reason and not facts.pseudonyms else ""


def labels(facts: Facts) -> Iterator[Block]:
    if facts.labels.empty:
        return
    if len(facts.ratings):
        yield Paragraph(tr("An adjudicated or gold score wins. Otherwise: {rule}", rule=tr(METHOD_RULES[facts.method])))
    by_way = facts.labels.groupby("decided_by")
    rows = [
        [tr(name), *(f"{count:,}" for count in (len(own), own["unresolved"].sum(), own["under_labelled"].sum()))]
        for way, name in _DECIDED_BY.items()
        if way in by_way.groups and len(own := by_way.get_group(way))
    ]
    yield ReportTable([tr("Decided by"), tr("Labels"), tr("Unresolved"), tr("Under-labelled")], rows)


def exclusions(facts: Facts) -> Iterator[Block]:
    yield Heading(tr("What was left out"))
    scores, votes = (left_out_counts(rows) for rows in (facts.dataset.ratings, facts.dataset.votes))
    counts = [
        [tr(why), f"{scores.get(reason, 0):,}", f"{votes.get(reason, 0):,}"]
        for reason, why in LEFT_OUT.items()
        if reason in scores or reason in votes
    ]
    yield (
        ReportTable([tr("Work"), tr("Scores"), tr("Votes")], counts)
        if counts
        else Paragraph(tr("Nothing was left out."))
    )
    people = sorted(
        [facts.pseudonyms.get(name, facts.unnamed(name)), "–" if facts.pseudonyms else each.reason]
        for name, each in facts.project.current(Exclusion).items()
        if each.excluded
    )
    if people:
        yield ReportTable([tr("Annotator left out"), tr("Reason")], people)
    dropped = [[item, facts.unnamed(each.reason)] for item, each in facts.project.current(Drop).items() if each.dropped]
    if dropped:
        yield ReportTable([tr("Dropped item"), tr("Reason")], sorted(dropped))


def protocol(facts: Facts) -> Iterator[Block]:
    if not facts.batches:
        yield Paragraph(tr("No work was assigned in this project. Any ratings and votes were imported or judged."))
        return
    yield Paragraph(
        tr("Annotators were not told which system wrote an answer, and each had the answers in their own random order.")
    )
    if calibration := current_calibration(facts.project):
        counts = {use: sum(gold.use == use for gold in calibration.examples) for use in ("study", "trial", "hidden")}
        yield Paragraph(
            tr(
                "The calibration set “{name}” has {study} examples for study, {trial} for trials and {hidden} for "
                "hidden checks.",
                name=facts.unnamed(calibration.name, any_case=False),
                **counts,
            )
        )
    yield from map(Paragraph, filter(None, (trial_sentence(facts), checks_sentence(facts))))
    rows = [
        [
            facts.unnamed(each.name),
            tr("Pilot") if each.stage == "pilot" else tr("Production"),
            tr("Votes") if each.mode == "vote" else tr("Ratings"),
            tr("Public") if each.public else str(each.overlap),
            facts.unnamed(each.reason),
        ]
        for each in facts.batches
    ]
    header = [tr("Batch"), tr("Stage"), tr("Work"), tr("People an answer"), tr("Why released despite the pilot")]
    columns = len(header) if any(each.reason for each in facts.batches) else -1
    yield ReportTable(header[:columns], [row[:columns] for row in rows])


def rubric(facts: Facts) -> Iterator[Block]:
    current, unnamed = current_rubric(facts.project), partial(facts.unnamed, any_case=False)
    yield Paragraph(unnamed(localized(current.name)), "muted")
    for each in current.dimensions:
        yield Heading(f"{each.label} ({each.show(each.low)}–{each.show(each.high)})")
        applies = "; ".join(f"{field}: {', '.join(values)}" for field, values in each.when.items())
        if text := " ".join(filter(None, (localized(each.question), applies and f"({applies})"))):
            yield Paragraph(unnamed(text))
        anchors = [[each.show(score), unnamed(each.anchor_for(score))] for score in sorted(each.anchors)]
        yield ReportTable([tr("Score"), tr("Anchor")], anchors, widths=(9, 91))
    if guidelines := localized(current.guidelines).strip():
        yield Heading(tr("Guidelines"))
        yield Paragraph(unnamed(guidelines), "markdown")
    if len(history := rubric_history(facts.project)) > 1:
        yield Heading(tr("Versions"))
        rows = [
            [
                str(each.number),
                date.fromtimestamp(each.at).isoformat(),
                tr("Meaning") if each.version.outdated_in(before.version) else tr("Wording only"),
                facts.unnamed(each.version.note),
            ]
            for before, each in pairwise(history)
        ]
        yield ReportTable([tr("Version"), tr("Date"), tr("Change"), tr("Note")], rows)
