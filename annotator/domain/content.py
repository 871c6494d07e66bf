"""Items and the systems' answers to them."""

from typing import Literal

from annotator.domain.base import Model, content_id

CALIBRATION_SYSTEM = "(calibration)"
"""Stands as the system of calibration examples used as hidden checks. No result or export lists it."""


class Turn(Model):
    role: Literal["system", "user", "assistant"]
    text: str


def asked(prompt: str) -> tuple[Turn, ...]:
    """A conversation of one question."""
    return (Turn(role="user", text=prompt),)


class Question(Model):
    """What an annotator or judge may see of an item."""

    turns: tuple[Turn, ...] = ()
    reference: str = ""
    category: str = ""
    images: tuple[str, ...] = ()
    """The SHA-256, in hex, of each image's bytes."""

    @property
    def prompt(self) -> str:
        """The last thing that the user said."""
        return next((turn.text for turn in reversed(self.turns) if turn.role == "user"), "")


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
        turns = answer.turns if answer and answer.turns else self.turns
        return Question(turns=turns, reference=self.reference, category=self.category, images=self.images)


class Answer(Model):
    item: str
    system: str
    text: str | None = None
    """None for an answer known only from imported scores, which cannot be assigned."""
    turns: tuple[Turn, ...] = ()
    """Set only where this system was asked in other words than the item's."""

    @property
    def key(self) -> str:
        return answer_key(self.item, self.system)


def answer_key(item: str, system: str) -> str:
    """How events name an answer. It never leaves the project: packs use blind ids."""
    return content_id(item, system)


def pair_key(first: str, second: str) -> str:
    """How events name two answers, in the order shown, from their keys."""
    return f"{first}:{second}"
