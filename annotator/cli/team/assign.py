"""Commands that hand work out: assigning it, and writing packs."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from annotator.cli.output import AsJson, ProjectPath, opened, print_json, print_table, progress_bar, say, warn
from annotator.errors import AnnotatorError
from annotator.i18n import tr, tr_count

if TYPE_CHECKING:
    from annotator.workflow.team.assign import Assigned
    from annotator.workflow.team.reassign import Moved

commands = typer.Typer()

To = Annotated[
    list[str] | None, typer.Option("--to", metavar="NAME,NAME...", help="By default, everyone who is active.")
]
SamePerson = Annotated[
    bool | None,
    typer.Option("--same-person/--new-person", help="Whether a name like a known one (Ann, ann) is that person."),
]


def names_in(options: list[str] | None) -> list[str]:
    from annotator.workflow.project.people import split_names

    if options and not (names := split_names(",".join(options))):
        raise AnnotatorError(tr("Name at least one annotator."))
    return names if options else []


@commands.command()
def assign(
    path: ProjectPath,
    to: To = None,
    same: SamePerson = None,
    overlap: Annotated[int | None, typer.Option(metavar="N", help="People for each answer. By default 2.")] = None,
    overlap_share: Annotated[float, typer.Option(help="The share of items with that overlap; the rest get 1.")] = 1,
    pilot: Annotated[bool, typer.Option("--pilot", help="A small batch that everyone scores.")] = False,
    pairwise: Annotated[bool, typer.Option("--pairwise", help="Votes on pairs, in place of ratings.")] = False,
    voters: Annotated[
        Literal["trained", "crowd", "public"] | None,
        typer.Option(help="Who votes. New people are trained unless told otherwise; public makes an open pack."),
    ] = None,
    count: Annotated[
        int | None, typer.Option(metavar="N", help="The size of a pilot (24), or how many pairs to draw (all).")
    ] = None,
    sampler: Annotated[
        Literal["arena", "settle", "uniform"] | None, typer.Option(help="How pairs are drawn. By default, by policy.")
    ] = None,
    votes_each: Annotated[int, typer.Option(metavar="N", help="Pairs offered to each public voter.")] = 20,
    random_share: Annotated[float | None, typer.Option(help="Only this share of the items, drawn at random.")] = None,
    category: Annotated[list[str] | None, typer.Option(help="Only this category. Repeat for several.")] = None,
    system: Annotated[list[str] | None, typer.Option(help="Only this system. Repeat for several.")] = None,
    seed: Annotated[int, typer.Option(metavar="N", min=0, help="The same seed gives the same assignment.")] = 0,
    name: Annotated[str, typer.Option(help="The batch's name.")] = "",
    reason: Annotated[str, typer.Option(help="Why production goes ahead although the pilot fell short.")] = "",
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the result, and change nothing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Release a batch of answers or pairs to annotators. It is a production batch unless told otherwise."""
    from annotator.workflow.team import assign as workflow
    from annotator.workflow.team.blindness import tells_warning

    options = workflow.AssignOptions(
        names=names_in(to),
        same=same,
        stage="pilot" if pilot else "production",
        mode="vote" if pairwise else "rating",
        voters=voters,
        overlap=overlap,
        overlap_share=overlap_share,
        count=count,
        random_share=random_share,
        categories=category or (),
        systems=system or (),
        sampler=sampler,
        votes_each=votes_each,
        seed=seed,
        name=name,
        reason=reason,
    )
    with opened(path) as project:
        result = (workflow.preview_assignment if dry_run else workflow.assign)(project, options)
        tells = tells_warning(project)
    print_assigned(result, as_json)
    if tells:
        warn(f"{tells} " + tr('To see more: annotator blindness "{file}"', file=path))
    if dry_run:
        warn(tr("This was a dry run, and nothing was changed."))


def print_assigned(result: "Assigned", as_json: bool) -> None:
    for warning in result.warnings:
        warn(warning)
    if as_json:
        print_json(result)
        return
    say(tr_count("{batch}: {n} answer or pair.", "{batch}: {n} answers or pairs.", result.units, batch=result.batch))
    if result.loads:
        hours = {name: None if each is None else f"{each:,.1f}" for name, each in result.hours.items()}
        rows = [(name, load, hours[name]) for name, load in result.loads.items()]
        print_table([tr("Annotator"), tr("Assigned"), tr("Expected hours")], rows)


@commands.command()
def reassign(
    path: ProjectPath,
    away_from: Annotated[
        list[str] | None, typer.Option("--from", metavar="NAME,NAME...", help="Also move their unfinished work.")
    ] = None,
    to: To = None,
    same: SamePerson = None,
    even: Annotated[bool, typer.Option("--even", help="Even out unfinished work, as for a newcomer.")] = False,
    as_json: AsJson = False,
) -> None:
    """Give skipped work, and that of people whose work does not count, to others."""
    from annotator.workflow.team import reassign as workflow

    with opened(path) as project:
        print_moved(workflow.reassign(project, names_in(away_from), names_in(to), even=even, same=same), as_json)


def print_moved(moved: "Moved", as_json: bool) -> None:
    if moved.warning:
        warn(moved.warning)
    if as_json:
        print_json(moved)
    elif moved.changes:
        print_table([tr("Annotator"), tr("Change")], [(name, f"{change:+}") for name, change in moved.changes.items()])
        say(tr("Write new packs to pass this on."))
    else:
        say(tr("No work was moved."))


@commands.command()
def names(
    path: ProjectPath,
    system: Annotated[str | None, typer.Option(help="The system whose list --set replaces.")] = None,
    listed: Annotated[str | None, typer.Option("--set", metavar="NAME,NAME...", help="Its names.")] = None,
    as_json: AsJson = False,
) -> None:
    """Show or edit the names that masking hides, and count the answers that name their own system."""
    from collections import Counter

    from annotator.workflow.project.people import split_names
    from annotator.workflow.team import masking

    if (system is None) != (listed is None):
        raise AnnotatorError(tr("Give --system and --set together."))
    with opened(path, read_only=system is None) as project:
        if system is not None:
            masking.set_system_names(project, system, split_names(listed or ""))
        lists, found = masking.system_names(project), masking.self_naming(project)
    if as_json:
        print_json({"names": lists, "answers": found})
    else:
        counts = Counter(each.system for each in found)
        rows = [(name, counts[name], ", ".join(own)) for name, own in lists.items()]
        print_table([tr("System"), tr("Answers that name it"), tr("Names")], rows)


@commands.command()
def pack(
    path: ProjectPath,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Gets a subfolder for each annotator.")],
    only: Annotated[list[str] | None, typer.Option(metavar="NAME,NAME...", help="Only for these people.")] = None,
    changed: Annotated[bool, typer.Option("--changed", help="Only for those whose last pack is out of date.")] = False,
    mask: Annotated[bool | None, typer.Option("--mask/--no-mask", help="Mask systems' own names, from now on.")] = None,
    as_json: AsJson = False,
) -> None:
    """Write one sealed, blind pack for each annotator, as DIR/<annotator>/*.annopack."""
    from annotator.workflow.project.people import known_person
    from annotator.workflow.team.exposure import open_pack_caution
    from annotator.workflow.team.pack_needs import needing_packs
    from annotator.workflow.team.packs import Packs, write_packs

    with opened(path) as project, progress_bar(tr("Writing packs")) as progress:
        chosen = names_in(only) or None
        for name in chosen or ():
            known_person(project, name)
        # Turning masking on or off puts every pack out of date.
        if changed and mask in (None, project.settings.mask_names):
            chosen = [name for name in needing_packs(project) if chosen is None or name in chosen]
        caution = open_pack_caution(project) if chosen is None or "" in chosen else ""
        if caution:
            warn(caution)
        packs = Packs((), ()) if chosen == [] else write_packs(project, folder, chosen, progress, mask=mask)
    for warning in packs.warnings:
        warn(warning)
    if as_json:
        print_json({"packs": packs.written, "warnings": [each for each in (caution, *packs.warnings) if each]})
    elif packs.written:
        rows = [(each.annotator or tr("Open pack"), each.tasks, each.path) for each in packs.written]
        print_table([tr("Annotator"), tr("Tasks"), tr("File")], rows)
        if any(each.annotator for each in packs.written):
            say(tr('Each person needs their code, sent by another way: annotator people code "{file}" NAME', file=path))
    else:
        say(tr("Everyone's pack is up to date."))
