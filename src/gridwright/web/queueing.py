"""For routes that run the plain rules on a thread of the server."""

import asyncio
from collections.abc import AsyncIterator
from weakref import WeakValueDictionary

from fastapi import Depends

from gridwright.web.visitors import Visitor

_queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


async def _in_turn(visitor: Visitor) -> AsyncIterator[None]:
    async with _queues.setdefault(visitor, asyncio.Lock()):
        yield


ONE_AT_A_TIME = [Depends(_in_turn, scope="function")]
"""A route's dependencies. The longest record takes seconds, and no visitor gets every thread."""
