"""What bounds a search."""

import math
import time

from gridwright.errors import InputError


class OutOfTime(Exception):
    """Unwinds a search whose deadline has passed. Public functions never let it out."""


def check_count(name: str, value: object) -> None:
    """Refuse a limit on work or cores that is given, but is not a whole number above 0."""
    if value is not None and not (type(value) is int and 0 < value < 1e18):
        raise InputError(f"{name} must be a whole number above 0, not {str(value)[:20]}")


class Deadline:
    """A moment some seconds from now, or never."""

    def __init__(self, seconds: float | None = None) -> None:
        if seconds is not None and not seconds > 0:
            raise InputError(f"the time limit must be above 0 seconds, not {seconds:g}")
        self._end = math.inf if seconds is None else time.monotonic() + seconds

    @property
    def left(self) -> float:
        return max(0.0, self._end - time.monotonic())

    @property
    def passed(self) -> bool:
        return time.monotonic() >= self._end

    def check(self) -> None:
        if self.passed:
            raise OutOfTime

    def within(self, seconds: float) -> "Deadline":
        """This deadline, or `seconds` from now if that is sooner."""
        sooner = Deadline()
        sooner._end = min(self._end, time.monotonic() + seconds)
        return sooner
