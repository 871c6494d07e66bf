import csv
import errno
import json
import zipfile
from xml.etree import ElementTree

import pandas as pd
import pytest
import xlsxwriter
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from annotator.domain.records import Drop, Exclusion
from annotator.errors import AnnotatorError
from annotator.formats.read.options import ReadOptions
from annotator.formats.write.writing import write_tables
from annotator.workflow.data.importing import import_files
from annotator.workflow.export.export import ExportOptions, export_sources
from tests.data.samples import ANSWERS, RATINGS, VOTES, contents, png, texts_in, write

SUFFIXES = [".csv", ".tsv", ".xlsx", ".jsonl", ".json", ".parquet"]
FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "＝1+1", "＋1", "－1", "＠A", " =1", "'=1", "{=1+1}"]


@pytest.fixture
def rated(project, tmp_path):
    import_files(project, [write(tmp_path / f"{n}.csv", rows) for n, rows in enumerate((ANSWERS, RATINGS, VOTES))])
    return project


@pytest.fixture
def exported(cli, rated, tmp_path):
    """The records that `annotator export` writes with these flags."""

    def run(*flags):
        result = cli("export", rated.path, "--out", tmp_path / "out.jsonl", *flags)
        assert result.code == 0, result.err
        return [json.loads(line) for line in (tmp_path / "out.jsonl").read_text(encoding="utf-8").splitlines()]

    return run


def answers_file(tmp_path, texts):
    return write(tmp_path / "in.json", [ANSWERS[0], *(["q", f"s{n:02}", "Q", text] for n, text in enumerate(texts))])


def export_answers(source, out):
    return export_sources([source], ReadOptions(), out, ExportOptions(what="answers"))


def sheets_of(path):
    book = CalamineWorkbook.from_path(path)
    return {name: book.get_sheet_by_name(name, load_merged_cells=False).to_python() for name in book.sheet_names}


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_answers_ratings_and_votes_import_again_to_the_same_data(cli, rated, second_project, tmp_path, suffix):
    (tmp_path / "cat.png").write_bytes(png())
    history = [{"role": "system", "content": "Be brief."}]
    unusual = [
        {"item": "007", "system": "-1", "prompt": "=A1", "answer": "NA", "image": "cat.png", "history": history},
        {"item": "007", "system": "0", "prompt": "In other words?", "answer": "", "image": "cat.png"},
        {"item": "7", "system": "3.0", "prompt": "Q", "answer": " a\r\nb ", "reference": "+1", "category": "数学"},
    ]
    unanswered = [{"item": "new", "prompt": "Nobody has answered this.", "topic": "@home"}]
    work = {"item": "7", "system": "3.0", "annotator": "=bo", "logic": 2, "comment": "- odd\n- but fine"}
    work |= {"seconds": 12.5, "at": "2026-03-01T10:00:00+08:00", "batch": "Week 1", "source": "crowd"}
    judged = {"item": "7", "system": "3.0", "annotator": "gpt", "logic": 1, "kind": "judge", "evidence": ["a"]}
    for records in (unusual, unanswered, [work, work | {"logic": 3}, judged]):
        import_files(rated, [write(tmp_path / "more.jsonl", records)])
    outs = [tmp_path / "out" / f"{what}{suffix}" for what in ("answers", "ratings", "votes")]
    for out in outs:
        assert cli("export", rated.path, "--out", out, "--what", out.stem).code == 0
    import_files(second_project, outs)
    assert contents(second_project) == contents(rated)
    assert import_files(rated, outs).counts.phrases() == []


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".jsonl"])
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=12)
@given(texts=st.lists(st.text() | st.text("'=+-\t\r\n \",_x0A<r>/\0\x1b\ufeff"), min_size=1, max_size=12))
def test_any_text_survives_the_round_trip(tmp_path, suffix, texts):
    export_answers(answers_file(tmp_path, texts), out := tmp_path / f"out{suffix}")
    assert list(texts_in(out)[1].values()) == texts


def test_csv_starts_with_the_mark_by_which_excel_knows_utf8(tmp_path):
    export_answers(write(tmp_path / "in.csv", ANSWERS), out := tmp_path / "out.csv")
    assert out.read_bytes().startswith(b"\xef\xbb\xbfitem,system,")
    assert "晴天的天空是藍色的。".encode() in out.read_bytes()


def test_no_separator_that_a_spreadsheet_knows_can_start_a_cell_inside_a_text(tmp_path):
    export_answers(answers_file(tmp_path, ["a;=1+1", "a\t=1+1", "a,=1+1"]), out := tmp_path / "out.csv")
    assert out.read_bytes().count(b'=1+1",') == 3


def test_csv_warns_of_ids_that_a_spreadsheet_would_change(tmp_path):
    source = write(tmp_path / "in.csv", [ANSWERS[0], ["007", "s", "Q", "A"]])
    assert "take the id 007 for a number" in export_answers(source, tmp_path / "out.csv").notes[0]


def test_text_that_looks_like_a_formula_stays_text(tmp_path):
    source = answers_file(tmp_path, FORMULAS)
    for suffix in (".csv", ".xlsx", ".jsonl"):
        export_answers(source, tmp_path / f"out{suffix}")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [row["answer"] for row in csv.DictReader(file)] == [f"'{text}" for text in FORMULAS[:-1]] + ["{=1+1}"]
    assert [row[3] for row in sheets_of(tmp_path / "out.xlsx")["Answers"][1:]] == FORMULAS
    with zipfile.ZipFile(tmp_path / "out.xlsx") as book:
        assert b"<f" not in book.read("xl/worksheets/sheet1.xml")
    lines = (tmp_path / "out.jsonl").read_text(encoding="utf-8").splitlines()
    assert [json.loads(line)["answer"] for line in lines] == FORMULAS


def test_a_workbook_holds_the_cells_that_another_writer_gives(tmp_path):
    texts = ["_x0041_x0042_", "<r>a</r>", " a\r\n&amp; ", "\ufffe", None, "-1"]
    rows = pd.DataFrame(
        {
            "text": pd.Series(texts, dtype="str"),
            "coded": pd.Categorical(texts, [*filter(None, texts), "unused"]),
            "mixed": [True, 1, 1.0, ["a"], [], 0.1 + 0.2],
            **{f"n{at}": [at, 2.5, None, -0.0, 1e22, 1 / 3] for at in range(30)},
        }
    )
    write_tables(tmp_path / "own.xlsx", {"It's <one>": rows, "Empty": rows[:0]})
    with xlsxwriter.Workbook(tmp_path / "other.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["mixed", True, 1, 1, '["a"]', None, 0.1 + 0.2])
        sheet.write_column(0, 1, ["n29", 29, 2.5, None, 0, 1e22, 1 / 3])
    own = sheets_of(tmp_path / "own.xlsx")
    assert own["Empty"] == [list(rows)]
    assert [row[:2] for row in own["It's <one>"][1:]] == [[each or ""] * 2 for each in texts]
    assert repr([[row[2], row[-1]] for row in own["It's <one>"]]) == repr(sheets_of(tmp_path / "other.xlsx")["Sheet1"])
    with zipfile.ZipFile(tmp_path / "own.xlsx") as book:
        parts = {name: ElementTree.fromstring(book.read(name)) for name in book.namelist()}
    assert {each.get("PartName") for each in parts["[Content_Types].xml"].findall("{*}Override")} == {
        f"/{name}" for name in parts if name.startswith("xl/") and name.endswith(".xml")
    }
    cell = parts["xl/worksheets/sheet1.xml"].find(".//{*}c[@r='A7']")
    assert parts["xl/styles.xml"].find("{*}cellXfs")[int(cell.get("s"))].get("quotePrefix") == "1"


def test_a_workbook_loses_nothing_of_long_text_or_control_characters(tmp_path):
    texts = ["长 " * 40_000, "\x1b[0m", "a" + "😀" * 20_000, "x" * 32_767]
    written = export_answers(answers_file(tmp_path, texts), tmp_path / "out.xlsx")
    assert list(texts_in(tmp_path / "out.xlsx")[1].values()) == texts
    assert written.cuts[0].endswith("importing joins again: answer (continued 2), answer (continued 3).")


def test_merged_labels_follow_the_method_and_say_how_they_came_about(exported):
    rows = exported()
    assert list(rows[0])[:4] == ["item", "system", "correctness", "fluency"]
    assert [(row["item"], row["system"], row["correctness"], row["fluency"]) for row in rows] == [
        ("q1", "alpha", 3, 2.5),
        ("q1", "beta", 1.5, 2),
        ("q2", "alpha", 3, 3),
        ("q2", "beta", 1, 3),
    ]
    assert (rows[0]["fluency_raters"], rows[0]["fluency_decided_by"], rows[0]["unresolved"]) == (2, "median", True)
    assert exported("--method", "majority")[0]["fluency"] in (2, 3)


def test_merged_verdicts_count_both_orders_of_a_pair(exported):
    first = exported("--what", "verdicts")[0]
    assert (first["system_a"], first["system_b"], first["verdict"], first["raters"]) == ("alpha", "beta", "b", 2)


def test_a_workbook_has_labels_ratings_agreement_and_ranking(cli, rated, tmp_path):
    assert cli("export", rated.path, "--out", tmp_path / "out.xlsx").code == 0
    sheets = sheets_of(tmp_path / "out.xlsx")
    assert list(sheets) == ["Labels", "Verdicts", "Ratings", "Votes", "Agreement", "Ranking", "Notes"]
    assert sheets["Labels"][0][2:7] == ["category", "question", "answer", "correctness", "fluency"]
    assert sheets["Labels"][1][3:5] == list(ANSWERS[1][2:4])
    assert len(sheets["Ratings"]) == 17
    assert sheets["Ranking"][1][:3] == [1, "alpha", pytest.approx(2.875)]
    assert [row[0] for row in sheets["Agreement"][1:]] == ["correctness", "fluency", "verdict"]


def test_preferences_come_from_votes_and_otherwise_from_ratings(exported, rated, tmp_path):
    [pair] = exported("--what", "preferences")
    assert (pair["prompt"], pair["chosen"], pair["rejected"]) == (ANSWERS[1][2], ANSWERS[2][3], ANSWERS[1][3])
    assert pair["basis"] == "votes"
    sources = [tmp_path / "0.csv", tmp_path / "1.csv"]
    out = tmp_path / "pairs.csv"
    rows = export_sources(sources, ReadOptions(), out, ExportOptions(what="preferences", margin=0.5)).rows
    assert rows[["item", "chosen_system", "margin"]].to_numpy().tolist() == [["q1", "alpha", 0.5], ["q2", "alpha", 0.5]]
    with pytest.raises(AnnotatorError, match="2 pairs with no clear winner were left out"):
        export_sources(sources, ReadOptions(), out, ExportOptions(what="preferences", margin=0.6))


def test_filters_narrow_the_export_and_a_wrong_name_is_an_error(exported, cli, rated, tmp_path):
    rows = exported("--what", "ratings", "--system", "beta", "--only-annotator", "ann")
    assert [(row["system"], row["annotator"]) for row in rows] == [("beta", "ann")] * 4
    assert [row["system"] for row in exported("--what", "answers", "--system", "beta")] == ["beta"] * 2
    result = cli("export", rated.path, "--out", tmp_path / "none.csv", "--system", "gamma")
    assert "There are: alpha, beta" in result.err
    assert not (tmp_path / "none.csv").exists()


def test_pseudonyms_hide_people_in_every_sheet_and_hold_under_filters(exported, cli, rated, tmp_path):
    cli("export", rated.path, "--out", tmp_path / "out.xlsx", "--pseudonyms")
    cells = {cell for rows in sheets_of(tmp_path / "out.xlsx").values() for row in rows for cell in row}
    assert {"annotator-1", "annotator-2"} <= cells
    assert "張偉" not in str(cells)
    names = [
        exported("--what", "votes", "--pseudonyms", "--only-annotator", name)[0]["annotator"]
        for name in ("ann", "張偉")
    ]
    assert sorted(names) == ["annotator-1", "annotator-2"]


def test_work_that_does_not_count_is_marked_or_left_out_and_counted(exported, cli, rated, tmp_path):
    rated.record("ann", Exclusion())
    rated.record("q2", Drop())
    assert {row["left_out"] for row in exported("--what", "ratings")} == {"", "excluded", "dropped"}
    assert len(exported("--what", "ratings", "--counted-only")) == 4
    report = cli("export", rated.path, "--out", tmp_path / "out.csv", "--json").json
    assert (report["rows"], report["left_out"]) == (2, {"dropped": 10, "excluded": 5})


def test_settled_only_leaves_out_labels_that_people_disagree_on(cli, tmp_path):
    source = write(tmp_path / "r.csv", RATINGS)
    result = cli("export", source, "--out", tmp_path / "out.csv", "--settled-only", "--json")
    assert result.json["rows"] == 2
    assert "2 rows that are unresolved or under-labelled were left out" in result.err


@pytest.mark.parametrize(("what", "suffix"), [("merged", ".xlsx"), ("answers", ".csv"), ("preferences", ".jsonl")])
def test_the_same_work_in_another_order_gives_the_same_bytes(cli, tmp_path, what, suffix):
    outs = []
    for step in (1, -1):
        files = [
            write(tmp_path / f"{n}.csv", [rows[0], *rows[1:][::step]])
            for n, rows in enumerate((ANSWERS, RATINGS, VOTES))
        ]
        assert cli("export", *files[::step], "--what", what, "--out", tmp_path / f"out{suffix}").code == 0
        outs.append((tmp_path / f"out{suffix}").read_bytes())
    assert outs[0] == outs[1]


def test_a_full_disk_keeps_the_older_export_and_leaves_nothing_behind(cli, rated, tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (folder := tmp_path / "out").mkdir()
    (out := folder / "labels.csv").write_text("older")
    monkeypatch.setattr("os.fsync", full)
    result = cli("export", rated.path, "--out", out)
    assert result.code == 1
    assert "could not be written: No space left" in result.err
    assert (list(folder.iterdir()), out.read_text()) == ([out], "older")


def test_an_export_never_replaces_its_source_or_writes_an_empty_file(cli, project, tmp_path):
    source = write(tmp_path / "r.csv", RATINGS)
    assert "is one of the sources" in cli("export", source, "--out", source).err
    assert "the name must end in one of .csv" in cli("export", source, "--out", project.path).err
    assert "no labels to export" in cli("export", project.path, "--out", tmp_path / "out.csv").err
    assert not (tmp_path / "out.csv").exists()


def test_numbered_items_are_exported_in_the_order_of_their_numbers(cli, tmp_path):
    items = ["1", "2", "10", "q9", "q11"]
    source = tmp_path / "ratings.csv"
    source.write_text("item,system,annotator,score\n" + "".join(f"{item},s,Ann,2\n" for item in reversed(items)))
    for what in ("merged", "ratings"):
        assert cli("export", source, "--what", what, "--out", tmp_path / f"{what}.json").code == 0
        assert [row["item"] for row in json.loads((tmp_path / f"{what}.json").read_text())] == items


def test_rows_past_a_sheets_end_go_on_in_further_sheets(tmp_path, monkeypatch):
    monkeypatch.setattr("annotator.formats.write.sheets.MAX_SHEET_ROWS", 2)
    [note] = write_tables(
        tmp_path / "x.xlsx", {"Ratings": pd.DataFrame({"n": range(5)}), "Notes": pd.DataFrame({"n": [7]})}
    )
    assert sheets_of(tmp_path / "x.xlsx") == {
        "Ratings": [["n"], [0], [1]],
        "Ratings 2": [["n"], [2], [3]],
        "Ratings 3": [["n"], [4]],
        "Notes": [["n"], [7]],
    }
    assert note.endswith("The rest go on in: Ratings 2, Ratings 3.")
