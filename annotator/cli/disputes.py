"""`annotator disputes`: the answers that need a look. An answer or pair is named by the id that `list` prints."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from annotator.cli.output import AsJson, ProjectPath, opened, print_json, print_table, say, warn
from annotator.cli.team.assign import SamePerson, To, names_in, print_assigned
from annotator.errors import AnnotatorError
from annotator.i18n import tr, tr_count

if TYPE_CHECKING:
    from annotator.store.project import Project
    from annotator.workflow.disputes.case import Opinion, ShownCase
    from annotator.workflow.disputes.queue import Dispute

commands = typer.Typer()
disputes = typer.Typer(help="Read and settle the answers on which people differ.", no_args_is_help=True)
commands.add_typer(disputes, name="disputes")

Id = Annotated[str, typer.Argument(metavar="ID", help="As `disputes list` prints it.", show_default=False)]
ShowSystems = Annotated[bool, typer.Option("--show-systems", help="Also say whose answers these are.")]
InBatch = Annotated[str, typer.Option(metavar="NAME", help="Only this batch, such as a pilot.")]
MinGap = Annotated[float | None, typer.Option(metavar="POINTS", min=0, help="People are at least this far apart.")]
MaxGap = Annotated[float | None, typer.Option(metavar="POINTS", min=0, help="No further apart on any dimension.")]
OnDimension = Annotated[str, typer.Option(metavar="KEY", help="Only where people differ on this dimension.")]


def _within(project: "Project", least: float | None, most: float | None, dimension: str) -> set[str]:
    from annotator.workflow.answers.fields import Condition
    from annotator.workflow.answers.query import AnswerQuery, find_answers

    conditions = [Condition("spread", sign, str(gap)) for sign, gap in ((">=", least), ("<=", most)) if gap is not None]
    if dimension:
        conditions.append(Condition("differ_on", "=", dimension))
    return set(find_answers(project, AnswerQuery(among="disputes", conditions=tuple(conditions))).rows["unit"])


def _queue(
    project: "Project", batch: str, least: float | None, most: float | None, dimension: str, *, settled: bool = False
) -> list["Dispute"]:
    from annotator.workflow.disputes import queue as workflow
    from annotator.workflow.project.ledger import ledger

    queue = workflow.disputes(project, batch=batch, settled=settled)
    if batch and batch not in {each.name for each in ledger(project).batches.values()} and not queue:
        raise AnnotatorError(tr("No batch in this project is called “{name}”.", name=batch))
    if least is None and most is None and not dimension:
        return queue
    within = _within(project, least, most, dimension)
    return [each for each in queue if each.unit in within]


@disputes.command("list")
def list_disputes(
    path: ProjectPath,
    batch: InBatch = "",
    min_gap: MinGap = None,
    max_gap: MaxGap = None,
    dimension: OnDimension = "",
    settled: Annotated[bool, typer.Option("--settled", help="Also those that are decided.")] = False,
    show_systems: ShowSystems = False,
    as_json: AsJson = False,
) -> None:
    """List them, worst first."""
    from dataclasses import asdict

    from annotator.domain.work import sides
    from annotator.workflow.project.ledger import ledger

    with opened(path, read_only=True) as project:
        queue, book = _queue(project, batch, min_gap, max_gap, dimension, settled=settled), ledger(project)
    systems = {each.unit: [book.answers[key].system for key in sides(each.unit)] for each in queue if show_systems}
    if as_json:
        documents = [asdict(each) | ({"systems": systems[each.unit]} if show_systems else {}) for each in queue]
        print_json({"disputes": [{"id": each.pop("unit"), **each} for each in documents]})
    elif queue:
        header = [tr("Id"), tr("Item"), tr("Severity"), tr("People"), tr("Flags"), tr("Skips"), tr("Differ on"), ""]
        rows = [
            (
                each.unit,
                " / ".join([each.item, *systems.get(each.unit, ())]),
                *(float(each.severity), each.people, each.flags, each.skips),
                ", ".join(each.dimensions),
                _settled_as(each),
            )
            for each in queue
        ]
        print_table(header, rows)
    else:
        say(tr("Nothing is disputed."))


def _settled_as(dispute: "Dispute") -> str:
    if dispute.another_look:
        return tr("Another look")
    return tr("Accepted") if dispute.accepted else tr("Decided") if dispute.decided else ""


@disputes.command()
def accept(
    path: ProjectPath,
    ids: Annotated[list[str] | None, typer.Argument(metavar="[ID]...", help="By default, all that pass.")] = None,
    batch: InBatch = "",
    min_gap: MinGap = None,
    max_gap: MaxGap = None,
    dimension: OnDimension = "",
    take_back: Annotated[bool, typer.Option("--take-back", help="Put accepted ones back in the queue.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the result, and change nothing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Accept the merged labels without reading. Ties stay unresolved, and flagged answers stay in the queue."""
    from annotator.domain.work import unordered
    from annotator.workflow.disputes import accept as workflow
    from annotator.workflow.disputes.case import known_unit

    with opened(path, read_only=dry_run) as project:
        named = {unordered(known_unit(project, id)) for id in ids or ()}
        queue = _queue(project, batch, min_gap, max_gap, dimension, settled=take_back)
        units = [each.unit for each in queue if each.accepted == take_back and (not named or each.unit in named)]
        if take_back:
            count = len(units) if dry_run else workflow.take_back_accepted(project, units)
            document: object = {"taken_back": count}
            said = tr_count("Took back {n} accepted label", "Took back {n} accepted labels", count)
        else:
            document = outcome = (workflow.preview_accepting if dry_run else workflow.accept_merged)(project, units)
            said = outcome.in_words
    if as_json:
        print_json(document)
    else:
        say(said)
    if dry_run:
        warn(tr("This was a dry run, and nothing was changed."))


@disputes.command()
def show(path: ProjectPath, id: Id, show_systems: ShowSystems = False, as_json: AsJson = False) -> None:
    """Print an answer with everyone's scores, comments and marks."""
    from dataclasses import asdict

    from annotator.workflow.disputes.case import known_unit, read_case

    with opened(path, read_only=True) as project:
        shown = read_case(project, known_unit(project, id))
    found, (question, outputs) = shown.case, shown.masked
    systems = [answer.system for answer in found.answers] if show_systems else []
    if not as_json:
        _print_case(shown, systems)
        return
    prompt = found.item.question_for(found.answers[0]).prompt
    about = {"id": found.unit, "item": found.item.id, "prompt": prompt, "answers": [each.text for each in outputs]}
    print_json(
        about
        | ({"systems": systems} if systems else {})
        | {
            "question": question.model_dump(mode="json"),
            "transcripts": [each.model_dump(mode="json") for each in outputs],
            "opinions": [asdict(each) | {"outdated": sorted(each.outdated)} for each in found.opinions],
            "skips": found.skips,
            "flags": {flag.annotator: flag.note for flag in found.flags},
            "decision": found.decision and found.decision.model_dump(include={"scores", "verdict", "reason"}),
            "another_look": found.another_look,
        }
    )


def _rater(opinion: "Opinion") -> str:
    from annotator.domain.left_out import LEFT_OUT

    return f"{opinion.annotator} ({tr(LEFT_OUT[opinion.left_out])})" if opinion.left_out else opinion.annotator


def _print_case(shown: "ShownCase", systems: list[str]) -> None:
    from annotator.domain.places import excerpt
    from annotator.llm.material import Material

    found, written = shown.case, Material(*shown.masked)
    say(written.question)
    for side, text in enumerate(written.answers):
        title = "AB"[side] if len(found.answers) > 1 else tr("Answer")
        say(f"\n--- {title} {' '.join(systems[side : side + 1])}\n{text}")
    say()
    given = [(_rater(each), each.scores, each.verdict, each.comment) for each in found.opinions]
    if decided := found.decision:
        given.append((tr("Decided"), {**decided.scores}, decided.verdict, decided.reason))
    rows = [
        [
            name,
            *([one.show(scores[one.key]) if one.key in scores else None for one in found.dimensions] or [verdict]),
            remark,
        ]
        for name, scores, verdict, remark in given
    ]
    print_table([tr("Annotator"), *([each.label for each in found.dimensions] or [tr("Verdict")]), tr("Comment")], rows)
    for each in found.opinions:
        for mark in shown.marks_of(each, masked=True):
            letter = "" if mark.side is None or len(found.answers) == 1 else "AB"[mark.side]
            facts = ", ".join(filter(None, [each.annotator, letter, mark.type or mark.dimension, mark.severity]))
            say(f"{facts}: {excerpt(mark.quote, 200)} {mark.note}".strip())
        for key, remark in each.reasons.items():
            say(f"{each.annotator}, {key}: {remark}")
    for name, reason in found.skips.items():
        say(f"{name}: {tr('Skipped: {reason}', reason=reason)}")
    for flag in found.flags:
        say(f"{flag.annotator}: {tr('Flagged: {note}', note=flag.note)}")


@disputes.command()
def decide(
    path: ProjectPath,
    id: Id,
    score: Annotated[list[str] | None, typer.Option(metavar="KEY=N", help="One for each dimension.")] = None,
    verdict: Annotated[Literal["a", "b", "both_good", "both_bad"] | None, typer.Option(help="For a pair.")] = None,
    reason: Annotated[str, typer.Option(help="Those who scored it see this.")] = "",
    take_back: Annotated[bool, typer.Option("--take-back", help="Remove the decision.")] = False,
) -> None:
    """Record the agreed scores or verdict, which win over everyone's."""
    from annotator.workflow.calibration.examples import parse_scores
    from annotator.workflow.disputes import actions as workflow
    from annotator.workflow.disputes.case import known_unit

    if take_back == bool(score or verdict):
        raise AnnotatorError(tr("Give --score for each dimension, or --verdict, or --take-back."))
    with opened(path) as project:
        workflow.decide(project, known_unit(project, id), parse_scores(project, score or []), verdict, reason)
    say(tr("Saved."))


@disputes.command("send-back")
def send_back(
    path: ProjectPath,
    id: Annotated[str | None, typer.Argument(metavar="[ID]", show_default=False)] = None,
    note: Annotated[str, typer.Option(help="What to look at again.")] = "",
    to: Annotated[list[str] | None, typer.Option(metavar="NAME,NAME...", help="By default, all who scored it.")] = None,
    outdated: Annotated[bool, typer.Option("--outdated", help="All ratings under an earlier meaning.")] = False,
) -> None:
    """Ask people to look at an answer again, with their next pack."""
    from annotator.workflow.disputes import actions as workflow
    from annotator.workflow.disputes.case import known_unit

    if outdated == bool(id):
        raise AnnotatorError(tr("Give an id, or --outdated."))
    with opened(path) as project:
        if id:
            count = workflow.send_back(project, known_unit(project, id), note, names_in(to))
        else:
            count = workflow.send_back_outdated(project, note)
    say(tr_count("{n} answer goes back with the next packs.", "{n} answers go back with the next packs.", count))


@disputes.command()
def ask(
    path: ProjectPath,
    ids: Annotated[
        list[str] | None, typer.Argument(metavar="[ID]...", help="By default, all disputed answers.")
    ] = None,
    to: To = None,
    same: SamePerson = None,
    pairwise: Annotated[bool, typer.Option("--pairwise", help="All disputed pairs, in place of answers.")] = False,
    as_json: AsJson = False,
) -> None:
    """Ask one more person about each."""
    from annotator.workflow.disputes.case import known_unit
    from annotator.workflow.disputes.queue import undecided_units
    from annotator.workflow.team.assign import ask_one_more

    with opened(path) as project:
        units = [known_unit(project, id) for id in ids or ()] or undecided_units(
            project, "vote" if pairwise else "rating"
        )
        print_assigned(ask_one_more(project, units, names_in(to), same), as_json)


@disputes.command()
def drop(
    path: ProjectPath,
    item: Annotated[str, typer.Argument(metavar="ITEM", help="The item's own id.", show_default=False)],
    reason: Annotated[str, typer.Option(help="What is wrong with it.")] = "",
    undo: Annotated[bool, typer.Option("--undo", help="Bring it back.")] = False,
) -> None:
    """Take a broken item out of packs and results. Its work is kept."""
    from annotator.workflow.disputes.actions import drop_item

    with opened(path) as project:
        drop_item(project, item, reason, dropped=not undo)
    say(tr("Saved."))


@disputes.command()
def example(
    path: ProjectPath,
    id: Id,
    use: Annotated[Literal["study", "trial"], typer.Option(help="Where annotators meet it.")] = "study",
) -> None:
    """Turn a decided answer into a calibration example."""
    from annotator.workflow.disputes.actions import make_example
    from annotator.workflow.disputes.case import known_unit

    with opened(path) as project:
        make_example(project, known_unit(project, id), use)
    say(tr("Saved."))
