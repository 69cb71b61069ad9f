"""The guide of a lesson. All that it knows it reads from the match, so a lesson goes on after Continue."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.core.steps import Move
from game.core.words import tr
from game.drivers.driver import Decision, Driver
from game.screens.note import Note
from game.ui.lesson import Lesson
from game.ui.widgets import Action


class Coach:
    def __init__(
        self, driver: Driver[Any], lesson: Lesson, number: int, teach: Callable[[int], None]
    ) -> None:
        """`teach` sets up the idea of that number."""
        self._driver = driver
        self._story = driver.story
        self._ideas = lesson.ideas
        self._number = number
        self._teach = teach
        is_set = self._story.setup.scenario is not None and self._story.setup.scenario.is_set
        self.idea = lesson.ideas[number] if is_set and number < len(lesson.ideas) else None
        self._has_taken_leave = self.idea is None and len(self._story) > 0

    @property
    def is_learnt(self) -> bool:
        steps = map(self._story.step, range(1, len(self._story) + 1))
        return self.idea is not None and any(map(self.idea.is_shown_by, steps))

    @property
    def holds_the_table(self) -> bool:
        """Once the idea has been shown, or the turn has gone by without that, nobody moves."""
        is_own_turn = any(decision.seat == 0 for decision in self._driver.decisions)
        return self.idea is not None and (self.is_learnt or not is_own_turn)

    def example(self, decision: Decision[Any]) -> Move | None:
        idea = self.idea
        if idea is None:
            return None
        if idea.example and not decision.refusal(idea.example):
            return idea.example
        ranked = (one.move for one in self._driver.ranking(decision))
        return next(filter(idea.move, [*ranked, *decision.moves]), None)

    def note(self, *, is_settled: bool) -> Note | None:
        """`is_settled` once the last move has been shown."""
        if self.idea is None:
            return None if self._has_taken_leave else self._farewell()
        count = tr("{number} of {all}", number=self._number + 1, all=len(self._ideas))
        heading = tr(self.idea.heading)
        again = partial(self._go_to, self._number) if len(self._story) else None
        onward = partial(self._go_to, self._number + 1)
        if is_settled and self.is_learnt:
            actions = [Action(tr("Again"), again), Action(tr("Next"), onward, primary=True, is_default=True)]
            return Note(tr("Well done!"), self._what_follows(), count, actions)
        has_missed = is_settled and self.holds_the_table
        actions = [
            Action(tr("Again"), again, primary=has_missed, is_default=has_missed),
            Action(tr("Skip"), onward),
        ]
        return Note(tr("Not quite") if has_missed else heading, tr(self.idea.words), count, actions)

    def _what_follows(self) -> str:
        if self._number + 1 == len(self._ideas):
            return tr("That was the last step. Next comes a whole match.")
        return tr("Next: {heading}", heading=tr(self._ideas[self._number + 1].heading))

    def _farewell(self) -> Note:
        words = tr(
            "Now play a whole match. Hint shows what the computer would do, and Rules has all the rest."
        )
        done = Action(tr("Got it"), partial(setattr, self, "_has_taken_leave", True), primary=True)
        return Note(tr("You know the basics"), words, "", [done])

    def _go_to(self, number: int) -> None:
        self._driver.discard()
        self._teach(number)
