"""A judge's settings, and what a project keeps of its replies."""

from typing import Literal

from pydantic import Field

from annotator.domain.base import Model
from annotator.domain.judge_template import Kind

MAX_WORKERS = 256

ReplyFormat = Literal["schema", "json", "text"]
"""How the server is asked to keep to the form: by a JSON schema, as any JSON, or not at all."""


class Settings(Model):
    """What goes with each request. None leaves a parameter out."""

    temperature: float | None = Field(None, ge=0, le=2)
    top_p: float | None = Field(None, gt=0, le=1)
    max_tokens: int | None = Field(None, ge=1)
    length_parameter: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    reply_format: ReplyFormat = "schema"

    def without_rejected(self, complaint: str) -> tuple[str, dict[str, object]] | None:
        """The parameter that a server's complaint names, and the change that does without it."""
        # A prompt that is too long is the fault of that prompt, though the complaint may name the length limit.
        if "context" in complaint:
            return None
        for name in ("temperature", "top_p"):
            if name in complaint and getattr(self, name) is not None:
                return name, {name: None}
        if self.max_tokens and self.length_parameter in complaint:
            renamed = self.length_parameter == "max_tokens" and "max_completion_tokens" in complaint
            change = {"length_parameter": "max_completion_tokens"} if renamed else {"max_tokens": None}
            return self.length_parameter, dict(change)
        if self.reply_format != "text" and ("response_format" in complaint or "json_schema" in complaint):
            return "response_format", {"reply_format": "text"}
        return None


def usual_settings(kind: Kind) -> Settings:
    return Settings(temperature=0.3, top_p=1) if kind == "image" else Settings(temperature=0)


class Limits(Model):
    """The bounds of one run."""

    workers: int = Field(4, ge=1, le=MAX_WORKERS)
    retries: int = Field(2, ge=0, le=10)
    requests: int | None = Field(None, ge=1)
    tokens: int | None = Field(None, ge=1)
