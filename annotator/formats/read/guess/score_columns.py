"""Which columns may hold scores."""

import re

from annotator.domain.rubric import MAX_SCALE_POINTS
from annotator.formats.read import looks
from annotator.formats.read.guess.answers import unknown_columns
from annotator.formats.read.headers import (
    names_scores,
)
from annotator.formats.read.layout import (
    Layout,
)
from annotator.formats.read.options import ReadOptions
from annotator.formats.read.titles import scored_title

_SUMMARY = re.compile(r"(?i)\b(?:mean|avg|average|median|majority|std|sd|sum|total)\b|平均|均分|合计")


_COUNTING_ROWS = 12


def numeric_columns(layout: Layout, options: ReadOptions) -> list[str]:
    table, unknown = layout.table, set(unknown_columns(layout, options))
    return [
        column
        for column in layout.free
        if in_rubric(layout, column, options)
        or (column in unknown and looks.holds_scores(table, column) and not _counts(layout, column))
    ]


def in_rubric(layout: Layout, column: str, options: ReadOptions) -> bool:
    title = layout.title(column)
    named = options.rubric and (options.rubric.find(title) or options.rubric.find(scored_title(title) or title))
    is_text = looks.is_nested(layout.table, column) or looks.holds_prose(layout.table, column)
    return bool(named) and (not is_text or looks.holds_classes(layout.table, column))


def _counts(layout: Layout, column: str) -> bool:
    """Whether a column runs 1, 2, 3 and on, or far wider than any scale: an id, whatever it is called."""
    texts = looks.first_texts(layout.table, column)
    values = [int(text) for text in texts if text.isdecimal() and len(text) < 20]
    if names_scores(layout.title(column)) or len(values) < len(texts):
        return False
    running = len(values) >= _COUNTING_ROWS and values == sorted(values) and len(set(values)) > _COUNTING_ROWS - 2
    return running or max(values) >= 10 * MAX_SCALE_POINTS


def not_summaries(columns: list[str]) -> list[str]:
    """The raters' mean is no rater."""
    return [column for column in columns if not _SUMMARY.search(column.replace("_", " "))]


def is_dimension(layout: Layout, column: str, options: ReadOptions) -> bool:
    title, root = layout.title(column), layout.table.parts.get(column, (column,))[0]
    return in_rubric(layout, column, options) or names_scores(title) or names_scores(root)
