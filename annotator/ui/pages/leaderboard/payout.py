"""The reward rule for crowd voters, and what each of them is owed."""

from collections.abc import Sequence
from pathlib import Path

from annotator.i18n import tr
from annotator.ui.background.runner import Project, Worker
from annotator.ui.pages.leaderboard.arena import save_file
from annotator.ui.pages.leaderboard.controls import LeaderboardControls
from annotator.ui.pages.sections import Section
from annotator.ui.pages.team.settings import add_reward_fields, reward_from
from annotator.ui.widgets.basics import add, button, label, side_by_side
from annotator.ui.widgets.cards import Banner, Card, StatTile
from annotator.ui.widgets.forms import Values
from annotator.ui.widgets.table import Column, TableView
from annotator.ui.widgets.tick_menu import TickMenu
from annotator.workflow.leaderboard.payout import Payout, crowd_batches, payout, write_payout
from annotator.workflow.project.settings import change_settings


class PayoutView(Section[LeaderboardControls]):
    found: Payout

    def __init__(self, page: LeaderboardControls) -> None:
        super().__init__(page)
        self.rate, self.deduction, self.total = (
            StatTile(tr("Rate")),
            StatTile(tr("Deduction")),
            StatTile(tr("Total pay")),
        )
        self.notes = Banner()
        columns = [
            Column(tr("Voter"), lambda each: each.voter, stretch=True),
            Column(tr("Votes"), lambda each: each.votes),
            Column(tr("Gross"), lambda each: each.gross),
            Column(tr("Compared"), lambda each: each.compared, help=tr("Votes on pairs that others voted on too.")),
            Column(tr("Consistency"), lambda each: each.consistency, ".0%"),
            Column(tr("Deducted"), lambda each: each.deducted, tone=lambda each: "warn" if each.deducted else ""),
            Column(tr("Pay"), lambda each: each.pay),
        ]
        empty = tr("No crowd voter has returned a vote yet.")
        self.table = TableView(tr("Payout"), columns, empty=empty, key=lambda each: each.voter, fit=8)
        self.table.selection_changed.connect(self._explain)
        self.table.chosen.connect(lambda each: page.open_answers(each.voter, (), "vote", annotator=each.voter))
        self.working = label(role="muted", wrap=True, selectable=True)
        note = tr("Set the rule before you write crowd packs: each voter is told it before the first vote.")
        card = Card(tr("Payout sheet"), self.table, self.working, note=note)
        self.batches = TickMenu(tr("Batches"), tr("All batches"))
        self.batches.setMinimumWidth(150)
        self.batches.changed.connect(self.refresh)
        self.export = button(tr("Export the sheet…"), self._export, "primary")
        add(card.tools, self.batches, button(tr("Reward rule…"), self._change_rule), self.export)
        add(self.body, side_by_side(self.rate, self.deduction, self.total), self.notes, card)

    def refresh(self) -> None:
        ticked = self.batches.values()

        def owed(work: Worker) -> tuple[Payout, list[str]]:
            batches = crowd_batches(work.project)
            return payout(work.project, set(ticked) & set(batches)), batches

        self.load(owed, lambda found: self._show(*found))

    def _show(self, found: Payout, batches: list[str]) -> None:
        self.found, rule = found, found.rule
        self.rate.set(f"{rule.rate:g} {rule.currency}", tr("for each vote"))
        self.deduction.set(
            tr("Up to {share:.0%}", share=rule.deduction),
            tr("growing evenly as consistency falls below {needed:.0%}", needed=rule.consistency),
        )
        self.total.set(f"{found.total:,.2f} {rule.currency}", tr("Crowd voters: {count}", count=len(found.voters)))
        self.notes.say(" ".join(found.notes), "warn")
        self.batches.set_options({each: each for each in batches})
        self.batches.setVisible(len(batches) > 1)
        self.export.setEnabled(bool(found.voters))
        self.table.set_rows(found.voters)
        if not self.table.current():
            self.table.select(0)

    def _explain(self) -> None:
        self.working.setText(f"{pay.voter}: {pay.explanation}" if (pay := self.table.current()) else "")

    def _change_rule(self) -> None:
        def save(project: Project, values: Values) -> None:
            change_settings(project, reward=reward_from(values))

        dialog = self.page.form_for(tr("Reward rule"), tr("Save"), save)
        add_reward_fields(dialog.form, self.found.rule)
        dialog.open()

    def _export(self) -> None:
        sheet = self.found

        def write(work: Worker, path: Path) -> Sequence[str]:
            write_payout(sheet, path)
            return sheet.notes

        save_file(self.page, "payout.xlsx", tr("Tables (*.xlsx *.csv *.jsonl)"), write)
