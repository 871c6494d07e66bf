import subprocess
import sys

import pytest

from annotator.domain.content import answer_key
from annotator.domain.records import Assignment
from annotator.errors import AnnotatorError, Cancelled, InputError
from annotator.formats.read.options import ReadOptions
from annotator.workflow.data.importing import apply_import, import_files, plan_import
from annotator.workflow.project.calibration_state import current_calibration
from annotator.workflow.project.dataset import project_dataset
from annotator.workflow.project.rubric import current_rubric, revise_rubric
from tests.data.samples import ANSWERS, RATINGS, VOTES, contents, png, scores_in, scores_of, write

CHANGED = [ANSWERS[0], [*ANSWERS[1][:3], "綠色。"], *ANSWERS[2:]]


@pytest.fixture
def files(tmp_path):
    return [write(tmp_path / name, rows) for name, rows in (("a.csv", ANSWERS), ("r.csv", RATINGS), ("v.csv", VOTES))]


def text_of(project, item, system):
    return project.content.answer(answer_key(item, system)).text


def test_an_import_does_not_load_pandas(project, files):
    command = ["-X", "importtime", "-m", "annotator", "import", project.path, *files]
    loaded = subprocess.run([sys.executable, *command], capture_output=True, text=True, check=True).stderr
    assert ("numpy" in loaded, "pandas" in loaded) == (True, False)


def test_an_import_adds_what_the_files_hold_and_a_second_adds_nothing(project, files):
    counts = import_files(project, files).counts
    assert counts.phrases() == ["4 new answers", "2 new items", "16 new scores", "4 new votes"]
    assert scores_of(project_dataset(project)) == scores_in(files[1])
    before = contents(project)
    again = import_files(project, files).counts
    assert (again.phrases(), again.already_there) == ([], 24)
    assert contents(project) == before


def test_the_order_of_imports_makes_no_difference(project, second_project, files):
    import_files(project, files)
    for path in reversed(files):
        import_files(second_project, [path])
    assert contents(second_project) == contents(project)


def test_a_longer_version_of_a_file_adds_only_its_new_rows(project, tmp_path):
    import_files(project, [write(tmp_path / "r.csv", RATINGS[:4])])
    assert import_files(project, [write(tmp_path / "r.csv", RATINGS)]).counts.scores_added == 10
    assert project_dataset(project).ratings["repeat"].max() == 0


def test_a_plan_changes_nothing_and_is_applied_to_the_project_as_it_then_is(project, files):
    before = contents(project)
    plan = plan_import(project, files)
    assert (plan.counts.answers_added, contents(project)) == (4, before)
    import_files(project, files[1:2])
    assert apply_import(project, plan).counts.scores_added == 0
    assert len(project_dataset(project).ratings) == 16


def test_a_plan_made_under_another_rubric_is_refused(project, files):
    plan, rubric = plan_import(project, files), current_rubric(project)
    revise_rubric(project, rubric.with_dimensions(rubric.dimensions[1:]), changes_meaning=False)
    with pytest.raises(AnnotatorError, match="rubric has changed"):
        apply_import(project, plan)


def test_one_bad_row_in_one_file_stops_them_all_unless_it_is_to_be_left_out(project, files, tmp_path):
    files.append(write(tmp_path / "bad.csv", [RATINGS[0], ["q1", "alpha", "bo", "4", "1"], ["q2", "beta", "bo", 1, 1]]))
    before = contents(project)
    with pytest.raises(InputError, match=r"bad.csv, row 2, correctness: 4 is off the 1–3 scale"):
        import_files(project, files)
    assert contents(project) == before
    done = import_files(project, files, ReadOptions(skip_bad_rows=True))
    assert (done.counts.scores_added, done.reading.bad_rows) == (18, 1)
    assert project_dataset(project).ratings["score"].max() == 3


def test_an_import_that_is_stopped_at_any_step_leaves_nothing(project, files):
    before, steps = contents(project), []
    plan = plan_import(project, files)
    with project.db.transaction(keep=False):
        apply_import(project, plan, lambda *step: steps.append(step))
    assert len(steps) > 2
    for last in range(len(steps)):
        remaining = iter(range(last))

        def progress(done, total, remaining=remaining):
            if next(remaining, None) is None:
                raise Cancelled

        with pytest.raises(Cancelled):
            apply_import(project, plan, progress)
        assert contents(project) == before


def test_text_that_nobody_has_been_given_is_replaced_and_that_is_said(project, files, tmp_path):
    import_files(project, files[:1])
    done = import_files(project, [write(tmp_path / "new.csv", CHANGED)])
    assert (done.counts.answers_changed, text_of(project, "q1", "alpha")) == (1, "綠色。")
    assert "takes the file's text" in done.check()[0]


@pytest.mark.parametrize("use", ["rated", "voted on", "assigned"])
def test_changed_text_under_an_id_that_is_in_use_is_reported_and_not_overwritten(project, files, tmp_path, use):
    import_files(project, [files[0], *{"rated": files[1:2], "voted on": files[2:], "assigned": []}[use]])
    if use == "assigned":
        project.record("batch/ann", Assignment(units=(answer_key("q1", "alpha"),)))
    before, changed = contents(project), write(tmp_path / "new.csv", CHANGED)
    with pytest.raises(InputError, match=r"new.csv, row 2, answer: the answer of “alpha” to item “q1” has ratings"):
        import_files(project, [changed])
    import_files(project, [changed], ReadOptions(skip_bad_rows=True))
    assert contents(project) == before


def test_a_rated_question_cannot_be_reworded(project, files, tmp_path):
    import_files(project, files)
    with pytest.raises(InputError, match="prompt: item “q1” has ratings"):
        import_files(project, [write(tmp_path / "q.csv", [["item", "prompt"], ["q1", "晴天的天空是什麼顏色？"]])])


def test_scores_beside_refused_text_are_not_put_on_the_projects_text(project, files, tmp_path):
    import_files(project, files)
    rows = [[*ANSWERS[0], "annotator", "logic"], [*CHANGED[1], "bo", "1"], [*ANSWERS[2], "bo", "2"]]
    import_files(project, [write(tmp_path / "both.csv", rows)], ReadOptions(skip_bad_rows=True))
    assert [row for row in scores_of(project_dataset(project)) if row[2] == "bo"] == [("q1", "beta", "bo", "logic", 2)]


def test_questions_come_first_and_answers_keep_their_references(project, files, tmp_path):
    import_files(
        project, [write(tmp_path / "q.csv", [["id", "问题", "参考答案", "难度"], ["q2", ANSWERS[3][2], "4", "易"]])]
    )
    import_files(project, files[:1])
    assert (project.content.item("q2").reference, project.content.item("q2").fields) == ("4", {"难度": "易"})


def test_a_rating_without_a_system_needs_an_item_with_one_answer(project, tmp_path):
    import_files(project, [write(tmp_path / "a.csv", ANSWERS[:4])])
    path = write(tmp_path / "r.csv", [["item", "annotator", "logic"], ["q1", "ann", 1], ["q2", "ann", 2]])
    done = import_files(project, [path], ReadOptions(skip_bad_rows=True))
    assert "item “q1” has several answers" in str(done.reading.problems[0])
    assert scores_of(project_dataset(project)) == [("q2", "alpha", "ann", "logic", 2)]


def test_scores_on_answers_that_the_project_lacks_are_pointed_out(project, files, tmp_path):
    import_files(project, files[:1])
    [note] = import_files(project, [write(tmp_path / "r.csv", [*RATINGS, ["q1", "Alpah", "ann", 1, 1]])]).check()
    assert note.endswith("is added without text: q1 / Alpah.")


def test_judges_are_never_imported_as_people(project, files):
    import_files(project, files, ReadOptions(judge_names=("ann",)))
    dataset = project_dataset(project)
    for rows in (dataset.ratings, dataset.votes):
        assert set(zip(rows["annotator"], rows["kind"], strict=True)) == {("ann", "judge"), ("張偉", "person")}


def test_calibration_examples_join_the_set_and_can_be_corrected(project, tmp_path):
    keys = list(current_rubric(project).by_key)
    header = ["use", "prompt", "answer", *keys, "reason", "logic reason"]
    first, second = (
        ["study", "Q", "A", *"33333", "All is well.", ""],
        ["trial", "R", "B", *"33313", "Fine.", "A gap."],
    )
    path = write(tmp_path / "gold.xlsx", [header, first, second])
    assert import_files(project, [path]).counts.examples_added == 2
    gold = current_calibration(project).examples[1]
    assert (gold.use, gold.scores["logic"], gold.reasons["logic"], gold.reasons["fluency"]) == (
        "trial",
        1,
        "A gap.",
        "Fine.",
    )
    assert import_files(project, [path]).counts.phrases() == []
    second[3] = "2"
    assert import_files(project, [write(path, [header, second])]).counts.examples_changed == 1
    assert [gold.scores["correctness"] for gold in current_calibration(project).examples] == [3, 2]
    assert not project.content.items()
    with pytest.raises(InputError, match="row 2: The gold for “correctness” needs a reason"):
        import_files(project, [write(path, [header, [*first[:-2], "", ""]])])


def test_images_beside_the_file_are_kept_in_the_project(project, tmp_path):
    (tmp_path / "pictures").mkdir()
    (tmp_path / "pictures" / "猫.png").write_bytes(png())
    import_files(
        project, [write(tmp_path / "a.csv", [[*ANSWERS[0], "image"], ["q", "s", "Q", "A", "pictures\\猫.png"]])]
    )
    assert [project.image(each) for each in project.content.item("q").images] == [png()]


@pytest.mark.parametrize("way", ["relative", "absolute", "link"])
def test_an_image_outside_the_files_folder_needs_leave(project, tmp_path, way):
    (private := tmp_path / "private.png").write_bytes(png())
    (folder := tmp_path / "data").mkdir()
    if way == "link":
        try:
            (folder / "link.png").symlink_to(private)
        except OSError:
            pytest.skip("this account may not make links")
    name = {"relative": "../private.png", "absolute": str(private), "link": "link.png"}[way]
    path = write(folder / "a.csv", [[*ANSWERS[0], "image"], ["q", "s", "Q", "A", name]])
    with pytest.raises(InputError, match=r"row 2, image: .* it lies outside the file's folder"):
        import_files(project, [path])
    import_files(project, [path], ReadOptions(skip_bad_rows=True))
    assert not project.image_ids()
    import_files(project, [path], ReadOptions(outside_images=True))
    assert len(project.image_ids()) == 1


@pytest.mark.parametrize(
    ("name", "cause"),
    [("gone.png", "there is no such file"), ("a.csv", "this is not a PNG"), ("file:///a.png", "not downloaded")],
)
def test_what_is_not_an_image_file_is_refused(project, tmp_path, name, cause):
    with pytest.raises(InputError, match=cause):
        import_files(project, [write(tmp_path / "a.csv", [[*ANSWERS[0], "image"], ["q", "s", "Q", "A", name]])])


def test_the_command_previews_imports_and_reports(cli, project, files, tmp_path):
    preview = cli("import", project.path, *files, "--dry-run")
    assert "fluency      dimensions  3" in preview.out
    assert "Would import 4 new answers" in preview.out
    assert not project.content.items()
    report = cli("import", project.path, *files, "--json").json
    assert (report["answers_added"], report["scores_added"], report["votes_added"]) == (4, 16, 4)
    assert [table["holds"] for table in report["tables"]] == [["answers"], ["ratings"], ["votes"]]
    assert "nothing that the project does not have" in cli("import", project.path, *files).out


def test_the_command_names_what_a_file_lacks(cli, project, tmp_path):
    path = write(tmp_path / "one.csv", [["item", "prompt", "text", "logic"], ["q", "Q", "A", 2]])
    flags = ["--map", "answer=text", "--system-name", "alpha", "--annotator", "gpt", "--judge"]
    assert cli("import", project.path, path, *flags).code == 0
    assert project_dataset(project).ratings[["system", "annotator", "kind"]].to_numpy().tolist() == [
        ["alpha", "gpt", "judge"]
    ]


def test_bad_arguments_get_one_message(cli, project, second_project, files):
    for arguments, message in [
        ((project.path, files[0], "--map", "colour=item"), "--map takes FIELD=COLUMN"),
        ((project.path, files[1], "--rubric", "llmeval-2"), "project's own rubric"),
        ((project.path, second_project.path), "this is a project"),
        ((files[0], files[1]), "is not an Annotator project"),
    ]:
        result = cli("import", *arguments)
        assert (result.code, result.out) == (1, "")
        assert message in result.err
