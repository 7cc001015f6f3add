"""The games that the server shows."""

from typing import Annotated, Any

from pydantic import Field

from gridwright.web import harvest, pileup
from gridwright.web.view import View

VIEWS: dict[str, View[Any]] = {view.game.name: view for view in (harvest.VIEW, pileup.VIEW)}
Scene = Annotated[harvest.HarvestScene | pileup.PileUpScene, Field(discriminator="game")]
