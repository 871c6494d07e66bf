"""The lead's and the manager's decisions. Each class says what its events' subject is."""

from functools import cache
from itertools import groupby
from typing import Annotated, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, PlainSerializer, TypeAdapter, field_serializer, field_validator

from annotator.domain.base import Mode, Model, Scores, Verdict
from annotator.domain.calibration import CalibrationSet
from annotator.domain.edits import Edit
from annotator.domain.events import Record
from annotator.domain.gate import GateSettings
from annotator.domain.rubric import nearest_score
from annotator.domain.subjects import AssignmentOf, Subject, TaskOf, TrialOf

Stage = Literal["pilot", "production"]
Source = Literal["trained", "crowd", "public", "simulated"]

ONLY = ""
"""The subject of a record that a project has one of."""
UnitList = Annotated[
    tuple[str, ...],
    BeforeValidator(lambda given: given.split() if isinstance(given, str) else given),
    PlainSerializer(lambda units: " ".join(units), str),
]
"""Stored as one text with spaces, which can be read without making a string of each unit."""


class RewardRule(Model):
    """Crowd pay: `rate` for each vote, less up to `deduction` of it for poor consistency with the others."""

    rate: float = Field(0, ge=0)
    currency: str = ""
    deduction: float = Field(0.5, ge=0, le=1)
    """The share of the pay that is lost at a consistency of zero."""
    consistency: float = Field(0.6, gt=0, le=1)
    """At or above this share of votes that agree with the others, nothing is lost; below, the loss grows evenly."""


class Settings(Record):
    kind: ClassVar[str] = "settings"
    title: str = Field("", max_length=200)
    """What annotators see as the project's name."""
    pilot: bool = True
    """Whether the window suggests a pilot before production."""
    threshold: float = Field(0.667, ge=0, le=1)
    """The alpha that a pilot should reach on every dimension."""
    gold_rate: float = Field(0.05, ge=0, le=0.5)
    repeat_rate: float = Field(0.03, ge=0, le=0.5)
    mask_names: bool = True
    show_reasoning: bool = False
    """Whether annotators and judges get the systems' reasoning."""
    min_public_votes: int = Field(5, ge=0)
    reward: RewardRule = RewardRule()
    demo: bool = False


class CurrentRubric(Record):
    kind: ClassVar[str] = "rubric"
    version: str
    """The id of a `RubricVersion` document."""


class CurrentCalibration(Record):
    kind: ClassVar[str] = "calibration"
    calibration: CalibrationSet | None = None
    meanings: dict[str, dict[str, str]] = {}
    """For each example's id, the meaning of each dimension under which its gold was set."""


class Gate(Record):
    kind: ClassVar[str] = "gate"
    settings: GateSettings = GateSettings()


class Person(Record):
    """Subject: the annotator's name."""

    kind: ClassVar[str] = "person"
    subject_names: ClassVar[str] = "person"
    source: Source = "trained"
    categories: tuple[str, ...] = ()
    """The only categories that they are given; empty for all."""
    active: bool = True


class Exclusion(Record):
    """Subject: the rater's name. Their work is kept, and does not count."""

    kind: ClassVar[str] = "exclusion"
    subject_names: ClassVar[str] = "person"
    excluded: bool = True
    reason: str = ""


class Clearance(Record):
    """The lead's say on a person's trials. Subject: a `TrialOf`."""

    kind: ClassVar[str] = "clearance"
    subject_names: ClassVar[str] = "person"
    subject_type: ClassVar[type[Subject]] = TrialOf
    round: str = ""
    """A new round asks for a new trial."""
    extra_attempts: int = Field(0, ge=0)
    passed: bool = False
    qualified_earlier: bool = False
    """They are passed for a trial in an earlier project, which `reason` names."""
    was_qualified: bool = False
    """Earlier work goes on counting while a new round is open."""
    reason: str = ""


class Batch(Record):
    """Subject: the batch's id."""

    kind: ClassVar[str] = "batch"
    name: str
    number: int
    """Orders batches for display and in packs. Copies of a project may use a number twice."""
    stage: Stage = "production"
    mode: Mode = "rating"
    overlap: int = 1
    seed: int = 0
    public: bool = False
    """Goes out in an open pack, not to named people."""
    votes_each: int = 0
    """How many pairs each public voter is offered."""
    random_share: float | None = None
    """Set only where the items were drawn at random from all that could be assigned."""
    sampled_items: tuple[str, ...] = ()
    """The items of that draw."""
    reason: str = ""
    """Why production was released although the pilot fell short."""
    follow_up: bool = False
    """Asks for one more opinion on disputes, which does not release production."""
    picked: bool = False
    """Its answers were chosen by hand, so its work enters no estimate that needs a random draw."""
    cancelled: bool = False
    """Its unfinished work was taken back."""


class BatchUnits(Record):
    """Subject: the batch's id."""

    kind: ClassVar[str] = "batch_units"
    wanted: dict[str, int]
    """For each unit, how many different people should label it. It is stored as runs: a number, and a `UnitList`."""

    @field_validator("wanted", mode="before")
    @classmethod
    def _from_runs(cls, given: object) -> object:
        if not isinstance(given, list):
            return given
        return {unit: people for people, units in _runs().validate_python(given) for unit in units.split()}

    @field_serializer("wanted")
    def _as_runs(self, wanted: dict[str, int]) -> list[tuple[int, str]]:
        return [(people, " ".join(units)) for people, units in groupby(wanted, wanted.__getitem__)]


@cache
def _runs() -> TypeAdapter[list[tuple[int, str]]]:
    return TypeAdapter(list[tuple[int, str]])


class Assignment(Record):
    """Subject: an `AssignmentOf`. Pairs are `unordered`."""

    kind: ClassVar[str] = "assignment"
    subject_names: ClassVar[str] = "person"
    subject_type: ClassVar[type[Subject]] = AssignmentOf
    units: UnitList = ()
    gold: UnitList = ()
    repeats: UnitList = ()
    mixed_for: int = 0
    """How many units there were when checks were last mixed in. Checks that arrived alone would stand out."""

    def joined_with(self, other: Self) -> Self:
        units = tuple(dict.fromkeys((*self.units, *other.units)))
        gold = tuple(unit for unit in dict.fromkeys((*self.gold, *other.gold)) if unit not in units)
        repeats = tuple(dict.fromkeys((*self.repeats, *other.repeats)))
        mixed_for = min(len(units), self.mixed_for + other.mixed_for)
        return self.model_copy(update={"units": units, "gold": gold, "repeats": repeats, "mixed_for": mixed_for})


class PackWritten(Record):
    """Subject: the pack's id."""

    kind: ClassVar[str] = "pack"
    undoable: ClassVar[bool] = False
    annotator: str
    """Their key."""
    fingerprint: str
    """Of what it asked of them, to tell whether they need a newer one."""
    edits: dict[str, tuple[Edit, ...]] = {}
    """How it masked or trimmed texts where no earlier pack did so, by `edits_key`. Marks come back counted in those."""


class SystemNames(Record):
    """Subject: the system. The names by which its answers could give it away."""

    kind: ClassVar[str] = "system_names"
    subject_names: ClassVar[str] = "system"
    names: tuple[str, ...] = ()


class HiddenPhrases(Record):
    """Stock phrases that masking takes off the start or the end of any answer."""

    kind: ClassVar[str] = "hidden_phrases"
    openings: tuple[str, ...] = ()
    endings: tuple[str, ...] = ()


class Decision(Record):
    """Agreed scores or an agreed verdict. Subject: the `unordered` unit. An empty one takes the last one back."""

    about_text: ClassVar[bool] = True
    scores: Scores = {}
    verdict: Verdict | None = None
    reason: str = ""
    version: str = ""

    @property
    def stands(self) -> bool:
        return bool(self.scores or self.verdict)


class Adjudication(Decision):
    kind: ClassVar[str] = "adjudication"
    seen: tuple[str, ...] = ()
    """The ids of the events that the lead had before them. Any other calls for another look."""


class Acceptance(Record):
    """A merged label that the lead took without reading. Subject: the `unordered` unit. An empty one takes it back.

    It is no `Decision`: it tells nothing of who was right, so it is neither feedback nor a standard for anyone.
    """

    kind: ClassVar[str] = "acceptance"
    scores: dict[str, float | None] = {}
    verdict: Verdict | None = None
    basis: str = ""
    """A digest of the work that was merged."""


class HiddenGold(Decision):
    kind: ClassVar[str] = "hidden_gold"
    also: Scores = {}
    """A second score that is accepted, as in a calibration example."""

    def nearest(self, key: str, given: float | None) -> int | None:
        return nearest_score([scores[key] for scores in (self.scores, self.also) if key in scores], given)


class SpotCheck(Decision):
    """The lead's blind scores for returned work. They measure its raters, and are no label."""

    kind: ClassVar[str] = "spot_check"


class SendBack(Record):
    """Subject: a `TaskOf`."""

    kind: ClassVar[str] = "send_back"
    subject_names: ClassVar[str] = "person"
    subject_type: ClassVar[type[Subject]] = TaskOf
    round: str
    note: str = ""


class Drop(Record):
    """Subject: the item's id."""

    kind: ClassVar[str] = "drop"
    dropped: bool = True
    reason: str = ""
