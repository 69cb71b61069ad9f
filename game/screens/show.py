"""Showing a live match's steps as they come, and a remarkable shot once more."""

from typing import Any

from game.drivers.driver import Driver
from game.screens.encore import Encore, earns_encore
from game.ui.playback import Playback
from game.ui.sound import Speaker
from game.ui.table_view import Moment, TableView

ENCORE_DELAY = 0.8  # s after the landing
BRISK = 0.5  # s
HURRIED = 3.0  # times the speed, for a step in which nothing is decided


class Show:
    def __init__(self, driver: Driver[Any], view: TableView, speaker: Speaker) -> None:
        self._driver = driver
        self._story = driver.story
        self._view = view
        self._speaker = speaker
        self.playback = Playback(view, self._story, speaker, len(self._story))
        self.encore: Encore | None = None
        self._encored = len(self._story)  # the last step that has had its chance of one

    @property
    def is_over(self) -> bool:
        return self.playback.is_at_end and self.encore is None

    def advance(self, seconds: float, *, is_calm: bool) -> None:
        if self.encore:
            self.encore.advance(seconds)
            if self.encore.is_over:
                self.encore = None
            return
        self.playback.advance(seconds * HURRIED if self._is_routine(self.playback.moment.step) else seconds)
        step, time = self.playback.moment
        if step <= self._encored or is_calm:
            return
        is_last = step == len(self._story) and self._story.result is not None
        mark = earns_encore(self._view, step, is_last=is_last)
        if mark and (time is None or time >= mark.time + ENCORE_DELAY):
            self._encored = step
            self.encore = Encore(self._view, step, mark, self._speaker)

    def skip(self) -> None:
        if self.encore:
            self.encore = None
        else:
            self.playback.finish_step()

    def jump_to_end(self) -> None:
        self.playback.moment = Moment(len(self._story))
        self.encore = None
        self._encored = len(self._story)

    def is_nearly_back_with(self, seat: int) -> bool:
        """A person who goes on quickly after a small move of their own should not lose a click to its animation."""
        step, time = self.playback.moment
        if self.encore or time is None or step != len(self._story):
            return False
        last = self._story.step(step)
        is_nearly_over = self._view.script(step).duration - time <= BRISK
        return is_nearly_over and last.seat == seat and not any(event.reveals for event in last.events)

    def last_turn(self) -> int | None:
        """The first of the latest moves that one seat made in a row; for a seat that is alone, its last."""
        story = self._story
        first = len(story)
        if not first or not self._view.script(first).duration:
            return None
        while first > 1 and len(story.names) > 1 and story.step(first - 1).seat == story.step(first).seat:
            first -= 1
        return first

    def _is_routine(self, step: int) -> bool:
        """An automa never has a choice, and yet the player must be able to follow it."""
        if not step:
            return False
        seat = self._story.setup.seats[self._story.step(step).seat]
        is_idle = self._driver.was_forced(step) or self._view.script(step).is_uncontested
        return is_idle and seat.level is not None
