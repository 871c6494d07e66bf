"""Writing packs."""

from collections.abc import Sequence
from pathlib import Path

from annotator.domain.base import content_id
from annotator.i18n import tr, tr_count
from annotator.ui import settings
from annotator.ui.background.runner import Worker
from annotator.ui.pages.page import Page
from annotator.ui.pages.team.blindness import offer_masking, warn_of_tells
from annotator.ui.pages.team.codes import CodesDialog
from annotator.ui.widgets import dialogs
from annotator.ui.widgets.basics import button
from annotator.ui.widgets.cards import Banner
from annotator.ui.widgets.forms import FormDialog, Values
from annotator.workflow.project.settings import change_settings
from annotator.workflow.project.shared_folder import require_reachable
from annotator.workflow.team.code_messages import new_to_codes
from annotator.workflow.team.packs import Packs, write_packs
from annotator.workflow.team.summary import Team


def ask_to_write_packs(page: Page, team: Team, names: Sequence[str] = ()) -> None:
    """For these people, or else for those who need one."""
    if not (owners := list(dict.fromkeys([*team.pack_owners, *names]))):
        text = tr("There is no one to write a pack for. Assign work first.")
        page.notify(text, "warn", (tr("Assign work…"), lambda: page.go("team", assign={})))
        return

    remembered = f"packs/{content_id(str(page.host.path))}"

    def write(work: Worker, values: Values) -> tuple[Packs, list[str]]:
        """Also gives those who have yet to be sent a code."""
        if values["folder"] == team.shared_folder:
            require_reachable(values["folder"])
        if values.get("mask"):
            change_settings(work.project, mask_names=True)
        newcomers = new_to_codes(work.project, values["names"])
        return write_packs(work.project, values["folder"], values["names"], work.progress), newcomers

    def start(values: Values) -> None:
        page.submit(
            dialog, tr("Writing packs…"), lambda work: write(work, values), lambda done: tell(*done, values["folder"])
        )

    def tell(packs: Packs, newcomers: list[str], folder: Path) -> None:
        count = len(packs.written)
        settings.put(remembered, str(folder))
        if folder == team.shared_folder:
            text = tr_count("Wrote {n} pack to the shared folder.", "Wrote {n} packs to the shared folder.", count)
        else:
            text = tr_count("Wrote {n} pack. Send it on.", "Wrote {n} packs. Send each person only their own.", count)
        reveal = tr("Show in folder"), lambda: dialogs.reveal(folder)
        page.notify(" ".join([text, *packs.warnings]), "warn" if packs.warnings else "good", reveal)
        if newcomers:
            CodesDialog(page, newcomers).open()

    def show_caution() -> None:
        caution.say(team.open_pack_caution if "" in dialog.form.values()["names"] else "", "warn")
        dialog.fit()

    intro = tr("A new pack adds to a person's work and never discards it. It also carries all that they have returned.")
    dialog = FormDialog(page, tr("Write packs"), tr("Write"), start, intro, width=580)
    beside = page.host.path.with_name(tr("{project} packs", project=page.host.path.stem))
    usual = team.shared_folder or Path(settings.get(remembered, str(beside)))
    hint = tr("Each person gets a subfolder, and a pack that opens only with their code.")
    dialog.form.folder("folder", tr("Folder"), usual, hint=hint)
    options = {name: name or tr("The open pack") for name in owners}
    ticks = dialog.form.several("names", tr("For"), options, names or team.needing_packs or owners, required=True)
    dialog.form.add_below("names", caution := Banner())
    ticks.itemChanged.connect(show_caution)
    show_caution()
    if people := list(filter(None, owners)):
        dialog.buttons.insertWidget(0, button(tr("Codes…"), lambda: CodesDialog(page, people, dialog).open()))
    offer_masking(dialog.form, team)
    warn_of_tells(page, dialog)
    dialog.open()
