"""The parts of the Agreement page, one for each question that a lead asks."""

from collections.abc import Sequence
from operator import itemgetter
from typing import TypeVar

from annotator.i18n import tr, tr_count
from annotator.ui.pages.agreement.alpha_chart import AlphaChart, PointChart
from annotator.ui.pages.agreement.charts import DistributionChart, GridChart, TimeChart
from annotator.ui.pages.agreement.controls import AgreementControls
from annotator.ui.pages.agreement.findings import FindingList
from annotator.ui.pages.sections import Section
from annotator.ui.theme import GAP
from annotator.ui.widgets.basics import add, button, column, combo, label, row, set_options, side_by_side
from annotator.ui.widgets.cards import Card
from annotator.ui.widgets.table import Column, TableView
from annotator.workflow.agreement import plots
from annotator.workflow.agreement.behind import Behind
from annotator.workflow.agreement.dimensions import TRUST_TONES
from annotator.workflow.agreement.finding import Finding
from annotator.workflow.agreement.people import AnnotatorQuality
from annotator.workflow.agreement.review import Review
from annotator.workflow.agreement.tables import coefficient_table

ChartType = TypeVar("ChartType", bound=PointChart | GridChart | DistributionChart | TimeChart | FindingList)


class Tab(Section[AgreementControls]):
    def __init__(self, page: AgreementControls) -> None:
        super().__init__(page)
        self.review: Review | None = None

    def refresh(self) -> None:
        if (loaded := self.page.loaded) and loaded.review.details:
            self.review = loaded.review
            self.show_content()
            self.fill(loaded.review, loaded.findings)
        else:
            self.show_empty(tr("No scores to compare yet"))

    def fill(self, review: Review, findings: Sequence[Finding]) -> None:
        raise NotImplementedError

    def leading_on(self, source: ChartType) -> ChartType:
        source.opened.connect(self.page.open_answers)
        return source


class SummaryTab(Tab):
    def __init__(self, page: AgreementControls) -> None:
        super().__init__(page)
        self.alpha = self.leading_on(AlphaChart())
        self.findings = self.leading_on(FindingList(tr("What to do"), 4))
        columns = [
            Column(tr("Dimension"), lambda each: each.label, stretch=True),
            Column(
                tr("Raw %"), lambda each: each.raw, ".0%", help=tr("The share of pairs of scores that are the same.")
            ),
            Column(tr("Shared"), lambda each: each.units, help=tr("Answers that two or more people scored.")),
            Column(
                tr("Verdict"),
                lambda each: each.verdict_name,
                tone=lambda each: TRUST_TONES[each.verdict],
                tip=lambda each: each.reason,
            ),
        ]
        self.verdicts = TableView(tr("Verdicts"), columns, key=lambda each: each.key, fit=40)
        self.verdicts.chosen.connect(lambda each: self.page.open_answers(each.label, Behind(dimension=each.key)))
        self.coefficients = TableView(tr("All coefficients"), fit=12)
        note = tr("With 95% intervals. Where nearly all scores are the same, read raw agreement and AC2.")
        left = column(self.alpha, self.verdicts, None, gap=2 * GAP)
        add(self.body, side_by_side(left, self.findings), Card(tr("All coefficients"), self.coefficients, note=note))

    def fill(self, review: Review, findings: Sequence[Finding]) -> None:
        self.alpha.show_dimensions(review.dimensions.values())
        self.verdicts.set_rows(list(review.dimensions.values()))
        self.findings.show_findings(findings)
        header, rows = coefficient_table(review)
        self.coefficients.set_rows(rows, [Column(title, itemgetter(at)) for at, title in enumerate(header)])


class AnnotatorsTab(Tab):
    def __init__(self, page: AgreementControls) -> None:
        super().__init__(page)
        self.table = TableView(tr("Annotators"), key=lambda each: each.name, fit=12)
        self.table.chosen.connect(lambda each: self.page.open_answers(each.name, Behind(annotators=(each.name,))))
        people = Card(tr("Who needs help?"), self.table, note=tr("Double-click a person to read their answers."))
        people.tools.addWidget(button(tr("Manage the team"), lambda: self.page.go("team"), "link"))
        self.findings = self.leading_on(FindingList(tr("What to do"), 3, tr("Nobody stands out from the team.")))
        self.dimension = combo(tr("Dimension"), {}, self._draw)
        self._crowd = label(role="muted")
        alone = tr("This needs answers that two people scored.")
        untimed = tr("This needs the times at which answers were scored.")
        self.pairs = GridChart(
            tr("Who agrees with whom"),
            tr("Annotator"),
            tr("Annotator"),
            tr("Weighted Cohen's kappa, with the number of answers that the two share."),
            alone,
        )
        self.severity = PointChart(tr("Severity"), tr("Left of the line is harsh; right of it is lenient."), alone)
        self.without = PointChart(
            tr("Alpha without each person"), tr("Right of the line, the rest agree better."), alone
        )
        self.gold = PointChart(
            tr("Accuracy on hidden gold and spot checks"),
            empty=tr("Nobody has been checked yet. Score spot checks under Team."),
        )
        self.consensus = PointChart(tr("Agreement with the others' consensus"), empty=alone)
        self.consistency = PointChart(tr("Self-consistency"), empty=tr("Nobody has scored a hidden repeat yet."))
        self.pace = PointChart(tr("Pace"), empty=untimed)
        self.drift = PointChart(tr("Drift"), empty=untimed)
        for chart in (self.severity, self.without, self.gold, self.consensus, self.consistency, self.pace, self.drift):
            self.leading_on(chart)
        add(
            self.body,
            people,
            self.findings,
            row(label(tr("Dimension"), "strong"), self.dimension, self._crowd, None),
            self.leading_on(self.pairs),
            side_by_side(self.severity, self.without),
            label(tr("Over all dimensions"), "strong"),
            side_by_side(self.gold, self.consistency),
            side_by_side(self.pace, self.drift),
            self.consensus,
        )

    def fill(self, review: Review, findings: Sequence[Finding]) -> None:
        self.table.set_rows(sorted(review.people, key=lambda each: not each.flags), _people_columns(review))
        self.findings.show_findings([each for each in findings if each.annotator])
        names = {key: review.dimensions[key].label for key in review.details}
        set_options(self.dimension, {"": tr("All dimensions"), **names} if len(names) > 1 else names)
        crowd = tr("Charts show only {count} people, mainly those who did most.", count=plots.MOST_PEOPLE)
        self._crowd.setText(crowd if len(review.people) > plots.MOST_PEOPLE else "")
        self.gold.show_points(plots.match_points(review, "gold"))
        self.consensus.show_points(plots.match_points(review, "consensus"))
        self.consistency.show_points(plots.match_points(review, "consistency"))
        self.pace.show_points(plots.pace_points(review))
        self.drift.show_points(plots.drift_points(review))
        self._draw()

    def select(self, name: str) -> None:
        if name in (names := [each.name for each in self.table.rows]):
            self.table.select(names.index(name))

    def _draw(self) -> None:
        if self.review:
            key = self.dimension.currentData()
            self.pairs.show_grid(plots.pair_grid(self.review, key))
            self.severity.show_points(plots.severity_points(self.review, key))
            self.without.show_points(plots.without_points(self.review, key))


def _people_columns(review: Review) -> list[Column]:
    def matches(title: str, field: str, help: str) -> Column:
        def tip(each: AnnotatorQuality) -> str:
            return tr_count("Of {n} score", "Of {n} scores", getattr(each, field).scores)

        return Column(title, lambda each: getattr(each, field).share, ".0%", tip=tip, help=help)

    columns = [
        Column(tr("Annotator"), lambda each: each.name),
        Column(tr("Flags"), lambda each: each.flag_names, tone=lambda each: "bad", stretch=True),
        Column(tr("Answers"), lambda each: each.answers),
        Column(
            tr("Severity"), lambda each: each.severity.value, "+z.2f", help=tr("Points more lenient than the others")
        ),
        matches(tr("On checks"), "gold", tr("Accuracy on hidden gold and spot checks")),
        matches(tr("With others"), "consensus", tr("Agreement with the others' consensus")),
        matches(tr("With self"), "consistency", tr("Self-consistency")),
        Column(tr("Seconds"), lambda each: each.seconds, ".0f", help=tr("Median seconds an answer")),
        Column(tr("Alpha change"), review.gain_without, "+z.3f", help=tr("How alpha would change without them")),
    ]
    return [each for each in columns if any(each.value(person) is not None for person in review.people)]


class RubricTab(Tab):
    def __init__(self, page: AgreementControls) -> None:
        super().__init__(page)
        self.dimension = combo(tr("Dimension"), {}, self._draw)
        self._all: Sequence[Finding] = ()
        self.confusion = GridChart(
            tr("Which scores are confused"),
            tr("The others gave"),
            tr("One person gave"),
            tr("Each row adds up to 100%. Off the diagonal is disagreement."),
            tr("This needs answers that two people scored."),
        )
        self.confusion.column_room = 380
        self.distribution = self.leading_on(DistributionChart())
        self.findings = self.leading_on(FindingList(tr("What to do"), 6))
        self.anchors = label(wrap=True, selectable=True)
        self._anchors = Card(tr("The anchors now"), self.anchors, None)
        self._anchors.tools.addWidget(button(tr("Edit the rubric"), lambda: self.page.go("rubric"), "link"))
        add(
            self.body,
            row(label(tr("Dimension"), "strong"), self.dimension, None),
            side_by_side(self.leading_on(self.confusion), self.distribution),
            side_by_side(self.findings, self._anchors),
        )

    def fill(self, review: Review, findings: Sequence[Finding]) -> None:
        self._all = findings
        scored = [review.dimensions[key] for key in review.details]
        weakest = min(scored, key=lambda each: 1 if each.judged_value is None else each.judged_value).key
        set_options(self.dimension, {each.key: each.label for each in scored}, self.dimension.currentData() or weakest)
        self._draw()

    def _draw(self) -> None:
        if not self.review:
            return
        key = self.dimension.currentData()
        self.confusion.show_grid(plots.confusion_grid(self.review, key))
        self.distribution.show_scores(self.review, key)
        self.findings.show_findings([each for each in self._all if key in each.dimensions])
        lines = [
            f"{each.show(score)}   {each.anchor_for(score)}"
            for each in self.review.scope.dataset.dimensions
            for score in sorted(each.anchors)
            if each.key == key
        ]
        self.anchors.setText("\n\n".join(lines))
        self._anchors.setVisible(bool(lines))


class GroupsTab(Tab):
    def __init__(self, page: AgreementControls) -> None:
        super().__init__(page)
        note = tr("Alpha, with the number of shared answers. On few answers it varies widely.")
        self.findings = self.leading_on(FindingList(tr("What to do"), 3))
        self.batches = GridChart(
            tr("By batch"), tr("Dimension"), tr("Batch"), note, tr("This needs shared answers in two batches.")
        )
        self.categories = GridChart(
            tr("By category"), tr("Dimension"), tr("Category"), note, tr("This needs shared answers in two categories.")
        )
        self.periods = self.leading_on(TimeChart())
        add(self.body, self.findings, self.periods, self.leading_on(self.batches), self.leading_on(self.categories))

    def fill(self, review: Review, findings: Sequence[Finding]) -> None:
        self.findings.show_findings([each for each in findings if each.behind and each.behind.part])
        self.findings.setVisible(bool(self.findings.findings))
        self.batches.show_grid(plots.group_grid(review, "batch"))
        self.categories.show_grid(plots.group_grid(review, "category"))
        self.periods.show_periods(review)


class AnswersTab(Tab):
    def __init__(self, page: AgreementControls) -> None:
        super().__init__(page)
        self.table = TableView(tr("Answers that need a look"), empty=tr("No answer has scores far apart."), fit=11)
        self.table.chosen.connect(lambda each: self.page.open_answers(each.item, each.answers))
        self._card = Card(tr("Which answers need a look?"), self.table)
        self._all = button(
            tr("Read them all"), lambda: self.page.open_answers(tr("Answers that need a look"), Behind(far_apart=True))
        )
        add(
            self._card.tools,
            self._all,
            button(tr("Settle them in Disputes"), lambda: self.page.go("disputes"), "primary"),
        )
        add(self.body, self._card)

    def fill(self, review: Review, findings: Sequence[Finding]) -> None:
        columns = [
            Column(tr("Item"), lambda each: each.item),
            Column(tr("System"), lambda each: " / ".join(each.systems)),
            Column(tr("Dimension"), lambda each: review.dimensions[each.dimension].label),
            Column(tr("Scores"), lambda each: ",  ".join(f"{a}: {b}" for a, b in each.scores.items()), stretch=True),
        ]
        self.table.set_rows(review.far_apart, columns)
        self._all.setEnabled(bool(review.far_apart))
        note = tr_count(
            "{n} unsettled answer has scores far apart. Double-click one to read it.",
            "{n} unsettled answers have scores far apart. Double-click one to read it.",
            review.far_apart_count,
        )
        self._card.set_note(note if review.far_apart else "")
