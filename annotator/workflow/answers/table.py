"""Every answer of a project as one frame, with the pairs that have votes and the questions that have no answer."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

from annotator.domain.base import VERDICT
from annotator.domain.coded import Coded, Rows, last_of_each, sets_by
from annotator.domain.content import Item
from annotator.domain.work import mode_of, sides
from annotator.i18n import tr
from annotator.store.project import Project
from annotator.workflow.answers.fields import BETWEEN, STATUSES, AnswerField, Condition, ReadyFilter
from annotator.workflow.answers.scores import ScoreColumns
from annotator.workflow.disputes.differences import Differences
from annotator.workflow.disputes.queue import DisputeQueue, dispute_queue
from annotator.workflow.project.counting import all_work
from annotator.workflow.project.dataset import undecided_dataset
from annotator.workflow.project.decisions import decisions_in_force, hidden_gold
from annotator.workflow.project.ledger import ledger
from annotator.workflow.project.rubric import current_rubric

QUESTION_CHARACTERS = 300
_ROW = ["id", "item", "system", "length", "removed", "pair"]


@dataclass(frozen=True, eq=False)
class AnswerTable:
    columns: dict[str, np.ndarray]
    """One for each field, and: `unit` (empty for a question alone), `id` (never empty), `pair`, `removed`,
    `dropped` (its item is removed), `raised` (flagged or skipped), and `open` and `decided` in the dispute queue."""
    ids: Coded[str]
    queue: Rows
    """The rows that are in the dispute queue, in its order."""
    fields: tuple[AnswerField, ...]
    filters: dict[str, ReadyFilter]
    """Those that this project has the columns for."""

    def frame(self, rows: Rows) -> pd.DataFrame:
        return pd.DataFrame({name: values[rows] for name, values in self.columns.items()})


@dataclass(frozen=True, eq=False)
class _Undecided:
    """All of the table that no decision changes, which is nearly all of its cost."""

    columns: dict[str, np.ndarray]
    ids: Coded[str]
    of_difference: Rows
    """The row of each unit in `Differences`."""
    scores: ScoreColumns
    first_fields: list[AnswerField]
    last_fields: list[AnswerField]


def answer_table(project: Project) -> AnswerTable:
    return project.cached(_read)


def _read(project: Project) -> AnswerTable:
    queue = dispute_queue(project)
    base, is_dropped = project.cached(_undecided, queue.differences), ledger(project).is_dropped
    decided = {unit: each.scores for unit, each in decisions_in_force(project).items() if not is_dropped(unit)}
    by_row = zip(base.ids.codes_of(decided).tolist(), decided.values(), strict=True)
    scores = list(base.scores.with_decisions({row: own for row, own in by_row if row >= 0}))
    fields = (*base.first_fields, *(about for about, _ in scores), *base.last_fields)
    columns = base.columns | {about.key: values for about, values in scores} | _as_decided(base, queue)
    return AnswerTable(
        columns, base.ids, base.of_difference[queue.in_order(queue.listed)], fields, _ready_filters(fields)
    )


def _as_decided(base: _Undecided, queue: DisputeQueue) -> dict[str, np.ndarray]:
    status, (is_open, decided) = base.columns["status"].copy(), np.zeros((2, len(base.ids)), bool)
    for name, chosen in (("decided", queue.decided), ("accepted", queue.accepted), ("again", queue.another_look)):
        status[base.of_difference[queue.listed & chosen]] = name
    is_open[base.of_difference[queue.among()]] = True
    decided[base.of_difference[queue.listed & (queue.decided | queue.another_look)]] = True
    return {"status": status, "open": is_open, "decided": decided}


def _undecided(project: Project, found: Differences) -> _Undecided:
    answers = ledger(project).answers
    hidden = {answers[key].item for key in answers.examples}
    items = {id: item for id, item in project.content.items().items() if id not in hidden}
    rows = _rows(project, items, found)
    ids = Coded.of(rows["id"].tolist())
    of_difference = ids.places_of(found.unit)
    rows = rows.assign(**_people(project, ids), **_disputed(found, of_difference, len(rows)))
    rows["status"] = _status(project, rows)
    own = list(_own_fields(items))
    rows = rows.assign(**{about.key: rows["item"].map(values) for about, values in own})
    # A pair goes by the names of both its systems, so it takes no answer's scores.
    scores = ScoreColumns(undecided_dataset(project), rows)
    last_fields = [*_work_fields(project, rows, found), *(about for about, _ in own)]
    columns = {str(name): values.to_numpy() for name, values in rows.items()}
    return _Undecided(columns, ids, of_difference, scores, list(_naming_fields(rows)), last_fields)


def _rows(project: Project, items: Mapping[str, Item], differences: Differences) -> pd.DataFrame:
    book = ledger(project)
    gone = [row for row in book.answers.unlisted.values() if row.absent == "removed"]
    found: list[tuple[str, str, str, int | None, bool, bool]] = [
        (row.key, row.item, row.system, row.length, bool(row.absent), False) for row in (*book.answers.values(), *gone)
    ]
    for unit in differences.unit:
        if mode_of(unit) == "vote":
            first, second = (book.answers[key] for key in sides(unit))
            systems = f"{first.system} / {second.system}"
            found.append((unit, first.item, systems, first.length, book.answers.is_removed(unit), True))
    answered = {row.item for row in book.answers.values()}
    found += [(f"?{id}", id, "", None, False, False) for id in items if id not in answered]
    rows = pd.DataFrame(found, columns=_ROW).astype(
        {"id": str, "item": str, "system": str, "length": float, "removed": bool, "pair": bool}
    )
    rows = rows.assign(order=pd.Index(list(items)).get_indexer(pd.Index(rows["item"])))
    rows = rows[rows["order"] >= 0].assign(folded=rows["system"].str.casefold())
    rows = rows.sort_values(["order", "pair", "folded"], ignore_index=True)[_ROW]
    asked = {id: " ".join(item.prompt[:QUESTION_CHARACTERS].split()) for id, item in items.items()}
    question = rows["item"].map(asked).astype(str)
    return rows.assign(
        unit=rows["id"].mask(rows["id"].str.startswith("?"), ""),
        # An answer without text leaves nothing to be blind to, so its item's id can stand for the question.
        question=question.mask((question == "") & rows["length"].isna(), rows["item"]),
        category=rows["item"].map({id: item.category for id, item in items.items()}).astype(str),
        dropped=rows["item"].isin(book.dropped_items),
    )


def _people(project: Project, ids: Coded[str]) -> dict[str, np.ndarray]:
    """Those who voted on a pair count for each of its answers too."""
    work = all_work(project)
    work = work[work.by_people]
    votes = work[work.label.test(lambda label: label.verdict)]
    units = Coded.joined([work.unit, *votes.sides])
    rated = ids.places_of(units)[last_of_each(units, Coded.joined([work.annotator, *[votes.annotator] * 2]))]
    row = ids.places_of(work.unit)
    named = (row >= 0) & ~work.batch.equals("")
    batches = sets_by(row[named], len(ids), work.batch[named]).map(BETWEEN.join)
    return {"raters": np.bincount(rated[rated >= 0], minlength=len(ids)), "batch": np.array(list(batches), object)}


def _disputed(found: Differences, of_difference: Rows, rows: int) -> dict[str, np.ndarray]:
    listed = found.present & found.troubled

    def column(values: np.ndarray, otherwise: object) -> np.ndarray:
        filled = np.full(rows, otherwise, values.dtype)
        filled[of_difference[listed]] = values[listed]
        return filled

    status = np.select([found.flags > 0, found.severity > 0], ["flagged", "disputed"], "skipped").astype(object)
    return {
        "gap": column(np.where(found.severity > 0, found.severity, np.nan), np.nan),
        "differ_on": column(np.array(list(found.dimensions.map(BETWEEN.join)), object), ""),
        "status": column(status, ""),
        "raised": column(found.flags + found.skips, 0),
    }


def _status(project: Project, rows: pd.DataFrame) -> pd.Series:
    asked = ledger(project).wanted_in_production
    wanted = rows["id"].map(dict(zip(asked.unit, asked.people.tolist(), strict=True))).astype(float)
    first_that_applies = {
        "removed": rows["removed"] | rows["dropped"],
        "unanswered": rows["unit"] == "",
        "": rows["status"] != "",
        "gold": rows["id"].isin(hidden_gold(project)),
        "assigned": wanted > rows["raters"],
        "labelled": rows["raters"] > 0,
    }
    status = pd.Series(np.select(list(first_that_applies.values()), list(first_that_applies), "unlabelled"))
    return status.mask(status == "", rows["status"]).astype(str)


def _choices(values: pd.Series) -> dict[str, str]:
    found = {each for cell in values.unique() for each in cell.split(BETWEEN)} - {""}
    return {each: each for each in sorted(found, key=str.casefold)}


def _naming_fields(rows: pd.DataFrame) -> Iterator[AnswerField]:
    yield AnswerField("item", tr("Item"), "text", telling=True)
    yield AnswerField("system", tr("System"), "choice", _choices(rows["system"][~rows["pair"]]), telling=True)
    yield AnswerField("question", tr("Question"), "text")
    yield AnswerField("status", tr("Status"), "choice", {key: tr(name) for key, name in STATUSES.items()})


def _work_fields(project: Project, rows: pd.DataFrame, found: Differences) -> Iterator[AnswerField]:
    yield AnswerField("raters", tr("Raters"), help=tr("How many people have rated it or voted on it"))
    about = tr("How far apart people are, as a share of the scale.")
    yield AnswerField("gap", tr("Gap"), help=about, usual=False, share=True)
    names = {each.key: each.label for each in current_rubric(project).dimensions}
    if VERDICT in found.keys:
        names[VERDICT] = tr("Verdict")
    yield AnswerField("differ_on", tr("Differ on"), "several", names, usual=False)
    categories = _choices(rows["category"])
    yield AnswerField("category", tr("Category"), "choice", categories, usual=bool(categories))
    yield AnswerField("batch", tr("Batch"), "several", _choices(rows["batch"]), usual=False)
    yield AnswerField("length", tr("Characters"), usual=False)


def _own_fields(items: Mapping[str, Item]) -> Iterator[tuple[AnswerField, pd.Series]]:
    """A field whose values are all numbers sorts and filters as numbers."""
    own = pd.DataFrame([item.fields for item in items.values()], index=list(items), dtype=object)
    if any(item.subcategory for item in items.values()):
        values = pd.Series({id: item.subcategory for id, item in items.items()})
        yield AnswerField("subcategory", tr("Subcategory"), "choice", _choices(values), usual=False), values
    for name in own:
        texts = own[name].fillna("")
        numbers = pd.to_numeric(texts, errors="coerce").astype(float)
        if (np.isfinite(numbers) | (texts == "")).all():
            yield AnswerField(f"field.{name}", str(name), usual=False, telling=True), numbers
        else:
            yield AnswerField(f"field.{name}", str(name), "text", usual=False, telling=True), texts


def _ready_filters(fields: tuple[AnswerField, ...]) -> dict[str, ReadyFilter]:
    by_key = {each.key: each for each in fields}
    ready = {
        "people-differ": ReadyFilter(tr("People differ by two or more"), Condition("spread", ">=", "2")),
        "judge-differs": ReadyFilter(tr("A judge and people differ"), Condition("judge_gap", ">=", "1")),
        "judges-differ": ReadyFilter(tr("Two judges differ"), Condition("judges_gap", ">=", "1")),
        "marked": ReadyFilter(tr("With marked errors"), Condition("marks", ">=", "1")),
        "unlabelled": ReadyFilter(tr("No one has labelled it"), Condition("raters", "=", "0")),
    }
    # People's total comes before any judge's.
    totals = (each for each in fields if each.key == "total" or (each.key.startswith("judge.") and each.usual))
    if (total := next(totals, None)) and total.poor:
        ready = {"low": ReadyFilter(tr("Low scores"), Condition(total.key, "<=", f"{total.poor[1]:.4g}"))} | ready
    return {name: each for name, each in ready.items() if each.condition.column in by_key}
