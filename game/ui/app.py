"""The scene stack and the loop that feeds it. A frame is drawn only when something has changed."""

import math
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pygame
from pygame import Vector2

from game.core.words import tr
from game.ui import theme, widgets
from game.ui.canvas import Canvas, DisplayOptions, scale_for
from game.ui.click_guard import KEYBOARD, SETTLE, ClickGuard, Verdict
from game.ui.easel import Easel
from game.ui.endless_drag import EndlessDrag
from game.ui.garbage import Collector
from game.ui.inputs import LEFT, Input, Interrupt, Key, Motion, Press, Release, Translator, Typed
from game.ui.scene import Scene
from game.ui.sdl import flip_parts
from game.ui.sheet import Sheet
from game.ui.sound import Speaker
from game.ui.spots import ARROWS, PRESSING_KEYS, SpotInput

FRAME = 1 / 60  # s
IDLE_NAP = 1 / 40  # s between looks at the event queue; pygame's own wait looks every millisecond
LONGEST_FRAME = 0.1  # s; after a stall, animations go on from where they were
TIP_DELAY = 0.45  # s
NOTICE_TIME = 9.0  # s
MODIFIERS = ("shift", "ctrl", "alt", "meta")

UNCOVERING = (pygame.WINDOWSHOWN, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWEXPOSED)
COVERING = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
REDRAWING = (*UNCOVERING, pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED, pygame.WINDOWLEAVE)


class App:
    def __init__(self, window: pygame.Window, speaker: Speaker) -> None:
        self.window, self.speaker = window, speaker
        self.scenes: list[Scene] = []
        self.canvas = Canvas(Sheet(window.get_surface(), theme.GROUND))  # the last frame
        self.easel = Easel()
        self.display = DisplayOptions()
        self.frames = 0
        self.notices: dict[str, float] = {}  # with the seconds that each has left
        self.on_drop: Callable[[Path], None] = lambda path: None
        self.shortcuts: dict[Input, Callable[[], None]] = {}  # which work on every screen
        self.on_close: Callable[[], None] = self.quit
        self.chores: list[Callable[[float], None]] = []  # get the seconds that pass, whatever is on show
        self.guard = ClickGuard()
        self._collector = Collector()
        self._translator = Translator()
        self._spots = SpotInput(self.guard)
        self._endless = EndlessDrag(window)
        self._good_news = ""  # the notice that is no warning
        self._is_hidden = False
        self._was_holding_off = False
        self._key_was_used = False  # so the text that it also types is not for the field that it opened
        self._aim_seen_for = math.inf  # s that a drag has been on show since the window moved under it
        self._takes_text: bool | None = None
        self._stale = True
        self._moving = False
        self._pointer_rest = 0.0

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scenes[-1].handle(Interrupt())
        self.scenes.append(scene)
        self._changed_scene()

    def pop(self) -> None:
        self.scenes.pop().close()
        self._changed_scene()

    def quit(self) -> None:
        while self.scenes:
            self.pop()
        self._collector.let_go()

    def show(self, scene: Scene) -> None:
        """Replace the whole stack."""
        self.quit()
        self.push(scene)

    def notify(self, words: str, *, is_good: bool = False) -> None:
        self.notices[words] = NOTICE_TIME
        self._good_news = words if is_good else self._good_news
        self._stale = True

    def call_attention(self) -> None:
        """To somebody who may be busy with another window."""
        self.speaker.play("turn")
        if not self.window.focused:
            with suppress(pygame.error):  # not every desktop can
                self.window.flash(pygame.FLASH_UNTIL_FOCUSED)

    def run(self, on_error: Callable[[Exception], None]) -> None:
        """Until the stack is empty. `on_error` may show another scene, or raise to end the loop."""
        before = time.perf_counter()
        try:
            while self.scenes:
                now = time.perf_counter()
                try:
                    drew = self.tick(pygame.event.get(), min(now - before, LONGEST_FRAME))
                except Exception as error:
                    on_error(error)
                    drew = False
                before = now
                self.speaker.open()  # after the first frame, which should not wait for an audio device
                time.sleep(max(0.0, now + (FRAME if drew else IDLE_NAP) - time.perf_counter()))
        finally:
            self.quit()

    def tick(self, events: Iterable[pygame.Event], seconds: float) -> bool:
        """Take the events, let time pass, and draw if need be. Says whether it drew."""
        for event in events:
            if self.scenes:
                self._take(event)
        if not self.scenes:
            return False
        self._pass_time(seconds)
        if self._is_hidden:
            return False
        if not self._stale:
            self.scenes[-1].rest(self.canvas)
            return False
        self.draw()
        return True

    def move_pointer(self, to: Vector2) -> None:
        """Where the desktop allows it. The keyboard's focus is dropped too."""
        units = to / self._points_per_unit()
        pygame.mouse.set_visible(False)  # XWayland moves only a pointer that is hidden
        pygame.mouse.set_pos((round(units.x), round(units.y)))
        pygame.mouse.set_visible(True)
        self._translator.pointer = to
        self._spots.attention.focused = None
        self._pointer_rest = -math.inf
        self.guard.note_warp(to)

    def _points_per_unit(self) -> float:
        """On a high-density screen the pointer is reported in larger units than pixels."""
        pixels = self.window.get_surface().get_size()
        return (
            pixels[0]
            / self.window.size[0]
            / scale_for(pixels, self._display_for(self.scenes[-1] if self.scenes else Scene()).size)
        )

    def _display_for(self, scene: Scene) -> DisplayOptions:
        return replace(self.display, size=min(self.display.size, scene.largest_size))

    def _take(self, event: pygame.Event) -> None:
        if event.type == pygame.WINDOWCLOSE:
            self.on_close()
            return
        if event.type in (pygame.QUIT, pygame.APP_TERMINATING):  # the system does not wait for an answer
            self.quit()
            return
        if event.type == pygame.DROPFILE:
            self.on_drop(Path(event.file))
        if event.type in (*COVERING, *UNCOVERING):
            self._is_hidden = event.type in COVERING
        if event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWMOVED) and self._translator.is_held:
            self._aim_seen_for = -math.inf
        if event.type in REDRAWING:
            self._stale = True
            self.easel.forget()
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            event = pygame.Event(event.type, event.dict | {"pos": self._endless.place(Vector2(event.pos))})
        for action in self._translator.translate(event, self._points_per_unit()):
            if self.scenes:
                self._dispatch(action)
        if not self._translator.is_held:
            self._endless.end()
        elif event.type == pygame.MOUSEMOTION and self.canvas.is_pulling:
            self._endless.make_room()

    def _dispatch(self, given: Input) -> None:
        if isinstance(given, Press) or (isinstance(given, Key) and given.name in PRESSING_KEYS):
            if self._stale:
                self.draw()  # so that the press meets what is there now
            self.notices.clear()
        if isinstance(given, Motion) or (isinstance(given, Key) and given.name in (*ARROWS, "n")):
            self._pointer_rest = 0.0
        elif isinstance(given, Press | Key):
            self._pointer_rest = -math.inf  # a click needs no tip
        self._stale = True
        action = self._as_meant(given)
        if action is None:
            return
        clicks = self._spots.clicks
        if isinstance(action, Key) and action in self.shortcuts:
            self.shortcuts[action]()
        elif not self._spots.take(action, with_arrows=not self.scenes[-1].uses_arrows):
            self.scenes[-1].handle(action)
        self._key_was_used = isinstance(action, Key) and self._spots.clicks != clicks
        if self._spots.clicks != clicks:
            self.speaker.play("button")

    def _as_meant(self, action: Input) -> Input | None:
        """What is left of an input, once all that the player cannot have meant is taken out."""
        match action:
            case Press(at, button) if button == LEFT:
                self._aim_seen_for = math.inf
                return self._judged(action, at)
            case Key(name) if name in PRESSING_KEYS:
                return self._judged(action, KEYBOARD)
            case Key(name) if not name.endswith(MODIFIERS):
                self.guard.note_motion(None)
            case Typed() if self._key_was_used:
                return None
            case Motion(at):
                self.guard.note_motion(at)
                self._aim_seen_for = max(0.0, self._aim_seen_for)
            case Release() if self._aim_seen_for < SETTLE:
                self._aim_seen_for = math.inf
                return Interrupt()
        return action

    def _judged(self, action: Press | Key, place: Vector2) -> Input | None:
        spot = self._spots.target_of(action)
        verdict = self.guard.judge(place, spot)
        if verdict is Verdict.MEANT or (spot is None and isinstance(action, Key)):
            return action
        if verdict is Verdict.STRAY and spot is None and isinstance(action, Press):
            return replace(action, is_stray=True)
        self._key_was_used = isinstance(action, Key)
        return None

    def let_settle(self, seconds: float) -> None:
        """Time passes for the player's eye and hand."""
        self.guard.pass_time(seconds)
        self._aim_seen_for += seconds

    def _pass_time(self, seconds: float) -> None:
        self.let_settle(seconds)
        was_moving, self._moving = self._moving, self.scenes[-1].update(seconds)
        is_busy = self._moving or self._stale or self._translator.is_held
        self._collector.pass_time(seconds, is_moving=is_busy)
        rested, self._pointer_rest = self._pointer_rest, self._pointer_rest + seconds
        tip_due = bool(self.canvas.tip) and rested < TIP_DELAY <= self._pointer_rest
        shown = len(self.notices)
        self.notices = {words: left - seconds for words, left in self.notices.items() if left > seconds}
        self._stale |= self._moving or was_moving or tip_due or shown != len(self.notices)
        self._stale |= self._was_holding_off != self.guard.is_holding_off
        for chore in self.chores:
            chore(seconds)

    def draw(self) -> None:
        sheet = Sheet(self.window.get_surface(), theme.GROUND)
        attention = self._spots.attention
        attention.pointer = self._translator.pointer
        first = max((index for index, scene in enumerate(self.scenes) if not scene.is_dialog), default=0)
        canvas = Canvas(sheet, attention, self._display_for(self.scenes[-1]))
        if first < len(self.scenes) - 1:
            self.scenes[first].draw(Canvas(sheet, display=self._display_for(self.scenes[first])))
            canvas.dim()
        self.scenes[-1].draw(canvas)
        for spot in (spot for spot in canvas.spots if spot.key == attention.focused):
            canvas.frame(spot.rect.inflate(2, 2), theme.TEXT, 10, 2)
        if canvas.on_top:
            canvas.on_top()
        top = 64.0
        for words in self.notices:
            outline = theme.GOOD if words == self._good_news else theme.DANGER
            top = widgets.notice(canvas, words, top, outline) + theme.GRID
        self._was_holding_off = self.guard.is_holding_off
        if self._was_holding_off and attention.pointer is not None:
            words = tr("Something new is under the pointer. Wait a moment, then press.")
            widgets.tooltip(canvas, words, attention.pointer)
        elif canvas.tip and attention.pointer is not None and self._pointer_rest >= TIP_DELAY:
            widgets.tooltip(canvas, canvas.tip, attention.pointer)
        if painted := self.easel.show(sheet):
            flip_parts(self.window, painted)
        self.canvas, self._spots.spots = canvas, canvas.spots
        self.guard.see(canvas.spots)
        self._direct_text_input()
        if (
            canvas.is_pulling and self._translator.is_held
        ):  # one quick motion may have reached the edge already
            self._endless.make_room()
        self._stale = False
        self.frames += 1

    def _direct_text_input(self) -> None:
        """An input method takes the letter keys for itself, so it is on only where something may be typed."""
        takes_text = self._spots.text_field is not None or self.scenes[-1].uses_signs
        if self.canvas.caret:
            pygame.key.set_text_input_rect(
                [round(side / self._points_per_unit()) for side in self.canvas.caret]
            )
        if takes_text != self._takes_text:
            self._takes_text = takes_text
            (pygame.key.start_text_input if takes_text else pygame.key.stop_text_input)()

    def _changed_scene(self) -> None:
        self._spots.attention.pressed = self._spots.attention.focused = None
        self._spots.spots = []
        self.guard.note_new_scene()
        self._pointer_rest = -math.inf  # where it happens to rest on a new screen says nothing
        self._stale = True
