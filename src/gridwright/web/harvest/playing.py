"""What a page needs to know of a game, beyond its scene. These routes run on side threads."""

from fastapi import APIRouter

from gridwright import harvest
from gridwright.harvest.hauls import taking
from gridwright.web.harvest import scenes
from gridwright.web.harvest.models import Cells, HarvestChoices, HarvestPosition
from gridwright.web.view import position_of

router = APIRouter()


def _position(at: HarvestPosition) -> harvest.Position:
    position = position_of(harvest.GAME, at.record)
    return position.play(at.move) if at.move else position


@router.post("/choices")
def choices(at: HarvestPosition) -> HarvestChoices:
    """Where the mover's harvester fits and what it takes there, and the coins that are then due."""
    position = _position(at)
    empty = scenes.names(position.empty)
    if position.drafting or position.coins_due:
        return HarvestChoices(fits=[], coins_due={0: position.coins_due}, empty=empty)
    piece, free, coins = position.harvesters[position.to_move], position.free, position.coins
    due = {
        haul: position.play(harvest.Place(cells)).coins_due
        for haul in range(len(piece) + 1)
        if (cells := next(taking(haul, piece, free, coins), None))
    }
    fits = scenes.fits(piece, position.setup.field, free, coins)
    return HarvestChoices(fits=fits, coins_due=due, empty=empty)


@router.post("/reach")
def reach(at: HarvestPosition) -> list[Cells]:
    """For each seat, the cells that its harvester can still cover."""
    position = _position(at)
    return [scenes.names(position.reach(seat)) for seat in range(len(position.players))]
