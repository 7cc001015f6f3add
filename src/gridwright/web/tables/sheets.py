"""A game's score sheet: its position, and what each turn did."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from gridwright.games import scoreboard
from gridwright.games.position import Position
from gridwright.web.tables import models
from gridwright.web.view import View
from gridwright.web.views import VIEWS


class Entry(NamedTuple):
    played: models.Played
    forced: bool


@dataclass(frozen=True)
class Sheet:
    position: Position[Any]
    entries: tuple[Entry, ...] = ()

    @classmethod
    def of(cls, position: Position[Any]) -> "Sheet":
        return cls(position).at(len(position.turns))

    @property
    def view(self) -> View[Any]:
        return VIEWS[self.position.game]

    def at(self, turn: int, players: Sequence[str] | None = None) -> "Sheet":
        """The sheet after so many turns, under other names if they are given."""
        game = self.position
        start = Sheet(game.from_options(players or game.players, game.options))
        return start.after(game.turns[:turn])

    def after(self, turns: Iterable[Any]) -> "Sheet":
        before, entries = self.position, list(self.entries)
        for turn in turns:
            after, seat = before.play_turn(turn), before.to_move
            played = models.Played(
                seat=seat,
                text=str(after.turns[-1]),
                caption=self.view.caption(after),
                points=after.scores[seat] - before.scores[seat],
            )
            entries.append(Entry(played, self.view.forced(before) is not None))
            before = after
        return Sheet(before, tuple(entries))

    def settled(self) -> "Sheet":
        """The sheet once the turns that leave nothing to decide are played."""
        sheet = self
        while (turn := self.view.forced(sheet.position)) is not None:
            sheet = sheet.after([turn])
        return sheet

    @cached_property
    def record(self) -> str:
        return self.position.record()

    @cached_property
    def frame(self) -> models.Frame:
        position = self.position
        outcome = position.outcome
        return models.Frame(
            game=position.game,
            players=position.players,
            options=position.options,
            record=self.record,
            turns=[entry.played for entry in self.entries],
            scores=position.scores,
            to_move=position.to_move,
            winners=outcome.winners if outcome else None,
            status=" ".join([*self.view.remarks(position), scoreboard.status(position)]),
            scene=self.view.scene(position),  # type: ignore[arg-type]
        )
