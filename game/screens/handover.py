"""Passing one mouse between people who have secrets from each other."""

from functools import partial
from typing import Any

from pygame import Vector2

from game.core.steps import Move
from game.core.story import Story, only_person
from game.core.words import tr
from game.screens.frame import Frame
from game.ui.canvas import Canvas
from game.ui.curtain import Curtain, draw_curtain
from game.ui.table_view import Moment


class Handover:
    """While one person has their cards on show, the others look away. They are called back for what concerns all."""

    def __init__(self, frame: Frame) -> None:
        self._frame = frame
        self._story: Story[Any] = frame.story
        self._is_shared = only_person(frame.story.setup) is None
        self._others_look_away = False
        self.is_calling_back = False  # the next step waits until everybody is looking

    def waiting_seat(self, seat: int | None, moment: Moment) -> int | None:
        """The person who is to move, while they have yet to take the mouse."""
        if seat is None or seat == self._story.seat or not self._story.setup.seats[seat].is_person:
            return None
        return seat if self._frame.view.has_secrets(moment) else None

    def follow_turn(self, seat: int | None, moment: Moment) -> bool:
        """Put a person's cards away once their turn is over. Says whether anything has changed."""
        if not self._is_shared:
            return False
        eyes = self._story.seat if self._story.seat == seat else None
        if seat is not None and self._story.setup.seats[seat].is_person:
            eyes = eyes if self._frame.view.has_secrets(moment) else seat
        has_changed = eyes != self._story.seat
        self._story.seat = eyes
        return has_changed

    def note(self, number: int) -> None:
        """Call with each new step, before it is shown."""
        step = self._story.step(number)
        is_open_move = not self._story.setup.seats[step.seat].is_here and not step.move.is_secret
        if self._others_look_away and (is_open_move or self._frame.view.script(number).is_showdown):
            self.is_calling_back = True
            self._story.seat = None

    def pointer_rest(self, move: Move) -> Vector2 | None:
        """Where the pointer should go, if the place of the click would tell the others what the move was."""
        if self._is_shared and move.is_secret:
            return Vector2(self._frame.camera.viewport.center) - (0, 150)
        return None

    def draw(self, canvas: Canvas, waiting: int | None) -> None:
        table = self._frame.camera.viewport
        if self.is_calling_back:
            curtain = Curtain(tr("Everybody may look again"), tr("No hand is on show now."), tr("Go on"))
            draw_curtain(canvas, table, curtain, None, self._go_on)
        elif waiting is not None:
            heading = tr("Pass the mouse to {name}", name=self._story.names[waiting])
            curtain = Curtain(heading, tr("Everybody else, look away."), tr("Show my cards"))
            emblem = partial(self._frame.look.emblem, self._story.setup.seats[waiting].side)
            draw_curtain(canvas, table, curtain, emblem, partial(self._lift, waiting))

    def _lift(self, seat: int) -> None:
        self._story.seat = seat
        self._others_look_away = True

    def _go_on(self) -> None:
        self.is_calling_back = False
        self._others_look_away = False
