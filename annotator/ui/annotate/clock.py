"""Active time: the time between signs of life, without the breaks."""

from time import monotonic

BREAK_SECONDS = 180
"""A longer silence is a break, and none of it counts."""


class ActiveClock:
    def __init__(self) -> None:
        self.start()

    def start(self, seconds: float = 0) -> None:
        self._seconds, self._last = seconds, monotonic()

    def tick(self) -> float:
        """Note a sign of life, and give the active seconds so far."""
        now = monotonic()
        gap, self._last = now - self._last, now
        if gap <= BREAK_SECONDS:
            self._seconds += gap
        return self._seconds
