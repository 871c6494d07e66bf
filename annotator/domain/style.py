"""The surface features of an answer that sway voters whatever it says."""

import re

# Patterns, not a Markdown parser: counting a large project's answers must take a moment, not a minute.
_CODE = re.compile(r"^ {0,3}(```|~~~).*?(?:^ {0,3}\1|\Z)", re.MULTILINE | re.DOTALL)
_FEATURES = {
    "headings": re.compile(r"^ {0,3}#{1,6}[ \t]+\S", re.MULTILINE),
    "bold": re.compile(r"(?<![0-9A-Za-z*])\*\*[^\s*][^*\n]*\*\*"),
    "list_items": re.compile(r"^[ \t]*(?:[-*+•][ \t]|\d{1,3}(?:[.)](?!\d)|、))[ \t]*\S", re.MULTILINE),
}


def style_counts(text: str) -> dict[str, int]:
    """Headings, bold spans and list items, outside fenced code."""
    prose = _CODE.sub("", text)
    return {feature: len(pattern.findall(prose)) for feature, pattern in _FEATURES.items()}
