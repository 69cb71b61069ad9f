"""What goes on in a server's rooms: people who follow a script at their own pace, and bots that never rest."""

import asyncio
import time
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from itertools import count
from random import Random

from game.core.files import write_atomically
from game.core.home import Home
from game.network import messages as m
from game.network.invitation import Invitation, fresh_secret, room_id
from game.network.private_files import FORMAT, write_private
from game.network.room_folder import Record, RoomFolder
from game.network.visit import AIM_EVERY
from game.titles.catalogue import TITLES
from tools.benchmarks.rooms_clients import Client, enter, open_room, place_order
from tools.benchmarks.rooms_scripts import Cue, Script, hosted_setup

MOVE_EVERY = 5.0  # s in each room, on average
PULL_TIME = 1.0  # s; no pause between two moves is shorter
TICK = 0.01  # s


@dataclass
class Period:
    """A stretch of play, and what was timed in it. All times are in seconds."""

    start: float
    end: float
    moves: list[float] = field(default_factory=list)  # each one's wait, less its local time
    bot_moves: list[float] = field(default_factory=list)  # likewise
    lags: list[float] = field(default_factory=list)  # of this process's own timers
    finished: int = 0  # matches


class ScriptedRoom:
    """When its match ends, the same people open a new room and play it again."""

    def __init__(self, server: Invitation, script: Script, dice: Random) -> None:
        self._server = server
        self._script = script
        self._dice = dice
        self._stack = AsyncExitStack()
        self._clients: list[Client] = []
        self._played = 0  # cues

    async def open(self) -> None:
        script = self._script
        self._clients = await open_room(self._stack, self._server, script.title, script.setup, script.seed)
        self._played = 0

    async def resume(self, home: Home, share_played: float) -> None:
        """From the server's disk, which is far quicker than playing so far.

        The last move is sent, since the first in a room that was loaded writes its whole file again.
        """
        cues = self._script.cues
        self._played = max(1, int(share_played * len(cues)))
        stored = self._played - 1
        if cues[stored].step <= stored:  # it is the bid that an early one waits for
            stored -= 1
        secret = fresh_secret()
        tokens = (fresh_secret(), fresh_secret())
        folder = RoomFolder(home, room_id(secret))
        write_private(home, folder.record_path, Record(FORMAT, secret, fresh_secret(), tokens, (0, 0)))
        write_atomically(folder.game_path(1), b"".join(self._script.lines[: stored + 1]))
        progress = m.Progress(game=1, steps=stored)
        self._clients = [await enter(self._stack, self._server, secret, token, progress) for token in tokens]
        for cue in cues[stored : self._played]:
            await self._move(cue)

    async def close(self) -> None:
        await self._stack.aclose()

    async def play(self, period: Period) -> None:
        """Moves fall due by the clock, so a slow server is given no less to do."""
        due = time.perf_counter() + self._dice.expovariate(1 / MOVE_EVERY)
        while due < period.end:
            cue = self._script.cues[self._played]
            await self._take_aim(cue, due)
            wait = await self._move(cue)
            if due >= period.start:
                period.moves.append(wait - cue.local_time)
            due += PULL_TIME + self._dice.expovariate(1 / (MOVE_EVERY - PULL_TIME))
            self._played += 1
            await self._await_bot(period)
            if self._played == len(self._script.cues):
                await self._begin_again()
                period.finished += 1

    async def _take_aim(self, cue: Cue, due: float) -> None:
        if cue.is_pulled:
            aim = m.Aim(cue.step, cue.seat, cue.move)
            for frames_left in range(round(PULL_TIME / AIM_EVERY), 0, -1):
                moment = due - frames_left * AIM_EVERY
                if moment > time.perf_counter():  # a window too sends only the latest
                    await _sleep_until(moment)
                    await self._clients[cue.seat].send(aim)
        await _sleep_until(due)

    async def _move(self, cue: Cue) -> float:
        """The wait for its step or, if it is a bid made early, for its acknowledgement."""
        client = self._clients[cue.seat]
        sent_at = time.perf_counter()
        await client.ask(m.Play(1, 0, cue.step, cue.seat, cue.move))
        if len(client.arrivals) < cue.step:
            return time.perf_counter() - sent_at
        return client.arrivals[cue.step - 1] - sent_at

    async def _await_bot(self, period: Period) -> None:
        """Each of its moves is timed from the step before it."""
        client = self._clients[0]
        for cue in self._script.cues[self._played :]:
            if self._script.setup.seats[cue.seat].is_person:
                return
            await client.until_step(cue.step)
            asked_at, answered_at = client.arrivals[cue.step - 2 : cue.step]
            if answered_at >= period.start:
                period.bot_moves.append(answered_at - asked_at - cue.local_time)
            self._played += 1

    async def _begin_again(self) -> None:
        for client in self._clients:
            await client.until_ended()
            await client.ask(m.Kept(1))
        await self.close()
        await self.open()


async def keep_bots_thinking(server: Invitation, first_seed: int) -> None:
    """Three hard bots at Micro Mutants, and a normal one in the seat that no guest has come for."""
    title = TITLES["micro-mutants"]
    setup = hosted_setup(title, "guest", "hard", "hard", "hard")
    for seed in count(first_seed):
        async with AsyncExitStack() as stack:
            order = await place_order(server, title, setup, seed)
            owner = await enter(stack, server, order.secret, order.token, m.Progress())
            await owner.ask(m.HandOver(0))
            await owner.until_ended()


async def time_own_lag(period: Period) -> None:
    await _sleep_until(period.start)
    while (due := time.perf_counter() + TICK) < period.end:
        await _sleep_until(due)
        period.lags.append(time.perf_counter() - due)


async def _sleep_until(moment: float) -> None:
    await asyncio.sleep(moment - time.perf_counter())
