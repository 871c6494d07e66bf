"""`annotator import` on real answers, scores and votes, for a first and a second time, beside release 1's."""

import csv
import json
import shutil
import tempfile
from collections.abc import Iterable, Sequence
from itertools import count, islice
from pathlib import Path

import xlsxwriter

from benchmarks.harness import Figure, Spread, reference_data
from benchmarks.releases import Cost, Release, both_releases

ANSWERS = 54_360
IN_WORKBOOK = 9_580
LARGER = 10
ROUNDS = 5
LINEAR = 1.25
"""How much more each answer may cost in the larger file."""

Records = Iterable[dict[str, str]]


def real_answers(answers: int, *, distinct: bool = False) -> Records:
    """The 9,600 answers of LLMEval-2, over and over under new item ids. A text that comes again is stored once."""
    files = sorted(reference_data("llmeval2/human").glob("*.json"))
    real = [record for file in files for record in json.loads(file.read_bytes())]
    records = (
        {
            "item": f"{record['question_uuid']}-{copy}",
            "system": record["llm_name"],
            "prompt": record["dialog"][0]["content"],
            "answer": str(record["dialog"][-1]["content"]) + (f" ({copy})" if distinct else ""),
            "reference": str(record["hint"]),
            "category": record["question_uuid"].rpartition("_")[0],
        }
        for copy in count()
        for record in real
    )
    return islice(records, answers)


def write_answers(path: Path, answers: int, *, distinct: bool = False) -> Path:
    records = real_answers(answers, distinct=distinct)
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
    return path


def write_workbook(path: Path, records: Records) -> Path:
    listed = list(records)
    with xlsxwriter.Workbook(path, {"strings_to_formulas": False, "strings_to_urls": False}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate([listed[0], *(record.values() for record in listed)]):
            sheet.write_row(number, 0, list(row))
    return path


def write_scores(path: Path, records: Records) -> Path:
    """Two made-up scores for each answer, by one of six raters."""
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["item", "system", "annotator", "correctness", "fluency"])
        rows.writerows(
            [each["item"], each["system"], n % 6, n % 3 + 1, n // 3 % 3 + 1] for n, each in enumerate(records)
        )
    return path


def costs(releases: Sequence[Release], folder: Path, source: Path, *earlier: Path, rounds: int) -> list[list[Cost]]:
    """Of importing a file into a project that holds the earlier ones. The releases take turns."""
    with tempfile.TemporaryDirectory(dir=folder) as name:
        starts = [Path(name) / f"{number}.annoproj" for number in range(len(releases))]
        for release, start in zip(releases, starts, strict=True):
            release.annotator("new", start)
            for file in earlier:
                release.annotator("import", start, file)
        found: list[list[Cost]] = [[] for _ in releases]
        for number in range(rounds):
            for release, start, own in zip(releases, starts, found, strict=True):
                project = shutil.copy(start, start.with_stem(f"{start.stem}-{number}"))
                own.append(release.annotator("import", project, source))
        return found


def beside(name: str, before: list[Cost], now: list[Cost]) -> Figure:
    ratios = Spread.of(ours.wall / theirs.wall for theirs, ours in zip(before, now, strict=True))
    ours, theirs = (Spread.of(cost.wall for cost in each) for each in (now, before))
    cpu = Spread.of(ours.cpu / theirs.cpu for theirs, ours in zip(before, now, strict=True))
    detail = f"{ratios:.2f}: {ours:.2f} s against {theirs:.2f} s; in processor time {cpu:.2f}"
    return Figure(f"{name} ÷ release 1", ratios.median, detail, at_most=1)


def run() -> Iterable[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        releases = both_releases(folder)
        answers = write_answers(folder / "answers.jsonl", ANSWERS)
        distinct = write_answers(folder / "distinct.jsonl", ANSWERS, distinct=True)
        workbook = write_workbook(folder / "answers.xlsx", real_answers(IN_WORKBOOK))
        scores = write_scores(folder / "scores.csv", real_answers(IN_WORKBOOK))
        many_scores = write_scores(folder / "many.csv", real_answers(ANSWERS))
        small: list[Cost] = []
        for title, (file, *earlier) in {
            f"{ANSWERS:,} answers": [answers],
            "the same with no text twice": [distinct],
            f"{IN_WORKBOOK:,} answers in a workbook": [workbook],
            f"{2 * IN_WORKBOOK:,} scores": [scores, workbook],
            f"{2 * ANSWERS:,} scores": [many_scores, answers],
            "llmfao's votes": [reference_data("llmfao") / "votes.csv"],
        }.items():
            before, now = costs(releases, folder, file, *earlier, rounds=ROUNDS)
            small = small or now
            yield beside(title, before, now)
            yield beside(f"{title}, a second time", *costs(releases, folder, file, *earlier, file, rounds=ROUNDS))
        larger = write_answers(folder / "larger.jsonl", LARGER * ANSWERS)
        [large] = costs(releases[1:], folder, larger, rounds=3)
        for what, measure, form in (("time", "wall", "{:.1f} s"), ("peak memory", "megabytes", "{:,.0f} MB")):
            big, little = (Spread.of(getattr(cost, measure) for cost in each) for each in (large, small))
            detail = f"{form.format(big)} against {form.format(little)}"
            yield Figure(
                f"{what} at {LARGER}× the answers", big.median / little.median, detail, at_most=LARGER * LINEAR
            )
