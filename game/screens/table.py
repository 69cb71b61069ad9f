"""Live play: shows each step, then waits for a person's controls or for the bot process."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.bots.thinking import hint_for, question_for
from game.bots.worker import Worker
from game.core.match import Match, Refused
from game.core.steps import Move
from game.core.story import Story, only_person
from game.core.title import Ranked
from game.core.words import Message, tr
from game.screens.button_bar import draw_buttons
from game.screens.coach import Coach
from game.screens.encore import Encore, best_shot, earns_encore
from game.screens.frame import Frame, draw_prompt
from game.screens.handover import Handover
from game.screens.pause import Pause
from game.screens.question import Question, Wording
from game.screens.result import ResultDialog
from game.screens.shell import Shell
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.inputs import LEFT, Input, Key, Press
from game.ui.lesson import Lesson
from game.ui.playback import Playback
from game.ui.scene import Scene
from game.ui.spots import PRESSING_KEYS
from game.ui.table_view import Controls, ListsBeside, Moment, Offer, Prompt
from game.ui.widgets import Action

COMPLAINT_TIME = 5.0  # s
RESULT_DELAY = 0.6  # s
ENCORE_DELAY = 0.8  # s after the landing
BRISK = 0.5  # s


class Table(Scene):
    uses_arrows = True

    def __init__(self, shell: Shell, match: Match[Any], lesson: Lesson | None = None) -> None:
        self._shell, self.match = shell, match
        self._story = Story(match.replay, only_person(match.setup))
        self.frame = Frame(self._story)
        self.playback = Playback(self.frame.view, self._story, shell.app.speaker, len(self._story))
        self.controls: Controls | None = None
        self.coach = Coach(match, lesson) if lesson else None
        self.frame.beside = self._draw_beside
        self.handover = Handover(self.frame)
        self.encore: Encore | None = None
        self._encored = len(self._story)  # the last step that has had its chance of one
        self.worker = Worker()
        self.hint: Ranked | None = None
        self._asked: int | None = None  # the step that the bot is thinking about
        self._waited = 0.0
        self._complaint, self._complaint_left = "", 0.0
        self._goes_straight_on = False  # from a move that was just made here to the same person's next
        self._has_shown_result = False
        if not all(seat.is_person for seat in match.setup.seats):
            self.worker.start()
        shell.saving.take(match)

    @property
    def behind_curtain(self) -> int | None:
        """The person who is to move, while they have yet to take the mouse."""
        if not self.playback.is_at_end:
            return None
        return self.handover.waiting_seat(self.match.to_move, self.playback.moment)

    def close(self) -> None:
        self.worker.stop()
        self._shell.saving.leave(self.match)

    def update(self, seconds: float) -> bool:
        self._complaint_left, was_complaining = (
            max(0.0, self._complaint_left - seconds),
            self._complaint_left > 0,
        )
        seat = self.match.to_move
        is_bots_turn = seat is not None and not self.match.setup.seats[seat].is_person
        if is_bots_turn and self._asked != self.match.next_step:  # it thinks while the last step is shown
            self._asked = self.match.next_step
            self.worker.ask(question_for(self.match))
        if self.handover.is_calling_back:
            return False
        if self.encore or not self.playback.is_at_end:
            self._show(seconds * self._shell.settings.values.animation_speed)
            self._waited = 0.0
            return True
        self._waited += seconds
        if self.handover.follow_turn(seat, self.playback.moment):
            return True
        if seat is None:
            return self._conclude()
        if is_bots_turn:
            if self._asked is not None and (best := self.worker.answer()):
                if step := self.match.play(best.move, self._asked):
                    self.handover.note(step)
                self.frame.camera.reset()  # so that its move cannot happen out of sight
            return True
        if self.behind_curtain is not None:
            return False
        if self.controls is None:
            self._offer(seat)
            return True
        if self.worker.is_asked:
            self.hint = self.worker.answer()
            return True
        return was_complaining and not self._complaint_left

    def _show(self, seconds: float) -> None:
        if self.encore:
            self.encore.advance(seconds)
            self.encore = None if self.encore.is_over else self.encore
            return
        self.playback.advance(seconds)
        step, time = self.playback.moment
        if step <= self._encored or self._shell.app.taste.is_calm:
            return
        is_last = step == len(self._story) and self._story.result is not None
        mark = earns_encore(self.frame.view, step, is_last=is_last)
        if mark and (time is None or time >= mark.time + ENCORE_DELAY):
            self._encored = step
            self.encore = Encore(self.frame.view, step, mark, self._shell.app.speaker)

    def _has_aim_assist(self, seat: int) -> bool:
        return self.match.setup.seats[seat].aim_assist and (self.coach is None or self.coach.allows_assist)

    def handle(self, action: Input) -> None:
        guard = self._shell.app.guard
        is_click = isinstance(action, Press) and action.button == LEFT
        is_stray = isinstance(action, Press) and action.is_stray
        if isinstance(action, Press):
            self._complaint_left = 0.0
        if is_click and not is_stray and self._is_nearly_back_with_mover():
            self.playback.finish_step()
            self.update(0.0)
        elif (is_click or (isinstance(action, Key) and action.name in PRESSING_KEYS)) and self._is_watching:
            guard.note_hurry()
            if self.encore:
                self.encore = None
                return
            if not self.playback.is_at_end:
                self.playback.finish_step()
                return
        if self.controls and not is_stray and self.controls.handle(action):
            if is_click:
                guard.note_action()
        elif action == Key("escape"):
            self._pause()
        else:
            self.frame.camera.handle(action)

    @property
    def _is_watching(self) -> bool:
        is_curtained = self.handover.is_calling_back or self.behind_curtain is not None
        return self.controls is None and not is_curtained

    def draw(self, canvas: Canvas) -> None:
        controls, moment, waiting = self.controls, self.playback.moment, self.behind_curtain
        header = [
            self._hint_action(),
            *self.frame.reading(self._shell, moment),
            Action(tr("Menu"), self._pause),
        ]
        bar = self.frame.draw(
            canvas,
            moment,
            header,
            explain=waiting is None and not (controls and controls.is_dragging),
            has_table=not self.encore,
        )
        if self.encore:
            self.encore.draw(canvas, self.frame.camera.viewport)
            canvas.round_off(self.frame.camera.viewport, theme.GROUND, 16)
        buttons = draw_buttons(canvas, bar, self._tools(), self._actions(), self.frame.look.button_width)
        room = FRect(bar.topleft, (buttons - bar.left - 16, bar.height))
        if self._complaint_left:
            draw_prompt(canvas, room, Prompt(self._prompt().words, self._complaint), theme.DANGER)
        elif self.hint:
            words = tr("Hint: {reason}", reason=self.frame.look.say(self.hint.reason))
            draw_prompt(canvas, room, Prompt(self._prompt().words, words), theme.GOOD)
        else:
            draw_prompt(canvas, room, self._prompt())
        if controls:
            advised = self.coach.suggestion if self.coach else None
            controls.draw(canvas, self.hint.move if self.hint else advised)
        else:
            self.handover.draw(canvas, waiting)
        if self.match.saving_problem:
            table = self.frame.camera.viewport
            widgets.pill(canvas, tr("Not saved"), table.topright, theme.DANGER, table, theme.SMALL_STRONG)

    def _draw_beside(self, canvas: Canvas, area: FRect, moment: Moment) -> None:
        coach = self.coach if self.controls and self.coach and self.coach.idea else None
        taken = coach.room_needed(canvas, area) + theme.GRID if coach else 0
        self.frame.side_panel.draw(canvas, area.move_to(height=area.height - taken), moment)
        if coach:
            coach.draw(canvas, area)

    def _is_nearly_back_with_mover(self) -> bool:
        """A person who goes on quickly after a small move of their own should not lose a click to its animation."""
        step, time = self.playback.moment
        if (
            self.encore
            or time is None
            or step != len(self._story)
            or self.frame.view.script(step).duration - time > BRISK
        ):
            return False
        last = self._story.step(step)
        is_own = last.seat == self.match.to_move and self.match.setup.seats[last.seat].is_person
        return is_own and not any(event.reveals for event in last.events)

    def _prompt(self) -> Prompt:
        seat = self.match.to_move
        if self.controls and seat is not None:
            words, detail = self.controls.prompt()
            is_shared = only_person(self.match.setup) is None
            return Prompt(f"{self._story.names[seat]}  ·  {words}" if is_shared else words, detail)
        if self.encore:
            return Prompt(tr("Once more: {shot}", shot=self.encore.mark.words), tr("Click to skip ahead."))
        if self.handover.is_calling_back:
            return Prompt(tr("Waiting for everybody"))
        words, detail = self.frame.status(self.playback.moment)
        if not self.playback.is_at_end:
            return Prompt(words, tr("Click to skip ahead."))
        if self.behind_curtain is not None:
            return Prompt(words, tr("Their cards stay hidden until they have the mouse."))
        return Prompt(words, detail or tr("Thinking") + " ." * (1 + int(self._waited * 3) % 3))

    def _tools(self) -> list[Action]:
        undo = None
        rewind = None
        is_over = self.match.replay.result is not None
        if self.playback.is_at_end and not self.encore:
            seat = self.match.to_move if self.controls else only_person(self.match.setup)
            if seat is not None and not is_over and self.match.can_undo(seat):
                undo = partial(self._press, partial(self._undo, seat))
            if (self.controls or is_over) and (first := self._last_turn()):
                rewind = partial(self._press, partial(self._rewind, first))
        about_undo = tr("Take back your last move, as long as it has shown nothing new.")
        return [
            Action(
                tr("Undo"), undo, "" if self.match.setup.practice else about_undo, icon="undo", pace="steady"
            ),
            Action(tr("Watch again"), rewind, tr("Show the last moves once more."), icon="again"),
        ]

    def _actions(self) -> list[Action]:
        if self.match.replay.result and self.playback.is_at_end and not self.encore:
            return [Action(tr("Result"), self._show_result, primary=True)]
        actions = self.controls.actions() if self.controls else ()
        return [replace(action, run=action.run and partial(self._press, action.run)) for action in actions]

    def _press(self, run: Callable[[], object]) -> None:
        """What the button has to say must not lie under an earlier complaint."""
        self._complaint_left = 0.0
        run()

    def _hint_action(self) -> Action:
        if self.controls is None:
            return Action(tr("Hint"), None, tr("You can ask for a hint when it is your move."))
        ask = None if self.worker.is_asked or self.hint else lambda: self.worker.ask(hint_for(self.match))
        return Action(tr("Hint"), ask, tr("What would the computer do, and why?"))

    def _withdraw_offer(self) -> None:
        """Whatever was being thought about is for a moment that has passed."""
        self.worker.forget()
        self.controls = self.hint = self._asked = None

    def _offer(self, seat: int) -> None:
        match, step = self.match, self.match.next_step
        offer = Offer(
            seat=seat,
            observation=match.observe(seat),
            moves=match.moves(),
            refusal=match.refusal,
            play=lambda move: self._ask_and_play(move, step),
            complain=self._complain,
            aim_assist=partial(self._has_aim_assist, seat),
            wishes_aim_assist=lambda: self._shell.settings.values.aim_assist,
        )
        self.controls = self.frame.look.controls(self.frame.view, self.frame.camera, offer)
        if not self._goes_straight_on:
            self._shell.app.guard.note_new_choice()
        self._goes_straight_on = False
        if self.coach:
            self.coach.look_at_table()

    def _ask_and_play(self, move: Move, number: int) -> None:
        loss = self.controls.overlooked(move) if self.controls else None
        if loss is None or self.match.refusal(move):
            self._play(move, number)
            return
        if loss.ends_turn:
            wording = Wording(tr("End your turn?"), loss.words, tr("Keep playing"), tr("End it anyway"))
        else:
            wording = Wording(tr("Skip this?"), loss.words, tr("Keep playing"), tr("Skip it anyway"))
        self._shell.app.push(Question(self._shell.app, wording, partial(self._play, move, number)))

    def _play(self, move: Move, number: int) -> None:
        try:
            step = self.match.play(move, number)
        except Refused as refused:
            self._complain(refused.reason)
            return
        if step is None:
            return
        if self.coach:
            self.coach.note(move)
        self._withdraw_offer()
        self._complaint_left = 0.0
        self._goes_straight_on = self.match.to_move == step.seat
        self._shell.app.guard.note_action()
        if rest := self.handover.pointer_rest(step):
            self._shell.app.move_pointer(rest)
        self.handover.note(step)
        if not self.handover.is_calling_back:
            self.playback.begin(number, self.frame.view.script(number).lead_in)

    def _complain(self, reason: Message) -> None:
        self._complaint, self._complaint_left = self.frame.look.say(reason), COMPLAINT_TIME
        self._shell.app.speaker.play("refuse")

    def _undo(self, seat: int) -> None:
        self._withdraw_offer()
        self.match.undo(seat)
        self.playback.moment = Moment(len(self._story))
        self._encored = len(self._story)

    def _last_turn(self) -> int | None:
        """The first of the latest moves that one seat made in a row; for a seat that is alone, its last."""
        story, first = self._story, len(self._story)
        if not first:
            return None
        while first > 1 and len(story.names) > 1 and story.step(first - 1).seat == story.step(first).seat:
            first -= 1
        return first if self.frame.view.script(len(story)).duration else None

    def _rewind(self, step: int) -> None:
        self._withdraw_offer()
        self.playback.begin(step)

    def _conclude(self) -> bool:
        result = self.match.replay.result
        if self._has_shown_result or result is None:
            return False
        if self._waited >= RESULT_DELAY:
            seats = self.match.setup.seats
            has_lost = any(seat.is_person for seat in seats) and not any(
                seats[one].is_person for one in result.winners
            )
            self._shell.app.speaker.play("lose" if has_lost else "win")
            self._show_result()
        return True

    def _show_result(self) -> None:
        self._has_shown_result = True
        if result := self.match.replay.result:
            view, is_solo = self.frame.view, any(seat.is_automa for seat in self.match.setup.seats)
            goals = (
                view.checklists(self.playback.moment)[:1] if is_solo and isinstance(view, ListsBeside) else ()
            )
            self._shell.app.push(
                ResultDialog(self._shell, self.match.replay, result, goals, self._best_shot())
            )

    def _best_shot(self) -> Encore | None:
        view = self.frame.view
        best = best_shot(view, len(self._story)) if self.frame.look.has_low_view else None
        return Encore(view, *best, self._shell.app.speaker) if best else None

    def _pause(self) -> None:
        self._shell.app.push(Pause(self._shell, self.match))
