"""A solving idea in a few lines, on a board that changes in place."""

from gridwright import tents

level_one = [
    [" ", "2", "0", "1", "1", "1"],
    ["1", " ", " ", " ", " ", " "],
    ["1", " ", "T", " ", "T", " "],
    ["0", " ", " ", " ", " ", " "],
    ["2", "T", "T", " ", " ", " "],
    ["1", " ", " ", " ", " ", "T"],
]


def strategy(level):
    print(level, end="\n\n")
    for line in level.rows + level.columns:
        if line.hint == "0":
            tents.grassify(line)
    for tree in level.trees:
        if not tree.has_tent() and tree.count_free_spaces() == 1:
            level.place_tent(tree.get_free_spaces())
    print(level)


if __name__ == "__main__":
    strategy(tents.level(level_one))
