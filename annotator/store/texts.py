"""Every text that an item or answer has had, by its digest."""

import hashlib
import json
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache
from json.encoder import encode_basestring
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter
from pydantic_core import from_json

from annotator.domain.content import Answer, Item
from annotator.store.database import Database

C = TypeVar("C", Item, Answer)

_CHUNK = 400
"""So few texts are stored before the next are written out that they stay in the processor's cache."""
_IDENTITY = {"id", "item", "system"}
_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


class StoredTexts:
    """A text holds no id and no system's name, so that equal texts have one digest whatever they are called."""

    def __init__(self, database: Database, key: bytes) -> None:
        self._db = database
        # Digests travel in packs. Without a key, one could be used to test a guess at a masked name.
        self._hashers = {
            model: hashlib.blake2b(key=key, digest_size=8, person=model.__name__.encode()) for model in (Item, Answer)
        }

    def digest(self, content: Item | Answer) -> str:
        return self._rows([content])[0][0]

    def digests_of(self, contents: Sequence[Item | Answer]) -> list[str]:
        chunks = (contents[start : start + _CHUNK] for start in range(0, len(contents), _CHUNK))
        return [digest for chunk in chunks for digest, _ in self._rows(chunk)]

    def keep(self, contents: Iterable[Item | Answer]) -> list[str]:
        """Gives their digests."""
        listed, digests = list(contents), []
        for start in range(0, len(listed), _CHUNK):
            self.add(rows := self._rows(listed[start : start + _CHUNK]))
            digests += [digest for digest, _ in rows]
        return digests

    def _rows(self, contents: Sequence[Item | Answer]) -> list[tuple[str, bytearray]]:
        """sqlite3 binds a bytearray at once, and looks for an adapter for every `bytes`."""
        rows, plain, begun = [], _form_of_a_plain_answer(), self._hashers[Answer].copy()
        begun.update(b'{"text":')
        for content in contents:
            if isinstance(content, Answer) and (said := content.plain_text):  # as most are: write it but once
                # pydantic would leave a copy in UTF-8 with each text.
                text, hasher = encode_basestring(said).encode(), begun.copy()
                hasher.update(text + b"}")
                body = plain % text
            else:
                body, hasher = bytearray(_as_json(content)), self._hashers[type(content)].copy()
                hasher.update(_without_defaults(content))
            rows.append((hasher.hexdigest(), body))
        return rows

    def add(self, rows: Iterable[tuple[str, str | bytearray]]) -> None:
        self._db.insert("texts", list(rows), "(?, CAST(? AS TEXT))", "ON CONFLICT DO NOTHING")

    def digests(self) -> set[str]:
        return set(self._db.column("SELECT digest FROM texts"))

    def bodies(self, digests: Collection[str]) -> dict[str, str]:
        sql = "SELECT digest, body FROM texts WHERE digest IN (SELECT value FROM json_each(?))"
        return dict(self._db.rows(sql, (json.dumps(list(digests)),)))

    def read(self, model: type[C], digests: Collection[str], **identity: str) -> dict[str, C]:
        """Raises ValueError for a text that is missing, or is not the one that its digest names."""
        found = {digest: parsed(model, body, identity) for digest, body in self.bodies(digests).items()}
        if len(found) < len(set(digests)) or any(self.digest(each) != digest for digest, each in found.items()):
            raise ValueError("a text is missing or altered")
        return found


def _without_defaults(content: Item | Answer) -> bytes:
    """What a digest is made from, so that a field added later changes none."""
    if isinstance(content, Item) and len(content.fields) > 1:
        content = content.model_copy(update={"fields": dict(sorted(content.fields.items()))})
    return _as_json(content, defaults=False)


def _as_json(content: Item | Answer, *, defaults: bool = True) -> bytes:
    return _adapter(type(content)).dump_json(content, exclude=_IDENTITY, exclude_defaults=not defaults)


@cache
def _form_of_a_plain_answer() -> bytearray:
    return bytearray(_as_json(Answer(item="", system="", text="%b")).replace(b'"%b"', b"%b"))


def parsed(model: type[C], body: str, identity: Mapping[str, str]) -> C:
    return validated(model, from_json(body) | identity)


def validated(model: type[C], fields: Mapping[str, object]) -> C:
    """Raises ValueError."""
    return cast(C, _adapter(model).validate_python(fields))
