"""Watching a replay. No rule and no physics is run, unless the player asks for an analysis or plays on."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.bots.analysis import Mistake
from game.core.story import Story, only_person
from game.core.words import tr
from game.drivers.driver import Recording
from game.screens import places
from game.screens.card_sheets import reading_actions
from game.screens.frame import Frame, draw_prompt
from game.screens.shell import Shell
from game.screens.still import Sight
from game.screens.watching.analysis_panel import AnalysisPanel, Coaching
from game.screens.watching.demonstration import Demonstration
from game.screens.watching.transport import Transport
from game.ui import sprites, theme
from game.ui.canvas import Canvas
from game.ui.chooser import Option, draw_chooser
from game.ui.controls import Controls, Offer, Prompt
from game.ui.dice import PITCH
from game.ui.inputs import Input, Key, Press
from game.ui.reel import Shot
from game.ui.scene import Scene
from game.ui.widgets import Action

CAPTION = 2 * PITCH + 200  # points at the left of the bar, for the dice and the words


class Viewer(Scene):
    largest_size = theme.LARGEST_SIZE
    uses_arrows = True
    uses_signs = True

    def __init__(self, shell: Shell, recording: Recording[Any]) -> None:
        self._shell = shell
        self._recording = recording
        self._history = history = recording.history
        if recording.was_cut:
            shell.app.notify(tr("This replay was cut short. It plays as far as it goes."))
        self.sight = Sight(only_person(history.setup))
        self.frame = Frame(Story(history, self.sight.seat))
        self.transport = Transport(self.frame, shell.app.speaker)
        self.playback = self.transport.playback
        self.frame.side_panel.log.jump = self.transport.jump
        self.analysis: AnalysisPanel | None = None
        self._is_analysing = self._has_menu = False
        self._advice: tuple[Mistake, Controls] | None = None

    def close(self) -> None:
        if self.analysis:
            self.analysis.job.cancel()

    def update(self, seconds: float) -> bool:
        has_news = bool(self.analysis and self.analysis.job.poll())
        self.transport.is_calm = self._shell.app.display.is_calm
        return self.transport.update(seconds) or has_news

    def rest(self, canvas: Canvas) -> None:
        self.frame.draw_ahead(canvas)

    def handle(self, action: Input) -> None:
        keys = self.transport.keys()
        if not self._is_analysing and self.frame.side_panel.log.handle(action):
            return
        if self._has_menu and (isinstance(action, Press) or action == Key("escape")):
            self._has_menu = False
        elif action == Key("escape"):
            self._shell.go(places.Library())
        elif action == Key("c") and self.frame.look.has_low_view:
            self.sight = self.sight._replace(is_low=not self.sight.is_low)
        elif isinstance(action, Key) and action.name in keys:
            keys[action.name]()
        else:
            self.frame.camera.handle(action)

    def draw(self, canvas: Canvas) -> None:
        frame, moment = self.frame, self.playback.moment
        if self._advice and moment != (self._advice[0].step - 1, None):
            self._advice = None
        if self.analysis:
            self.analysis.shown = self._advice[0] if self._advice else None
        (Sight(self._advice[0].seat) if self._advice else self.sight).apply(frame, moment)
        frame.beside = self.analysis.draw if self.analysis and self._is_analysing else frame.side_panel.draw
        if not self.transport.is_showing_highlights:
            frame.camera.is_low = self.sight.is_low and not self._advice
        frame.has_arrows = not self.transport.is_showing_highlights
        bar = frame.draw(canvas, moment, self._header(), explain=not self._has_menu)
        left = frame.camera.viewport.left + CAPTION  # the buttons stay put, with or without dice
        count = tr("Move {number} of {all}", number=moment.step, all=len(frame.story))
        draw_prompt(canvas, bar.move_to(width=left - bar.left - 8), Prompt(frame.status(moment).words, count))
        self.transport.draw(canvas, FRect(left, bar.top, bar.right - left, bar.height))
        if self._advice:
            mistake, controls = self._advice  # the title's own, which show the move as they would a hint
            controls.draw(canvas.unattended(), mistake.better.move)
        if self._has_menu:
            self._draw_menu(canvas)

    def _header(self) -> list[Action]:
        transport, is_on = self.transport, self.transport.is_showing_highlights
        highlights = transport.toggle_highlights if transport.marks else None
        return [
            Action(tr("Highlights"), highlights, tr("Only the turning points, slowed down."), primary=is_on),
            self._analysis_action(),
            Action(tr("Export"), self._export, tr("Save a picture or a film.")),
            Action(tr("More"), partial(setattr, self, "_has_menu", not self._has_menu)),
            Action(tr("List"), partial(self._shell.go, places.Library()), tr("All replays.")),
        ]

    def _analysis_action(self) -> Action:
        if self._recording.is_redacted:
            return Action(
                tr("Analysis"), None, tr("In a match with friends elsewhere, it waits for the end.")
            )
        if self._history.guards_secrets and only_person(self._history.setup) is None:
            return Action(tr("Analysis"), None, tr("It would show hidden cards, so it waits for the end."))
        tip = tr("The chance of winning, and the mistakes.")
        return Action(tr("Analysis"), self._toggle_analysis, tip, self._is_analysing)

    def _menu(self) -> list[tuple[str, bool, Callable[[], object] | None]]:
        """Each entry's words, whether it is ticked, and what it does."""
        history = self._history
        sight = self.sight
        moment = self.playback.moment
        steps = moment.step - (moment.time is not None)
        entries: list[tuple[str, bool, Callable[[], object] | None]] = []
        is_whole = not self._recording.is_redacted
        if is_whole and (steps < len(history.steps) or not history.result):
            seat = history.steps[steps].seat if steps < len(history.steps) else 0
            entries.append((tr("Play on from here"), False, partial(self._play_on, steps, seat)))
        sights = []
        # A match that goes on keeps its secrets.
        if is_whole and history.has_secrets and (history.result or history.setup.practice):
            story = self.frame.story
            for seat, name in enumerate(story.names):
                if not history.setup.seats[seat].is_automa:
                    words = tr("As you saw it") if story.is_you(seat) else tr("As {name} saw it", name=name)
                    sights.append((words, sight._replace(seat=seat, is_open=False)))
            sights.append((tr("All hands open"), sight._replace(seat=None, is_open=True)))
        entries += [(words, one == sight, partial(setattr, self, "sight", one)) for words, one in sights]
        if self.frame.look.is_aimed:
            other = sight._replace(has_trails=not sight.has_trails)
            entries.append(
                (tr("Trails of flights"), sight.has_trails, partial(setattr, self, "sight", other))
            )
        if self.frame.look.has_low_view:
            low = sight._replace(is_low=not sight.is_low)
            entries.append((tr("Low camera"), sight.is_low, partial(setattr, self, "sight", low)))
        entries += [
            (action.label, False, action.run) for action in reading_actions(self._shell, self.frame, moment)
        ]
        return [*entries, (tr("Main menu"), False, partial(self._shell.go, places.Menu()))]

    def _draw_menu(self, canvas: Canvas) -> None:
        entries, button = self._menu(), next(spot.rect for spot in canvas.spots if spot.key == tr("More"))

        def choose(index: int) -> None:
            self._has_menu = False
            if run := entries[index][2]:
                run()

        tick = partial(sprites.icon, "tick", colour=theme.ACCENT)
        options = [Option(words, [tick] * is_ticked) for words, is_ticked, _ in entries]
        draw_chooser(canvas, button, canvas.rect, options, choose)

    def _toggle_analysis(self) -> None:
        self._is_analysing = not self._is_analysing
        if self.analysis is None or self.analysis.job.problem:
            coaching = Coaching(self._mark_mistake, self._demonstrate, self._retry)
            self.analysis = AnalysisPanel(self._history, self.frame, self.transport.seek, coaching)

    def _play_on(self, steps: int, seat: int) -> None:
        self._shell.try_to_go(lambda: places.Table(self._recording.play_on(steps, seat)))

    def _retry(self, mistake: Mistake) -> None:
        self._play_on(mistake.step - 1, mistake.seat)

    def _demonstrate(self, mistake: Mistake) -> None:
        self._shell.app.push(
            Demonstration(self._shell, self._history, mistake, partial(self._retry, mistake))
        )

    def _mark_mistake(self, mistake: Mistake | None) -> None:
        if mistake is None:
            self._advice = None
            return
        frame = self.frame
        decision = self._recording.decision_at(mistake.step)
        self.transport.seek(mistake.step - 1)
        Sight(mistake.seat).apply(frame, self.playback.moment)
        offer = Offer(decision.seat, decision.observation, decision.moves, decision.refusal)
        frame.camera.reset()
        self._advice = mistake, frame.look.controls(frame.view, frame.camera, offer)

    def _export(self) -> None:
        from game.screens.watching.export_dialog import ExportDialog

        camera = self.frame.camera
        middle = camera.to_world(camera.viewport.center)
        shot = Shot(self.playback.moment, (middle.x, middle.y), camera.zoom, camera.is_low)
        self.transport.pause()
        self._shell.app.push(ExportDialog(self._shell, self._recording, self.frame.view, shot, self.sight))
