"""How much work of each kind some events hold."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import Any, Literal, get_args

from pydantic_core import from_json

from annotator.domain.actions import ActionRecord, Holding
from annotator.domain.codes import ComputerSeen
from annotator.domain.versions import AnswerVersion, AssumedText, ItemVersion, SpareAnswer, SpareItem
from annotator.domain.work import ANNOTATOR_RECORDS, Flag, Milestone, OutsideWork, Response
from annotator.i18n import tr, tr_count

WorkKind = Literal["ratings", "votes", "skips", "edits", "flags", "training", "decisions", "answers"]

_UNCOUNTED = {
    record.kind
    for record in (
        Milestone,
        ComputerSeen,
        ActionRecord,
        Holding,
        AssumedText,
        ItemVersion,
        AnswerVersion,
        SpareItem,
        SpareAnswer,
    )
}
"""Bookkeeping, and texts, which are counted as answers."""


def describe(added: Mapping[WorkKind, int]) -> str:
    count = Counter(added)
    parts = {
        "ratings": tr_count("{n} rating", "{n} ratings", count["ratings"]),
        "votes": tr_count("{n} vote", "{n} votes", count["votes"]),
        "skips": tr_count("{n} skip", "{n} skips", count["skips"]),
        "edits": tr_count("{n} edit", "{n} edits", count["edits"]),
        "flags": tr_count("{n} flag", "{n} flags", count["flags"]),
        "training": tr_count("{n} step of study or trial", "{n} steps of study or trial", count["training"]),
        "decisions": tr_count("{n} decision", "{n} decisions", count["decisions"]),
        "answers": tr_count("{n} answer", "{n} answers", count["answers"]),
    }
    return tr(", ").join(parts[kind] for kind in get_args(WorkKind) if count[kind]) or tr("Nothing new")


def count_work(events: Iterable[Sequence[Any]]) -> Counter[WorkKind]:
    counts = Counter[WorkKind]()
    for (actor, kind, depth, body), times in Counter(map(itemgetter(0, 3, 6, 9), events)).items():
        if kind not in _UNCOUNTED:
            counts[_kind_of(kind, depth > 0, body) if actor else "decisions"] += times
    return counts


@lru_cache(4096)
def _kind_of(kind: str, edit: bool, body: str) -> WorkKind:
    if kind not in (Response.kind, OutsideWork.kind):
        return "flags" if kind == Flag.kind else "training" if kind in ANNOTATOR_RECORDS else "decisions"
    given = from_json(body)
    return "edits" if edit else "ratings" if given.get("scores") else "votes" if given.get("verdict") else "skips"
