"""Telling formulas from money, shell variables and code."""

import re
from dataclasses import dataclass

PLACEHOLDER = re.compile("\ufdd2(\\d+)\ufdd3")

# Each body stops at the next opener of its kind, which keeps the scan linear.
_CANDIDATE = re.compile(
    r"""
      ^[ \t]*(?P<fence>`{3,}+(?![^\n]*`)|~{3,}+) (?s:.*?) (?:^[ \t]*(?P=fence)[`~]*[ \t]*$|\Z)
    | (?<!`)(?P<ticks>`{1,3}+)[^`\n]+(?P=ticks)
    | \\[\\$]
    | \$\$ (?P<dollars>[^$]+) \$\$
    | \\\[ (?P<brackets>(?s:\\\\|(?!\\[\[\]]).)++) \\\]
    | \\\( (?P<parentheses>(?:\\\\|(?!\\[()]).)++) \\\)
    | (?P<environment>\\begin\{(?P<name>[A-Za-z]{1,12}\*?)\}
        (?s:(?!\\(?:begin|end)\{(?P=name)\}).)*+ \\end\{(?P=name)\})
    | \$ (?P<dollar>(?:\\.|[^$\\]|\\\n)++) \$
    """,
    re.VERBOSE | re.MULTILINE,
)
_TEX = re.compile(r"\\[A-Za-z]|[\^_]")
_PROSE = re.compile(r"[\u3040-\u9fff\uac00-\ud7af]|[A-Za-z]{2}\s+[A-Za-z]{2}|(?:^|\s)[a-z]{2,}(?:\s|$)")
_WORD_CHARACTER = re.compile("[A-Za-z0-9]")


@dataclass(frozen=True)
class Formula:
    source: str
    """As written, with its delimiters."""
    tex: str
    display: bool


def lift_formulas(text: str) -> tuple[str, list[Formula]]:
    """The text with a numbered placeholder for each formula, so that Markdown cannot touch its stars and bars."""
    pieces: list[str] = []
    formulas: list[Formula] = []
    copied = position = 0
    while found := _CANDIDATE.search(text, position):
        position = found.end()
        if found["dollar"] and not _is_formula(found):
            position = found.start() + 1
            continue
        display = found["dollars"] or found["brackets"] or found["environment"]
        if tex := (display or found["parentheses"] or found["dollar"] or "").strip():
            pieces += [text[copied : found.start()], f"\ufdd2{len(formulas)}\ufdd3"]
            formulas.append(Formula(found[0], tex, bool(display)))
            copied = position
    return "".join([*pieces, text[copied:]]), formulas


def _is_formula(found: re.Match[str]) -> bool:
    """Whether the text between two single dollar signs is mathematics."""
    body = found["dollar"]
    before, after = found.string[found.start() - 1 : found.start()], found.string[found.end() : found.end() + 1]
    if "\n" in body.strip() and "\\begin" not in body:
        return False
    if re.search(r"\\[A-Za-z]{2}", body) and not after.isdigit():
        return True
    if _WORD_CHARACTER.match(after) or after in ("{", "("):  # $5 and $10; $a = $b; ${x} and ${y}
        return False
    if _TEX.search(body):
        return True
    is_price = body[0].isdigit() and body[-1].isspace()
    return not (is_price or _WORD_CHARACTER.match(before) or _PROSE.search(body))
