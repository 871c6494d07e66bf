"""The tabs of an import's preview: its columns, its first answers, all its rows, and its problems."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any

import numpy as np
from PySide6.QtWidgets import QTabWidget, QWidget

from annotator.domain.gate import VERDICT_NAMES
from annotator.formats.read.work_rows import WorkRows
from annotator.i18n import tr
from annotator.ui.pages.data.import_columns import ColumnMap
from annotator.ui.pages.data.import_remedies import Remarks
from annotator.ui.theme import GAP
from annotator.ui.widgets.basics import ElidedLabel, button, column, row
from annotator.ui.widgets.reader.pane import ReadingPane
from annotator.ui.widgets.table import Column, TableView
from annotator.workflow.data.importing import ImportPlan
from annotator.workflow.team.first_answers import FirstAnswer

PREVIEW_ROWS = 500


class AsSeen(QWidget):
    """The first answers, one at a time, in the annotators' own reader."""

    def __init__(self) -> None:
        super().__init__()
        self.pane, self.which = ReadingPane(), ElidedLabel(role="muted")
        self.back = button(tr("Previous"), lambda: self._show(self._at - 1), "quiet")
        self.next = button(tr("Next"), lambda: self._show(self._at + 1), "quiet")
        self._answers: Sequence[FirstAnswer] = ()
        self._images: Mapping[str, bytes] = {}
        self._at = 0
        head = row()
        head.addWidget(self.which, 1)
        head.addLayout(row(self.back, self.next))
        layout = column(head, gap=GAP // 2)
        layout.addWidget(self.pane, 1)
        self.setLayout(layout)

    def show_answers(self, answers: Sequence[FirstAnswer], images: Mapping[str, bytes]) -> None:
        self._answers, self._images = answers, images
        if answers:
            self._show(min(self._at, len(answers) - 1))

    def _show(self, at: int) -> None:
        self._at, each = at, self._answers[at]
        self.pane.set_content(each.question, [each.output], lambda sha256: self._images.get(sha256, b""))
        self.which.setText(
            tr("Item {item}, by {system}. Annotators see neither name.", item=each.item, system=each.system)
        )
        self.back.setEnabled(at > 0)
        self.next.setEnabled(at + 1 < len(self._answers))


class ImportPreview(QTabWidget):
    def __init__(self) -> None:
        super().__init__()
        self.columns = ColumnMap()
        self.addTab(self.columns, tr("Columns"))
        self.as_seen = AsSeen()
        self.setTabVisible(self.addTab(self.as_seen, tr("As annotators see it")), False)
        item, system = Column(tr("Item"), attrgetter("item")), Column(tr("System"), attrgetter("system"))
        rater = Column(tr("Rater"), attrgetter("annotator"))
        question = Column(tr("Question"), attrgetter("prompt"), stretch=True)
        self.answers = self._tab(tr("Answers"))
        self.questions = self._tab(
            tr("Questions"),
            Column(tr("Item"), attrgetter("id")),
            Column(tr("Category"), attrgetter("category")),
            question,
            Column(tr("Reference answer"), attrgetter("reference"), stretch=True),
        )
        self._dimension_names: Mapping[str, str] = {}
        dimension = Column(tr("Dimension"), lambda each: self._dimension_names.get(each.dimension, each.dimension))
        self.scores = self._tab(
            tr("Scores"), item, system, rater, dimension, Column(tr("Score"), attrgetter("score"), "g")
        )
        sides = Column(tr("System A"), attrgetter("system_a")), Column(tr("System B"), attrgetter("system_b"))
        verdict = Column(tr("Verdict"), lambda each: tr(VERDICT_NAMES[each.verdict]))
        self.votes = self._tab(tr("Votes"), item, *sides, rater, verdict)
        self.marks = self._tab(
            tr("Marks"),
            item,
            system,
            rater,
            Column(tr("Start of a mark"), attrgetter("start"), ".0f"),
            Column(tr("Error type"), attrgetter("type")),
            Column(tr("How severe"), attrgetter("severity")),
            Column(tr("Marked words"), attrgetter("quote"), stretch=True),
        )
        self.examples = self._tab(
            tr("Examples"),
            Column(tr("Use"), attrgetter("use")),
            question,
            Column(tr("Answer"), attrgetter("answer"), stretch=True),
            Column(tr("Gold"), lambda gold: gold.verdict or " ".join(map(str, gold.scores.values()))),
        )
        self.problems = self._tab(tr("Problems"))
        self.notes = Remarks()
        self.setTabVisible(self.addTab(self.notes, tr("Notes")), False)

    def _tab(self, name: str, *columns: Column) -> TableView:
        table = TableView(name, columns)
        self.setTabVisible(self.addTab(table, name), False)
        return table

    def show_plan(self, plan: ImportPlan, first: Sequence[FirstAnswer]) -> None:
        reading, incoming = plan.reading, plan.incoming
        items = {item.id: item for item in incoming.items}
        answer_columns = [
            Column(tr("Item"), attrgetter("item")),
            Column(tr("System"), attrgetter("system")),
            Column(tr("Question"), lambda each: items[each.item].question_for(each).prompt, stretch=True),
            Column(tr("Answer"), attrgetter("text"), stretch=True),
        ]
        problems = [*reading.refusals, *reading.problems]
        problem_columns = [
            Column(tr("Place"), lambda each: each.place or None),
            Column(tr("Column"), lambda each: each.field or None),
            Column(tr("Problem"), attrgetter("cause"), stretch=True),
        ]
        if len(reading.parts) + len(reading.refusals) > 1:
            problem_columns.insert(0, Column(tr("File"), attrgetter("file")))
        if rubric := incoming.options.rubric:
            self._dimension_names = {each.key: each.label for each in rubric.dimensions}
        self._fill(self.answers, incoming.answers, columns=answer_columns)
        self._fill(self.questions, incoming.items)
        self._fill(self.scores, *_first_rows([part.ratings for part in reading.parts]))
        self._fill(self.votes, *_first_rows([part.votes for part in reading.parts]))
        self._fill(self.marks, *_first_rows([part.marks for part in reading.parts]))
        self._fill(self.examples, reading.examples)
        self._fill(self.problems, problems, columns=problem_columns)
        self.as_seen.show_answers(first, reading.texts.images)
        self.setTabVisible(self.indexOf(self.as_seen), bool(first))
        self.notes.show_remarks(notes := list(dict.fromkeys(reading.notes)))
        self.setTabText(self.indexOf(self.notes), f"{tr('Notes')}  {len(notes):,}")
        self.setTabVisible(self.indexOf(self.notes), bool(notes))
        self.setTabVisible(self.indexOf(self.columns), bool(reading.parts))

    def _fill(self, table: TableView, rows: Sequence[Any], count: int = 0, columns: list[Column] | None = None) -> None:
        table.set_rows(rows, columns)
        self.setTabText(self.indexOf(table), f"{table.accessibleName()}  {count or len(rows):,}")
        self.setTabVisible(self.indexOf(table), bool(rows))


def _first_rows(parts: Sequence[WorkRows | None]) -> tuple[list[Any], int]:
    """The first rows of each table, and how many there are in all."""
    filled = [work for work in parts if work]
    first = (work[np.arange(len(work)) < PREVIEW_ROWS] for work in filled)
    return [row for work in first for row in work.records()], sum(map(len, filled))
