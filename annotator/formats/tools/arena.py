"""Chatbot Arena's battles, and MT-Bench's judgments, which have the same columns."""

from collections.abc import Iterable

from annotator.domain.base import ANONYMOUS, content_id
from annotator.formats.table import Table

_ONE_HOT = {"winner_model_a": "a", "winner_model_b": "b", "winner_tie": "tie"}


def recognize(table: Table) -> Table | None:
    if not table.has("model_a", "model_b") or not (table.has("winner") or table.has(*_ONE_HOT)):
        return None
    added: dict[str, Iterable[str]] = {}
    if not table.has("winner"):
        marks = zip(*map(table.text, _ONE_HOT), strict=True)
        added["winner"] = [
            "+".join(
                verdict for verdict, mark in zip(_ONE_HOT.values(), row, strict=True) if mark in ("1", "1.0", "true")
            )
            for row in marks
        ]
    if table.has("question_id", "turn"):
        turns = list(zip(table.text("question_id"), table.text("turn"), strict=True))
        if len(set(turns)) > len(set(table.text("question_id"))):
            added["question_id"] = [f"{question}/{turn}" for question, turn in turns]
    # Without ids, each battle is an item of its own. The battles name the file, so that two files share no item.
    defaults = {"annotator": ANONYMOUS, "item prefix": content_id(list(table.text("model_a")[:1000]), len(table))[:6]}
    return table.rewritten(added, without=_ONE_HOT, tool="Arena", defaults=defaults)
