"""The player's matches, as drivers and recordings. One that cannot be written yet is kept, and tried again."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game.bots.thinker import Thinker
from game.core.challenge import Challenge
from game.core.chance import fresh_seed
from game.core.history import History
from game.core.home import Home
from game.core.match import Due, Match
from game.core.reader import Titles, read_replay
from game.core.replay import Replay
from game.core.saves import branch_match, deal, latest_unfinished, resume_match, start_match
from game.core.title import AnyTitle, Setup
from game.core.words import tr
from game.drivers.driver import Decision, Driver, Recording
from game.drivers.local import LocalDriver, decision_for

Arrangement = Callable[[Any], Any]  # from the position that the rules deal to the one that a scenario sets


class Matches:
    def __init__(self, home: Home, titles: Titles, notify: Callable[[str], object]) -> None:
        self._home = home
        self._titles = titles
        self.notify = notify
        self._at_table: list[Match[Any]] = []
        self._left: list[Match[Any]] = []  # each with its lock, until it has been written

    def start(
        self, title: AnyTitle, setup: Setup[Any], seed: int | None = None, arrange: Arrangement | None = None
    ) -> Driver[Any]:
        replay = deal(title, setup, fresh_seed() if seed is None else seed)
        if arrange:
            replay.first = arrange(replay.first)
        return self.drive(start_match(self._home, replay))

    def set_out(self, title: AnyTitle, setup: Setup[Any]) -> Path | None:
        """A match that waits on disk to be taken up."""
        match = start_match(self._home, deal(title, setup, fresh_seed()))
        self._left.append(match)
        self.retry_saving()
        return match.recorder.path if match.recorder else None

    def start_try(self, challenge: Challenge, kind: str, seed: int | None) -> Driver[Any]:
        return self.drive(
            start_match(self._home, challenge.begin(fresh_seed() if seed is None else seed, kind))
        )

    def resume(self, path: Path) -> Driver[Any]:
        return self.take_up(self.unwritten.get(path) or resume_match(self._home, path, self._titles), path)

    def take_up(self, match: Match[Any], path: Path) -> Driver[Any]:
        if match.recorder and match.recorder.path != path:
            self.notify(tr("This match is open in another window, so you are playing a copy of it."))
        return self.drive(match)

    def latest_unfinished(self) -> Path | None:
        return next(reversed(self.unwritten), None) or latest_unfinished(
            self._home, self._titles, self.notify
        )

    def open(self, path: Path) -> Recording[Any]:
        return self.recording_of(read_replay(path, self._titles))

    def drive(self, match: Match[Any]) -> Driver[Any]:
        self._left = [other for other in self._left if other is not match]
        self._at_table.append(match)
        thinker = Thinker(complain=self.notify)
        return LocalDriver(match, lambda played: self.recording_of(played.replay), self._leave, thinker)

    def recording_of(self, replay: Replay[Any]) -> Recording[Any]:
        name = f"{replay.title.id}-{replay.id}"
        decision_at = partial(_decision_at, replay)
        return Recording(
            replay.without_seed(),
            name,
            replay.was_cut,
            replay.is_redacted,
            decision_at,
            partial(self._branch, replay),
        )

    @property
    def problem(self) -> str | None:
        """Why a match is not on disk."""
        return next(filter(None, (match.saving_problem for match in self._at_table + self._left)), None)

    @property
    def unwritten(self) -> dict[Path, Match[Any]]:
        """The unfinished matches that were left, and of which the files lag behind. The latest comes last."""
        return {
            match.recorder.path: match for match in self._left if match.recorder and not match.replay.result
        }

    def retry_saving(self) -> None:
        for match in self._at_table + self._left:
            match.retry_saving()
        for match in [match for match in self._left if not match.saving_problem]:
            self._left.remove(match)
            match.close()

    def _branch(self, replay: Replay[Any], steps: int, seat: int) -> Driver[Any]:
        return self.drive(branch_match(self._home, replay, steps, seat))

    def _leave(self, match: Match[Any]) -> None:
        self._at_table.remove(match)
        self._left.append(match)
        self.retry_saving()


def read_history(path: Path, titles: Titles) -> History[Any]:
    return read_replay(path, titles).without_seed()


def _decision_at(replay: Replay[Any], step: int) -> Decision[Any]:
    return decision_for(Match(replay), Due(replay.steps[step - 1].seat, step, replay.state_after(step - 1)))
