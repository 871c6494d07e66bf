"""The rate of a run against a server with fixed latency, and prediction-powered estimates on LLMEval-2."""

import subprocess
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from annotator.domain.content import Answer, Item, asked
from annotator.domain.dataset import Dataset
from annotator.formats.definitions import load_rubric
from annotator.formats.options import ReadOptions
from annotator.workflow.judge_estimates import estimates_from_draw
from annotator.workflow.projects import new_project
from annotator.workflow.ranking import rank
from annotator.workflow.sources import combined, load_sources
from benchmarks.harness import ANNOTATOR, Figure, reference_data
from tests.judges.server import ScriptedServer, scored

WORKERS, LATENCY, REQUESTS = 16, 0.5, 640
SHARE, DRAWS = 0.2, 200


def run() -> Iterator[Figure]:
    yield _rate()
    folder, options = reference_data("llmeval2"), ReadOptions(rubric=load_rubric("llmeval-2"), skip_bad_rows=True)
    people, judge = (load_sources(sorted((folder / name).glob("*.json")), options) for name in ("human", "gpt4"))
    yield from _estimates(combined([people, judge]))


def _rate() -> Figure:
    """From the first request that the server sees to its last reply, with every reply saved to the project."""
    moments = []

    def slowly(request: dict) -> str:
        moments.append(time.perf_counter())
        time.sleep(LATENCY)
        return scored(request)

    with tempfile.TemporaryDirectory() as folder, ScriptedServer() as server:
        with new_project(Path(folder, "rate.annoproj")) as project, project.transaction():
            ids = list(map(str, range(REQUESTS)))
            project.content.put_items(Item(id=id, turns=asked(f"Question {id}?")) for id in ids)
            project.content.put_answers(Answer(item=id, system="s", text="An answer. " * 100) for id in ids)
        server.reply = slowly
        command = ["judge", "run", project.path, "--base-url", server.address, "--model", "m", "--workers", WORKERS]
        subprocess.run([*ANNOTATOR, *map(str, command)], check=True, capture_output=True)
    rate, ideal = len(moments) / (max(moments) + LATENCY - min(moments)), WORKERS / LATENCY
    detail = f"{rate:.1f} of {ideal:.0f} requests a second, at {LATENCY} s each"
    return Figure(f"share of the ideal rate with {WORKERS} workers", rate / ideal, detail, at_least=0.9)


def _estimates(dataset: Dataset) -> Iterator[Figure]:
    """People's scores are kept on a random fifth of the questions. The truth is their total over all."""
    truth = {each.system: each.score for each in rank(dataset).systems}
    items, random, ratings = dataset.answers["item"].unique().tolist(), np.random.default_rng(0), dataset.ratings
    errors, covered, saved = [], [], []
    for _ in range(DRAWS):
        drawn = set(random.choice(items, round(SHARE * len(items)), replace=False))
        known = replace(dataset, ratings=ratings[(ratings["kind"] == "judge") | ratings["item"].isin(drawn)])
        found = estimates_from_draw(known, drawn)
        saved.append(found.labels_saved / sum(each.mean.labelled for each in found.systems))
        for each in found.systems:
            errors.append(np.subtract([each.mean.estimate, each.mean.people_only], truth[each.system]))
            covered.append(each.mean.ci[0] <= truth[each.system] <= each.mean.ci[1])
    powered, alone = np.mean(np.square(errors), axis=0)
    detail = f"{powered:.2f} against {alone:.2f}, over {DRAWS} draws and {len(truth)} systems"
    yield Figure("times lower squared error than people alone", alone / powered, detail, at_least=1.6)
    yield Figure("share of intervals that cover people's full total", np.mean(covered), at_least=0.93)
    yield Figure("labels reported as saved, for each one given", np.mean(saved))
