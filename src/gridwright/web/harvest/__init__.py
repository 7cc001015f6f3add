"""Bitcoin Harvest over HTTP. Its own routes keep nothing: each is given a record or a drawing."""

from fastapi import APIRouter

from gridwright import harvest
from gridwright.web.harvest import playing, scenes, solitaire
from gridwright.web.harvest.models import HarvestScene
from gridwright.web.view import View

router = APIRouter(prefix="/harvest", tags=["harvest"])
for part in playing, solitaire:
    router.include_router(part.router)


def _forced(position: harvest.Position) -> harvest.Pass | None:
    return harvest.Pass() if not position.over and position.must_pass else None


VIEW = View(harvest.GAME, router, scenes.scene, scenes.caption, _forced)

__all__ = ["VIEW", "HarvestScene"]
