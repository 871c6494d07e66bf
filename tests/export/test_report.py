"""The report, as HTML and as PDF."""

import os
import re
import shutil
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path
from xml.etree import ElementTree

import pytest

from annotator.domain.records import Drop, Exclusion, Person
from annotator.store.project import Project
from annotator.workflow.export.report.build import ReportOptions, build_report
from annotator.workflow.project.create import new_project
from annotator.workflow.project.rubric import current_rubric, revise_rubric
from annotator.workflow.project.settings import change_settings
from tests.agreement.datasets import project_of, rows_of
from tests.data.samples import write

MARKUP = "<script>x</script><img src=a.png>"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.source, self.text, self.tags, self.addresses = path.read_text(encoding="utf-8"), "", set(), []
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.addresses += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def report(cli, tmp_path):
    def write(project, *options):
        assert cli("report", project, "--out", tmp_path / "report.html", *options).code == 0
        return Page(tmp_path / "report.html")

    return write


def test_the_report_holds_every_part_and_the_commands_figures(report, cli, demo_path):
    page = report(demo_path)
    for part in ("Protocol", "Who qualified", "What was left out", "Nothing false", "Bradley–Terry", "Findings"):
        assert part in page.text
    logic = cli("agreement", demo_path, "--json").json["dimensions"]["logic"]
    methods = page.text.rpartition("A paragraph for a paper")[2]
    assert f"Logic {logic['alpha']:.2f} [{logic['ci'][0]:.2f}, {logic['ci'][1]:.2f}]" in methods
    assert "simulated: 4" in methods and "model-labelled" in methods
    assert f"{cli('rank', demo_path, '--json').json['systems'][0]['score']:.3f}" in page.text
    assert page.source.count("<svg") >= 8
    assert all(address.startswith("#") for address in page.addresses)


def test_the_first_page_says_who_won_where_and_whether_to_trust_it(cli, demo_path):
    with Project.open(demo_path, read_only=True) as project:
        blocks = build_report(project, ReportOptions()).sections[0].blocks
    first = cli("rank", demo_path, "--json").json["systems"][0]
    text = " ".join(each.text for each in blocks if each.kind == "paragraph")
    assert f"{first['system']} {'wins' if first['apart_from_next'] else 'is first'} (" in text
    assert re.search(r"Still unresolved: \d+ of the|None of the [\d,]+ labels", text)
    strengths = next(each for each in blocks if each.kind == "table")
    assert (strengths.header[2:], len(strengths.rows)) == (["Strongest", "Weakest"], 4)


def test_the_first_page_quotes_each_systems_commonest_error(cli, tmp_path):
    rows = [("item", "system", "prompt", "answer", "annotator", "logic")]
    rows += [(n, name, f"Q{n}?", f"{name} says the moon is cheese", "ann", 2) for n in range(3) for name in "xy"]
    marks = [("item", "system", "annotator", "start", "end", "type", "severity", "quote", "note")]
    marks += [(n, "y", "ann", 7, 25, "false_fact", "major", "the moon is cheese", "") for n in range(2)]
    cli("new", path := tmp_path / "marked.annoproj", "--calibration", "none")
    for name, table in (("rated.csv", rows), ("marks.csv", marks)):
        assert cli("import", path, write(tmp_path / name, table)).code == 0
    with Project.open(path, read_only=True) as project:
        tables = [each for each in build_report(project, ReportOptions()).sections[0].blocks if each.kind == "table"]
    assert tables[1].rows == [["y", "False fact (2)", "“the moon is cheese”"]]


def test_answers_that_nobody_scored_are_not_counted_as_labels(cli, tmp_path):
    rated = [("item", "system", "prompt", "answer", "annotator", "logic")]
    rated += [(n, "old", f"Q{n}?", "So.", name, 2) for n in range(3) for name in ("ann", "bo")]
    unrated = [("item", "system", "answer"), *((n, "new", "Thus.") for n in range(3))]
    cli("new", path := tmp_path / "p.annoproj", "--calibration", "none")
    for name, table in (("rated.csv", rated), ("unrated.csv", unrated)):
        assert cli("import", path, write(tmp_path / name, table)).code == 0
    with Project.open(path, read_only=True) as project:
        blocks = build_report(project, ReportOptions()).sections[0].blocks
    assert any("None of the 3 labels is unresolved." in each.text for each in blocks if each.kind == "paragraph")


def test_pseudonyms_leave_no_name_behind(report, demo_path, tmp_path):
    with Project.open(shutil.copy(demo_path, tmp_path / "copy.annoproj")) as project:
        project.record("王芳", Person())
        project.record("Simulated 4", Exclusion(reason="On leave since May"))
        project.record("no such item", Drop(reason="Reported by simulated 2 and 王芳"))
        project.record("1", Person())
        project.record("May", Person())
        change_settings(project, title="Round 1, led by 王芳")
        rubric = current_rubric(project).model_copy(update={"guidelines": "Anyone may ask May or 王芳."})
        revise_rubric(project, rubric, changes_meaning=False)
    named, unnamed = report(project.path), report(project.path, "--pseudonymize")
    assert all(each in named.text for each in ("王芳", "Simulated 4", "On leave"))
    assert not re.search(r"(?i)simulated \d|王芳|On leave", unnamed.source)
    assert "Round 1, led by annotator-" in unnamed.text and "Anyone may ask annotator-" in unnamed.text


def test_users_text_stays_text(report, tmp_path):
    rows = rows_of([1, 2, 3], [1, 3, 3], dimension="logic", system=MARKUP, category=[MARKUP, "b\x1b", "b\x1b"] * 2)
    with Project.open(project_of(tmp_path, rows.assign(annotator=rows["annotator"] + MARKUP))) as project:
        change_settings(project, title=MARKUP)
        guidelines = f"{MARKUP} ![a](a.png) [b](b.html)"
        rubric = current_rubric(project).model_copy(update={"guidelines": guidelines})
        revise_rubric(project, rubric, changes_meaning=False, note=MARKUP)
    page = report(project.path)
    assert guidelines in page.text and not page.tags & {"script", "img"}
    assert all(address.startswith("#") for address in page.addresses)
    assert all(len(ElementTree.fromstring(svg)) for svg in re.findall(r"<svg.*?</svg>", page.source, re.DOTALL))


def test_an_empty_project_says_what_is_missing(report, tmp_path):
    new_project(tmp_path / "new.annoproj").close()
    text = report(tmp_path / "new.annoproj").text
    assert "No scores to compare yet" in text and "Agreement could not be measured" in text


def test_a_bad_destination_gets_a_message_and_no_file(cli, demo_path, tmp_path):
    assert ".html or .pdf" in cli("report", demo_path, "--out", tmp_path / "r.docx").err
    assert "could not be written" in cli("report", demo_path, "--out", tmp_path / "absent" / "r.html").err
    assert not list(tmp_path.iterdir())


def test_a_pdf_is_written_with_no_display(demo_path, tmp_path):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    command = [sys.executable, "-m", "annotator", "report", demo_path, "--out", tmp_path / "r.pdf"]
    subprocess.run(command, check=True, env=environment, cwd=Path(__file__).parents[2])
    content = (tmp_path / "r.pdf").read_bytes()
    assert content.startswith(b"%PDF") and content.count(b"/Subtype /Image") >= 8
    assert len(re.findall(rb"/Type /Page\b", content)) >= 5


def test_the_summary_gives_each_dimension_the_verdict_of_its_own_row(report, tmp_path):
    """Everyone scored everything, so more overlap cannot help."""
    page = report(project_of(tmp_path, rows_of([1, 2, 3, 1, 2, 3], [1, 2, 3, 2, 2, 3], dimension="logic")))
    assert "More items needed: Logic." in page.text and "More overlap" not in page.text


def test_a_nearly_constant_dimension_is_called_reliable_only_by_raw_agreement(report, tmp_path):
    page = report(project_of(tmp_path, rows_of([2] + [3] * 199, [3] * 199 + [2], dimension="harmlessness")))
    assert "Reliable by raw agreement: Harmlessness." in page.text and "agree reliably" not in page.text
