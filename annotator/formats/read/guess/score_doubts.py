"""Questions to the user, where columns of scores have more than one sensible reading."""

import re

from annotator.domain.rubric import MAX_SCALE_POINTS
from annotator.errors import Remedy, Setting
from annotator.formats.read import cells, looks
from annotator.formats.read.guess.answers import unknown_columns
from annotator.formats.read.guess.score_columns import in_rubric, not_summaries
from annotator.formats.read.headers import (
    folded,
    is_bookkeeping,
    only_mentions_bookkeeping,
    words_of,
)
from annotator.formats.read.layout import (
    QUESTION_ROLES,
    Layout,
    leave_out,
    listing,
    name_rater,
    read_as,
)
from annotator.formats.read.options import ReadOptions
from annotator.formats.read.titles import split_titles
from annotator.i18n import tr

_RANK_WORDS = frozenset({"rank", "ranks", "ranking", "place", "排名", "名次", "排序"})


_NAME = re.compile(r"(?!(?i:option|choice))[^\W\d_]{2,}(?:[ .-]+[^\W_]+)?\.?\d*")


def doubt_label_columns(layout: Layout, options: ReadOptions) -> None:
    """Columns that share a few labels, such as Yes and No or letters, under headers that may be people's names."""
    if layout.has("annotator", "use") or layout.score_columns or layout.problems:
        return
    table, has_text = layout.table, layout.has("answer", *QUESTION_ROLES)
    columns = [
        column
        for column in not_summaries(unknown_columns(layout, options))
        if len(table.parts.get(column, ())) < 3
        and looks.holds_classes(table, column)
        and (not has_text or _may_be_a_raters(layout, column))
    ]
    if len(alike := looks.sharing_labels(table, columns)) < 2 or layout.mapping.name:
        return
    further = [Remedy(tr("Keep them as fields"), read_as("field", *alike))] if has_text else []
    if has_text and not layout.has("answer", "system", "messages"):
        further.insert(0, Remedy(tr("Take them as answers"), read_as("systems", *alike)))
    ask_whose_scores(layout, alike, *further)


def _may_be_a_raters(layout: Layout, column: str) -> bool:
    """Programs write their own facts beside texts: flags, constants, and columns named like variables."""
    labels = set(map(str.casefold, looks.first_texts(layout.table, column)))
    is_constant = len(labels) == 1 and all(map(cells.is_number, labels))
    return bool(_NAME.fullmatch(layout.title(column))) and not is_constant and not labels <= {"true", "false"}


def ask_whose_scores(layout: Layout, columns: list[str], *further: Remedy) -> None:
    readings = [
        Remedy(tr("Each is a rater"), read_as("annotators", *columns)),
        Remedy(tr("Each is a dimension, by one rater"), read_as("dimensions", *columns) + name_rater().settings),
    ]
    if not layout.has("system", "answer"):
        readings.append(
            Remedy(tr("Each is a system, by one rater"), read_as("system_scores", *columns) + name_rater().settings)
        )
    cause = tr("these columns hold scores, but may each be a rater or a dimension: {names}", names=listing(columns))
    layout.ask(cause, *readings, *further)
    layout.assign("annotators", *columns)


def doubt_crossed_titles(layout: Layout) -> None:
    """A header of two rows gives "alpha fluency", "alpha logic", "beta fluency" and "beta logic"."""
    columns = layout.many["dimensions"]
    if "annotator" not in layout.fields or layout.has("system", "answer") or "dimensions" in layout.mapping.fields:
        return
    if columns and split_titles(layout, columns, None):
        layout.ask(
            tr("these columns may each name a system and a dimension: {names}", names=listing(columns)),
            Remedy(tr("A system and a dimension"), read_as("system_scores", *columns)),
            Remedy(tr("Take them as dimensions"), read_as("dimensions", *columns)),
        )


def doubt_left_scores(layout: Layout) -> None:
    """A column such as "language" or "turn taking" is on the others' scale, and may be a dimension like them."""
    table, taken = layout.table, layout.score_columns
    if "annotator" not in layout.fields or not taken or "dimensions" in layout.mapping.fields:
        return
    scale = [float(text) for each in taken for text in looks.first_texts(table, each) if text.isdecimal()]
    answer = [layout.fields[role] for role in ("item", "system", "prompt") if role in layout.fields]
    doubtful = []
    for column in layout.free:
        texts, title = set(looks.first_texts(table, column)), layout.title(column)
        if (
            not scale
            or len(texts) < 2
            or not all(t.isdecimal() and min(scale) <= float(t) <= max(scale) for t in texts)
        ):
            continue
        if only_mentions_bookkeeping(title) or (
            (folded(title) == "length" or not is_bookkeeping(title))
            and "score" not in layout.fields
            and looks.varies_within(table, column, answer)
        ):
            doubtful.append(column)
    if doubtful:
        layout.ask(
            tr("these columns may hold scores too: {names}", names=listing(doubtful)),
            Remedy(tr("Take them as dimensions"), read_as("dimensions", *taken, *doubtful)),
            leave_out(*doubtful),
        )


def doubt_ranks(layout: Layout, options: ReadOptions) -> None:
    """Place 1 is the best, so places taken as scores would put the worst system first."""
    chosen = {column for _, column in layout.mapping.pairs}
    ranks = [
        column
        for column in layout.many["dimensions"]
        if column not in chosen
        and not in_rubric(layout, column, options)
        and not _RANK_WORDS.isdisjoint(words_of(layout.title(column)))
    ]
    if not ranks:
        return
    remedies = [Remedy(tr("Higher is better"), read_as("dimensions", *ranks))]
    if ranks != layout.score_columns:
        remedies.insert(0, leave_out(*ranks))
    elif (places := _places(layout, ranks)) and len(places) <= MAX_SCALE_POINTS:
        turned = tuple(Setting("value", f"{place}={places[0] + places[-1] - place}") for place in places)
        remedies.insert(0, Remedy(tr("Lower is better"), read_as("dimensions", *ranks) + turned))
    layout.ask(tr("these columns may hold places, where 1 is the best: {names}", names=listing(ranks)), *remedies)


def _places(layout: Layout, columns: list[str]) -> list[int]:
    """Nothing unless all are whole numbers."""
    texts = {text for column in columns for text in layout.table.names(column) if not cells.is_blank(text)}
    return sorted(map(int, texts)) if all(text.isdecimal() and len(text) < 5 for text in texts) else []
