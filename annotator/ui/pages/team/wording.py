"""The words for people, batches and merges that the Team and Overview pages share."""

import time
from typing import TYPE_CHECKING

from PySide6.QtCore import QDateTime

from annotator.domain.records import Batch
from annotator.i18n import tr, tr_count

if TYPE_CHECKING:
    from annotator.workflow.team.merge_report import MergeReport


def batch_kind(batch: Batch) -> str:
    if batch.public:
        return tr("Open pack")
    if batch.stage == "pilot":
        return tr("Pilot, pairs") if batch.mode == "vote" else tr("Pilot, ratings")
    return tr("Pairs") if batch.mode == "vote" else tr("Ratings")


def finish_day(at: float) -> str:
    return tr("Overdue") if at < time.time() else QDateTime.fromSecsSinceEpoch(int(at)).toString("yyyy-MM-dd")


def standings_news(report: "MergeReport") -> list[str]:
    news = []
    if report.qualified:
        news.append(tr("Qualified: {names}.", names=tr(", ").join(report.qualified)))
    if report.out_of_attempts:
        news.append(tr("Out of attempts: {names}.", names=tr(", ").join(report.out_of_attempts)))
    return news


def merge_cautions(report: "MergeReport") -> list[str]:
    conflicts = tr_count("{n} conflict is open.", "{n} conflicts are open.", report.conflicts)
    return [*report.warnings, conflicts] if report.conflicts else list(report.warnings)


def merge_news(report: "MergeReport") -> tuple[str, str]:
    """A merge in a line or two, and its tone."""
    from annotator.workflow.team.merge_counts import describe

    cautions = merge_cautions(report)
    added = tr("Merged: {added}.", added=describe(report.added))
    names = tr(", ").join(dict.fromkeys(each.annotator for each in report.files if each.added and each.annotator))
    senders = [tr("From {names}.", names=names)] if names else []
    text = " ".join([added, *senders, *standings_news(report), *cautions[:3]] if report.changed else cautions[:3])
    return text or added, "warn" if cautions or report.out_of_attempts else "good"
