"""The end of a try: the medal, what the next one takes, and the way on."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.core.challenge import MEDALS, Medal
from game.core.collection import following, stock_challenge
from game.core.referee import GAME_ENDED, spent_on
from game.core.steps import Result
from game.core.words import tr
from game.drivers.driver import Recording
from game.screens import places
from game.screens.challenges.goal_card import draw_allowances
from game.screens.dialog import Dialog
from game.screens.shell import Shell
from game.titles.catalogue import TITLES
from game.ui import sprites, theme, widgets
from game.ui.canvas import Canvas
from game.ui.easing import clamp
from game.ui.inputs import Input, Key
from game.ui.medals import COLOURS, draw_medal, medal_name
from game.ui.table_view import look_of
from game.ui.widgets import Action

ARRIVAL = 0.45  # s in which the medal comes down
MEDAL = 104  # points


class Outcome(NamedTuple):
    result: Result
    medal: Medal | None
    was_helped: bool  # or it would be a better one
    is_new_best: bool


class OutcomeDialog(Dialog):
    def __init__(
        self,
        shell: Shell,
        place: places.Try,
        outcome: Outcome,
        retry: Callable[[], None],
        recording: Callable[[], Recording[Any]],
    ) -> None:
        super().__init__(shell)
        self._challenge = place.challenge
        self._back = place.back
        self._outcome = outcome
        self._retry = retry
        self._recording = recording
        self._shown_for = ARRIVAL if shell.app.display.is_calm or not outcome.medal else 0.0

    def update(self, seconds: float) -> bool:
        is_arriving = self._shown_for < ARRIVAL
        self._shown_for += seconds
        return is_arriving

    def handle(self, action: Input) -> None:
        if action == Key("r"):
            self._retry()
        else:
            super().handle(action)

    def draw(self, canvas: Canvas) -> None:
        challenge = self._challenge
        medal = self._outcome.medal
        inside = widgets.dialog(canvas, (640, 440))
        middle = inside.centerx
        canvas.text(
            challenge.words.name, (middle, inside.top + 8), theme.LABEL, theme.QUIET, align=0.5, room=480
        )
        self._draw_medal(canvas, (middle, inside.top + 90))
        heading = medal_name(medal) if medal else tr("Not this time")
        canvas.text(
            heading,
            (middle, inside.top + 176),
            theme.TITLE,
            COLOURS[medal] if medal else theme.TEXT,
            align=0.5,
        )
        canvas.text(self._tally(), (middle, inside.top + 216), theme.STRONG, align=0.5, room=inside.width)
        canvas.text(
            self._remark(), (middle, inside.top + 246), colour=theme.QUIET, align=0.5, room=inside.width
        )
        if not challenge.is_puzzle:
            earned = list(MEDALS[: MEDALS.index(medal) + 1]) if medal else []
            draw_allowances(canvas, FRect(middle - 150, inside.top + 274, 300, 28), challenge, earned)
        close = Action(tr("Look at the table"), self.shell.app.pop, icon="close")
        widgets.button(canvas, FRect(inside.right - 20, inside.top - 12, 36, 36), close)
        widgets.spread_buttons(canvas, inside.move_to(height=48, bottom=inside.bottom), self._actions())

    def _draw_medal(self, canvas: Canvas, centre: tuple[float, float]) -> None:
        medal = self._outcome.medal
        share = clamp(self._shown_for / ARRIVAL)
        if medal:
            canvas.sprite(sprites.glow(canvas.px(2 * MEDAL), COLOURS[medal]), centre, 0.35 * share)
        draw_medal(canvas, medal, centre, round(MEDAL * (1 + 0.6 * (1 - share) ** 2) / 4) * 4, share)

    def _tally(self) -> str:
        file = self._challenge.file
        look = look_of(self._challenge.title)
        result = self._outcome.result
        if self._outcome.medal:
            return f"{look.label('unit', file.unit).words}: {spent_on(result)}"
        gained = next((part.values[0] for part in result.parts if part.key == "score"), 0)
        return f"{look.label('measure', file.measure).words}: " + tr(
            "{number} of {all}", number=gained, all=file.goal
        )

    def _remark(self) -> str:
        outcome = self._outcome
        if outcome.result.reason == GAME_ENDED:
            return look_of(self._challenge.title).verdict(outcome.result)
        if not outcome.medal:
            return tr("R starts the challenge again.")
        if outcome.was_helped:
            return tr("Without help it would be a better medal.")
        return tr("Your best so far!") if outcome.is_new_best else ""

    def _actions(self) -> list[Action]:
        shell = self.shell
        challenge = self._challenge
        is_solved = self._outcome.medal is not None
        onward = following(challenge.title.id, challenge.id) if is_solved else None
        goes_back = is_solved and not onward
        back = partial(shell.go, self._back or places.Challenges(challenge.id))
        actions = [
            Action(tr("Retry"), self._retry, primary=not is_solved, is_default=not is_solved),
            Action(tr("Watch replay"), lambda: shell.go(places.Viewer(self._recording()))),
            Action(
                tr("Editor") if self._back else tr("Challenges"),
                back,
                primary=goes_back,
                is_default=goes_back,
            ),
        ]
        if self._back:  # the viewer would lead away from work that is not saved
            del actions[1]
        if onward:
            actions.insert(0, Action(tr("Next"), partial(self._go_on, onward), primary=True, is_default=True))
        return actions

    def _go_on(self, challenge: str) -> None:
        self.shell.go(places.Try(stock_challenge(TITLES, self._challenge.title.id, challenge)))
