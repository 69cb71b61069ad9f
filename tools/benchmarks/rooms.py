"""How many rooms one `flickbox serve` holds at a person's pace, in what memory, and beside thinking bots."""

import asyncio
import gc
import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from random import Random

import psutil

from game.cli.serve import _allow_open_files
from game.core.home import Home
from game.core.title import AnyTitle
from game.network.invitation import Invitation, read_invitation
from game.network.limits import MOST_CONNECTIONS
from game.titles.catalogue import TITLES
from tools.benchmarks.figure import Figure
from tools.benchmarks.rooms_load import Period, ScriptedRoom, keep_bots_thinking, time_own_lag
from tools.benchmarks.rooms_scripts import Script, rehearse

ROOMS = 500
MOST_EXCESS = 100.0  # ms, at the 99th percentile
MOST_BOT_EXCESS = 1000.0  # ms, likewise
STEP = 250  # rooms
MOST_ROOMS = MOST_CONNECTIONS // 2 - 20  # a few connections are for opening rooms
WARM_ROOMS = 20  # they pay for what is loaded only once
HARD_ROOMS = (4, 16)  # fewer than the server has processes for bots, and more
EASY_ROOMS = 20
SEEDS = 4  # for each title
LEAD_IN = 3.0  # s of play before the timing
TIMED = 20.0  # s
TIMED_LONG = 180.0  # s, so that it takes in some of the server's rarer pauses
OPENED_AT_ONCE = 4
GOLDEN_RATIO = (
    1 + math.sqrt(5)
) / 2  # the fractions of its multiples are evenly spread, however many there are
PROJECT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Trial:
    period: Period
    server_load: float  # % of a core
    bot_load: float
    own_load: float
    other_load: float  # the rest of the machine's

    @property
    def excess(self) -> float:
        return _percentile(self.period.moves, 99)

    def figure(self, what: str) -> Figure:
        ours = f"median {_percentile(self.period.moves, 50):.1f} ms, {self.server_load:.0f}% of a core"
        return Figure(what, self.excess, " ms", at_most=MOST_EXCESS, ours=ours, baseline="played locally")

    def bot_figure(self, what: str) -> Figure:
        waits = self.period.bot_moves
        ours = f"median {_percentile(waits, 50):.0f} ms of {len(waits)}"
        excess = _percentile(waits, 99)
        return Figure(what, excess, " ms", at_most=MOST_BOT_EXCESS, ours=ours, baseline="played locally")

    def __str__(self) -> str:
        period = self.period
        return (
            f"{len(period.moves)} moves, {period.finished} matches ended; "
            f"excess {self.excess:.0f} ms, at worst {_percentile(period.moves, 100):.0f} ms; "
            f"generator's lag {_percentile(period.lags, 99):.0f} ms; "
            f"% of a core: server {self.server_load:.0f}, its bots {self.bot_load:.0f}, "
            f"generator {self.own_load:.0f}, all else {self.other_load:.0f}"
        )


class Crowd:
    """The rooms of one server in which two people play."""

    def __init__(
        self, server: Invitation, process: psutil.Process, home: Home, scripts: Sequence[Script]
    ) -> None:
        self.server = server
        self.rooms: list[ScriptedRoom] = []
        self._process = process
        self._home = home
        self._scripts = scripts

    async def grow_to(self, size: int) -> None:
        """The new rooms are at all stages of their matches."""
        numbers = iter(range(len(self.rooms), size))

        async def open_rooms() -> None:
            for number in numbers:
                room = ScriptedRoom(self.server, self._scripts[number % len(self._scripts)], Random(number))
                self.rooms.append(room)
                await room.resume(self._home, share_played=number * GOLDEN_RATIO % 1)

        await asyncio.gather(*(open_rooms() for _ in range(OPENED_AT_ONCE)))

    async def shrink_to(self, size: int) -> None:
        while len(self.rooms) > size:
            await self.rooms.pop().close()

    async def memory_at(self, size: int) -> int:
        await self.grow_to(size)
        return int(self._process.memory_info().rss)

    async def trial(self, what: str, seconds: float = TIMED, others: Sequence[ScriptedRoom] = ()) -> Trial:
        gc.collect()
        gc.disable()  # in this process only, whose pauses would be put down to the server
        start = time.perf_counter() + LEAD_IN
        period = Period(start, start + seconds)
        period_of_others = Period(period.start, period.end, bot_moves=period.bot_moves)
        async with asyncio.TaskGroup() as group:
            group.create_task(time_own_lag(period))
            for room in self.rooms:
                group.create_task(room.play(period))
            for room in others:
                group.create_task(room.play(period_of_others))
            await asyncio.sleep(LEAD_IN)
            before = self._processor_times()
            await asyncio.sleep(seconds)
            after = self._processor_times()
        gc.enable()
        loads = (100 * (late - early) / seconds for early, late in zip(before, after, strict=True))
        trial = Trial(period, *loads)
        print(f"{what}: {trial}", flush=True)
        return trial

    def _processor_times(self) -> tuple[float, float, float, float]:
        """So far, in the order of a trial's loads."""
        times = self._process.cpu_times()
        server = times.user + times.system
        bots = times.children_user + times.children_system
        for child in self._process.children():
            with suppress(psutil.NoSuchProcess):
                bots += sum(child.cpu_times()[:2])
        own = time.process_time()
        machine = psutil.cpu_times()
        busy = sum(machine) - machine.idle - getattr(machine, "iowait", 0.0)
        return server, bots, own, busy - server - bots - own


def _percentile(seconds: Sequence[float], percent: int) -> float:
    """In milliseconds."""
    return 1000 * sorted(seconds)[math.ceil(len(seconds) * percent / 100) - 1]


@contextmanager
def _serving(home: Path) -> Iterator[tuple[Invitation, psutil.Process]]:
    command = [sys.executable, "-m", "game", "serve", "--listen", "127.0.0.1:0"]
    environment = os.environ | {"FLICKBOX_HOME": str(home)}
    log_path = home.with_suffix(".log")
    with (
        log_path.open("w") as log,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True, env=environment) as process,
    ):
        try:
            assert process.stdout
            yield read_invitation(process.stdout.readline(), "server"), psutil.Process(process.pid)
        finally:
            process.terminate()
            for line in log_path.read_text().splitlines():
                if "was opened" not in line:
                    print(line, file=sys.stderr)


@asynccontextmanager
async def _crowd(home: Path, scripts: Sequence[Script]) -> AsyncIterator[Crowd]:
    with _serving(home) as (server, process):
        crowd = Crowd(server, process, Home(home), scripts)
        try:
            yield crowd
        finally:
            await asyncio.gather(*(room.close() for room in crowd.rooms), return_exceptions=True)


async def _memory(crowd: Crowd) -> Figure:
    half = ROOMS // 2
    warm = await crowd.memory_at(WARM_ROOMS)
    at_half = (await crowd.memory_at(half) - warm) / (half - WARM_ROOMS)
    at_full = (await crowd.memory_at(ROOMS) - warm) / (ROOMS - WARM_ROOMS)
    ours = f"{at_full / 1e3:.0f} kB"
    baseline = f"{at_half / 1e3:.0f} kB at {half}"
    return Figure(
        f"Memory for a room, at {ROOMS}", at_full / at_half, "x", at_most=1.1, ours=ours, baseline=baseline
    )


async def _capacity(crowd: Crowd, trial: Trial) -> Figure:
    """From the trial of the rooms that there are, it goes up while the target holds, or down until it does."""
    excesses = {len(crowd.rooms): trial.excess}
    is_growing = trial.excess <= MOST_EXCESS
    sizes = (
        [*range(ROOMS + STEP, MOST_ROOMS, STEP), MOST_ROOMS] if is_growing else range(ROOMS - STEP, 0, -STEP)
    )
    for size in sizes:
        await crowd.grow_to(size)
        await crowd.shrink_to(size)
        excesses[size] = (await crowd.trial(f"{size} rooms")).excess
        if (excesses[size] <= MOST_EXCESS) != is_growing:
            break
    held = max((size for size, excess in excesses.items() if excess <= MOST_EXCESS), default=0)
    ours = ", ".join(f"{excess:.0f} ms at {size}" for size, excess in excesses.items())
    return Figure(f"Rooms held, in steps of {STEP}", held, " rooms", at_least=ROOMS, ours=ours)


async def _beside_bots(crowd: Crowd, scripts: Sequence[Script]) -> list[Figure]:
    """The bots play on when their guests have gone, so this is the last use of its server."""
    easy_rooms = [
        ScriptedRoom(crowd.server, scripts[number % len(scripts)], Random(-number))
        for number in range(EASY_ROOMS)
    ]
    for room in easy_rooms:
        await room.open()
    figures = []
    hard_rooms: list[asyncio.Task[None]] = []
    async with asyncio.TaskGroup() as group:
        for size in HARD_ROOMS:
            while len(hard_rooms) < size:
                hard_rooms.append(group.create_task(keep_bots_thinking(crowd.server, 100 * len(hard_rooms))))
            what = f"{len(crowd.rooms)} rooms and {size} of hard bots"
            trial = await crowd.trial(what, others=easy_rooms)
            figures.append(trial.figure(f"A move's excess, {what}"))
            figures.append(trial.bot_figure(f"An easy bot's excess, {what}"))
        for task in hard_rooms:
            task.cancel()
    for room in easy_rooms:
        await room.close()
    return figures


async def _measure(folder: Path) -> list[Figure]:
    scripts = [rehearse(title, "guest", seed, folder) for seed in range(SEEDS) for title in TITLES.values()]
    async with _crowd(folder / "people", scripts) as crowd:
        memory = await _memory(crowd)
        trial = await crowd.trial(f"{ROOMS} rooms", TIMED_LONG)
        figures = [trial.figure(f"A move's excess, {ROOMS} rooms"), await _capacity(crowd, trial), memory]
    bot_scripts = [_against_easy_bot(title, folder) for title in TITLES.values() if not title.also_due]
    async with _crowd(folder / "bots", scripts) as crowd:
        await crowd.grow_to(ROOMS)
        return figures + await _beside_bots(crowd, bot_scripts)


def _against_easy_bot(title: AnyTitle, folder: Path) -> Script:
    """The person opens, since a bot's move is timed from the step before it."""
    scripts = (rehearse(title, "easy", seed, folder) for seed in count())
    return next(script for script in scripts if script.cues[0].seat == 0)


def measure() -> list[Figure]:
    _allow_open_files(2 * MOST_CONNECTIONS)
    # The system's temporary folder may be in memory, where waiting for the disk costs nothing.
    with tempfile.TemporaryDirectory(prefix=".rooms-", dir=PROJECT) as folder:
        return asyncio.run(_measure(Path(folder)))
