"""The web app: 200 games at once between scripted friends, with and without computers thinking."""

import asyncio
import json
import random
import re
import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager, suppress
from itertools import zip_longest
from typing import Any

import httpx
import psutil
from websockets.asyncio.client import connect

from benchmarks.measure import at_most, duration, table
from gridwright import harvest, pileup
from gridwright.catalog import GAMES
from gridwright.games import Budget
from gridwright.games.players import play_out
from gridwright.games.position import Position
from gridwright.web import visitors
from tests.web.serving import Server

TABLES = 200
GAME_SECONDS = 40.0
STARTS = harvest.new("Ann, Ben"), pileup.new("Ann, Ben")


def main() -> None:
    scripts = [_script(seed) for seed in range(TABLES)]
    runs = [
        ("No computer", GAME_SECONDS, False),
        ("Two masters thinking", GAME_SECONDS, True),
        ("No computer, and no pause between turns", 0, False),
    ]
    heads = ["Run", "Turns a second", "Median", "99th percentile", "Lost turns", "Memory"]
    table(f"{TABLES} games at once", heads, ([name, *_run(scripts, *how)] for name, *how in runs))


def _script(seed: int) -> Position[Any]:
    start = STARTS[seed % len(STARTS)]
    return play_out(start, [GAMES[start.game].levels["random"]] * 2, Budget(seed=seed))


def _run(scripts: Sequence[Position[Any]], seconds: float, computers: bool) -> list[str]:
    """Any error ends the benchmark. Then the server is killed, and every record is read back."""
    with tempfile.TemporaryDirectory() as data, Server(data) as server, server.visitor() as client:
        while client.get("/api/status").json()["warming"]:
            time.sleep(0.5)
        with _masters(client, computers):
            games, taken, megabytes = asyncio.run(_play_all(server, scripts, seconds))
        if complaints := server.log.splitlines()[1:]:
            raise RuntimeError(f"the server complained: {complaints}")
        server.kill()
        server.start()
        lost = 0
        for game in games:
            stored = client.get(game.path).raise_for_status().json()["frame"]["turns"]
            pairs = zip_longest((one["text"] for one in stored), map(str, game.script.turns))
            lost += sum(kept != played for kept, played in pairs)
    times = [one for game in games for one in game.times]
    return [
        f"{len(times) / taken:.0f}",
        duration(statistics.median(times)),
        duration(statistics.quantiles(times, n=100)[98]),
        f"{lost} of {sum(len(script.turns) for script in scripts):,}",
        at_most(megabytes, 1000, " MB"),
    ]


@contextmanager
def _masters(client: httpx.Client, wanted: bool) -> Iterator[None]:
    """A game of each kind between two masters, who take ten seconds a turn."""
    seats = [{"player": "master"}] * 2
    orders = [{"game": one.game, "options": one.options, "seats": seats} for one in STARTS]
    ids = [
        client.post("/api/tables", json=order | {"seconds": 10}).raise_for_status().json()["id"]
        for order in orders * wanted
    ]
    yield
    if any(client.get(f"/api/tables/{id}").json()["winners"] for id in ids):
        raise RuntimeError("the masters finished early, so they did not think throughout")


class _Friend:
    """A visitor. It speaks HTTP by hand, as httpx would take more of the cores than the server."""

    def __init__(self, server: Server, stack: AsyncExitStack) -> None:
        self.host, self.stack = server.url.removeprefix("http://"), stack
        self.cookie = f"{visitors.COOKIE}={visitors.new_token()}"

    async def arrive(self) -> None:
        self.reader, self.writer = await asyncio.open_connection(*self.host.split(":"))
        self.stack.callback(self.writer.close)

    async def follow(self, path: str) -> None:
        address, cookie = f"ws://{self.host}{path}/live", {"cookie": self.cookie}
        socket = connect(address, additional_headers=cookie, proxy=None, max_queue=None)
        self.socket = await self.stack.enter_async_context(socket)

    async def post(self, path: str, body: object) -> Any:
        text = json.dumps(body)
        self.writer.write(
            f"POST {path} HTTP/1.1\r\nHost: {self.host}\r\nCookie: {self.cookie}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(text)}\r\n\r\n{text}".encode()
        )
        head = await self.reader.readuntil(b"\r\n\r\n")
        answer = await self.reader.readexactly(int(re.findall(rb"content-length: (\d+)", head)[0]))
        if not head.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"{path} was refused: {answer!r}")
        return json.loads(answer)


class _Game:
    def __init__(self, script: Position[Any], seed: int, friends: Sequence[_Friend]) -> None:
        self.script, self.rng, self.friends = script, random.Random(seed), friends
        self.path = ""
        self.times: list[float] = []

    async def sit_down(self) -> None:
        host, guest = self.friends
        await asyncio.gather(host.arrive(), guest.arrive())
        seats = [{"player": "here", "name": "Ann"}, {"player": "friend", "name": "Ben"}]
        order = {"game": self.script.game, "options": self.script.options, "seats": seats}
        opened = await host.post("/api/tables", order)
        self.path = f"/api/tables/{opened['id']}"
        await guest.post(f"{self.path}/join", {"invitation": opened["seats"][1]["invitation"]})
        await asyncio.gather(host.follow(self.path), guest.follow(self.path))

    async def play(self, seconds: float) -> None:
        """A turn's time runs from its sending until it is acknowledged and the friend has it."""
        chosen = [(at % 2, str(turn)) for at, turn in enumerate(self.script.turns)]
        chosen = [(seat, turn) for seat, turn in chosen if turn != "pass"]  # The server passes.
        for step, (seat, turn) in enumerate(chosen):
            await asyncio.sleep(self.rng.uniform(0, 2 * seconds / len(chosen)))
            started = time.perf_counter()
            await self.friends[seat].post(f"{self.path}/turns", {"step": step, "turn": turn})
            while json.loads(await self.friends[1 - seat].socket.recv())["step"] <= step:
                pass
            self.times.append(time.perf_counter() - started)


async def _play_all(
    server: Server, scripts: Sequence[Position[Any]], seconds: float
) -> tuple[list[_Game], float, float]:
    async with AsyncExitStack() as stack:
        games = [
            _Game(script, seed, [_Friend(server, stack), _Friend(server, stack)])
            for seed, script in enumerate(scripts)
        ]
        for game in games:
            await game.sit_down()
        started, peak = time.perf_counter(), 0.0
        playing = asyncio.gather(*(game.play(seconds) for game in games))
        while not playing.done():
            peak = max(peak, _megabytes(server))
            await asyncio.wait([playing], timeout=1)
        playing.result()
        return games, time.perf_counter() - started, peak


def _megabytes(server: Server) -> float:
    """The server and its workers together, with shared pages counted in each."""
    process, total = psutil.Process(server.process.pid), 0
    for one in process, *process.children():
        with suppress(psutil.NoSuchProcess):
            total += one.memory_info().rss
    return total / 2**20
