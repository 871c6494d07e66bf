"""Text in the user's language, for code that must not import Qt.

The window installs Qt's translator here. `scripts/translations.py` collects the literal arguments of `tr`,
`tr_count` and `marked`, so give them plain string literals and pass what varies as named values.
"""

from collections.abc import Callable

LANGUAGES = {"en": "English", "zh": "简体中文"}

_language = "en"
_translate: Callable[[str], str] = str


def use_language(code: str, translate: Callable[[str], str] = str) -> None:
    global _language, _translate
    _language, _translate = code, translate


def language() -> str:
    return _language


def tr(text: str, /, **values: object) -> str:
    """Translate `text`, then fill its `{named}` places."""
    translated = _translate(text)
    return legible(translated.format(**values)) if values else translated


def legible(name: object) -> str:
    """A file's name may have bytes in another encoding, which no text can hold. These are spelled out as codes."""
    return str(name).encode(errors="backslashreplace").decode()


def tr_count(one: str, many: str, n: int, /, **values: object) -> str:
    """Like `tr`, choosing the singular or plural. `{n}` is the count."""
    return tr(one if n == 1 else many, n=f"{n:,}", **values)


def sentences(*parts: str) -> str:
    """Chinese puts no space after a full stop."""
    return ("" if _language == "zh" else " ").join(filter(None, parts))


def marked(text: str) -> str:
    """Mark a constant for translation; pass it to `tr` where it is shown."""
    return text
