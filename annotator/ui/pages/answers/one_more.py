"""Asks for one more opinion on disputed answers."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from annotator.i18n import tr, tr_count
from annotator.ui.background.runner import Project
from annotator.ui.pages.page import Page
from annotator.ui.widgets.forms import Values
from annotator.workflow.disputes.actions import ask_one_more_on_each
from annotator.workflow.project.people import people_of
from annotator.workflow.team.assign import Assigned


def ask_for_one_more(page: Page, over: QWidget, units: Sequence[str], told: Callable[[str], object]) -> None:
    def ask(project: Project, values: Values) -> list[Assigned]:
        return ask_one_more_on_each(project, units, values["names"])

    def done(batches: list[Assigned]) -> None:
        count = sum(each.units for each in batches)
        text = tr_count(
            "{n} more opinion is asked for, with the next packs.",
            "{n} more opinions are asked for, with the next packs.",
            count,
        )
        told(" ".join([text, *(warning for each in batches for warning in each.warnings)]))

    def show(names: list[str]) -> None:
        intro = tr_count(
            "This goes to one person who has not had it.",
            "Each of these {n} goes to one person who has not had it.",
            len(units),
        )
        dialog = page.form_for(tr("Ask one more person"), tr("Ask"), ask, done, intro, over)
        dialog.form.several("names", tr("Choose among"), {name: name for name in names}, names, required=True)
        dialog.open()

    page.read(lambda work: _trained(work.project), show, "one more")


def _trained(project: Project) -> list[str]:
    active = {name: each for name, each in people_of(project).items() if each.active}
    return [name for name, each in active.items() if each.source != "crowd"] or list(active)
