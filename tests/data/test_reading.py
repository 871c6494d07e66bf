"""Files as people save and type them give the same data as clean ones, or a message that names the cause."""

import json

import pytest

from annotator.formats.definitions.rubrics import DEFAULT_RUBRIC, load_rubric
from annotator.formats.read.containers import delimited
from annotator.formats.read.options import ReadOptions
from annotator.workflow.data.sources import load_sources
from tests.data.samples import (
    ANSWERS,
    HEADER,
    RATINGS,
    TEXTS,
    VOTES,
    as_records,
    csv_text,
    problems_in,
    scores_in,
    texts_in,
    write,
    write_sheets,
)

SCORES = sorted(
    (*row[:3], dimension, float(score))
    for row in RATINGS[1:]
    for dimension, score in zip(RATINGS[0][3:], row[3:], strict=True)
)


@pytest.mark.parametrize("suffix", [".csv", ".tsv", ".xlsx", ".json", ".jsonl", ".parquet"])
def test_every_form_gives_the_same_answers_ratings_and_votes(tmp_path, suffix):
    items, texts = texts_in(write(tmp_path / f"answers{suffix}", ANSWERS))
    assert texts == TEXTS
    assert items["q2"].prompt == "What is 2 + 2?"
    assert scores_in(write(tmp_path / f"ratings{suffix}", RATINGS)) == SCORES
    votes = load_sources([write(tmp_path / f"votes{suffix}", VOTES)]).votes
    assert votes[VOTES[0]].to_numpy().tolist() == VOTES[1:]


def respelled(change):
    return csv_text([RATINGS[0], *([*row[:3], *map(change, row[3:])] for row in RATINGS[1:])], delimiter=";")


SAVED_AS = {
    "semicolons": csv_text(RATINGS, delimiter=";"),
    "tabs": csv_text(RATINGS, delimiter="\t"),
    "full-width commas": csv_text(RATINGS, delimiter="，"),
    "a line that names the separator": "sep=;\r\n" + csv_text(RATINGS, delimiter=";"),
    "line feeds": csv_text(RATINGS, lineterminator="\n"),
    "carriage returns": csv_text(RATINGS, lineterminator="\r"),
    "no last line end": csv_text(RATINGS).rstrip(),
    "all quoted": csv_text(RATINGS, quoting=1),
    "capital headers": csv_text([[name.upper() for name in RATINGS[0][:3]] + RATINGS[0][3:], *RATINGS[1:]]),
    "stray spaces": csv_text([[f" {cell} " for cell in row] for row in RATINGS]),
    "empty rows": csv_text([[], RATINGS[0], [""] * 5, *RATINGS[1:4], [], *RATINGS[4:], [" "], []]),
    "empty columns": csv_text([["", *row, "", ""] for row in RATINGS]),
    "a title": csv_text([["Ratings, week 3"], ["Exported on Monday", "by Ann"], [], *RATINGS]),
    "the header again": csv_text([*RATINGS[:4], RATINGS[0], *RATINGS[4:]]),
    "3.0": respelled(lambda score: f"{score}.0"),
    "3,0": respelled(lambda score: f"{score},0"),
    "full-width digits": respelled(lambda score: chr(ord(score) + 0xFEE0)),
    "Simplified Chinese headers": csv_text([["题号", "模型", "标注员", *RATINGS[0][3:]], *RATINGS[1:]]),
    "Traditional Chinese headers": csv_text([["題號", "系統", "標註員", *RATINGS[0][3:]], *RATINGS[1:]]),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_table_saved_another_way_gives_the_same_scores(tmp_path, way):
    path = tmp_path / "ratings.csv"
    path.write_bytes(SAVED_AS[way].encode())
    assert scores_in(path) == SCORES


def test_long_tables_and_tables_with_a_column_for_each_rater_or_system_agree(tmp_path):
    long = [["item", "system", "annotator", "dimension", "score"], *SCORES]
    by = {row[:4]: row[4] for row in SCORES}
    by_rater = [["item", "system", "dimension", "ann", "張偉"]]
    by_rater += [[i, s, d, by[i, s, "ann", d], by[i, s, "張偉", d]] for i, s, a, d in by if a == "ann"]
    by_system = [["item", "annotator", "dimension", "alpha", "beta"]]
    by_system += [[i, a, d, by[i, "alpha", a, d], by[i, "beta", a, d]] for i, s, a, d in by if s == "alpha"]
    for rows in (long, by_rater, by_system):
        assert scores_in(write(tmp_path / "ratings.csv", rows)) == SCORES


@pytest.mark.parametrize("names", [["alpha", "beta"], ["answer_alpha", "answer_beta"], ["alpha的回答", "beta的回答"]])
def test_a_column_of_answers_for_each_system(tmp_path, names):
    rows = [["编号", "问题", *names], *([a[0], a[2], a[3], b[3]] for a, b in (ANSWERS[1:3], ANSWERS[3:5]))]
    assert texts_in(write(tmp_path / "wide.csv", rows))[1] == TEXTS


def test_answers_and_scores_may_be_gathered_in_an_object(tmp_path):
    answers = [
        {"id": a[0], "prompt": a[2], "answers": {"alpha": a[3], "beta": b[3]}} for a, b in (ANSWERS[1:3], ANSWERS[3:5])
    ]
    assert texts_in(write(tmp_path / "a.jsonl", answers))[1] == TEXTS
    ratings = [[*row[:3], dict(zip(RATINGS[0][3:], row[3:], strict=True))] for row in RATINGS[1:]]
    assert scores_in(write(tmp_path / "r.jsonl", [[*RATINGS[0][:3], "scores"], *ratings])) == SCORES


def test_votes_may_bring_both_answers(tmp_path):
    path = write(tmp_path / "v.csv", [[*VOTES[0], "prompt", "answer_a", "answer_b"], [*VOTES[1], "Q", "Left", "Right"]])
    assert texts_in(path)[1] == {("q1", "alpha"): "Left", ("q1", "beta"): "Right"}
    assert load_sources([path]).votes[["verdict", "length_b"]].to_numpy().tolist() == [["b", 5]]


def test_columns_with_other_names_are_asked_for_and_can_be_mapped(tmp_path):
    path = write(tmp_path / "a.csv", [["item", "who", "prompt", "answer"], *ANSWERS[1:]])
    [problem] = problems_in(path)
    assert "the column “system” is missing (found: item, who, prompt, answer)" in problem
    assert texts_in(path, mapping=(("system", "Who"),))[1] == TEXTS
    assert "there is no column “whom”" in problems_in(path, mapping=(("system", "whom"),))[0]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".jsonl", ".parquet"])
def test_ids_stay_as_written(tmp_path, suffix):
    ids = ["007", "7", "9007199254740993", "7.0", "1e3"]
    items, _ = texts_in(write(tmp_path / f"a{suffix}", [HEADER, *([id, "s", f"Q{id}", "A"] for id in ids)]))
    assert list(items) == ids


def test_an_id_that_is_a_large_json_number_keeps_every_digit(tmp_path):
    items, _ = texts_in(write(tmp_path / "a.jsonl", [HEADER, [9007199254740993, "s", "Q", "A"], [7, "s", "R", "A"]]))
    assert list(items) == ["9007199254740993", "7"]


def test_an_id_that_a_spreadsheet_rounded_is_reported(tmp_path):
    [problem] = problems_in(write(tmp_path / "a.xlsx", [HEADER, [9007199254740993, "s", "Q", "A"]]))
    assert "row 2, item: a spreadsheet has rounded the id" in problem


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".json", ".parquet"])
def test_answers_that_look_like_missing_values_are_kept(tmp_path, suffix):
    words = ["NA", "None", "null", "nan", "", "N/A", "  indented\n"]
    rows = [HEADER, *(["q", f"s{number}", "Q", word] for number, word in enumerate(words))]
    assert list(texts_in(write(tmp_path / f"a{suffix}", rows))[1].values()) == words


def test_json_values_that_are_not_strings_are_shown_as_text(tmp_path):
    rows = [[*HEADER, "reference"], ["q", "s", "Q", True, 12], ["q", "t", "Q", 2.5, 12], ["q", "u", "Q", None, 12]]
    items, texts = texts_in(write(tmp_path / "a.json", rows))
    assert list(texts.values()) == ["true", "2.5", None]
    assert items["q"].reference == "12"


def test_a_huge_cell_and_a_line_separator_are_read_whole(tmp_path):
    long, broken = "长" * 200_000, "one\u2028two\u2029three\x85four\x0cfive"
    for suffix in (".csv", ".jsonl"):
        path = write(tmp_path / f"a{suffix}", [HEADER, ["q", "s", "Q", long], ["q", "t", "Q", broken]])
        assert list(texts_in(path)[1].values()) == [long, broken]


def test_chat_messages_become_a_conversation_and_its_last_reply(tmp_path):
    said = [("system", "Be brief."), ("user", "Hi"), ("assistant", "Hello"), ("user", "Bye"), ("assistant", "Goodbye")]
    messages = [{"role": role, "content": text} for role, text in said]
    share_gpt = [{"from": {"user": "human", "assistant": "gpt"}.get(role, role), "value": text} for role, text in said]
    for name, cell in (("a.jsonl", messages), ("a.csv", json.dumps(messages)), ("b.json", share_gpt)):
        items, texts = texts_in(write(tmp_path / name, [["id", "model", "messages"], ["c1", "alpha", cell]]))
        assert [(turn.role, turn.text) for turn in items["c1"].turns] == said[:-1]
        assert texts == {("c1", "alpha"): "Goodbye"}


def test_parquet_holds_lists_and_numbers_as_json_does(tmp_path):
    chat = [{"role": "user", "content": "Q"}, {"role": "assistant", "content": "A"}]
    records = [{"id": 7, "model": "s", "messages": chat, "tags": ["x"], "day": None, "weight": 0.5}]
    assert texts_in(write(tmp_path / "a.parquet", records)) == texts_in(write(tmp_path / "a.json", records))


def test_rows_without_ids_share_an_item_when_they_ask_the_same(tmp_path):
    items, texts = texts_in(write(tmp_path / "a.csv", [row[1:] for row in ANSWERS]))
    assert (len(items), len(texts)) == (2, 4)
    assert texts_in(write(tmp_path / "b.jsonl", [row[1:] for row in [HEADER, *ANSWERS[:0:-1]]]))[1] == texts


def test_records_may_be_wrapped_or_carry_the_other_extension(tmp_path):
    wrapped, lines = tmp_path / "a.json", write(tmp_path / "b.jsonl", ANSWERS).rename(tmp_path / "b.json")
    wrapped.write_text(json.dumps({"version": 1, "data": as_records(ANSWERS)}))
    assert texts_in(wrapped)[1] == texts_in(lines)[1] == TEXTS


def test_a_workbook_gives_every_sheet_that_holds_data(tmp_path):
    path = write_sheets(tmp_path / "a.xlsx", {"Cover": [["Study", "2026"], ["by", "us"]], "A": ANSWERS, "R": RATINGS})
    assert (texts_in(path)[1], scores_in(path)) == (TEXTS, SCORES)
    assert "Cover" in load_sources([path]).notes[0]
    assert texts_in(path, sheets=("R",))[1] == {}
    assert "there is no sheet “Z” (found: Cover, A, R)" in problems_in(path, sheets=("Z",))[0]


def test_sheets_of_one_layout_are_named_after_their_systems(tmp_path):
    sheets = {
        system: [[row[0], *row[2:]] for row in ANSWERS if row[1] in ("system", system)] for system in ("alpha", "beta")
    }
    assert texts_in(write_sheets(tmp_path / "a.xlsx", sheets))[1] == TEXTS


def test_whole_numbers_that_a_program_wrote_as_floats_are_the_same_ids(tmp_path):
    path = write(tmp_path / "r.jsonl", [["item", "annotator", "score"], [7.0, 2.0, 3.0], [7, 4, 1]])
    assert [row[:3] for row in scores_in(path)] == [("7", "", "2"), ("7", "", "4")]


def test_names_that_look_alike_are_kept_apart_and_pointed_out(tmp_path):
    rows = [["item", "annotator", "dimension", "score"], ["q", "Ann", "logic", 1], ["q", "ａｎｎ", "LOGIC", 2]]
    dataset = load_sources([write(tmp_path / "r.csv", rows)])
    assert len(dataset.dimensions) == 1
    assert dataset.notes == ("“Ann” and “ａｎｎ” look like one name, but are counted apart.",)


def test_times_are_read_where_they_are_clear_and_otherwise_pointed_out(tmp_path):
    clear = ["2026-03-04T09:05:00Z", "2026/3/4 9:05", "2026-03-04 17:05:00+08:00", "1772615100", "1772615100000"]
    rows = [
        ["item", "annotator", "score", "at"],
        *([n, "ann", 1, at] for n, at in enumerate([*clear, "3/4/2026", "46085"])),
    ]
    dataset = load_sources([write(tmp_path / "r.csv", rows)])
    assert dataset.ratings["at"].fillna(0).tolist() == [1772615100] * 5 + [0, 0]
    assert dataset.notes == ("r.csv: 2 times in “at” are unclear and were not kept, such as “3/4/2026”.",)


def test_lengths_may_have_their_thousands_marked(tmp_path):
    rows = [[*VOTES[0], "length_a"], *([*VOTES[1], each] for each in ("1585", "1,585", "1.585", "1 585", "1585.0"))]
    assert set(load_sources([write(tmp_path / "v.csv", rows)]).votes["length_a"]) == {1585}


def test_every_fault_is_named_by_row_and_field(tmp_path):
    rows = [*RATINGS[:2], ["q1", "beta", "ann", "0", "2"], ["q2", "beta", "", "good", "1,234"], ["q3", "beta", "ann"]]
    rubric = load_rubric(DEFAULT_RUBRIC)
    assert sorted(problems_in(write(tmp_path / "r.csv", rows), rubric=rubric)) == [
        "r.csv, row 3, correctness: 0 is off the 1–3 scale of Correctness",
        "r.csv, row 4, correctness: “good” is not a score",
        "r.csv, row 4, fluency: the comma in “1,234” may mark decimals or thousands; use a point",
        "r.csv, row 5: it has 3 cells where the header has 5",
    ]
    kept = load_sources([tmp_path / "r.csv"], ReadOptions(rubric=rubric, skip_bad_rows=True))
    assert kept.ratings["score"].tolist() == [3, 3]
    assert kept.notes[-1].startswith("3 bad rows were left out.")


def test_the_same_score_twice_is_kept_as_a_repeat_and_reported(tmp_path):
    dataset = load_sources([write(tmp_path / "r.csv", [*RATINGS, ["q1", "alpha", "ann", "2", ""]])])
    assert dataset.ratings["repeat"].tolist() == [0] * 16 + [1]
    assert dataset.notes[0].startswith("1 score repeats an earlier one")


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.csv", b"", "it has no rows of data"),
        ("a.csv", b"item,system,prompt,answer\n", "it has no rows of data"),
        ("a.csv", b'item,system,prompt,answer\nq,s,"Q,A\nr,s,Q,A\n', "row 2: a quotation mark is not closed"),
        ("a.csv", b"item,prompt,prompt\nq,Q,R\n", "two columns are named “prompt”"),
        ("a.csv", b"item,system,prompt,answer\nq,s,Q,A\nq,s,Q,B\n", "row 3, answer: “s” already answers item “q”"),
        ("a.csv", b"item,system_a,system_b,annotator,verdict\nq,s,t,ann,c\n", "row 2, verdict: “c” is not a verdict"),
        ("a.csv", b"item,system_a,system_b,annotator,verdict,messages_a\nq,s,t,u,a,[]\n", "“messages_b” is missing"),
        ("a.json", b'[{"item": "q"},', "this is not valid JSON"),
        ("a.jsonl", b'{"item":"q","prompt":"Q"}\n{"item":\n', "line 2: this is not valid JSON"),
        ("a.xlsx", b"item,prompt\n", "this is not an xlsx workbook"),
        ("a.parquet", b"item,prompt\n", "this is not a Parquet file"),
        ("a.docx", b"PK", "this kind of file cannot be read"),
    ],
)
def test_a_broken_file_gets_one_message_with_the_cause(tmp_path, name, data, message):
    (tmp_path / name).write_bytes(data)
    [problem] = problems_in(tmp_path / name)
    assert problem.startswith(name)
    assert message in problem


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    assert problems_in(tmp_path / "gone.csv") == ["gone.csv: there is no such file"]
    assert "this is a folder" in problems_in(tmp_path)[0]


def test_an_answer_column_that_may_be_the_reference_is_asked_about(tmp_path):
    path = write(tmp_path / "a.csv", [["id", "question", "answer", "model", "response"], ["1", "2+2?", "4", "m", "5"]])
    assert "“answer” may hold the reference" in problems_in(path)[0]
    items, answers = texts_in(path, mapping=(("answer", "response"), ("reference", "answer")))
    assert (items["1"].reference, answers) == ("4", {("1", "m"): "5"})


def test_an_instruction_comes_with_its_input(tmp_path):
    rows = [["instruction", "input", "output", "generator"], *(["Translate", word, "x", "m"] for word in ("cat", ""))]
    items, _ = texts_in(write(tmp_path / "a.jsonl", rows))
    assert [item.prompt for item in items.values()] == ["Translate\n\ncat", "Translate"]


@pytest.mark.parametrize(
    ("cell", "system", "turns"),
    [("You are a pirate", "m", 2), ("你是一个助手", "m", 2), ("RAG v2 with the large index", None, 1)],
)
def test_a_system_prompt_is_not_a_systems_name(tmp_path, cell, system, turns):
    items, answers = texts_in(write(tmp_path / "a.csv", [[*HEADER, "model"], ["1", cell, "Hi", "Arr", "m"]]))
    assert (list(answers), len(items["1"].turns)) == ([("1", system or cell)], turns)


def test_a_column_that_nobody_will_see_is_named(tmp_path):
    path = write(tmp_path / "a.csv", [[*HEADER, "story", "topic"], ["1", "m", "Who?", "Bo", "Bo left.", "x"]])
    assert load_sources([path]).notes[0].endswith("do not see: story.")
    assert texts_in(path, mapping=(("input", "story"),))[0]["1"].prompt == "Who?\n\nBo left."


def kinds_in(*paths, **options):
    return dict(load_sources(paths, ReadOptions(**options)).ratings[["annotator", "kind"]].to_numpy())


def test_naming_the_judge_of_one_file_leaves_the_others_raters_people(tmp_path):
    people = write(tmp_path / "people.csv", RATINGS[:2])
    scores = write(tmp_path / "critic.csv", [["item", "system", "fluency"], ["q1", "alpha", "2"]])
    assert kinds_in(people, scores, annotator="m", judge=True) == {"ann": "person", "m": "judge"}
    assert kinds_in(people, annotator="m", judge=True) == {"ann": "judge"}
    assert kinds_in(scores, judge=True) == {"critic": "judge"}


def test_models_do_not_pass_for_people_in_silence(tmp_path):
    kinds = {"a": "LLM judge", "b": "AI", "c": "模型", "d": "human judge", "e": "trainee", "gpt-4": ""}
    rows = [["item", "annotator", "kind", "score"], *(["1", name, kind, "1"] for name, kind in kinds.items())]
    path = write(tmp_path / "r.csv", rows)
    assert problems_in(path) == ["r.csv: some raters are named like models, and others are not: gpt-4"]
    assert list(kinds_in(path, person_names=("gpt-4",)).values()) == ["judge"] * 3 + ["person"] * 3
    assert kinds_in(path, judge_names=("gpt-4",))["gpt-4"] == "judge"


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "lines",
    [
        ["item,system,annotator,logic", "01,s,ann,1", "01,s,ann,2", ",,,", "NA,t, bob ,n/a", "2,t,,3", ""],
        ["item,system_a,system_b,annotator,verdict", "1,s,t,ann,a", "1,s,s,ann,b", "1,s,t,ann,tie", "2,t,s,李,?"],
        ["item,system,annotator,logic", "1,s,ann", "2,s,ann,1,9", "3,s,ann,2"],
    ],
)
def test_a_large_plain_file_reads_as_a_small_one_does(tmp_path, monkeypatch, lines, ending):
    (path := tmp_path / "work.csv").write_bytes(ending.join(lines).encode())
    small = load_sources([path], ReadOptions(skip_bad_rows=True))
    monkeypatch.setattr(delimited, "LARGE_CHARACTERS", 0)
    large = load_sources([path], ReadOptions(skip_bad_rows=True))
    assert len(small.ratings) + len(small.votes)
    assert large.notes == small.notes
    assert all(getattr(large, name).equals(getattr(small, name)) for name in ("answers", "ratings", "votes"))
