"""The short forms that scoring asks: why an answer is skipped, and what is flagged."""

from collections.abc import Callable

from PySide6.QtWidgets import QRadioButton, QWidget

from annotator.i18n import marked, tr
from annotator.ui.widgets.forms import FieldError, FormDialog, Values

SKIP_REASONS = (
    marked("I lack the knowledge to judge it"),
    marked("The question is broken or unclear"),
    marked("The answer or its image cannot be read"),
    marked("I would rather not read this content"),
)
MAX_NOTE = 2000


def ask_for_skip(parent: QWidget, skip: Callable[[str], object]) -> FormDialog:
    def submit(values: Values) -> None:
        if not (reason := ": ".join(filter(None, (values["reason"], values["detail"])))):
            raise FieldError("detail", tr("Say why you are skipping this answer."))
        skip(reason)

    dialog = FormDialog(parent, tr("Skip this answer"), tr("Skip"), submit, tr("You can come back to it later."))
    reasons = {tr(each): (tr(each), "") for each in SKIP_REASONS} | {"": (tr("Another reason"), "")}
    choices = dialog.form.options("reason", tr("Why?"), reasons)
    choices.setFocusProxy(choices.findChildren(QRadioButton)[0])
    dialog.form.text("detail", tr("Details")).setMaxLength(MAX_NOTE)
    dialog.open()
    return dialog


def ask_for_flag(parent: QWidget, flag: Callable[[str], object]) -> None:
    intro = tr("The lead will look at this answer. You can still score it.")
    dialog = FormDialog(parent, tr("Flag for the lead"), tr("Flag"), lambda values: flag(values["note"]), intro)
    dialog.form.text("note", tr("Note (optional)")).setMaxLength(MAX_NOTE)
    dialog.open()
