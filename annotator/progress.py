"""How long work reports where it is, and learns that it should stop."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Called with (done, total). It raises `Cancelled` once the user has cancelled."""


def no_progress(done: int, total: int) -> None:
    """The default, for callers that show nothing."""
