"""Items and the systems' answers to them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from pydantic import ConfigDict

from annotator.domain.base import content_id_of_texts
from annotator.domain.steps import Passage, Rewrite, Step, Tool
from annotator.domain.transcript import Given, Output, Turn

CALIBRATION_SYSTEM = "(calibration)"
"""Stands as the system of calibration examples used as hidden checks. No result or export lists it."""


def asked(prompt: str) -> tuple[Turn, ...]:
    """A conversation of one question."""
    return (Turn(role="user", text=prompt),)


class Question(Given):
    """What an annotator or judge may see of an item."""

    reference: str = ""
    category: str = ""
    images: tuple[str, ...] = ()
    """Those of the last user turn: the SHA-256, in hex, of each image's bytes."""

    def rewritten(self, change: Rewrite) -> Self:
        return super().rewritten(change).model_copy(update={"reference": change("reference", self.reference)})

    def image_ids(self) -> list[str]:
        return [*self.images, *super().image_ids()]

    def with_images(self, renamed: Callable[[str], str]) -> Self:
        return super().with_images(renamed).model_copy(update={"images": tuple(map(renamed, self.images))})


class Item(Question):
    id: str
    subcategory: str = ""
    fields: dict[str, str] = {}

    @property
    def facts(self) -> dict[str, str]:
        """Everything by which a rubric may choose dimensions."""
        return {**self.fields, "category": self.category, "subcategory": self.subcategory}

    def question_for(self, answer: "Answer | None" = None) -> Question:
        """The question as that answer's system saw it, without the item's id and free fields."""
        return Question(
            turns=answer.turns if answer and answer.turns else self.turns,
            passages=self.passages if answer is None or answer.passages is None else answer.passages,
            tools=self.tools if answer is None or answer.tools is None else answer.tools,
            reference=self.reference,
            category=self.category,
            images=self.images,
        )


@dataclass(frozen=True, slots=True)
class Answer:
    """No `Model`, which takes six times the memory. The store checks each one that it reads."""

    __pydantic_config__ = ConfigDict(extra="forbid")

    item: str
    system: str
    text: str | None = None
    """The final text. None for an answer known only from imported scores, which cannot be assigned."""
    steps: tuple[Step, ...] = ()
    """All that the system did, the final text included. Empty where it only wrote that text."""
    turns: tuple[Turn, ...] = ()
    """Set only where this system was asked in other words than the item's."""
    passages: tuple[Passage, ...] | None = None
    """None where they are the item's."""
    tools: tuple[Tool, ...] | None = None
    """None where they are the item's."""

    @classmethod
    def of(cls, item: Item, system: str, output: Output | None, given: Given | None = None) -> Self:
        """A system's answer, which keeps of what it was `given` only what differs from the item."""
        given = given or item
        return cls(
            item=item.id,
            system=system,
            text=output.text if output else None,
            steps=output.steps if output else (),
            turns=() if given.turns == item.turns else given.turns,
            passages=None if given.passages == item.passages else given.passages,
            tools=None if given.tools == item.tools else given.tools,
        )

    @property
    def plain_text(self) -> str | None:
        """Its text, if it has no steps and was given just what its item gives."""
        return None if self.steps or self.turns or self.passages is not None or self.tools is not None else self.text

    @property
    def key(self) -> str:
        return answer_key(self.item, self.system)

    @property
    def output(self) -> Output:
        return Output(text=self.text or "", steps=self.steps)

    @property
    def length(self) -> int | None:
        """The characters of what was said in words."""
        if self.text is None:
            return None
        return len(self.output.prose if self.steps else self.text)

    def with_output(self, output: Output) -> Self:
        return replace(self, text=output.text, steps=output.steps)

    def image_ids(self) -> list[str]:
        """Those that the item does not hold for it."""
        return [image for each in (self.output, *self.turns) for image in each.image_ids()]


def answer_key(item: str, system: str) -> str:
    """How events name an answer. It never leaves the project: packs use blind ids."""
    return content_id_of_texts(item, system)


def pair_key(first: str, second: str) -> str:
    """How events name two answers, in the order shown, from their keys."""
    return f"{first}:{second}"
