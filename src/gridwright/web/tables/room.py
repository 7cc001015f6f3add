"""A table in play, and those who follow it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from gridwright.web.problems import Refusal
from gridwright.web.tables import models, showing, store
from gridwright.web.tables.table import Table


class Room:
    """`table` is None until it is read, and once it is gone."""

    def __init__(self, id: str) -> None:
        self.id = id
        self.table: Table | None = None
        self.best: int | None = None
        self.lock = asyncio.Lock()
        self._followers: dict[asyncio.Event, str] = {}

    def shown_to(self, visitor: str) -> models.TableShown:
        if not self.table:
            raise Refusal(*store.NO_TABLE)
        return showing.shown(self.table, visitor, set(self._followers.values()), self.best)

    @contextmanager
    def followed_by(self, visitor: str) -> Iterator[asyncio.Event]:
        """An event that is set at each change. A slow follower skips to the latest."""
        news = asyncio.Event()
        self._followers[news] = visitor
        self.tell()
        try:
            yield news
        finally:
            del self._followers[news]
            self.tell()

    def tell(self) -> None:
        for news in self._followers:
            news.set()
