"""Whatever the order of corrections, undos, copies, restores and returns, the copies converge, and no counted label
stands on a text that its rater did not see.

Each text reads "<meaning> <wording>", and each comment is the meanings that its rater was shown. A vote goes to the
answer with the later meaning, so a pair whose sides were mixed up would show.
"""

import random
from contextlib import closing, suppress

import pytest

from annotator.domain.draft import Draft
from annotator.errors import AnnotatorError, DamagedFileError
from annotator.formats.read.options import ReadOptions
from annotator.store.answer_index import ROWS, AnswerRow
from annotator.store.project import Project
from annotator.store.stored_work import read_work
from annotator.store.work_table import WORK_KINDS
from annotator.workflow.data.editing import Wording, edit_texts
from annotator.workflow.data.imports import past_imports, undo_import
from annotator.workflow.data.removal import set_removed
from annotator.workflow.disputes.accept import accept_merged
from annotator.workflow.disputes.actions import decide, send_back_other_text
from annotator.workflow.disputes.queue import disputes
from annotator.workflow.history.backups import restore
from annotator.workflow.history.listing import project_history
from annotator.workflow.history.undo import redo_last, undo_last
from annotator.workflow.overview import status
from annotator.workflow.project.accepted import acceptances
from annotator.workflow.project.dataset import worded_dataset
from annotator.workflow.project.decisions import set_hidden_gold
from annotator.workflow.project.ledger import ledger, units_of
from annotator.workflow.project.people import people_of, set_excluded
from annotator.workflow.team.assign import AssignOptions, assign
from annotator.workflow.team.conflicts import conflicts, settle
from annotator.workflow.team.merge_returns import merge
from annotator.workflow.team.packs import write_packs
from annotator.workflow.team.progress import batch_progress
from annotator.workflow.team.reassign import cancel_batch
from annotator.workflow.team.renaming import names_of, rename, set_rater_kind
from tests.history.support import BareTeam, take
from tests.team.sealed import unlocked
from tests.team.support import rows_of, scores, state_of

ITEMS, SYSTEMS, PEOPLE = ("q", "r"), ("s", "t", "u"), ("ann", "bob", "cy")
STEPS = 45
DERIVED = ("heads", "undone_heads", "undone", "held", "crowded", "items", "answers")


def meaning(text):
    return text.split()[0]


def verdict_on(first, second):
    return "both_good" if first == second else "a" if first > second else "b"


def draft_for(task, value):
    shown = [meaning(each.text) for each in task.answers]
    seen = "".join([meaning(task.prompt), *shown])
    if task.mode == "vote":
        return Draft(verdict=verdict_on(*shown), comment=seen)
    return Draft(scores=scores(value), comment=seen)


class Study:
    def __init__(self, folder, seed):
        self.chance, self.team = random.Random(seed), BareTeam(folder)
        self.copies, self.backups, self.packs, self.returns, self.sessions = [self.team.project], [], [], [], []
        self.import_texts(self.copies[0])
        self.import_votes(self.copies[0])
        assign(self.copies[0], AssignOptions(names=PEOPLE[:2]))
        self.write_packs(self.copies[0])
        self.copy(self.copies[0])

    def close(self):
        for each in (*self.copies, *self.sessions, self.team):
            each.close()

    def pick(self, things):
        if not things:
            raise AnnotatorError("There is none to pick.")
        return self.chance.choice(sorted(things, key=str))

    def text(self, like=""):
        return f"{meaning(like) if like else self.pick('ABC')} {self.chance.randrange(3)}"

    def import_texts(self, project):
        item, system = self.pick(ITEMS), self.pick(SYSTEMS)
        question, answer = self.text(), self.text()
        rows = [["item", "system", "prompt", "answer"], [item, system, question, answer]]
        if self.chance.random() < 0.4:
            rows[0] += ["annotator", self.pick(["logic", "fluency"]), "comment"]
            rows[1] += [self.pick(PEOPLE), self.chance.randint(1, 3), meaning(question) + meaning(answer)]
        take(project, rows, ReadOptions(change="meaning"))

    def import_scores(self, project):
        row = [self.pick(ITEMS), self.pick(SYSTEMS), "dee", self.chance.randint(1, 3)]
        take(project, [["item", "system", "annotator", self.pick(["logic", "fluency"])], row])

    def import_votes(self, project):
        question, first, second = self.text(), self.text(), self.text()
        verdict, seen = verdict_on(meaning(first), meaning(second)), "".join(map(meaning, (question, first, second)))
        titles = ["item", "system_a", "system_b", "prompt", "answer_a", "answer_b", "annotator", "verdict", "comment"]
        row = [self.pick(ITEMS), *self.chance.sample(SYSTEMS, 2), question, first, second, self.pick(PEOPLE)]
        take(project, [titles, [*row, verdict, seen]], ReadOptions(change="meaning"))

    def edit(self, project):
        key = self.pick([key for key, row in project.content.index().items() if row.length is not None])
        answer, change = project.content.answer(key), self.pick(["wording", "meaning"])
        part = self.pick(["question", "answer"])
        old = answer.text if part == "answer" else project.content.item(answer.item).question_for(answer).prompt
        edit_texts(project, answer.item, key, Wording(**{part: self.text(old if change == "wording" else "")}), change)

    def undo_an_import(self, project):
        chosen = self.chance.choice(past_imports(project))
        undo_import(project, chosen.id, undone=not chosen.undone)

    def undo(self, project):
        self.chance.choice([undo_last, undo_last, redo_last])(project)

    def rename(self, project):
        what = self.pick(["system", "person"])
        rename(project, what, self.pick(names_of(project, what)), self.pick(SYSTEMS if what == "system" else PEOPLE))

    def change_kind(self, project):
        set_rater_kind(project, "dee", judge=self.chance.random() < 0.5)

    def remove(self, project):
        what = self.chance.choice([{"items": [self.pick(ITEMS)]}, {"systems": [self.pick(SYSTEMS)]}])
        set_removed(project, **what, removed=self.chance.random() < 0.4)

    def cancel(self, project):
        cancel_batch(project, self.chance.choice([*ledger(project).batches, ""]))

    def settle(self, project):
        for conflict in conflicts(project)[:1]:
            settle(project, conflict.id, self.chance.choice(conflict.choices).id)

    def decide(self, project):
        unit = self.pick([each.unit for each in disputes(project, settled=True)] or project.content.keys())
        given = {"verdict": self.pick(["a", "b"])} if ":" in unit else {"scores": scores(self.chance.randint(1, 3))}
        self.chance.choice([decide, decide, set_hidden_gold])(project, unit, **given)

    def accept(self, project):
        accept_merged(project, [each.unit for each in disputes(project)])

    def leave_out(self, project):
        set_excluded(project, self.pick(PEOPLE), self.chance.random() < 0.5, "Why")

    def write_packs(self, project):
        names = tuple(people_of(project)) or PEOPLE[:1]
        for options in ({}, {"mode": "vote", "count": 2, "sampler": "uniform"}):
            with suppress(AnnotatorError):
                assign(project, AssignOptions(names=names, overlap=1, **options))
        send_back_other_text(project, "Again")
        self.packs += [each.path for each in write_packs(project, self.team.shared / str(len(self.packs))).written]

    def score(self, _):
        machine = self.team.folder / self.pick(["laptop", "desktop"])
        self.sessions.append(session := unlocked(self.chance.choice(self.packs[-4:]), folder=machine))
        for row in session.rows():
            if not row.locked and (row.state != "done" or self.chance.random() < 0.3):
                session.submit(row.id, draft_for(session.view(row.id).task, self.chance.randint(1, 3)))
        self.returns.append(self.team.returned(session))

    def merge_a_return(self, project):
        merge(project, self.returns[-1:] + self.chance.sample(self.returns, min(1, len(self.returns))))

    def merge_a_copy(self, project):
        merge(
            project, [self.chance.choice([*(each.path for each in self.copies if each is not project), *self.backups])]
        )

    def copy(self, project):
        if len(self.copies) < 3:
            project.db.copy_to(path := self.team.folder / f"copy{len(self.copies)}.annoproj")
            self.copies.append(Project.open(path))

    def back_up(self, project):
        project.db.copy_to(path := self.team.folder / f"kept{len(self.backups)}.backup")
        self.backups.append(path)

    def restore(self, project):
        backup = self.pick(self.backups)
        project.close()
        restore(project.path, backup)
        self.copies[self.copies.index(project)] = Project.open(project.path)

    def step(self):
        steps = {
            self.import_texts: 5,
            self.import_scores: 2,
            self.import_votes: 2,
            self.edit: 4,
            self.undo_an_import: 3,
            self.undo: 4,
            self.rename: 2,
            self.change_kind: 1,
            self.remove: 1,
            self.cancel: 1,
            self.settle: 2,
            self.decide: 3,
            self.accept: 1,
            self.leave_out: 1,
            self.write_packs: 3,
            self.score: 4,
            self.merge_a_return: 4,
            self.merge_a_copy: 3,
            self.copy: 1,
            self.back_up: 1,
            self.restore: 1,
        }
        [step], place = self.chance.choices(list(steps), list(steps.values())), self.chance.randrange(len(self.copies))
        try:
            step(self.copies[place])
        except DamagedFileError:
            raise
        except AnnotatorError:
            return
        with Project.open(self.copies[place].path) as fresh:
            # What a reader has kept from before the step must not show.
            assert readings(self.copies[place]) == readings(fresh)
            check_derived_tables(fresh)


def derived(project):
    work = [read_work(project.db, units_of(project), kind) for kind in WORK_KINDS]
    rows = [repr([list(column) for column in vars(each).values()]) for each in work]
    tables = [sorted(project.db.rows(f"SELECT * FROM {table}"), key=repr) for table in DERIVED]
    return [*tables, rows, project.work.unplaced()]


def readings(project):
    return repr([disputes(project, settled=True), acceptances(project), batch_progress(project), rows_of(project)])


def check_derived_tables(project):
    """What was kept up step by step equals what follows from the log."""
    kept, index = derived(project), project.answer_index
    every = {row[0]: AnswerRow._make(row) for row in project.db.rows(ROWS)}
    assert dict(index) | index.unlisted == every
    with project.db.transaction(keep=False):
        project.db.execute("DELETE FROM work")
        project.events.derive_all()
        project.derive()
        assert derived(project) == kept


def counted_on_seen_text(project):
    def meanings(item, *systems):
        answers = [project.content.answer(project.content.key_of(item, each)) for each in systems]
        question = project.content.item(item).question_for(answers[0]).prompt
        return "".join(map(meaning, [question, *(each.text for each in answers)]))

    dataset = worded_dataset(project)
    for row in dataset.ratings.query("left_out == '' and comment != ''").itertuples():
        assert row.comment == meanings(row.item, row.system)
    for row in dataset.votes.query("left_out == ''").itertuples():
        seen = meanings(row.item, row.system_a, row.system_b)
        assert (row.comment, row.verdict) == (seen, verdict_on(*seen[1:]))


def results(project):
    dataset = worded_dataset(project)
    return (
        sorted(map(repr, dataset.ratings.to_numpy().tolist())),
        sorted(map(repr, dataset.votes.to_numpy().tolist())),
        sorted(each.id for each in conflicts(project)),
        sorted(people_of(project)),
    )


@pytest.mark.parametrize("seed", range(8))
def test_copies_converge_and_every_counted_label_is_on_text_that_its_rater_saw(tmp_path, seed):
    with closing(Study(tmp_path, seed)) as study:
        for number in range(STEPS):
            study.step()
            if number % 15 == 14:
                for project in study.copies:
                    counted_on_seen_text(project)
        first, *others = study.copies
        merge(first, [*(each.path for each in others), *study.returns])
        for other in others:
            merge(other, [first.path])
            assert (state_of(other), derived(other), results(other)) == (
                state_of(first),
                derived(first),
                results(first),
            )
        counted_on_seen_text(first)
        # The pages can be drawn from whatever came of it.
        assert project_history(first)
        status(first)
        disputes(first)
