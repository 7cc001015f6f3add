"""Looking for any one cover."""

from collections.abc import Iterator
from itertools import count

import numpy as np

from gridwright.packing.search.allowance import Meter
from gridwright.packing.search.backtracking import MEMORY, STEPS, Search
from gridwright.packing.search.cover import Cover, Numbers


def hunt(cover: Cover, meter: Meter, rng: np.random.Generator) -> Iterator[Numbers | None]:
    """`None` after each moment's work, until a cover's options turn up. Ends if there is none.

    One bad early choice can cost a search hours, so short fresh starts take turns with the one
    search that runs to the end.
    """
    thorough = Search(cover, meter, MEMORY // 2)
    for turn in count(1):
        fresh = None
        for _ in range(turn & -turn):  # 1, 2, 1, 4, 1, 2, 1, 8: some starts need longer.
            yield thorough.next_within(STEPS)
            if thorough.done:
                return
            if fresh is None:
                order = shuffled(cover, rng)
                fresh = Search(cover.only(order), meter, MEMORY // 32)
            found = fresh.next_within(STEPS)
            yield None if found is None else order[found]
            if fresh.done:
                return


def shuffled(cover: Cover, rng: np.random.Generator) -> Numbers:
    """A random order of the options that tends to put awkward pieces first, and gaps last."""
    kinds = cover.kinds[:, 0]
    rank = kinds + rng.normal(0, len(cover.sizes) / 6, len(kinds))
    return np.lexsort((rank, kinds == cover.gap, cover.cells[:, 0]))
