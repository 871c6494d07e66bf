"""`python -m scripts.format_fixtures` writes a small file of each kind for a format that has none yet."""

import json
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from annotator.domain.draft import Draft
from annotator.domain.gate import GateSettings
from annotator.domain.judges import EditedTemplate, Judge, Reply
from annotator.domain.marks import Mark
from annotator.domain.records import Settings
from annotator.domain.subjects import TemplateOf
from annotator.domain.work import OutsideWork
from annotator.formats.definitions.rubrics import load_calibration, save_calibration, save_rubric
from annotator.paths import RESOURCES
from annotator.store.project import OutsideRow, Project
from annotator.store.schema import PROJECT
from annotator.workflow.annotate.send_returns import write_own_return
from annotator.workflow.annotate.session import Session
from annotator.workflow.data.editing import Wording, edit_texts
from annotator.workflow.data.importing import import_files
from annotator.workflow.data.removal import set_removed
from annotator.workflow.demo.simulation import SimulatedAnnotator
from annotator.workflow.disputes.accept import accept_merged
from annotator.workflow.disputes.actions import decide, drop_item, send_back
from annotator.workflow.history.undo import undo_last
from annotator.workflow.judges.setup import project_template
from annotator.workflow.project.arena_policy import set_policy, set_system
from annotator.workflow.project.calibration_state import set_gate
from annotator.workflow.project.codes import code_of, renew_code
from annotator.workflow.project.create import new_project
from annotator.workflow.project.decisions import set_hidden_gold
from annotator.workflow.project.ledger import ledger
from annotator.workflow.project.people import set_excluded
from annotator.workflow.project.qualification import grant_attempt
from annotator.workflow.project.rubric import current_rubric, revise_rubric
from annotator.workflow.team.assign import AssignOptions, assign
from annotator.workflow.team.blindness import set_hidden_phrases
from annotator.workflow.team.masking import set_system_names
from annotator.workflow.team.merge_returns import merge
from annotator.workflow.team.packs import write_packs
from annotator.workflow.team.renaming import rename, set_rater_kind
from annotator.workflow.team.spot_checks import draw_spot_checks, set_spot_check

FOLDER = Path(__file__).resolve().parents[1] / "tests" / "fixtures" / f"format-{PROJECT.version}"
GOLD = RESOURCES / "demo" / "calibration.toml"
NAME = "模拟 1"
ANSWERS = "item,system,prompt,answer\n" + "".join(
    f"q{n},{system},{n} + {n} 等于几？,{system[0] * n} {2 * n}\n" for n in (1, 2, 3) for system in ("alpha", "beta")
)
JUDGED = "item,system,annotator,kind,dimension,score\nq1,alpha,a judge,judge,logic,2\n"
CALL = {"id": "1", "type": "function", "function": {"name": "weather", "arguments": '{"city": "Oslo"}'}}
TRANSCRIPT = [
    {"role": "user", "content": "Weather in Oslo?"},
    {"role": "assistant", "reasoning_content": "Look it up.", "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "1", "content": "-3"},
    {"role": "assistant", "content": "It is 13 C."},
]


def write(scratch: Path) -> None:
    with new_project(scratch / "project.annoproj", calibration=GOLD, settings=Settings(title="Fixture")) as project:
        for text in (ANSWERS, JUDGED):
            (scratch / "data.csv").write_text(text, encoding="utf-8")
            import_files(project, [scratch / "data.csv"])
        rubric = current_rubric(project)
        twos = dict.fromkeys(rubric.by_key, 2)
        set_gate(project, GateSettings(rating_examples=6))
        set_hidden_gold(project, project.content.keys()[-1], twos)
        assign(project, AssignOptions(names=[NAME]))
        assign(project, AssignOptions(mode="vote", voters="public"))
        code = code_of(project, NAME)
        with Session.open(
            write_packs(project, scratch / "packs").written[0].path, folder=scratch, code=code
        ) as session:
            SimulatedAnnotator(lambda task: twos, accuracy=1).work(session, limit=2)
            merge(project, [write_own_return(session.file, scratch)])
        first, second = ledger(project).responses.unit
        decide(project, first, dict.fromkeys(twos, 1), reason="Decided")
        send_back(project, second, "Look again")
        revise_rubric(project, rubric.model_copy(update={"guidelines": "New words"}), changes_meaning=False)
        own, public = (each.path for each in write_packs(project, scratch / "packs").written)
        with Session.open(own, folder=scratch, code=code) as session:
            done, begun, _ = (row.id for row in session.file.tasks.rows() if row.state == "to_do")
            marks = (Mark(type="faulty_step", severity="major", quote="4"),)
            session.submit(done, Draft(scores=dict.fromkeys(twos, 3), comment="备注", marks=marks, seconds=9))
            session.flag(done, note="Flagged")
            session.visit(begun)
            session.save_draft(begun, Draft(scores={"correctness": 1}))
            FOLDER.mkdir(parents=True)
            # It notes where its returns went, which is no part of a fixture.
            session.file.set_note("returns", "")
            session.file.db.execute("VACUUM")
            shutil.copy(session.file.path, FOLDER / "work.annowork")
            shutil.copy(write_own_return(session.file, scratch), FOLDER / "return.annoreturn")
        keep(project, "project.annoproj")
        shutil.copy(own, FOLDER / "pack.annopack")
        shutil.copy(public, FOLDER / "open.annopack")
        save_rubric(rubric, FOLDER / "rubric.toml")
        save_calibration(load_calibration(GOLD), FOLDER / "calibration.toml")
        (FOLDER / "code.txt").write_text(code, encoding="utf-8")
        merge(project, [FOLDER / "return.annoreturn"])
        correct(project, scratch)
        keep(project, "corrected.annoproj")


def keep(project: Project, name: str) -> None:
    # An import notes where its files were, which is no part of a fixture.
    folder = json.dumps(str(project.path.resolve().parent))[1:-1]
    project.db.execute("UPDATE events SET body = replace(body, ?, '') WHERE kind = 'import'", (folder,))
    project.db.execute("VACUUM")
    shutil.copy(project.path, FOLDER / name)


def correct(project: Project, scratch: Path) -> None:
    """Go on until the project holds every kind of record that a release can write."""

    def take(name: str, text: str) -> None:
        (scratch / name).write_text(text, encoding="utf-8")
        import_files(project, [scratch / name])

    take("agent.jsonl", json.dumps({"item": "t1", "model": "gamma", "messages": TRANSCRIPT}))
    take(
        "scores.csv", "item,system,annotator,logic\n" + "".join(f"t1,gamma,rater {n},{min(n, 2)}\n" for n in (1, 2, 3))
    )
    take("textless.csv", "item,system,annotator,logic\nq9,alpha,rater 1,3\n")
    take("again.csv", "item,system,annotator,logic\nq9,alpha,rater 1,3\n")
    take("mistake.csv", "item,system,prompt,answer\nq8,alpha,Wrong,Wrong\n")
    undo_last(project)
    key, twos = project.content.key_of, dict.fromkeys(current_rubric(project).by_key, 2)
    set_spot_check(project, draw_spot_checks(project)[0], twos)
    accept_merged(project, [key("t1", "gamma")])
    edit_texts(project, "t1", key("t1", "gamma"), Wording(answer="It is 13 °C."), "wording")
    set_removed(project, answers=[key("q9", "alpha")])
    drop_item(project, "q9", "Broken")
    rename(project, "system", "gamma", "delta")
    rename(project, "person", NAME, "模拟 2")
    set_rater_kind(project, "a judge", judge=False)
    set_excluded(project, "a judge", True, "Left out")
    grant_attempt(project, "模拟 2", "One more")
    renew_code(project, "模拟 2")
    set_system_names(project, "delta", ["Delta"])
    set_hidden_phrases(project, ["Certainly!"], [])
    set_system(project, "delta", provider="Provider")
    set_policy(project, "Reason", min_votes=1)
    template = project_template(project, None, "en")
    project.record(TemplateOf(template.kind, template.language), EditedTemplate(template=template))
    judge = Judge(model="simulated", template=template, marks=True)
    mark = Mark(start=6, end=8, quote="13", type="faulty_step", severity="major")
    work = OutsideWork(scores={"logic": 1}, judge=True, reasons={"logic": "Why"}, marks=(mark,), marking="complete")
    with project.transaction():
        project.record(judge.name, judge)
        project.events.append(judge.name, key("t1", "delta"), Reply(model="simulated", parameters=judge.parameters))
        project.add_outside([OutsideRow(judge.name, key("t1", "delta"), work)])


if __name__ == "__main__":
    if FOLDER.exists():
        sys.exit(f"{FOLDER.name} exists, and the files of a released format never change.")
    with TemporaryDirectory() as folder:
        write(Path(folder))
