"""Searches run in worker processes: they would hold the GIL, and only a process can be ended."""

import asyncio
import logging
import os
import pickle
import sys
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar, cast

from gridwright.web.problems import Refusal
from gridwright.web.worker import LENGTH, packed

_Result = TypeVar("_Result")
_GRACE_SECONDS = 15.0
"""A search keeps to its own time. This much longer is for starting up on a busy machine."""
_QUEUED = 16
_IDLE = 3
COMPILING_SECONDS = 900.0

_log = logging.getLogger("gridwright")


class _Worker:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process

    @classmethod
    async def start(cls, niceness: int) -> "_Worker":
        command = sys.executable, "-P", "-m", "gridwright.web.worker", str(niceness)
        pipe = asyncio.subprocess.PIPE
        group = 0 if os.name == "posix" else None  # Ctrl-C is for the server, which ends them.
        start = asyncio.create_subprocess_exec
        return cls(await start(*command, stdin=pipe, stdout=pipe, process_group=group))

    async def call(self, job: Callable[[], object]) -> tuple[object, Exception | None]:
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(packed(job))
        length = LENGTH.unpack(await self.process.stdout.readexactly(LENGTH.size))
        result, error = pickle.loads(await self.process.stdout.readexactly(*length))
        return result, error

    async def end(self) -> None:
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.process.communicate(b"")


class Lane:
    """Up to `size` workers of one priority, of which one owner may use `share` at a time."""

    def __init__(self, size: int, share: int, niceness: int) -> None:
        self.size, self.share, self.niceness = size, share, niceness
        self._room = asyncio.Semaphore(size)
        self._idle: list[_Worker] = []
        self._shares: dict[str, asyncio.Semaphore] = {}
        self._jobs: Counter[str] = Counter()

    async def run(self, job: Callable[[], _Result], *, owner: str, seconds: float) -> _Result:
        """What a job returns or raises. It must pickle, as a `partial` of a plain function does.

        Its worker is ended if it far outlasts `seconds`, or if this call is cancelled.
        """
        async with self._turn(owner):
            worker = await self._take()
            try:
                async with asyncio.timeout(seconds + _GRACE_SECONDS):
                    result, error = await worker.call(job)
            except BaseException as failure:
                await worker.end()
                if isinstance(failure, TimeoutError):
                    raise Refusal(422, f"that takes more than the limit of {seconds:g} s") from None
                if isinstance(failure, asyncio.IncompleteReadError):
                    raise Refusal(409, "the search was stopped: try again") from None
                raise
            self._idle.append(worker)
            if len(self._idle) > _IDLE:
                await self._idle.pop(0).end()
        if error:
            raise error
        return cast(_Result, result)

    def beside(self, size: int) -> "Lane":
        """Another lane with a queue of its own. They share idle workers, to save their memory."""
        lane = Lane(size, self.share, self.niceness)
        lane._idle = self._idle
        return lane

    async def close(self) -> None:
        while self._idle:
            await self._idle.pop().end()

    async def _take(self) -> _Worker:
        while self._idle:
            if (worker := self._idle.pop()).process.returncode is None:
                return worker
        return await _Worker.start(self.niceness)

    @asynccontextmanager
    async def _turn(self, owner: str) -> AsyncIterator[None]:
        if self._jobs[owner] >= _QUEUED:
            raise Refusal(429, "too many of your searches are waiting: let them finish")
        self._jobs[owner] += 1
        try:
            async with self._shares.setdefault(owner, asyncio.Semaphore(self.share)), self._room:
                yield
        finally:
            self._jobs[owner] -= 1
            if not self._jobs[owner]:
                del self._jobs[owner], self._shares[owner]


class Workers:
    """`quick` is for what a player waits on at each move. The others yield the processor to it."""

    def __init__(self) -> None:
        cores = os.cpu_count() or 1
        size = max(6, cores)
        self.quick = Lane(size, share=2, niceness=0)
        self.slow = Lane(size, share=2, niceness=5)
        self.computers = self.slow.beside(max(2, cores))
        self.masters = self.slow.beside(max(4, cores))
        self._warm_ups: dict[Callable[[], None], asyncio.Task[None]] = {}

    async def warmed(self, warm_up: Callable[[], None]) -> None:
        """Wait until some kernels are compiled. That happens once, whoever asks."""
        if warm_up not in self._warm_ups:
            self._warm_ups[warm_up] = asyncio.create_task(self._warm(warm_up))
        await asyncio.shield(self._warm_ups[warm_up])

    def is_warm(self, warm_up: Callable[[], None]) -> bool:
        return warm_up in self._warm_ups and self._warm_ups[warm_up].done()

    async def close(self) -> None:
        for task in self._warm_ups.values():
            task.cancel()
        await asyncio.gather(*self._warm_ups.values(), return_exceptions=True)
        await self.quick.close()
        await self.slow.close()

    async def _warm(self, warm_up: Callable[[], None]) -> None:
        try:
            await self.slow.run(warm_up, owner="warm-up", seconds=COMPILING_SECONDS)
        except Exception:
            _log.exception("A warm-up failed, so the first search will compile for itself.")
