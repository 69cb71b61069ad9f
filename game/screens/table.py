"""Live play: shows each step of a driver's story, and puts its decisions to the people at this screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.core.setups import final_winners
from game.core.steps import Move, Result
from game.core.story import only_person
from game.core.words import Message, tr
from game.drivers.driver import Decision, Driver
from game.screens.button_bar import draw_buttons
from game.screens.card_sheets import reading_actions
from game.screens.coach import Coach
from game.screens.frame import Frame, draw_prompt
from game.screens.handover import Handover
from game.screens.note import Note
from game.screens.pause import Pause, match_choices
from game.screens.question import Question, Wording
from game.screens.result import ResultDialog
from game.screens.scorekeeper import Scorekeeper
from game.screens.shell import Shell
from game.screens.show import Show
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.controls import Controls, Offer, Prompt
from game.ui.inputs import LEFT, Input, Key, Press
from game.ui.lesson import place_in_lessons
from game.ui.scene import Scene
from game.ui.spots import PRESSING_KEYS
from game.ui.table_view import Moment
from game.ui.widgets import Action

COMPLAINT_TIME = 5.0  # s
RESULT_DELAY = 0.6  # s
UNDO = (Key("ctrl+z"),)
REDO = (Key("ctrl+y"), Key("ctrl+z", shift=True))
RESTART_TURN = (Key("ctrl+r"),)


class Table(Scene):
    largest_size = theme.LARGEST_SIZE
    uses_arrows = True
    is_local = True  # so it is this window that deals a series' next game, and that shows a bot thinking

    def __init__(self, shell: Shell, driver: Driver[Any]) -> None:
        self._shell = shell
        self._is_companion = driver.story.title.accompanies(driver.story.setup)
        self._story = driver.story
        self.driver = driver
        self.frame = Frame(self._story)
        self.frame.beside = self._draw_beside
        self.show = Show(driver, self.frame.view, shell.app.speaker)
        self.playback = self.show.playback
        self.handover = Handover(self.frame)
        self.coach = self._find_coach()
        self.scorekeeper = Scorekeeper(shell, self._story, deals_series=self.is_local)
        self.controls: Controls | None = None
        self.example: Move | None = None  # the coach's
        self._decision: Decision[Any] | None = None  # which the controls are for
        self._submitted: Decision[Any] | None = None  # and the last that was answered here
        self._curtained: Decision[Any] | None = None  # the last for which the curtain went up
        self._sequel: Move | None = None  # which is to follow that answer at once
        self._known = len(self._story)  # the steps that have been taken note of
        self._is_redoing = False
        self._waited = 0.0
        self._complaint = ""
        self._complaint_left = 0.0
        self._has_shown_result = False

    @property
    def behind_curtain(self) -> int | None:
        """The person who is to move, while they have yet to take the mouse."""
        is_kept_up = self._curtained in self.driver.decisions  # a bot's secret move does not drop it
        if not (self.playback.is_at_end or is_kept_up):
            return None
        return self.handover.waiting_seat(self._due_seat, self.playback.moment)

    @property
    def is_held(self) -> bool:
        return self.coach is not None and self.coach.holds_the_table

    def close(self) -> None:
        self.driver.close()
        self.scorekeeper.keep_shots()

    def update(self, seconds: float) -> bool:
        was_complaining = self._complaint_left > 0
        self._complaint_left = max(0.0, self._complaint_left - seconds)
        was_thinking = self.driver.is_thinking
        if self.behind_curtain is not None:
            self._curtained = self.driver.decisions[0]
        is_ready = self.show.is_over and not (self.handover.is_calling_back or self.is_held)
        self.driver.poll(is_ready=is_ready)
        self._catch_up()
        if self.handover.is_calling_back:
            return False
        if not self.show.is_over:
            speed = self._shell.settings.values.animation_speed
            self.show.advance(seconds * speed, is_calm=self._shell.app.display.is_calm)
            self._waited = 0.0
            return True
        self._waited += seconds
        if self.is_held:
            return False
        if self.handover.follow_turn(self._due_seat, self.playback.moment):
            return True
        if self._story.result:
            return self._conclude()
        if self.controls is None and self.driver.decisions and self.behind_curtain is None:
            self._offer(self.driver.decisions[0])
            return True
        shows_dots = self.is_local and self._due_seat is None
        return was_thinking or shows_dots or (was_complaining and not self._complaint_left)

    def rest(self, canvas: Canvas) -> None:
        self.frame.draw_ahead(canvas)

    def handle(self, action: Input) -> None:
        guard = self._shell.app.guard
        is_click = isinstance(action, Press) and action.button == LEFT
        is_stray = isinstance(action, Press) and action.is_stray
        is_pressing = is_click or (isinstance(action, Key) and action.name in PRESSING_KEYS)
        if isinstance(action, Press | Key):
            self._complaint_left = 0.0
        if self.frame.side_panel.log.handle(action) or self._take_shortcut(action):
            return
        seat = self._due_seat
        if is_click and not is_stray and seat is not None and self.show.is_nearly_back_with(seat):
            self.show.skip()
            self.update(0.0)
        elif is_pressing and self._is_watching:
            guard.note_hurry()
            if not self.show.is_over:
                self.show.skip()
                return
        if self.controls and not is_stray and self.controls.handle(action):
            if is_pressing:
                guard.note_action()
        elif action == Key("escape"):
            self._pause()
        else:
            self.frame.camera.handle(action)
        if self.controls and self.driver.hint and self.controls.strays_from(self.driver.hint.move):
            self.driver.hint = None

    def draw(self, canvas: Canvas) -> None:
        controls = self.controls
        moment = self.playback.moment
        waiting = self.behind_curtain
        encore = self.show.encore
        if controls:
            controls.attend(canvas)
        explain = waiting is None and not (controls and controls.is_busy)
        bar = self.frame.draw(canvas, moment, self._header(moment), explain=explain, has_table=not encore)
        table = self.frame.camera.viewport
        if encore:
            encore.draw(canvas, table)
            canvas.round_off(table, theme.GROUND, 16)
        buttons = draw_buttons(canvas, bar, self._tools(), self._actions(), self.frame.look.button_width)
        room = FRect(bar.topleft, (buttons - bar.left - 16, bar.height))
        if self._complaint_left:
            draw_prompt(canvas, room, Prompt(self._prompt().words, self._complaint), theme.DANGER)
        else:
            draw_prompt(canvas, room, self._prompt())
        if controls:
            controls.draw(canvas, self.driver.hint.move if self.driver.hint else self.example)
        else:
            self.handover.draw(canvas, waiting)
        if self._shell.matches.problem and not self.driver.is_saved:
            widgets.pill(canvas, tr("Not saved"), table.topright, theme.DANGER, table, theme.SMALL_STRONG)

    def _header(self, moment: Moment) -> list[Action]:
        return [
            *([] if self._is_companion else [self._hint_action()]),
            *reading_actions(self._shell, self.frame, moment),
            Action(tr("Menu"), self._pause),
        ]

    def _ghost_move(self) -> Move | None:
        return None

    @property
    def _due_seat(self) -> int | None:
        return next((decision.seat for decision in self.driver.decisions), None)

    @property
    def _is_watching(self) -> bool:
        is_curtained = self.handover.is_calling_back or self.behind_curtain is not None
        return self.controls is None and not is_curtained

    @property
    def _player(self) -> int | None:
        """Whom Undo and resigning are for."""
        if self._story.result:
            return None
        return self._decision.seat if self._decision else only_person(self._story.setup)

    def _find_coach(self) -> Coach | None:
        place = place_in_lessons(self._story.setup.scenario)
        if place is None or place[0] >= self.frame.look.lesson_count:
            return None
        lesson, idea = place
        teach = partial(self._shell.teach, self._story.title, lesson)
        return Coach(self.driver, self.frame.look.lesson(lesson), idea, teach)

    def _catch_up(self) -> None:
        """With whatever the driver has done since it was last looked at."""
        if self._decision not in self.driver.decisions or self.is_held:
            self._withdraw_offer()
        known, self._known = self._known, len(self._story)
        self._keep_score(known)
        if self._known < known or (self._is_redoing and self._known > known):
            self._is_redoing = False
            self.show.jump_to_end()
            return
        for step in map(self._story.step, range(known + 1, self._known + 1)):
            self.handover.note(step.number)
            if self._has_seen_pull(step.number):
                is_next = self.playback.moment == (step.number - 1, None)
                if is_next and not self.handover.is_calling_back:
                    self.playback.begin(step.number, self.frame.view.script(step.number).lead_in)
            elif self.controls is None:
                self.frame.camera.reset()  # so that the move cannot happen out of sight

    def _has_seen_pull(self, step: int) -> bool:
        """Whether the gesture that made this step need not be shown again."""
        return self._submitted is not None and self._submitted.step == step

    def _keep_score(self, known: int) -> None:
        if self.driver.hint:
            self.scorekeeper.note_hint()
        if self._known < known:
            self.scorekeeper.note_undo()
        if not self._is_redoing:
            for number in range(known + 1, self._known + 1):
                self.scorekeeper.note_step(number)
        self.scorekeeper.settle()

    def _withdraw_offer(self) -> None:
        self.controls = None
        self.example = None
        self._decision = None

    def _offer(self, decision: Decision[Any]) -> None:
        offer = Offer(
            seat=decision.seat,
            observation=decision.observation,
            moves=decision.moves,
            refusal=decision.refusal,
            play=partial(self._ask_and_play, decision),
            play_both=partial(self._ask_and_play, decision),
            complain=self._complain,
            wishes_aim_assist=lambda: self._shell.settings.values.aim_assist,
            ghost=self._ghost_move(),
        )
        self._decision = decision
        self.controls = self.frame.look.controls(self.frame.view, self.frame.camera, offer)
        self.example = self.coach.example(decision) if self.coach else None
        last = self._submitted
        sequel = self._sequel
        self._submitted = None
        self._sequel = None
        if not (last and last.seat == decision.seat and last.step + 1 == decision.step):
            self._shell.app.guard.note_new_choice()
        elif sequel:
            self._ask_and_play(decision, sequel)

    def _ask_and_play(self, decision: Decision[Any], move: Move, sequel: Move | None = None) -> None:
        if reason := decision.refusal(move):
            self._complain(reason)
        elif loss := self.controls and self.controls.overlooked(move):
            if loss.is_risk:
                wording = Wording(tr("Make this move?"), loss.words, tr("Keep playing"), tr("Make it anyway"))
            elif loss.ends_turn:
                wording = Wording(tr("End your turn?"), loss.words, tr("Keep playing"), tr("End it anyway"))
            else:
                wording = Wording(tr("Skip this?"), loss.words, tr("Keep playing"), tr("Skip it anyway"))
            self._shell.app.push(
                Question(self._shell.app, wording, partial(self._play, decision, move, sequel))
            )
        else:
            self._play(decision, move, sequel)

    def _play(self, decision: Decision[Any], move: Move, sequel: Move | None) -> None:
        self._sequel = sequel
        self._submitted = decision
        self._complaint_left = 0.0
        self._shell.app.guard.note_action()
        if rest := self.handover.pointer_rest(move):
            self._shell.app.move_pointer(rest)
        self._ask_driver(partial(self.driver.submit, decision, move))

    def _ask_driver(self, request: Callable[[], object]) -> None:
        request()
        self._catch_up()

    def _redo(self) -> None:
        self._is_redoing = True
        self._ask_driver(self.driver.redo)

    def _complain(self, reason: Message) -> None:
        self._complaint = self.frame.look.say(reason)
        self._complaint_left = COMPLAINT_TIME
        self._shell.app.speaker.play("refuse")

    def _draw_beside(self, canvas: Canvas, area: FRect, moment: Moment) -> None:
        draw_panel = partial(self.frame.side_panel.draw, canvas, moment=moment)
        if note := self._note():
            note.draw_under(canvas, area, draw_panel)
        else:
            draw_panel(area)

    def _note(self) -> Note | None:
        if self.controls and self.driver.hint:
            return Note(tr("Hint"), self.frame.look.say(self.driver.hint.reason))
        return self.coach.note(is_settled=self.show.is_over) if self.coach else None

    def _prompt(self) -> Prompt:
        if self.controls and self._decision:
            words, detail = self.controls.prompt()
            is_shared = only_person(self._story.setup) is None
            return Prompt(
                f"{self._story.names[self._decision.seat]}  ·  {words}" if is_shared else words, detail
            )
        if self.show.encore:
            return Prompt(
                tr("Once more: {shot}", shot=self.show.encore.mark.words), tr("Click to skip ahead.")
            )
        if self.handover.is_calling_back:
            return Prompt(tr("Waiting for everybody"))
        if self.is_held and self.show.is_over:
            return Prompt(tr("Go on with the card at the right."))
        words, _ = self.frame.status(self.playback.moment)
        if not self.playback.is_at_end:
            return Prompt(words, tr("Click to skip ahead."))
        if self.behind_curtain is not None:
            return Prompt(words, tr("Their cards stay hidden until they have the mouse."))
        return self._waiting_prompt()

    def _waiting_prompt(self) -> Prompt:
        words, detail = self.frame.status(self.playback.moment)
        return Prompt(words, detail or tr("Thinking") + " ." * (1 + int(self._waited * 3) % 3))

    def _take_shortcut(self, action: Input) -> bool:
        for keys, command in (
            (UNDO, self._undo_action),
            (REDO, self._redo_action),
            (RESTART_TURN, self._restart_action),
        ):
            if action in keys:
                if run := command().run:
                    run()
                return True
        return False

    def _undo_action(self) -> Action:
        seat = self._player
        undo = None
        if seat is not None and self.show.is_over and self.driver.can_undo(seat):
            undo = partial(self._ask_driver, partial(self.driver.undo, seat))
        about = tr("Ctrl+Z takes back your last move, as long as it has shown nothing new.")
        return Action(
            tr("Undo"),
            undo,
            tr("Ctrl+Z") if self._story.setup.practice or self._is_companion else about,
            icon="undo",
            repeat="steady",
        )

    def _redo_action(self) -> Action:
        redo = self._redo if self.show.is_over and self.driver.can_redo() else None
        return Action(
            tr("Redo"),
            redo,
            tr("Ctrl+Y makes a move that you took back once more."),
            icon="redo",
            repeat="steady",
        )

    def _restart_action(self) -> Action:
        seat = self._player
        restart = None
        if seat is not None and self.driver.can_restart_turn(seat):
            restart = partial(self._ask_driver, partial(self.driver.restart_turn, seat))
        return Action(tr("Start the turn again"), restart, tr("Ctrl+R goes back as far as Undo would."))

    def _tools(self) -> list[Action]:
        rewind = None
        if self.show.is_over and (self.controls or self._story.result) and (first := self.show.last_turn()):
            rewind = partial(self._rewind, first)
        again = Action(tr("Watch again"), rewind, tr("Show the last moves once more."), icon="again")
        return [self._clearing(action) for action in (self._undo_action(), self._redo_action(), again)]

    def _actions(self) -> list[Action]:
        if self._story.result and self.show.is_over and not self.is_held:
            return [Action(tr("Result"), self._show_result, primary=True, is_default=True)]
        return [self._clearing(action) for action in (self.controls.actions() if self.controls else ())]

    def _clearing(self, action: Action) -> Action:
        """What the button has to say must not lie under an earlier complaint."""

        def press(run: Callable[[], object]) -> None:
            self._complaint_left = 0.0
            run()

        return replace(action, run=action.run and partial(press, action.run))

    def _hint_action(self) -> Action:
        if self._decision is None:
            return Action(tr("Hint"), None, tr("You can ask for a hint when it is your move."))
        ask = None if self.driver.has_asked_for_hint else partial(self.driver.ask_for_hint, self._decision)
        return Action(tr("Hint"), ask, tr("What would the computer do, and why?"))

    def _rewind(self, step: int) -> None:
        self._withdraw_offer()
        self.playback.begin(step)

    def _conclude(self) -> bool:
        result = self._story.result
        if self._has_shown_result or result is None:
            return False
        if self._waited >= RESULT_DELAY:
            people = {seat for seat, one in enumerate(self._story.setup.seats) if one.is_here}
            has_lost = people and people.isdisjoint(final_winners(self._story.setup, result))
            self._shell.app.speaker.play("lose" if has_lost else "win")
            self._show_result()
        return True

    def _show_result(self) -> None:
        self._has_shown_result = True
        if result := self._story.result:
            self._shell.app.push(self._result_dialog(result))

    def _result_dialog(self, result: Result) -> Scene:
        return ResultDialog(self._shell, self.driver, self.frame, result, self.scorekeeper)

    def _pause(self) -> None:
        choices = match_choices(self._shell, self._story, self._restart_action(), self._resigning())
        self._shell.app.push(Pause(self._shell, self.driver, choices))

    def _resigning(self) -> Callable[[], object] | None:
        seat = self._player
        if seat is None or len(self._story.setup.seats) == 1:
            return None
        return partial(self._ask_driver, partial(self.driver.resign, seat))
