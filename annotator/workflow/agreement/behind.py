"""What a chart hands on to find the answers behind a figure."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from annotator.workflow.agreement.groups import WorkGroup


@dataclass(frozen=True, kw_only=True)
class Behind:
    """Describes the answers behind a figure. Every field that is set narrows them."""

    dimension: str = ""
    annotators: tuple[str, ...] = ()
    """All of them scored it."""
    own_band: int | None = None
    """The one annotator gave this score."""
    bands: tuple[int, int] | None = None
    """Two people gave these scores."""
    part: "WorkGroup | None" = None
    checks: str = ""
    """"gold" for the one annotator's hidden gold, "repeat" for what they scored twice."""
    quickest_first: bool = False
    far_apart: bool = False
