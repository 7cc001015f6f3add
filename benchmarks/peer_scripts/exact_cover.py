"""The covers of each problem, and the CPU seconds that miniexact or xcover takes for them all."""

import json
import sys
import time
import warnings
from contextlib import suppress

from miniexact import miniexacts_x

with warnings.catch_warnings(action="ignore"):
    from xcover import covers


def miniexact(options: list[list[int]]) -> int:
    """Algorithm X."""
    solver, found = miniexacts_x(), 0
    items = [solver.primary(str(item)) for item in range(1 + max(map(max, options)))]
    for option in options:
        solver.add([items[item] for item in option])
    while solver.solve() == 10:
        found += 1
    return found


def xcover(options: list[list[int]]) -> int:
    """Dancing cells."""
    found = 0
    with suppress(IndexError):  # How it ends if its first choice is forced. Counts are checked.
        for _ in covers(options, primary=list(range(1 + max(map(max, options))))):
            found += 1
    return found


peer, problems = json.load(sys.stdin)
count = {"miniexact": miniexact, "xcover": xcover}[peer]
count([[0]])  # Start-up is left out.
times: list[float] = []
while len(times) < 2 and sum(times) < 5:
    started = time.process_time()
    counts = [count(options) for options in problems]
    times.append(time.process_time() - started)
print(json.dumps([counts, min(times)]))
