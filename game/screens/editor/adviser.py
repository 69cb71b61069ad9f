"""Letting the bot try a challenge, so as to suggest its medals."""

from functools import partial
from typing import Any

from pygame import FRect

from game.bots.job import Job
from game.core.challenge import Challenge
from game.core.sketch import Sketch
from game.core.words import tr
from game.ui import widgets
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.widgets import Action


class Adviser:
    def __init__(self, app: App, sketch: Sketch) -> None:
        self._app = app
        self._sketch = sketch
        self._asked: object = None
        self.job: Job[Any] = Job()

    def update(self) -> bool:
        """Whether there is something new to show."""
        job = self.job
        if job.is_running and self._asked != self._task():
            self.stop()
            self._app.notify(tr("The challenge has changed, so the bot has stopped trying it."))
            return True
        if not job.poll():
            return False
        if job.problem:
            self._app.notify(job.problem)
        elif job.result:
            gold, silver, bronze = job.result
            self._sketch.change(gold=gold, silver=silver, limit=bronze)
            words = tr(
                "The bot suggests {gold} for gold, {silver} for silver and {bronze} for bronze.",
                gold=gold,
                silver=silver,
                bronze=bronze,
            )
            self._app.notify(words, is_good=True)
        return True

    def stop(self) -> None:
        self.job.cancel(tidily=False)

    def draw(self, canvas: Canvas, row: FRect, challenge: Challenge | None, fault: str) -> None:
        if self.job.is_running:
            widgets.progress_bar(canvas, row.move_to(width=row.width - 124), self.job.share)
            widgets.button(canvas, row.move_to(width=112, right=row.right), Action(tr("Cancel"), self.stop))
            return
        tip = tr("The bot plays it again and again: with an expert's hand, a fair one and a novice's.")
        ask = partial(self._ask, challenge) if challenge else None
        widgets.button(canvas, row, Action(tr("Suggest medals"), ask, fault or tip))

    def _ask(self, challenge: Challenge) -> None:
        from game.bots.medals import suggest_medals

        self._asked = self._task()
        self.job.begin(partial(suggest_medals, challenge))
        if self.job.problem:
            self._app.notify(self.job.problem)

    def _task(self) -> object:
        """All that the bot's tries depend on."""
        file, layout = self._sketch.design
        return layout, file.options, file.opponents, file.measure, file.goal
