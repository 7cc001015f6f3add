"""Pile Up in a terminal, layer by layer, and the colours and words that pictures share."""

from __future__ import annotations

from collections.abc import Iterator
from shutil import get_terminal_size
from typing import TYPE_CHECKING

from gridwright.drawing import palette
from gridwright.drawing.cubes import Solid
from gridwright.drawing.layers import layers
from gridwright.drawing.terminal import Span, plain, styled
from gridwright.games import scoreboard
from gridwright.pileup.pile import Pile
from gridwright.pileup.rules import BASE, Position
from gridwright.pileup.turns import Faces
from gridwright.words import counted, listed

if TYPE_CHECKING:
    import rich.text

_TINTS = 0.1, 0.55, 0.32
_WIDTH = 100
_COLOURFUL = len(palette.PLAYERS) - 1  # The last is grey, as earlier pieces are in instructions.


def terminal(position: Position) -> rich.text.Text:
    """The layers and the scores in colour, with the last turn in `[ ]` and a fall in `< >`."""
    return styled(_spans(position, get_terminal_size().columns))


def text(position: Position) -> str:
    return plain(_spans(position, _WIDTH))


def terminal_pile(position: Position) -> rich.text.Text:
    """The layers alone."""
    return styled(layers(solids(position), get_terminal_size().columns))


def solids(position: Position) -> list[Solid]:
    """The pieces in tints of their players' colours. Alone, each piece takes the next colour."""
    seats, drawn = len(position.players), []
    for at, (name, cubes) in enumerate(position.turns):
        colour = scoreboard.colour_of(at % (_COLOURFUL if seats == 1 else seats))
        tint = 0.25 if seats == 1 else _TINTS[at // seats % len(_TINTS)]
        brackets = "<>" if name in position.fallen else "[]" * (at == len(position.turns) - 1)
        drawn.append(Solid(cubes, palette.mixed(colour, palette.PAPER, tint), name, brackets))
    return drawn


def marks(position: Position) -> list[str]:
    return [str(seat) for seat, _ in enumerate(position.players, 1)]


def scoring(faces: Faces) -> str:
    return f"{counted(faces.points, 'point')}: {faces}"


def steps(position: Position) -> Iterator[tuple[Position, str, list[str]]]:
    """For building the pile by hand: the position after each turn, a heading, and what to do."""
    for after in list(position.history())[1:]:
        *earlier, turn = after.turns
        pile = Pile(earlier)
        if len(earlier) < BASE:
            how = "Lay it flat on the table"
        else:
            owners = sorted({pile.owners[cube] for _, cube in after.faces[-1].underneath})
            way = "Lower it" if pile.is_open_above(turn.cubes) else "Slide it in from the side,"
            how = f"{way} onto the {listed(earlier[at].piece for at in owners)}"
        lines = [f"{how}, at {' '.join(map(str, turn.cubes))}."]
        if len(earlier) >= BASE:
            lines.append(f"{scoring(after.faces[-1])}.")
        yield after, f"Step {len(after.turns)}: {turn.piece}", [*lines, *fall(after)]


def fall(position: Position) -> list[str]:
    """A sentence about the pile's fall, if it fell."""
    if position.toppler is None:
        return []
    who = scoreboard.name_of(position, position.toppler)
    return [f"{who} brought the pile down: the {listed(position.fallen, most=29)} tipped."]


def _spans(position: Position, width: int) -> list[Span]:
    spans = layers(solids(position), width) if position.turns else [Span("The table is empty.")]
    lines = [""]
    if len(position.turns) > BASE:
        lines.append(f"The {position.turns[-1].piece} scored {scoring(position.faces[-1])}.")
    lines += fall(position)
    if position.unused and not position.fallen:
        lines.append(f"Unused: {' '.join(map(str, position.unused))}")
    return [*spans, Span("\n".join(["", *lines, ""])), *scoreboard.spans(position, marks(position))]
