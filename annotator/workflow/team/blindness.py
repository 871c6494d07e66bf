"""What could still tell annotators whose answer they are reading, looked for before packs are written."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from annotator.domain.base import content_id
from annotator.domain.columns import Column
from annotator.domain.records import ONLY, HiddenPhrases
from annotator.errors import AnnotatorError
from annotator.i18n import marked, tr, tr_count
from annotator.store.project import Project
from annotator.workflow.project.ledger import ledger
from annotator.workflow.team.masking import Masker, SelfNaming, self_naming, system_names
from annotator.workflow.team.masking_choices import hidden_phrases
from annotator.workflow.team.tells import MAX_PHRASE, Edge, Tell, edges_of, find_tells

ITEMS_SEARCHED = 500
"""Enough to find what marks a few in a hundred of a system's answers, however large the project."""
MAX_PHRASES = 100
EDGE_NAMES: dict[Edge, str] = {
    "opening": marked("Opening"),
    "ending": marked("Ending"),
    "whole": marked("Whole answer"),
}


@dataclass(frozen=True)
class Blindness:
    masking: bool
    reasoning: bool
    names: dict[str, tuple[str, ...]]
    self_naming: list[SelfNaming]
    tells: list[Tell]
    hidden: HiddenPhrases


def blindness(project: Project) -> Blindness:
    with project.db.snapshot():
        return Blindness(
            masking=project.settings.mask_names,
            reasoning=project.settings.show_reasoning,
            names=system_names(project),
            self_naming=self_naming(project),
            tells=tells(project),
            hidden=hidden_phrases(project),
        )


def tells(project: Project) -> list[Tell]:
    """In the answers as annotators would get them."""
    masking = system_names(project), hidden_phrases(project), project.settings.mask_names
    return project.cached(_tells, *masking, ledger(project).dropped_items)


def _tells(
    project: Project, names: Mapping[str, Sequence[str]], phrases: HiddenPhrases, active: bool, dropped: set[str]
) -> list[Tell]:
    masker = Masker(names, phrases, active=active)
    rows = [row for row in project.content.index().values() if row.length and row.item not in dropped]
    items = project.content.items(sorted({row.item for row in rows}, key=content_id)[:ITEMS_SEARCHED])
    samples = []
    for answer in project.content.answers([row.key for row in rows if row.item in items]).values():
        shown = masker.edited(answer.output.prose, items[answer.item].question_for(answer), answer.system)
        samples.append(edges_of(answer.item, answer.system, shown.text))
    return find_tells(sorted(samples))


def tell_columns() -> list[Column]:
    return [
        Column(tr("System"), lambda tell: tell.system),
        Column(tr("Where"), lambda tell: tr(EDGE_NAMES[tell.edge])),
        Column(tr("Phrase"), lambda tell: tell.phrase, stretch=True),
        Column(
            tr("As in"), lambda tell: "" if tell.edge == "whole" else tell.example, tone=lambda _: "muted", stretch=True
        ),
        Column(tr("Its answers"), lambda tell: tell.share, ".0%", help=tr("The share that have the phrase.")),
        Column(tr("Others' answers"), lambda tell: tell.by_others, help=tr("How many have the phrase too.")),
    ]


def tells_warning(project: Project) -> str:
    if not (found := tells(project)):
        return ""
    return tr_count(
        "{n} opening or ending is nearly unique to one system: “{phrase}”. Annotators may learn to recognize it.",
        "{n} openings and endings are nearly unique to one system, such as “{phrase}”. "
        "Annotators may learn to recognize them.",
        len(found),
        phrase=_shortened(found[0].phrase),
    )


def _shortened(phrase: str) -> str:
    return phrase if len(phrase) <= 40 else f"{phrase[:39]}…"


def change_phrases(project: Project, openings: Iterable[str], endings: Iterable[str], shown: Iterable[str]) -> None:
    """Hide more openings and endings, and stop hiding those in `shown`."""
    before, freed = hidden_phrases(project), set(_tidied(shown))
    if unknown := freed - {*before.openings, *before.endings}:
        raise AnnotatorError(tr("“{phrase}” is not among the hidden phrases.", phrase=_shortened(min(unknown))))
    kept = [[each for each in own if each not in freed] for own in (before.openings, before.endings)]
    set_hidden_phrases(project, [*kept[0], *openings], [*kept[1], *endings])


def set_hidden_phrases(project: Project, openings: Iterable[str], endings: Iterable[str]) -> None:
    phrases = HiddenPhrases(openings=_tidied(openings), endings=_tidied(endings))
    every = (*phrases.openings, *phrases.endings)
    if len(every) > MAX_PHRASES or any(len(each) > MAX_PHRASE for each in every):
        raise AnnotatorError(
            tr(
                "At most {most} phrases of up to {length} characters can be hidden.",
                most=MAX_PHRASES,
                length=MAX_PHRASE,
            )
        )
    project.record_all({ONLY: phrases})


def _tidied(phrases: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(" ".join(each.split()) for each in phrases if each.strip()))
