"""What one member of a room has yet to be told. Nothing is queued, so a slow reader holds up nobody else."""

import asyncio
from collections.abc import AsyncIterator, Iterator

from msgspec import Raw

from game.core.title import Setup
from game.network import messages as m
from game.network.reasons import Dismissal
from game.network.room import Member, Room, Shown


class Feed:
    def __init__(self, room: Room, member: Member, progress: m.Progress) -> None:
        self._room = room
        self._member = member
        shown = room.shown
        if progress.game > shown.game or progress.undos > len(
            shown.record.rewinds
        ):  # the room is from a backup
            progress = m.Progress()
        self._game = progress.game
        self._undos = progress.undos
        self._steps = progress.steps
        self._chat = progress.chat
        self._setup: Setup | None = None  # as it was last sent, while seats may still be taken
        lacking = (shown.record.has_replay[seat] + 1 for seat in room.seats_of(member))
        self._lacks = min(
            [progress.lacks or shown.game, shown.game, *lacking]
        )  # the first game whose whole replay is due
        self._status: m.Status | None = None
        self._aim: m.Aim | None = None

    async def news(self) -> AsyncIterator[m.News]:
        """For ever, or until the member is dismissed."""
        member = self._member
        while True:
            member.has_news.clear()
            if member.dismissal:
                raise Dismissal(member.dismissal)
            async for message in self._catch_up(self._room.shown):
                yield message
            await member.has_news.wait()

    async def _catch_up(self, shown: Shown) -> AsyncIterator[m.News]:
        seats = self._room.seats_of(self._member)
        is_over = shown.replay.result is not None
        is_followed = self._game == shown.game or not is_over
        while self._lacks < shown.game or (self._lacks == shown.game and not is_followed):
            yield await self._whole_replay(seats)
        for message in self._steps_due(shown, seats) if is_followed else ():
            yield message
            await asyncio.sleep(0)  # a long match is caught up with between other rooms' moves
        for news in self._company(shown, seats):
            yield news
        if (
            is_over and self._lacks == shown.game
        ):  # after the status, so that the last move is not kept waiting
            yield await self._whole_replay(seats)

    async def _whole_replay(self, seats: tuple[int, ...]) -> m.Ended:
        game = self._lacks
        self._lacks += 1
        return m.Ended(game, seats, await asyncio.to_thread(self._room.folder.text_of, game))

    def _steps_due(self, shown: Shown, seats: tuple[int, ...]) -> Iterator[m.News]:
        replay = shown.replay
        rewinds = shown.record.rewinds

        def lines(number: int) -> tuple[Raw, ...]:
            return tuple(Raw(replay.line_for(seat, number).rstrip()) for seat in seats or [None])

        if self._game != shown.game or self._setup not in (None, replay.setup):
            self._game = shown.game
            self._undos = len(rewinds)
            self._steps = 0
            self._setup = replay.setup
            yield m.Dealt(shown.game, self._undos, seats, lines(0))
        kept = min([self._steps, len(replay.steps), *rewinds[self._undos :]])
        if (kept, len(rewinds)) != (self._steps, self._undos):
            self._undos = len(rewinds)
            self._steps = kept
            yield m.Rewound(self._undos, kept)
        while self._steps < len(replay.steps):
            self._steps += 1
            yield m.Stepped(lines(self._steps))

    def _company(self, shown: Shown, seats: tuple[int, ...]) -> Iterator[m.News]:
        for line in shown.record.chat:
            if line.number > self._chat:
                self._chat = line.number
                yield line
        while self._member.declines:
            yield m.Declined(self._member.declines.popleft())
        status = self._status_in(shown)
        if status != self._status:
            self._status = status
            yield status
        aim = self._room.aim
        if aim and aim.seat not in seats and aim is not self._aim:
            self._aim = aim
            yield aim
        elif self._aim and not aim:
            ended = m.Aim(self._aim.step, self._aim.seat, Raw(b"null"))
            self._aim = None
            yield ended

    def _status_in(self, shown: Shown) -> m.Status:
        room = self._room
        record = shown.record
        is_owner = room.is_owner(self._member)
        holders = [seat for seat, holder in enumerate(record.holders) if holder]
        lacking = [seat for seat in holders if record.has_replay[seat] < shown.game]
        return m.Status(
            shown.game,
            len(record.rewinds),
            tuple(_presences(shown, room.present_seats())),
            shown.awaited,
            shown.handled.get(self._member, 0),
            onlookers=tuple(one.name for one in room.onlookers()),
            knockers=tuple(room.knocks) if is_owner else (),
            proposal=shown.proposal,
            is_owner=is_owner,
            allows_hints=record.allows_hints,
            cannot_save=not room.is_saved,
            lacking=tuple(lacking) if shown.replay.result else (),
        )


def _presences(shown: Shown, present: set[int]) -> Iterator[m.Presence]:
    record = shown.record
    for seat, one in enumerate(shown.replay.setup.seats):
        if not one.is_person:
            yield "computer"
        elif not record.holders[seat]:
            yield "free"
        elif seat in present:
            yield "present"
        else:
            yield "stood-in" if seat in record.stand_ins else "missing"
