"""The report that a manager sends on: how the labels were made, how far they can be trusted, and what they show."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path

import numpy as np

from annotator.domain.dataset import Dataset
from annotator.domain.estimate import Estimate, show_number
from annotator.domain.ranking import Ranking, RankOptions
from annotator.formats.report.document import (
    Advice,
    Block,
    Figure,
    Heading,
    Paragraph,
    Report,
    ReportSection,
    ReportTable,
)
from annotator.formats.report.plots import WIDTH, Drawing, Point, Points, draw_grid, draw_points
from annotator.i18n import marked, sentences, tr, tr_count
from annotator.progress import Progress, no_progress
from annotator.stats.scores import Level
from annotator.store.project import Project
from annotator.workflow.agreement import plots, tables
from annotator.workflow.agreement.alpha_plot import alpha_points
from annotator.workflow.agreement.findings import findings
from annotator.workflow.agreement.groups import Grouping
from annotator.workflow.agreement.merged_labels import MergeMethod
from annotator.workflow.agreement.review import Review, ReviewOptions, review
from annotator.workflow.export.report.errors import judges_errors
from annotator.workflow.export.report.facts import gather
from annotator.workflow.export.report.first_page import first_page
from annotator.workflow.export.report.methods import methods_paragraph
from annotator.workflow.export.report.protocol import exclusions, labels, protocol, rubric, team
from annotator.workflow.export.report.saving import PdfPrinter, save_report
from annotator.workflow.leaderboard.counted_work import NothingToRank
from annotator.workflow.leaderboard.rank import main_methods, rank

MOST_FINDINGS = 15
MOST_ROWS = 100
MOST_CHARTED = 30
TABLE_COLUMNS = 5
_GROUP_TITLES: dict[Grouping, str] = {
    "batch": marked("By batch"),
    "category": marked("By category"),
    "period": marked("Over time"),
}


@dataclass(frozen=True, kw_only=True)
class ReportOptions:
    pseudonymize: bool = False
    level: Level = "ordinal"
    method: MergeMethod = "median"


def write_report(
    project: Project,
    path: Path,
    options: ReportOptions | None = None,
    progress: Progress = no_progress,
    print_pdf: PdfPrinter | None = None,
) -> None:
    save_report(lambda: build_report(project, options or ReportOptions(), progress), path, print_pdf)


def build_report(project: Project, options: ReportOptions, progress: Progress = no_progress) -> Report:
    facts = gather(project, options.method, pseudonymize=options.pseudonymize)
    found = review(facts.dataset, ReviewOptions(level=options.level), progress)
    rankings, unranked = _rankings(facts.dataset, progress)
    leading = [each.system for ranking in rankings[:1] for each in ranking.systems[:MOST_CHARTED]]
    sections = {
        tr("Summary"): first_page(facts, found, rankings),
        tr("Ranking"): [
            *(block for each in rankings for block in _ranking(each)),
            *map(Paragraph, unranked),
            *judges_errors(facts.dataset, leading),
        ],
        tr("Agreement"): _agreement(found),
        tr("Team"): [*team(facts), *_people(found)],
        tr("Labels and exclusions"): [*labels(facts), *exclusions(facts)],
        tr("Protocol"): protocol(facts),
        tr("Rubric"): rubric(facts),
        tr("Methods"): [
            Paragraph(tr("A paragraph for a paper, with this project's figures."), "muted"),
            Paragraph(methods_paragraph(facts, found, rankings), "quoted"),
        ],
    }
    subtitle = tr("Evaluation report, {date}", date=date.today().isoformat())
    title = facts.unnamed(project.settings.title or project.name)
    return Report(
        title, subtitle, [ReportSection(name, list(blocks)) for name, blocks in sections.items()], first_page_alone=True
    )


def _rankings(dataset: Dataset, progress: Progress) -> tuple[list[Ranking], list[str]]:
    rankings, reasons = [], []
    for method in main_methods(dataset):
        try:
            rankings.append(rank(dataset, RankOptions(method=method), progress))
        except NothingToRank as error:
            reasons.append(str(error))
    return rankings, reasons if rankings or reasons else [
        tr("There are no ratings or votes of named systems to rank by.")
    ]


def _ranking(ranking: Ranking) -> Iterator[Block]:
    yield Heading(ranking.title)
    if ranking.basis:
        yield Paragraph(sentences(*ranking.basis))
    if systems := ranking.systems[:MOST_ROWS]:
        points = [
            Point(f"{ranking.place(each)}. {each.system}", each.estimate, note=each.remark)
            for each in systems[:MOST_CHARTED]
        ]
        axis = tr("{title}, with its 95% interval", title=ranking.title)
        yield Figure([draw_points(Points(points, axis, {}, (systems[0].score,) * 2, ranking.number_format))])
        keys = list(ranking.dimension_names)[: TABLE_COLUMNS + 1]
        header = [tr("Rank"), tr("System"), tr("Score"), tr("Could rank")]
        rows = [
            [
                ranking.place(each),
                f"{each.system} ({each.remark})" if each.remark else each.system,
                ranking.show(each.score)
                if keys and len(systems) <= MOST_CHARTED
                else each.estimate.show(ranking.number_format),
                each.ranks,
                *([show_number(each.dimensions.get(key, Estimate()).value) for key in keys] or [f"{each.count:,}"]),
            ]
            for each in systems
        ]
        yield ReportTable([*header, *([ranking.dimension_names[key] for key in keys] or [ranking.count_name])], rows)
    yield from _rest(len(ranking.systems) - MOST_ROWS)
    if ranking.notes:
        yield Paragraph(sentences(*ranking.notes), "muted")


def _agreement(found: Review) -> Iterator[Block]:
    if not found.details:
        yield Paragraph(tr("No scores to compare yet"))
        return
    yield Figure([draw_points(alpha_points(each for each in found.dimensions.values() if each.ratings))])
    yield ReportTable(*tables.dimension_table(each for each in found.dimensions.values() if each.ratings))
    if found.scope.notes:
        yield Paragraph(" ".join(found.scope.notes), "muted")
    yield Heading(tr("Findings"))
    every = findings(found)
    yield from (Advice(each.tone, each.text, each.evidence, each.next_step) for each in every[:MOST_FINDINGS])
    yield from _rest(len(every) - MOST_FINDINGS)
    header, rows = tables.coefficient_table(found)
    if len(header) == 1:
        return
    yield Heading(tr("All coefficients"))
    for columns in np.array_split(range(1, len(header)), math.ceil((len(header) - 1) / TABLE_COLUMNS)):
        head, *body = ([line[at] for at in (0, *columns)] for line in (header, *rows))
        yield ReportTable(head, body)
    yield Heading(tr("Which scores are confused"))
    yield Paragraph(
        tr("Where one person gave the row's score, the share of the others who gave the column's."), "muted"
    )
    yield Figure([_confusion(found, key) for key, each in found.dimensions.items() if each.units])
    for by, groups in found.groups.items():
        if groups:
            yield Heading(tr(_GROUP_TITLES[by]))
            yield Paragraph(tr("Alpha, with the number of shared answers. On few answers it varies widely."), "muted")
            yield Figure([draw_grid(plots.group_grid(found, by))])


def _confusion(found: Review, key: str) -> Drawing:
    grid = plots.confusion_grid(found, key)
    three_fit = len("".join(grid.rows)) <= 5
    return draw_grid(grid, WIDTH // 3 - 8 if three_fit else WIDTH, found.dimensions[key].label)


def _people(found: Review) -> Iterator[Block]:
    if not found.people:
        return
    yield Heading(tr("Each person's work"))
    explanation = tr(
        "Severity is points more lenient than the others. The shares are scores that match hidden gold or spot "
        "checks, the others' consensus and the person's own repeats, with the number compared."
    )
    yield Paragraph(explanation, "muted")
    header, rows = tables.people_table(found)
    yield ReportTable(header, sorted(rows, key=lambda row: not row[-1])[:MOST_ROWS])
    yield from _rest(len(rows) - MOST_ROWS)
    if (severity := plots.severity_points(found)).points:
        yield Heading(tr("Severity"))
        yield Figure([draw_points(severity)])
    if found.pairs:
        yield Heading(tr("Who agrees with whom"))
        yield Paragraph(tr("Weighted Cohen's kappa, with the number of answers that the two share."), "muted")
        yield Figure([draw_grid(plots.pair_grid(found))])


def _rest(count: int) -> Iterator[Block]:
    if count > 0:
        yield Paragraph(tr_count("…and {n} more.", "…and {n} more.", count), "muted")
