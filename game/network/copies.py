"""A visitor's own replays of a room's games. What the host sends is read and checked as a stranger's file would be."""

from contextlib import suppress
from dataclasses import replace as changed
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.core.errors import FileError
from game.core.home import Home
from game.core.reader import MOST_STEPS, Reading, Titles, parse_replay
from game.core.recorder import Recorder
from game.core.replay import Replay
from game.core.saves import path_for
from game.core.title import GUEST
from game.network import messages as m

SOURCE = "replay"
KEPT_GAMES = 4  # in memory


class Copy(NamedTuple):
    """One game, as it stood at some moment. Nothing in it changes afterwards."""

    seats: tuple[int, ...]  # the visitor's
    views: tuple[Replay[Any], ...]  # one for each of those, or one for an onlooker
    path: Path
    whole: Replay[Any] | None = None  # once it has ended


class Copies:
    def __init__(self, home: Home, titles: Titles, ticket_id: str, *, is_person: bool) -> None:
        """What a bot plays here is no part of this data folder's career."""
        self._home = home
        self._titles = titles
        self._ticket_id = ticket_id
        self._is_person = is_person
        self._copies: dict[int, Copy] = {}
        self._game = 0  # the one that is being read
        self._undos = 0
        self._seats: tuple[int, ...] = ()
        self._readings: list[Reading] = []
        self._files: dict[
            int, tuple[Recorder, Replay[Any]]
        ] = {}  # by game, while they may have to be written
        self._unconfirmed: list[int] = []
        self._outlines: dict[int, object] = {}  # by game

    @property
    def progress(self) -> m.Progress:
        steps = len(self._readings[0].replay.steps) if self._readings else 0
        return m.Progress(self._game, self._undos, steps)

    @property
    def problem(self) -> str | None:
        return next(filter(None, (recorder.problem for recorder, _ in self._files.values())), None)

    def take(self, news: m.Dealt | m.Stepped | m.Rewound | m.Ended) -> None:
        try:
            match news:
                case m.Dealt():
                    self._begin(news)
                case m.Stepped(lines):
                    self._add(lines)
                case m.Rewound(undos, kept):
                    self._rewind(undos, kept)
                case m.Ended():
                    self._finish(news)
        except FileError as error:
            raise m.Malformed(str(error)) from error

    def settle(self) -> dict[int, Copy]:
        """Writes what has come, and gives the latest games by their numbers.

        The last step waits for the whole replay, so that the file stays one that Continue takes up until then.
        """
        known = self._copies.get(self._game)
        if self._readings and not (known and known.whole):
            views = tuple(reading.replay.copy() for reading in self._readings)
            self._copies[self._game] = Copy(self._seats, views, path_for(self._home, views[0]))
        for recorder, replay in self._files.values():
            if not (replay.is_redacted and replay.result):
                recorder.sync(replay)
        self._copies = dict(sorted(self._copies.items())[-KEPT_GAMES:])
        return dict(self._copies)

    def newly_kept(self) -> list[int]:
        """The games whose whole replays have reached the disk since the last call."""
        kept = [game for game in self._unconfirmed if not self._files[game][0].problem]
        for game in kept:
            self._unconfirmed.remove(game)
            del self._files[game]
        return kept

    def discard(self) -> None:
        """For a match that never began."""
        if self._game in self._files:
            with suppress(OSError):
                self._files.pop(self._game)[0].path.unlink()

    def _begin(self, news: m.Dealt) -> None:
        if len(news.lines) != max(1, len(news.seats)):
            raise m.Malformed("the lines do not fit the seats")
        readings = [Reading(SOURCE, (1, bytes(line)), self._titles) for line in news.lines]
        first = readings[0].replay
        for reading in readings:
            if (reading.replay.title, reading.replay.setup) != (first.title, first.setup):
                raise m.Malformed("the seats are told of different matches")
        for reading in readings:
            self._make_own(reading.replay, news.game, news.seats)
            reading.replay.is_redacted = True
        self._check_same_game(news.game, news.seats, first)
        self._readings = readings
        self._game = news.game
        self._undos = news.undos
        self._seats = news.seats
        self._copies.pop(news.game, None)
        self._write(news.game, first)

    def _add(self, lines: m.Lines) -> None:
        steps = self.progress.steps
        if len(lines) != len(self._readings) or steps >= MOST_STEPS:
            raise m.Malformed("a step does not fit the match")
        for reading, line in zip(self._readings, lines, strict=True):
            reading.add(steps + 2, bytes(line))

    def _rewind(self, undos: int, kept: int) -> None:
        self._undos = undos
        for reading in self._readings:
            reading.rewind(kept)
        if self._game in self._files:
            recorder, replay = self._files[self._game]
            recorder.sync(replay)

    def _finish(self, news: m.Ended) -> None:
        whole = parse_replay(SOURCE, news.replay.encode(), self._titles)
        if whole.result is None or whole.is_redacted:
            raise m.Malformed("a match that has ended lacks its result or its seed")
        self._make_own(whole, news.game, news.seats)
        self._check_same_game(news.game, news.seats, whole)
        views = tuple(_as_seen(whole, seat) for seat in news.seats or [None])
        self._copies[news.game] = Copy(news.seats, views, path_for(self._home, whole), whole)
        self._write(news.game, whole)
        if news.game not in self._unconfirmed:
            self._unconfirmed.append(news.game)

    def _check_same_game(self, game: int, own: tuple[int, ...], replay: Replay[Any]) -> None:
        """A driver stays with its game, and only who sits in the other seats may change under it."""
        outline = _outline(own, replay)
        if self._outlines.setdefault(game, outline) != outline:
            raise m.Malformed("a match has turned into another")

    def _write(self, game: int, replay: Replay[Any]) -> None:
        self._files[game] = Recorder(path_for(self._home, replay)), replay

    def _make_own(self, replay: Replay[Any], game: int, own: tuple[int, ...]) -> None:
        """Here the visitor's seats are the "human" ones, and every other person is a guest."""
        seats = replay.setup.seats
        if replay.setup.scenario or not all(seat < len(seats) and seats[seat].is_person for seat in own):
            raise m.Malformed("the seats do not fit the match")
        here = own if self._is_person else ()
        seats = tuple(
            replace(one, kind="human" if seat in here else GUEST) if one.is_person else one
            for seat, one in enumerate(seats)
        )
        replay.setup = replace(replay.setup, seats=seats)
        replay.id = f"{self._ticket_id}-{game}"


def _outline(own: tuple[int, ...], replay: Replay[Any]) -> object:
    setup = replay.setup
    return own, replay.title.id, [seat.side for seat in setup.seats], setup.options, setup.content


def _as_seen(whole: Replay[Any], seat: int | None) -> Replay[Any]:
    model = whole.title.model
    steps = [model.redact(step, seat) for step in whole.steps]
    return changed(whole, first=model.observe(whole.first, seat), steps=steps, seed=0, is_redacted=True)
