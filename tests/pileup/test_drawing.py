from xml.etree import ElementTree

import pytest

from gridwright import InputError, pileup
from gridwright.drawing.cubes import SIDES, Scene, Solid
from gridwright.drawing.layers import layers
from gridwright.drawing.primitives import Polygon, Text
from gridwright.drawing.terminal import plain
from tests.pileup.piles import ARCH, EXAMPLE, LEVER, after

UP = 0, 0, 1


def texts(picture):
    ElementTree.fromstring(picture.svg())
    return [part.text for part in picture.primitives if isinstance(part, Text)]


def test_layers_have_north_at_the_top_and_fold_to_the_width():
    solids = [Solid([(0, 0, 0), (1, 0, 0), (1, 1, 0)], "#000000", "A")]
    solids.append(Solid([(1, 1, 1)], "#ffffff", "B", "[]"))
    assert plain(layers(solids)).splitlines() == [
        "z = 0       z = 1",
        " 1  .  A     1  . [B]",
        " 0  A  A     0  :  :",
        "    0  1        0  1",
    ]
    assert len(plain(layers(solids, width=12)).splitlines()) == 9


@pytest.mark.parametrize("side", SIDES)
def test_a_view_is_never_a_mirror_image(side):
    marks = {"O": (0, 0, 0), "E": (3, 0, 0), "N": (0, 3, 0)}
    picture = Scene([Solid([c], "#ffffff", mark) for mark, c in marks.items()]).picture("", side)
    at = {p.text: complex(p.x, -p.y) for p in picture.primitives if isinstance(p, Text)}
    assert ((at["N"] - at["O"]) / (at["E"] - at["O"])).imag > 0  # North is left of east.
    assert (at["E"].imag < at["O"].imag) == ("east" in side)
    assert (at["N"].imag < at["O"].imag) == ("north" in side)


def test_a_nearer_cube_hides_the_faces_behind_it():
    scene = Scene([Solid([(0, 0, 0), (1, -1, 1)], "#ffffff")])
    assert {cube for cube, _ in scene.in_sight("south-east")} == {(1, -1, 1)}
    assert len(scene.in_sight("north-east")) == 6
    assert scene.best_side([((0, 0, 0), UP)]) != "south-east"


@pytest.mark.parametrize("side", ["se", "South West", "NW", "north-east"])
def test_everything_is_drawn_inside_the_picture(side):
    picture = pileup.picture(pileup.solo_record(), side)
    points = [p for part in picture.primitives if isinstance(part, Polygon) for p in part.points]
    assert all(0 < x < picture.width and 0 < y < picture.height for x, y in points)


def test_a_proposal_shows_the_points_or_the_refusal():
    assert "U scores 11 points" in pileup.proposal(after(EXAMPLE[:3]), EXAMPLE[3]).title
    assert "V and P would tip" in pileup.proposal(after(LEVER[:3]), LEVER[3]).title
    far = pileup.proposal(after(EXAMPLE), f"I 0,0,{10**50} {10**50},0,0")
    assert "Refused: shape" in texts(far) and far.width < 500
    assert "Refused: shape" in texts(pileup.proposal(after([]), f"I 0,0,{10**50}"))


def test_instructions_have_a_step_for_each_piece_and_say_when_to_slide():
    words = " ".join(texts(pileup.instructions(after([*ARCH, "I 1,-1,1 1,0,1 1,1,1 1,2,1 1,3,1"]))))
    assert words.count("Step ") == 5 and words.count("Slide it in") == 1
    with pytest.raises(InputError, match="nothing to build"):
        pileup.instructions(after([]))


def test_a_pile_is_turned_to_show_a_piece_that_would_be_hidden():
    assert "X" not in texts(pileup.picture(after(EXAMPLE), "south-east"))
    assert set("WXZU") <= set(texts(pileup.picture(after(EXAMPLE))))
    bridged = after(EXAMPLE[:2])
    assert pileup.picture(bridged) == pileup.picture(bridged, "south-east")
