"""What annotators and judges get of an answer: no reasoning, no names of its system, and no template tokens."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from annotator.domain.content import Answer, Item, Question
from annotator.domain.edits import Edit, Edited
from annotator.domain.pairing import shared_and_own
from annotator.domain.places import edits_key, fingerprint
from annotator.domain.records import HiddenPhrases, SystemNames
from annotator.domain.transcript import FINAL, Output
from annotator.errors import AnnotatorError
from annotator.i18n import tr
from annotator.store.project import Project
from annotator.workflow.project.ledger import ledger
from annotator.workflow.team.giveaways import (
    PlainLabel,
    giveaways,
    name_detector,
    pattern_of,
    spellings_of,
    usual_names,
)
from annotator.workflow.team.masking_choices import NO_PHRASES, hidden_phrases, systems_to_mask
from annotator.workflow.team.tells import phrase_cuts
from annotator.workflow.team.template_tokens import edge_tokens, has_tokens, without_template

MASK = "[model]"
MAX_NAMES = 100
_EXCERPT = 40
_NEVER_MASKED = ("user.", "reference")
_SAID_IN_WORDS = re.compile(r"(assistant\.\d+/)?((text|refusal|reasoning)\.\d+)?")
_OF_THE_SYSTEM = re.compile(r"^system\.|^tool\.|\bcall\.")
"""Texts that are not sentences, or that speak to the system, so that its name there is hardly subject matter."""
_ESCAPE = re.compile(r'\\u([0-9a-fA-F]{4})|\\[nrt\\"]')


@dataclass(frozen=True)
class SelfNaming:
    item: str
    system: str
    name: str
    excerpt: str


class Masker:
    def __init__(
        self,
        names: Mapping[str, Sequence[str]],
        phrases: HiddenPhrases = NO_PHRASES,
        *,
        active: bool,
        with_reasoning: bool = False,
    ) -> None:
        self._names, self._phrases, self._active, self._with_reasoning = names, phrases, active, with_reasoning
        self._last_asked: tuple[Item, Question] | None = None
        self.applied: dict[str, tuple[Edit, ...]] = {}
        """The edits made to answers so far, by `edits_key`."""

    def edited(self, text: str, question: Question, *systems: str, address: str = FINAL) -> Edited:
        """The text at an address as annotators and judges get it, with the edits that made it so.

        Names and hidden phrases go while masking is on, and template tokens either way. Only what a system said in
        words loses anything at its edges, and what the user said never changes.
        """
        if address.startswith(_NEVER_MASKED):
            return Edited(text)
        if address != FINAL and not _SAID_IN_WORDS.fullmatch(address):
            bare = _OF_THE_SYSTEM.search(address) is not None
            masks = _masks_in_data(text, self._names_of(systems), _asked(question), bare=bare) if self._active else []
            return Edited.of(text, masks)
        shown = Edited(text)
        if has_tokens(text):
            shown = Edited.of(text, edge_tokens(text, f"{question.reference}\n{without_template(question.prompt)}"))
        if not self._active:
            return shown
        # Names are looked for in what is left, where a signature is the last thing said.
        if self._may_name(shown.text):
            start = next((cut.end for cut in shown.edits if cut.start == 0), 0)
            found = giveaways(shown.text, self._names_of(systems), _asked(question))
            masks = [Edit(start + each.start(), start + each.end(), MASK) for each in found]
            shown = Edited.of(text, [*shown.edits, *masks])
        if self._phrases.openings or self._phrases.endings:
            shown = shown.cut_to(text, *phrase_cuts(shown.text, self._phrases))
        return shown

    @cached_property
    def _may_name(self) -> Callable[[str], bool]:
        return name_detector(tuple(self._names_of(self._names)))

    def _names_of(self, systems: Iterable[str]) -> list[str]:
        return [name for system in systems for name in self._names.get(system, ())]

    def shown_together(self, item: Item, answers: Sequence[Answer]) -> tuple[Question, tuple[Output, ...]]:
        """One answer or a pair as an annotator or a judge gets it: what both were given, and each with the rest."""
        systems = [answer.system for answer in answers]
        return shared_and_own([self._side(item, answer, systems) for answer in answers])

    def _side(self, item: Item, answer: Answer, systems: Sequence[str]) -> tuple[Question, Output]:
        question = self._question(item, answer)

        def shown(address: str, stored: str) -> str:
            text, edits = self.edited(stored, question, answer.system, address=address)
            if edits:
                self.applied[edits_key(stored, fingerprint(text))] = edits
            return text

        if answer.steps:
            output = (answer.output if self._with_reasoning else answer.output.without_reasoning()).rewritten(shown)
        else:
            output = Output(text=shown(FINAL, answer.text or ""))
        if question.is_lone_prompt:
            return question, output
        # With both sides' names, or a name that is masked on one side alone would say which side that is.
        return question.rewritten(lambda at, text: self.edited(text, question, *systems, address=at).text), output

    def _question(self, item: Item, answer: Answer) -> Question:
        """Answers to one item come together, and most were asked just what it says."""
        is_usual = not answer.turns and answer.passages is None and answer.tools is None
        if is_usual and self._last_asked and self._last_asked[0] is item:
            return self._last_asked[1]
        question = item.question_for(answer)
        if not self._with_reasoning:
            question = question.without_reasoning()
        if is_usual:
            self._last_asked = item, question
        return question

    def note(self, text: str) -> str:
        """The lead's own words, which never show a system's name whatever the setting."""
        names = (name for system, own in self._names.items() for name in (*spellings_of(system), *own))
        return pattern.sub(MASK, text) if text and (pattern := pattern_of(tuple(names))) else text


def _asked(question: Question) -> str:
    return "\n".join([question.reference, *(turn.prose for turn in question.turns if turn.role == "user")])


def _masks_in_data(text: str, names: Sequence[str], asked: str, *, bare: bool = False) -> list[Edit]:
    """In JSON a name may be written in escapes, which the reader spells out, or follow one such as `\\n`."""
    escapes = list(_ESCAPE.finditer(text))
    plain = _ESCAPE.sub(lambda found: chr(int(found[1], 16)) if found[1] else " ", text)
    if text.startswith(("{", "[")):
        plain = plain.replace('"', "\n")  # each string is a sentence of its own
    saved = list(accumulate((len(each[0]) - 1 for each in escapes), initial=0))
    starts = [each.start() - before for each, before in zip(escapes, saved, strict=False)]

    def as_written(place: int) -> int:
        return place + saved[bisect_left(starts, place)]

    found = giveaways(plain, names, asked, bare=bare)
    return [Edit(as_written(each.start()), as_written(each.end()), MASK) for each in found]


def project_masker(project: Project, *, active: bool | None = None, with_reasoning: bool = False) -> Masker:
    masking = project.settings.mask_names if active is None else active
    return Masker(
        system_names(project),
        hidden_phrases(project),
        active=masking,
        with_reasoning=with_reasoning or project.settings.show_reasoning,
    )


def system_names(project: Project) -> dict[str, tuple[str, ...]]:
    """For each system, the lead's list, or else its own name and the usual names of its family."""
    return project.cached(_system_names)


def _system_names(project: Project) -> dict[str, tuple[str, ...]]:
    edited, systems = project.current(SystemNames), systems_to_mask(project)
    names = {system: _all_usual(project, system) for system in systems}
    for system in names.keys() & edited.keys():
        listed = edited[system].names
        names[system] = (
            *listed,
            *(each for each in names[system] if isinstance(each, PlainLabel) and each not in listed),
        )
    return names


def _all_usual(project: Project, system: str) -> tuple[str, ...]:
    """Renaming a system does not change what its answers call it."""
    return tuple(dict.fromkeys(name for each in (system, *project.systems.keys(system)) for name in usual_names(each)))


def set_system_names(project: Project, system: str, names: Iterable[str]) -> None:
    if system not in system_names(project):
        raise AnnotatorError(tr("No system in this project is called “{name}”.", name=system))
    if len(kept := tuple(dict.fromkeys(filter(None, map(str.strip, names))))) > MAX_NAMES:
        raise AnnotatorError(tr("A system has at most {most} names.", most=MAX_NAMES))
    project.record_all({system: SystemNames(names=kept)})


def self_naming(project: Project) -> list[SelfNaming]:
    found, dropped = project.cached(_find, system_names(project)), ledger(project).dropped_items
    return [each for each in found if each.item not in dropped]


def _find(project: Project, names: Mapping[str, Sequence[str]]) -> list[SelfNaming]:
    items, found = project.content.items(), []
    for answer in project.content.answers().values():
        question = items[answer.item].question_for(answer).without_reasoning()
        texts = {} if question.is_lone_prompt else question.texts()
        given = [text for address, text in texts.items() if not address.startswith(_NEVER_MASKED)]
        text = "\n".join([*answer.output.without_reasoning().texts().values(), *given])
        for edit in _masks_in_data(text, names.get(answer.system, ()), _asked(question))[:1]:
            excerpt = " ".join(text[max(0, edit.start - _EXCERPT) : edit.end + _EXCERPT].split())
            found.append(SelfNaming(answer.item, answer.system, text[edit.start : edit.end], excerpt))
    return found
