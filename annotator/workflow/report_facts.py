"""What a report says of a project, gathered once and under pseudonyms if they were asked for."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

import pandas as pd

from annotator.domain.base import Mode
from annotator.domain.dataset import Dataset, counted
from annotator.domain.records import Batch, Person
from annotator.domain.training import Standing
from annotator.store.project import Project
from annotator.workflow.coding import ANSWER, PAIR, with_sides_in_order
from annotator.workflow.dataset import project_dataset
from annotator.workflow.labels import Method, merged_labels, merged_verdicts
from annotator.workflow.pseudonyms import pseudonymized, pseudonyms
from annotator.workflow.qualification import standing_of

_MODES: tuple[Mode, ...] = ("rating", "vote")


@dataclass(frozen=True)
class Member:
    name: str
    source: str
    standings: list[Standing]
    """For ratings, and for votes if they have begun that trial."""


@dataclass(frozen=True, kw_only=True)
class Facts:
    project: Project
    dataset: Dataset
    pseudonymized: bool
    unnamed: Callable[[str], str]
    """Puts pseudonyms in place of the names in a text that the lead wrote."""
    members: list[Member]
    batches: list[Batch]
    method: Method
    labels: pd.DataFrame
    """Merged labels and verdicts, with the columns on how each came about."""
    ratings: pd.DataFrame
    """People's that count, like `votes`."""
    votes: pd.DataFrame

    @property
    def sources(self) -> dict[str, int]:
        """How many people of each kind did the work that counts."""
        people = pd.concat([rows[["annotator", "source"]] for rows in (self.ratings, self.votes)])
        return {str(source): int(count) for source, count in people.groupby("source")["annotator"].nunique().items()}

    @property
    def raters_an_answer(self) -> pd.Series:
        return self.ratings.groupby(ANSWER)["annotator"].nunique()

    @property
    def pairs(self) -> int:
        return len(with_sides_in_order(self.votes)[PAIR].drop_duplicates())


def gather(project: Project, method: Method, *, pseudonymize: bool) -> Facts:
    dataset, people = project_dataset(project), project.current(Person)
    names = pseudonyms(dataset, project.blinding.derive("pseudonyms"), people) if pseudonymize else {}
    unnamed = _replacing(names)
    if names:
        dataset = pseudonymized(dataset, names)
        ratings, votes = (
            rows.assign(batch=rows["batch"].map({name: unnamed(name) for name in rows["batch"].unique()}).astype("str"))
            for rows in (dataset.ratings, dataset.votes)
        )
        dataset = replace(dataset, ratings=ratings, votes=votes)
    members = []
    for name, person in people.items():
        rating, vote = (standing_of(project, name, mode) for mode in _MODES)
        begun = [each for each in (rating, vote) if each.state not in ("exempt", "not_started")]
        members.append(Member(names.get(name, name), person.source, begun or [rating]))
    merged = [merged_verdicts(dataset, method)]
    if (dataset.ratings["kind"] == "person").any():
        merged.append(merged_labels(dataset, method).rows)
    return Facts(
        project=project,
        dataset=dataset,
        pseudonymized=pseudonymize,
        unnamed=unnamed,
        members=sorted(members, key=lambda each: each.name),
        batches=sorted(project.current(Batch).values(), key=lambda each: each.number),
        method=method,
        labels=pd.concat([each[["decided_by", "unresolved", "under_labelled"]] for each in merged]),
        ratings=counted(dataset.ratings),
        votes=counted(dataset.votes),
    )


def _replacing(names: dict[str, str]) -> Callable[[str], str]:
    if not names:
        return str
    # Chinese has no spaces, so only Latin letters and digits make a name part of a longer word.
    any_name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    pattern = re.compile(rf"(?<![a-z0-9])(?:{any_name})(?![a-z0-9])", re.IGNORECASE)
    folded = {name.casefold(): pseudonym for name, pseudonym in names.items()} | names
    return lambda text: pattern.sub(lambda found: folded.get(found[0]) or folded.get(found[0].casefold(), "…"), text)
