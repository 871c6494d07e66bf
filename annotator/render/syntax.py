"""The Markdown that we recognise: only what cannot be mistaken for the answer's own characters.

Escapes, entities, HTML, references, underscores, underlined headings and indented code are left as written.
"""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, blockquote, table
from markdown_it.rules_block.table import escapedSplit, getLine
from markdown_it.rules_inline import StateInline

MAX_NESTING = 24
MAX_TABLE_CELLS = 1500

# Stars that touch an operand on their outer side are operators: 2*3*4, a**2 + b**2, f(*args), (*a comment*).
_STRONG = re.compile(
    r"(?<![A-Za-z0-9)\]）*\\])(\*{2,3})(?![\s*])((?:[^*\n]|\*(?!\*)){1,500}?)(?<![\s*\\])\1(?![A-Za-z0-9*])"
)
_EMPHASIS = re.compile(
    r"(?<![^\s“\"，。：])(\*)(?=[^\W\d_])([^*\n=+<>/;]{1,300})(?<![\s,(\\-])\*(?![^\s.,;:!?)”\"）。，；：！？])"
)
_LINK = re.compile(r"(!?\[)([^\[\]\n]{0,300})(\]\([^\s()]{1,2000}\))")
_QUOTED = re.compile(r">(?:\s*$| (?![\d=]))")


@cache
def parser() -> MarkdownIt:
    markdown = MarkdownIt("zero", {"maxNesting": MAX_NESTING})
    markdown.enable(["list", "fence", "blockquote", "heading", "hr", "table", "backticks"])
    markdown.block.ruler.at("table", _table, {"alt": ["paragraph"]})
    markdown.block.ruler.at("blockquote", _quotation, {"alt": ["paragraph", "blockquote", "list"]})
    markdown.inline.ruler.push("stars", _stars)
    markdown.inline.ruler.push("address", _address)
    return markdown


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A table with a surplus cell stays as written: Markdown would drop the cell, and its bar may be an operator."""
    first_token = len(state.tokens)
    found = table(state, start, end, silent)
    if silent or not found:
        return found
    widths = [_cell_count(getLine(state, line)) for line in range(start, state.line)]
    if max(widths) > widths[0] or widths[0] * len(widths) > MAX_TABLE_CELLS:
        del state.tokens[first_token:]
        state.push("fence", "code", 0).content = state.getLines(start, state.line, state.blkIndent, False)
    return True


def _cell_count(row: str) -> int:
    cells = escapedSplit(row.strip())
    return len(cells) - (cells[0] == "") - (cells[-1] == "")


def _quotation(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`>>> x`, `>= 2` and `> 5` are not quotations, and end one that they follow."""
    if not _QUOTED.match(getLine(state, start)):
        return False
    if silent:
        return True
    stop = start
    while stop < end and _QUOTED.match(getLine(state, stop)):
        stop += 1
    return blockquote(state, start, stop, silent)


def _stars(state: StateInline, silent: bool) -> bool:
    found = _STRONG.match(state.src, state.pos, state.posMax) or _EMPHASIS.match(state.src, state.pos, state.posMax)
    if not found or found[2].count("`") % 2:
        return False
    if not silent:
        tags = {1: ["i"], 2: ["b"], 3: ["b", "i"]}[len(found[1])]
        for tag in tags:
            state.push("style_open", tag, 1)
        limit = state.posMax
        state.pos, state.posMax = found.span(2)
        state.md.inline.tokenize(state)
        state.posMax = limit
        for tag in reversed(tags):
            state.push("style_close", tag, -1)
    state.pos = found.end()
    return True


def _address(state: StateInline, silent: bool) -> bool:
    """Links and images keep every character, since `a[i](x)` may be neither; the address is only dimmed."""
    found = _LINK.match(state.src, state.pos, state.posMax)
    if not found or not re.search(r"[/:]", found[3]):
        return False
    if not silent:
        for kind, text in zip(("address", "text", "address"), found.groups(), strict=True):
            state.push(kind, "", 0).content = text
    state.pos = found.end()
    return True
