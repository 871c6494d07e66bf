"""Which of the remaining columns hold scores, and whether each is a dimension's, a rater's, a system's or an item's."""

import math
import re
from statistics import median_low

from annotator.errors import Remedy
from annotator.formats.read import cells, looks
from annotator.formats.read.guess.answers import unknown_columns
from annotator.formats.read.guess.score_columns import in_rubric, is_dimension, not_summaries, numeric_columns
from annotator.formats.read.guess.score_doubts import (
    ask_whose_scores,
    doubt_crossed_titles,
    doubt_label_columns,
    doubt_left_scores,
    doubt_ranks,
)
from annotator.formats.read.headers import (
    folded,
    names_model,
    names_scores,
    words_of,
)
from annotator.formats.read.layout import (
    QUESTION_ROLES,
    VERDICT_ROLES,
    Layout,
    leave_out,
    listing,
    read_as,
)
from annotator.formats.read.options import ReadOptions
from annotator.formats.read.titles import rater_in, scored_title, split_titles, system_of
from annotator.i18n import tr

_SYSTEM = re.compile(r"(?i)(?:model|system|模型|系[统統])[ _-]?(?:[a-z]|\d+)")
_SCALE_TOPS = (5, 7, 10, 100)
_PERSONAL = re.compile(
    r"(?i)\b(?:age|how old|years?|yrs|experienced?|exp|expertise|education|degree|gender|sex|native|proficien\w+|"
    r"familiar\w*|born|income|zip|consent|how (?:often|many|long).* you|are you an?)\b"
    r"|年[龄齡]|[性][别別]|[学學][历歷]|[经經][验驗]|年限|工[龄齡]"
)
_VALUE_KEYS = ("value", "score", "rating")


def guess_scores(layout: Layout, options: ReadOptions) -> None:
    if "dimension" in layout.fields:  # a table of scores, whose columns of systems hold no answers
        layout.assign("system_scores", *list(layout.many["systems"]))
    if layout.has(*VERDICT_ROLES, "system_a") or options.kind == "questions" or layout.table.mapping.rubric:
        return
    numbers = numeric_columns(layout, options)
    if layout.mapping.harness and ("annotator" not in layout.fields or "annotator" in layout.mapping.fields):
        layout.assign("harness_scores", *numbers, *filter(None, [layout.column_of("score")]))
        return
    if layout.has("annotators", "system_scores", "items") or "dimensions" in layout.table.mapping.fields:
        return
    if layout.has("systems"):
        systems = {system_of(layout, column) for column in layout.many["systems"]} | set(layout.many["systems"])
        layout.assign("system_scores", *[each for each in numbers if _rates_one_of(layout, each, systems)])
    elif "dimension" in layout.fields:
        if not layout.has("score"):
            layout.assign("system_scores" if layout.has("annotator") else "annotators", *not_summaries(numbers))
    elif _name_systems(layout, not_summaries(numbers)):
        layout.assign("system_scores", *not_summaries(numbers))
    elif not _take_raters(layout, numbers, options) and not _take_items(layout, numbers, options):
        _take_dimensions(layout, numbers, options)
        doubt_label_columns(layout, options)
        doubt_crossed_titles(layout)
        doubt_left_scores(layout)
        doubt_ranks(layout, options)


def _name_systems(layout: Layout, columns: list[str]) -> bool:
    """Beside a column of raters, columns that are named after models are what was rated."""
    if "annotator" not in layout.fields or layout.has("system", "answer", "score", "dimensions") or len(columns) < 2:
        return False
    bare = [scored_title(title) or title for title in map(layout.title, columns)]
    return layout.has("item", *QUESTION_ROLES) and all(names_model(each) or _SYSTEM.fullmatch(each) for each in bare)


def _rates_one_of(layout: Layout, column: str, systems: set[str]) -> bool:
    title = layout.title(column)
    return (
        any(folded(system) in folded(title) for system in systems if len(system) > 1) or scored_title(title) in systems
    )


def _take_raters(layout: Layout, numbers: list[str], options: ReadOptions) -> bool:
    if "annotator" in layout.fields:
        return False
    table = layout.table
    named = [
        column
        for column in unknown_columns(layout, options)
        if rater_in(layout, column) and (column in numbers or looks.holds_classes(table, column))
    ]
    if len(named) > 1:
        judges = [column for column in numbers if names_model(column) and column not in named]
        layout.assign("annotators", *named, *judges)
        if "score" in layout.fields:  # the raters' merged label
            layout.release(layout.fields["score"])
        return True
    # As in {"scores": {"ann": {"fluency": 3}, "bo": {"fluency": 2}}}.
    paths = {column: table.parts[column] for column in numbers if len(table.parts.get(column, ())) > 2}
    by_name = {
        column: path[-2] for column, path in paths.items() if names_scores(path[0]) and path[-1] not in _VALUE_KEYS
    }
    if len(set(by_name.values())) > 1 and not layout.has("annotator"):
        layout.assign("annotators", *by_name)
        return True
    unclear = [column for column in not_summaries(numbers) if not is_dimension(layout, column, options)]
    if _are_numbered(layout, not_summaries(numbers)) or split_titles(layout, not_summaries(numbers), None):
        unclear = not_summaries(numbers)
    if (
        len(unclear) < 2
        or layout.has("annotator", "score", "use", "answer", *QUESTION_ROLES)
        or unclear != not_summaries(numbers)
    ):
        return False
    ask_whose_scores(layout, unclear)
    return True


def _are_numbered(layout: Layout, columns: list[str]) -> bool:
    """As "fluency_1" and "fluency_2" are."""
    words = [words_of(layout.title(column)) for column in columns]
    numbered = all(len(each) > 1 and each[-1].isdecimal() for each in words)
    return numbered and len({tuple(each[:-1]) for each in words}) < len(words)


def _take_items(layout: Layout, numbers: list[str], options: ReadOptions) -> bool:
    """A survey has a row for each rater, and a column for each item."""
    table, rater = layout.table, layout.fields.get("annotator")
    if rater is None or layout.has("answer", "score", "dimensions", *QUESTION_ROLES) or "item" in layout.mapping.fields:
        return False
    if layout.has("item") or (len(table) > 1 and not looks.is_unique(table, rater)):
        return False
    words = [
        each for each in unknown_columns(layout, options) if each not in numbers and looks.holds_classes(table, each)
    ]
    numbers, alike = not_summaries(numbers), looks.sharing_labels(table, not_summaries(words))
    columns = max(numbers, alike, key=len) if numbers or len(alike) > 1 else not_summaries(words)
    if len(columns) < 2 or all(in_rubric(layout, column, options) for column in columns):
        return False
    layout.assign("items", *columns)
    if 0 < len(odd := _about_respondents(layout, columns)) < len(columns):
        layout.ask(
            tr("these questions may be about the respondent, and not about an item: {names}", names=listing(odd)),
            leave_out(*odd),
            Remedy(tr("Take them as items"), read_as("items", *columns)),
        )
    return True


def _about_respondents(layout: Layout, columns: list[str]) -> list[str]:
    """Those that are worded so, or whose numbers pass the top of the scale that most columns keep to."""
    table = layout.table
    tops = {column: max(map(_size, looks.first_texts(table, column)), default=0) for column in columns}
    usual = median_low(tops.values())
    top = next((each for each in _SCALE_TOPS if each >= usual), math.inf)
    worded = [each for each in columns if _PERSONAL.search(f"{each} {table.captions.get(each, '')}".replace("_", " "))]
    return [each for each in columns if tops[each] > top or (each in worded and 2 * len(worded) <= len(columns))]


def _size(text: str) -> float:
    try:
        return score if math.isfinite(score := cells.score(text)) else 0
    except ValueError:
        return 0


def _take_dimensions(layout: Layout, numbers: list[str], options: ReadOptions) -> None:
    rated = layout.has("annotator", "use") or options.kind in ("ratings", "examples")
    has_text = layout.has("answer", *QUESTION_ROLES)
    if not rated and not layout.has("answer", "system", "messages") and has_text:
        if "score" in layout.fields and "score" not in layout.mapping.fields:
            layout.release(layout.fields["score"])  # a question's label or points
        return
    guess = (rated or not has_text) and not layout.has("score")
    if "dimensions" in layout.mapping.fields:
        numbers = not_summaries(numbers)
    named = [column for column in numbers if guess or is_dimension(layout, column, options)]
    # Beside columns that are named like scores, others on the same scale are scores too.
    scale = {text for column in named for text in looks.first_texts(layout.table, column)}
    alike = [column for column in numbers if scale.issuperset(looks.first_texts(layout.table, column))]
    layout.assign("dimensions", *[column for column in numbers if column in named or column in alike])
    if "annotator" in layout.fields:
        layout.assign("dimensions", *_word_columns(layout, options))
    unnamed = [column for column in layout.many["dimensions"] if not in_rubric(layout, column, options)]
    if (
        layout.has("dimension")
        and not layout.has("score")
        and len(unnamed) == 1
        and unnamed == layout.many["dimensions"]
    ):
        layout.assign("score", *layout.many["dimensions"])  # the user has said which dimension it is
    elif layout.has("dimensions") and "score" in layout.fields:
        layout.assign("dimensions", layout.fields["score"])


def _word_columns(layout: Layout, options: ReadOptions) -> list[str]:
    """Labels differ between the raters of one answer, and between the answers of one rater."""
    table = layout.table
    answer = [layout.fields[role] for role in ("item", "system", "prompt") if role in layout.fields]
    words = [
        column
        for column in unknown_columns(layout, options)
        if looks.holds_classes(table, column) and not all(map(cells.is_number, looks.first_texts(table, column)))
    ]
    found = [
        column
        for column in words
        if looks.varies_within(table, column, answer)
        and looks.varies_within(table, column, [layout.fields["annotator"]])
    ]
    return found if found or layout.score_columns or len(words) > 1 else words
