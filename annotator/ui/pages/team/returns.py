"""The shared folder, and the history of merges."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from annotator.i18n import tr
from annotator.ui.pages.page import Page
from annotator.ui.pages.team.waiting import WaitingCard
from annotator.ui.pages.team.wording import standings_news
from annotator.ui.widgets import dialogs
from annotator.ui.widgets.basics import ElidedLabel, add, button, column, label, scrolling
from annotator.ui.widgets.cards import Banner, Card
from annotator.ui.widgets.table import Column, TableView
from annotator.ui.widgets.wording import moment
from annotator.workflow.project.shared_folder import choose_shared_folder
from annotator.workflow.team.merge_counts import describe
from annotator.workflow.team.merge_report import MergeReport
from annotator.workflow.team.summary import Team

PROBLEMS_SHOWN, HISTORY_HEIGHT = 3, 160


def _senders(report: MergeReport) -> str:
    return tr(", ").join(dict.fromkeys(each.annotator or each.file for each in report.files))


class ReturnsTab(QWidget):
    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page, self._watch = page, page.host.watch
        self._folder: Path | None = None
        self.path, self.problems = ElidedLabel(role="strong"), Banner()
        self.look = button(tr("Look now"), self._watch.look)
        self.stop = button(tr("Stop sharing"), lambda: self._share(None))
        self.card = Card(tr("Shared folder"), self.path, self.problems)
        add(self.card.tools, self.look, self.stop, button(tr("Choose a folder…"), self._choose))
        columns = [
            Column(tr("When"), lambda each: each[0], moment),
            Column(
                tr("From"),
                lambda each: _senders(each[1]),
                tip=lambda each: "\n".join(f"{one.file}: {one.summary}" for one in each[1].files),
            ),
            Column(tr("Added"), lambda each: describe(each[1].added), stretch=True),
            Column(tr("Notes"), lambda each: " ".join([*standings_news(each[1]), *each[1].warnings]), stretch=True),
        ]
        empty = tr("Nothing has been merged yet. Drop returns on this window, or choose a shared folder.")
        self.history = TableView(tr("History of merges"), columns, empty=empty)
        self.waiting, self.voters = WaitingCard(page), Banner()
        self.waiting.hide()
        layout = column(self.waiting, self.card, self.voters, label(tr("History of merges"), "heading"), gap=12)
        layout.addWidget(self.history, 1)
        self.history.setMinimumHeight(HISTORY_HEIGHT)
        self.setLayout(column(scrolling(layout)))
        self._watch.looked.connect(self._show_folder)

    def show_team(self, team: Team) -> None:
        self._folder = team.shared_folder
        self.history.set_rows(team.merges)
        self.waiting.show_waiting(team.waiting)
        voters = team.computers.voters
        self.voters.say(team.computers.shared_by_voters, "info", (tr("See who…"), lambda: self._list_voters(voters)))
        self._show_folder()

    def _show_folder(self) -> None:
        shared = self._folder is not None
        for each in (self.path, self.look, self.stop):
            each.setVisible(shared)
        self.path.setText(str(self._folder or ""))
        self.problems.say("\n".join(self._watch.problems[:PROBLEMS_SHOWN]), "warn")
        if shared:
            self.card.set_note(
                tr("Packs are written here. Returns are merged as they arrive, while this window is open.")
            )
        else:
            self.card.set_note(
                tr(
                    "Choose a folder that your team already keeps in step (Syncthing, Nextcloud, Dropbox, a network "
                    "drive), and returns merge by themselves. Passing files by hand works the same."
                )
            )

    def _list_voters(self, computers: list[list[str]]) -> None:
        lines = [
            tr("{n} voters on one computer: {names}", n=len(names), names=tr(", ").join(names))
            for names in computers
            if len(names) > 1
        ]
        dialogs.tell(self, tr("Voters who shared a computer"), "\n\n".join(lines), "info")

    def _choose(self) -> None:
        if folder := dialogs.choose_folder(self, tr("Shared folder"), self._folder):
            self._share(folder)

    def _share(self, folder: Path | None) -> None:
        self._page.change(
            tr("Saving…"), lambda work: choose_shared_folder(work.project, folder), lambda _: self._watch.look()
        )
