"""What all the commands have in common."""

import shutil
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
SEARCHES = [
    "tents solve level-one.txt",
    "tents generate",
    "tents compare level-one.txt",
    "harvest analyze harvest.txt",
    "harvest cover meadow",
    "harvest hardest",
    "pileup analyze pileup.txt",
    "pileup solo",
    "pack --board 6x10 --pieces pentominoes",
    "lab match harvest --players random,greedy",
]


@pytest.fixture(autouse=True)
def examples(tmp_path):
    for name in "level-one.txt", "draft.txt", "harvest.txt", "pileup.txt":
        shutil.copy(EXAMPLES / name, tmp_path)


@pytest.mark.parametrize("command", SEARCHES)
def test_a_bad_limit_gets_the_same_answer_everywhere(run, command):
    for option, error in (
        ("--seconds 0", "the time limit must be above 0 seconds, not 0"),
        ("--jobs 0", "--jobs must be a whole number above 0, not 0"),
    ):
        result = run(f"{command} {option} --json")
        assert (result.status, result.json) == (2, [{"error": error}])
