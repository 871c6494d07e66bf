"""What the lead can do about an answer other than decide it. Each asks first, and says how it went through `told`."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from annotator.domain.base import VERDICT
from annotator.i18n import tr, tr_count
from annotator.ui.pages.disputes.case_opinions import tallies
from annotator.ui.pages.page import Page
from annotator.workflow.disputes.actions import drop_item, make_example, send_back
from annotator.workflow.disputes.case import Case

Told = Callable[[str], object]


def ask_to_send_back(page: Page, over: QWidget, case: Case, told: Told) -> None:
    dialog = page.form_for(
        tr("Send back"),
        tr("Send back"),
        lambda project, values: send_back(project, case.unit, values["note"], values["names"]),
        lambda n: told(
            tr_count(
                "Sent back to {n} person, with their next pack.", "Sent back to {n} people, with their next packs.", n
            )
        ),
        tr("They look at it again. Their present answer counts until then."),
        over,
    )
    dialog.form.text("note", tr("Note"), hint=tr("They see this beside the answer."), required=True)
    names = {name: name for name in case.can_send_back}
    dialog.form.several("names", tr("To"), names, names, required=True)
    dialog.open()


def ask_to_drop(page: Page, over: QWidget, case: Case, told: Told) -> None:
    dialog = page.form_for(
        tr("Drop this item"),
        tr("Drop"),
        lambda project, values: drop_item(project, case.item.id, values["reason"]),
        lambda _: told(tr("Dropped. You can restore it from Dropped items.")),
        tr("The question and all answers to it leave the packs and the results. The work on them is kept."),
        over,
    )
    dialog.form.text("reason", tr("What is wrong with it?"), required=True)
    dialog.open()


def _suggested_reasons(case: Case) -> dict[str, str]:
    """The decision's reason is about what was disputed. A score on which all agreed gets its anchor instead."""
    reason, scores = (case.decision.reason, case.decision.scores) if case.decision else ("", {})
    given, reasons = tallies(case), {VERDICT: reason}
    for each in case.dimensions:
        score = scores.get(each.key)
        undisputed = set(given.get(each.key, ())) == {score}
        reasons[each.key] = each.anchor_for(score) if undisputed and score is not None else reason
    return reasons


def ask_to_make_example(page: Page, over: QWidget, case: Case, told: Told) -> None:
    reasons = _suggested_reasons(case)
    titles = {each.key: each.label for each in case.dimensions} or {VERDICT: tr("Verdict")}
    dialog = page.form_for(
        tr("Make a calibration example"),
        tr("Add example"),
        lambda project, values: make_example(
            project, case.unit, values["use"], {key: values[f"reason {key}"] for key in titles}
        ),
        lambda _: told(tr("Added to the calibration set.")),
        tr("Annotators see the agreed scores with these reasons."),
        over,
    )
    uses = {
        "study": (tr("For study"), ""),
        "trial": (tr("For trials"), tr("Anyone who was at the discussion already knows the scores.")),
    }
    dialog.form.options("use", tr("Use"), uses)
    for key, title in titles.items():
        dialog.form.text(f"reason {key}", tr("Reason for {name}", name=title), reasons[key], required=True)
    dialog.open()
