"""What a game gives the lab: its usual options, its openings and what to note about its pieces."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, NamedTuple

from gridwright.games.players import P


class Measure(NamedTuple):
    """The title of a table of averages. A share runs from 0 to 1, and shows as a percentage."""

    title: str
    share: bool = False


class Observation(NamedTuple):
    """One game's value for one cell of a table."""

    measure: Measure
    row: str
    column: str
    value: float


Means = Mapping[Measure, Mapping[tuple[str, str], float]]


@dataclass(frozen=True)
class Study(Generic[P]):
    """`opening` varies a start at random, so that players who never vary still play many games.

    A study of the pieces plays from each of `line_ups(start)`, or else from random openings. It
    averages what `observe` sees in each finished game, and `conclude` words what that shows.
    """

    options: Mapping[str, str]
    opening: Callable[[P, Random], P]
    line_ups: Callable[[P], Sequence[P]]
    observe: Callable[[P], Iterable[Observation]]
    conclude: Callable[[Means], Iterable[str]]

    def options_with(self, given: Mapping[str, object]) -> dict[str, str]:
        """The usual `options` and those given, which may be spelt as for the game's `new`."""
        written = {key.lower().replace("_", "-"): _written(value) for key, value in given.items()}
        return {**self.options, **written}


def _written(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
