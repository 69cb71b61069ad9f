"""One try at a challenge: the table, with its goal beside it, its help, and one key to try again."""

from collections.abc import Callable
from functools import partial
from typing import Any, Literal

from msgspec.structs import replace
from pygame import FRect

from game.core.career import Best
from game.core.challenge import MEDALS, Medal
from game.core.referee import spent_on
from game.core.steps import Move, Result
from game.core.words import tr
from game.drivers.driver import Decision
from game.screens import places
from game.screens.challenges.ghost import Ghost, standing_at
from game.screens.challenges.goal_card import GoalCard
from game.screens.challenges.outcome import Outcome, OutcomeDialog
from game.screens.pause import Pause
from game.screens.shell import Shell
from game.screens.table import Table
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key
from game.ui.table_view import Moment
from game.ui.widgets import Action

RETRY = Key("r")
Help = Literal["none", "hint", "solution"]


class TryTable(Table):
    largest_size = 1.0

    def __init__(
        self, shell: Shell, place: places.Try, ghost: Ghost | None = None, taken: Help = "none"
    ) -> None:
        super().__init__(shell, shell.matches.start_try(place.challenge, place.kind, place.seed))
        self.challenge = place.challenge
        self.help = taken
        self.outcome: Outcome | None = None
        self._place = place
        self._ghost = ghost

    def retry(self, taken: Help | None = None) -> None:
        """A puzzle's help cannot be unseen, so it stays. A shot that was shown must still be made."""
        has_moved = any(self._story.step(number).seat == 0 for number in range(1, len(self._story) + 1))
        ghost = Ghost(self._story, self.frame.view) if has_moved else self._ghost
        kept: Help = self.help if self.challenge.is_puzzle or self.help == "none" else "hint"
        self._shell.app.show(TryTable(self._shell, replace(self._place, seed=None), ghost, taken or kept))

    def handle(self, action: Input) -> None:
        if action == RETRY:
            self.retry()
            return
        decision = self._decision
        hint = self.driver.hint
        super().handle(action)
        if self.help == "solution" and self.challenge.is_puzzle and self._decision is decision:
            self.driver.hint = hint  # a look at something else must not lose the solution

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._ghost and self.controls:
            self._ghost.draw(canvas, self.frame.camera)

    @property
    def _ceiling(self) -> Medal:
        if self.help == "solution":
            return "bronze"
        return "silver" if self.help == "hint" and self.challenge.is_puzzle else "gold"

    def _catch_up(self) -> None:
        super()._catch_up()
        if self._story.result is None:
            self.outcome = None
        elif self.outcome is None:
            self.outcome = self._settle(self._story.result)

    def _settle(self, result: Result) -> Outcome:
        """The medal is on disk before the shot that won it has been shown."""
        career = self._shell.career
        before = career.values.challenges.get(self.challenge.id)
        earned = self.challenge.medal_for(result)
        medal = min(earned, self._ceiling, key=MEDALS.index) if earned else None
        counts = self._place.kind == "human" and self._place.back is None
        if medal and counts:
            career.award(self.challenge.id, Best(medal, spent_on(result)))
        is_new_best = counts and career.values.challenges.get(self.challenge.id) != before
        return Outcome(result, medal, was_helped=medal != earned, is_new_best=is_new_best)

    def _ghost_move(self) -> Move | None:
        return self._ghost.follow(self._story) if self._ghost else None

    def _offer(self, decision: Decision[Any]) -> None:
        super()._offer(decision)
        if self.help == "solution" and self.challenge.is_puzzle and self._decision is decision:
            self.driver.ask_for_hint(decision)

    def _draw_beside(self, canvas: Canvas, area: FRect, moment: Moment) -> None:
        has_landed = moment.time is None or self.show.encore is not None
        shown = moment.step if has_landed else moment.step - 1
        standing = standing_at(self._story, shown, self.frame.view.active_seat(moment))
        hint = self.challenge.words.hint if self.help != "none" else ""
        card = GoalCard(self.challenge, standing, self._ceiling, hint)
        top = area.move_to(height=card.height(canvas, area.width))
        card.draw(canvas, top)
        rest = area.move_to(height=area.height - top.height - theme.GRID, bottom=area.bottom)
        super()._draw_beside(canvas, rest, moment)

    def _header(self, moment: Moment) -> list[Action]:
        return [self._retry_action(), *super()._header(moment)]

    def _retry_action(self) -> Action:
        return Action(tr("Retry"), self.retry, tr("R starts the challenge again."))

    def _hint_action(self) -> Action:
        challenge = self.challenge
        if self.help == "none" and challenge.words.hint:
            tip = (
                tr("With a hint, silver is the best medal.")
                if challenge.is_puzzle
                else tr("It costs nothing.")
            )
            return Action(tr("Hint"), partial(setattr, self, "help", "hint"), tip)
        if challenge.is_puzzle:
            tip = tr("Starts again, and shows each move for you to make. Bronze is then the best medal.")
            return Action(tr("Solution"), partial(self.retry, "solution"), tip)
        ask = super()._hint_action().run
        tip = tr("Draws the computer's shot. Bronze is then the best medal for this try.")
        return Action(tr("Show me"), ask and partial(self._show_move, ask), tip)

    def _show_move(self, ask: Callable[[], object]) -> None:
        self.help = "solution"
        ask()

    def _show_result(self) -> None:
        self._has_shown_result = True
        if self.outcome:
            dialog = OutcomeDialog(self._shell, self._place, self.outcome, self.retry, self.driver.recording)
            self._shell.app.push(dialog)

    def _pause(self) -> None:
        back = self._place.back or places.Challenges(self.challenge.id)
        leave = Action(tr("Leave the challenge"), partial(self._shell.go, back))
        self._shell.app.push(Pause(self._shell, self.driver, [self._retry_action(), leave]))
