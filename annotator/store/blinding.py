"""Keys and blind ids. All are derived from the project's secret, so a restored or copied project knows them too."""

import hmac
import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Literal, get_args

from annotator.domain.content import pair_key
from annotator.domain.keyed import keyed
from annotator.domain.work import is_public_voter, sides
from annotator.store.database import AMONG, Database

Purpose = Literal["pilot", "production", "repeat"]
Placement = tuple[str, Purpose]
"""The answer's key, and why the annotator was given it."""

_WORTH_READING_ALL = 2000

PUBLIC = ""
"""Stands for the annotator in an open pack, which names no one."""


def pack_owner(actor: str) -> str:
    return PUBLIC if is_public_voter(actor) else actor


class Blinding:
    def __init__(self, database: Database, secret: bytes) -> None:
        self._db = database
        self._secret = secret
        self.project_id = self.derive("project").hex()[:16]

    def derive(self, *purpose: str) -> bytes:
        return hmac.digest(self._secret, json.dumps(purpose).encode(), "sha256")

    def document_id(self, text: str) -> str:
        """Only this project can have made it, so a document that comes back in a return can be trusted."""
        return self.derive("document", text).hex()[:16]

    def blind(self, annotator: str, placements: Iterable[Placement]) -> dict[Placement, str]:
        digest = keyed(self.derive("blind", annotator))
        return {each: digest(" ".join(each))[:8].hex() for each in placements}

    def remember(self, annotator: str, ids: Mapping[Placement, str]) -> None:
        by_role: dict[Purpose, dict[str, str]] = defaultdict(dict)
        for (answer, role), id in ids.items():
            by_role[role][id] = answer
        sql = "INSERT INTO blind_ids SELECT ?, key, value, ? FROM json_each(?) ORDER BY key ON CONFLICT DO NOTHING"
        with self._db.keeping_caches():  # the secret gives the same
            self._db.execute_many(sql, [(annotator, role, json.dumps(own)) for role, own in by_role.items()])

    def unblind(self, annotator: str, tasks: Collection[str], *, keep: bool = False) -> dict[str, tuple[str, Purpose]]:
        """By task, for these and perhaps more: its unit as shown, and its purpose, if this copy has its answers.

        Ids in a pack that another copy wrote take a search, and `keep` remembers what that finds.
        """
        pairs = [task for task in tasks if ":" in task]
        ids = {id for task in tasks for id in sides(task)} if pairs else set(tasks)
        source, values = "blind_ids WHERE annotator = ?", [annotator]
        if len(ids) < _WORTH_READING_ALL:
            source, values = f"{source} AND id {AMONG}", [annotator, json.dumps(list(ids))]
        own, answers, roles = self._db.columns(("id", "answer", "role"), source, values)
        known = dict(zip(own, zip(answers, roles, strict=True), strict=True))
        if missing := ids - known.keys():
            found = self._search(annotator, missing)
            known |= {id: placement for placement, id in found.items()}
            if keep:
                self.remember(annotator, found)
        for task in pairs:
            if (first := known.get(sides(task)[0])) and (last := known.get(sides(task)[-1])):
                known[task] = pair_key(first[0], last[0]), first[1]
        return known

    def _search(self, annotator: str, ids: set[str]) -> dict[Placement, str]:
        everything = ((key, role) for key in self._db.column("SELECT key FROM answers") for role in get_args(Purpose))
        return {placement: id for placement, id in self.blind(annotator, everything).items() if id in ids}
