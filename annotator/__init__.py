"""Judge language-model answers with a trained team and no server.

The names in `__all__` are the public interface. Every submodule is private.
"""

from typing import TYPE_CHECKING, Any

from annotator.errors import AnnotatorError

if TYPE_CHECKING:
    from annotator.api import agreement, annotator_quality, merge, open_project, rank

__all__ = ["AnnotatorError", "agreement", "annotator_quality", "merge", "open_project", "rank"]


def __getattr__(name: str) -> Any:
    """The functions need pandas, which the annotator's window must start without."""
    if name not in __all__:
        raise AttributeError(f"module 'annotator' has no attribute {name!r}")
    from annotator import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return __all__
