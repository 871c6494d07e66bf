"""The choices above the Agreement page's tabs, and the review that they all show."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from annotator.i18n import marked, tr
from annotator.ui.background.runner import Worker
from annotator.ui.pages.export.report_dialog import LEVELS, ask_for_report
from annotator.ui.pages.filters import Filters
from annotator.ui.pages.page import PageHost
from annotator.ui.pages.sections import SectionedPage
from annotator.ui.widgets.basics import add, button, combo, label

if TYPE_CHECKING:
    from annotator.workflow.agreement.behind import Behind
    from annotator.workflow.agreement.finding import Finding
    from annotator.workflow.agreement.review import Review
    from annotator.workflow.data.selection import Selection

WEIGHTS = {
    "quadratic": marked("Quadratic weights"),
    "linear": marked("Linear weights"),
    "ordinal": marked("Ordinal weights"),
    "identity": marked("No weights"),
}


@dataclass(frozen=True)
class Loaded:
    review: "Review"
    findings: list["Finding"]
    choices: "Selection"
    both_kinds: bool


def _load(work: Worker, chosen: dict[str, tuple[str, ...]], **options: Any) -> Loaded:
    from annotator.workflow.agreement.findings import findings
    from annotator.workflow.agreement.review import ReviewOptions, review
    from annotator.workflow.data.selection import choices

    dataset = work.dataset
    offered = choices(dataset)
    both = len({kind for rows in (dataset.ratings, dataset.votes, dataset.marks) for kind in rows["kind"].unique()}) > 1
    options["kind"] = options["kind"] if both else None
    result = review(dataset, ReviewOptions(selection=offered.among(chosen), **options), work.progress)
    return Loaded(result, findings(result), offered, both)


class AgreementControls(SectionedPage):
    def __init__(self, host: PageHost) -> None:
        super().__init__(host, tr("Agreement"), tr("Click any point or cell to read the answers behind it."))
        self.loaded: Loaded | None = None
        self._wanted_person = ""
        self.kind = combo(
            tr("Whose agreement"), {"person": tr("Annotators"), "judge": tr("Model judges")}, self.refresh
        )
        self.level = combo(tr("Level"), {key: tr(name) for key, name in LEVELS.items()}, self.refresh)
        self.weights = combo(tr("Weights"), {key: tr(name) for key, name in WEIGHTS.items()}, self.refresh)
        self.level.setToolTip(tr("What the scores are, for alpha. Votes are always nominal."))
        self.weights.setToolTip(tr("How near misses count, for AC2 and Cohen's kappa."))
        add(self.tools, self.kind, self.level, self.weights, button(tr("Report…"), lambda: ask_for_report(self)))
        self.kind.hide()
        self.filters = Filters()
        self.filters.changed.connect(self.refresh)
        self.notes = label(role="small", wrap=True)
        self.head.insertWidget(0, self.filters)
        self.head.setSpacing(4)
        self.body.insertWidget(1, self.notes)
        self.show_empty(tr("Measuring agreement…"))

    def refresh(self) -> None:
        chosen = self.filters.chosen
        options = {name: getattr(self, name).currentData() for name in ("kind", "level", "weights")}
        self.read(lambda work: _load(work, chosen, **options), self._show, title=tr("Measuring agreement…"))

    def arrive(self, tab: str = "", batch: str = "", annotator: str = "", **details: Any) -> None:
        self._wanted_person = annotator
        self.open(tab or ("people" if annotator else "summary"))
        self.filters.choose(batches=(batch,) if batch else ())

    def _show(self, loaded: Loaded) -> None:
        self.loaded, review = loaded, loaded.review
        self.filters.offer(loaded.choices, review.options.selection)
        self.kind.setVisible(loaded.both_kinds)
        self.notes.setText("  ".join(review.scope.notes))
        self.notes.setVisible(bool(review.scope.notes))
        if review.details or review.marks.answers:
            self.key = self.key if review.details else "marks"
            self.show_content()
            self.reload()
            if self._wanted_person and self.key == "people":
                self.section.select(self._wanted_person)
            self._wanted_person = ""
        elif review.options.selection:
            self.show_empty(
                tr("No scores match these filters"), self.notes.text(), (tr("Clear filters"), self.filters.choose)
            )
        else:
            text = tr(
                "Give the same answers to two or more people, and merge their returns. Imported ratings count too."
            )
            action = tr("Go to Team"), lambda: self.go("team")
            self.show_empty(tr("No scores to compare yet"), "\n".join([text, *review.scope.notes]), action)

    def open_answers(self, title: str, behind: "Behind | list[tuple[str, str]]") -> None:
        if isinstance(behind, list):
            self.show_answers(title, behind)
        elif self.loaded:
            review = self.loaded.review
            self.read(lambda _: review.answers(behind), lambda found: self.show_answers(title, found), "answers")
