"""Draws the pictures of the Pile Up manual: python examples/pileup_pictures.py docs/images

Two of them need `gridwright.drawing`, which is not public and may change.
"""

import sys
from functools import reduce
from pathlib import Path

from gridwright import pileup
from gridwright.drawing.cubes import Scene, Solid
from gridwright.drawing.sheets import sheet

GAME = pileup.load(Path(__file__).with_name("pileup.txt"))
ARCH = "L 0,-1,1 0,0,1 0,1,1 0,2,1 0,2,2", "V 0,2,3 1,2,3 2,2,1 2,2,2 2,2,3"


def after(turns, *more):
    return reduce(pileup.Position.play, more, GAME.at(turns))


def refusals():
    tries = [
        (after(1), "L 3,3,0 4,3,0 5,3,0 6,3,0 6,3,1"),
        (after(1), "I 3,0,0 3,1,0 3,2,0 3,3,0 3,4,0"),
        (after(2), "P 0,0,1 1,0,1 0,0,2 1,0,2 1,0,3"),
        (after(3), "Y 2,2,2 3,2,0 3,2,1 3,2,2 3,2,3"),
        (after(2, *ARCH), "I 1,0,2 1,1,2 1,2,2 1,3,2 1,4,2"),
        (after(3), "I 3,0,1 3,1,1 3,2,1 3,3,1 3,4,1"),
        (after(2, *ARCH), "U 1,1,1 1,2,1 1,3,1 2,1,1 2,3,1"),
        (after(3), "I 2,2,2 3,2,2 4,2,2 5,2,2 6,2,2"),
        (after(2, "V 0,4,1 1,4,1 2,2,1 2,3,1 2,4,1"), "P 0,4,2 0,5,2 1,4,2 1,5,2 2,4,2"),
    ]
    return sheet([pileup.proposal(*one) for one in tries], "Nine turns that are refused.", 3)


def pieces():
    def lowest(shape):
        return sum(z for _, _, z in shape), sum(x - y for x, y, z in shape if z)

    panels = [
        Scene([Solid(min(piece.orientations, key=lowest), "#8fb7e8", piece.name)]).picture("")
        for piece in pileup.new("Ann", pieces="all").unused[12:]
    ]
    return sheet(panels, "The 17 pentacubes that are not flat.", 6)


folder = Path(sys.argv[1])
pileup.picture(GAME).save(folder / "pileup-game.svg")
pileup.proposal(GAME.at(2), GAME.turns[2]).save(folder / "pileup-bridge.svg")
pileup.proposal(GAME.at(3), GAME.turns[3]).save(folder / "pileup-scoring.svg")
refusals().save(folder / "pileup-refusals.png", scale=1.25)
pieces().save(folder / "pileup-pieces.png", scale=1)
pileup.instructions(pileup.solo_record()).save(folder / "pileup-record.png", scale=1.25)
