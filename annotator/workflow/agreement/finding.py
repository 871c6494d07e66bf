"""What a finding is."""

from dataclasses import dataclass
from typing import Any, Literal

from annotator.workflow.agreement.behind import Behind

Tone = Literal["bad", "warn", "info", "good"]


@dataclass(frozen=True)
class Finding:
    kind: str
    """Stays the same in every language."""
    tone: Tone
    text: str
    evidence: str
    next_step: str
    behind: Behind | None = None
    covers: tuple[str, ...] = ()
    """The dimensions that it is about, where `behind` does not say."""

    @property
    def dimensions(self) -> tuple[str, ...]:
        return self.covers or ((self.behind.dimension,) if self.behind and self.behind.dimension else ())

    @property
    def annotator(self) -> str | None:
        return next(iter(self.behind.annotators), None) if self.behind else None

    def to_json(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "tone": self.tone,
            "dimensions": list(self.dimensions),
            "annotator": self.annotator,
            "text": self.text,
            "evidence": self.evidence,
            "next_step": self.next_step,
        }
