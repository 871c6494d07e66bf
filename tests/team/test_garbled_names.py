"""Unzipping an archive from a Chinese Windows on Linux leaves names whose bytes are not UTF-8."""

import os
import shutil
import sys

import pytest

from annotator.errors import AnnotatorError
from annotator.paths import RESOURCES
from annotator.workflow.annotate.send_returns import write_own_return
from annotator.workflow.project.shared_folder import choose_shared_folder
from annotator.workflow.team.merge_returns import sync
from tests.team.support import rate

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such names")


def garbled(name):
    return os.fsdecode(name.encode("gbk"))


@pytest.fixture
def folder(tmp_path):
    (made := tmp_path / garbled("数据")).mkdir()
    return made


@pytest.fixture
def project(cli, folder):
    rubric = shutil.copy(RESOURCES / "rubrics" / "image-description.toml", folder / garbled("量表.toml"))
    assert cli("new", folder / "p.annoproj", "--rubric", rubric, "--json").code == 0
    return (folder / "p.annoproj").rename(folder / garbled("研究.annoproj"))


def test_such_files_import_under_names_that_stay_apart(cli, folder, project):
    files = [folder / garbled(name) for name in ("甲方.csv", "乙方.csv")]
    for file, answer in zip(files, ("So.", "No."), strict=True):
        file.write_text(f"item,prompt,answer\n1,Why?,{answer}\n")
    arguments = ("import", project, *files, "--system-name", "{file}", "--json")
    assert [each["file"] for each in cli(*arguments, "--dry-run").json["tables"]] == list(map(str, files))
    assert cli(*arguments).json["answers_added"] == 2
    assert cli(*arguments).json["already_there"] == 2
    assert cli("assign", project, "--to", "ann,bo", "--pilot").code == 0
    assert len(cli("pack", project, folder / "packs", "--json").json["packs"]) == 2
    assert cli("report", project, "--out", folder / "report.html").code == 0

    files[0].write_text("changed since")
    assert "was imported into this project" in cli("export", project, "--what", "answers", "--out", files[0]).err


def test_such_returns_are_merged_once_and_a_damaged_one_is_named(team):
    team.assign("ann")
    rate(session := team.session("ann"), 2)
    written = write_own_return(session.file, team.shared / garbled("张三"))
    written.rename(written.with_stem(garbled("张三")))
    written.with_stem(garbled("坏的")).write_bytes(b"cut")
    report = sync(team.project, folder=team.shared)
    assert report.added["ratings"] == 1
    assert ["\\udc" in each for each in report.refused] == [True]
    assert len(sync(team.project, folder=team.shared).files) == 1


def test_such_a_folder_is_not_remembered_wrongly(team, folder):
    with pytest.raises(AnnotatorError, match="Rename the folder"):
        choose_shared_folder(team.project, folder)


@pytest.mark.parametrize("flags", [("--system-name", garbled("模型")), (f"--annotator={garbled('张三')}",)])
def test_a_name_typed_in_another_encoding_is_refused(cli, folder, project, flags):
    (file := folder / "a.csv").write_text("item,prompt,answer\n1,Why?,So.\n")
    result = cli("import", project, file, *flags)
    assert (result.code, "was typed in another encoding" in result.err) == (1, True)
