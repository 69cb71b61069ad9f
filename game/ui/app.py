"""The scene stack and the loop that feeds it. A frame is drawn only when something has changed."""

import math
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import pygame

from game.ui import theme, widgets
from game.ui.canvas import Canvas, Taste, scale_for
from game.ui.inputs import Input, Interrupt, Key, Motion, Press, Translator
from game.ui.scene import Scene
from game.ui.sound import Speaker
from game.ui.spots import SpotInput

FRAME = 1 / 60  # s
IDLE_NAP = 1 / 40  # s between looks at the event queue; pygame's own wait looks every millisecond
LONGEST_FRAME = 0.1  # s; after a stall, animations go on from where they were
TIP_DELAY = 0.45  # s
NOTICE_TIME = 9.0  # s


class App:
    def __init__(self, window: pygame.Window, speaker: Speaker) -> None:
        self.window, self.speaker = window, speaker
        self.scenes: list[Scene] = []
        self.canvas = Canvas(window.get_surface())  # the last frame
        self.taste = Taste()
        self.frames = 0
        self.notices: dict[str, float] = {}  # with the seconds that each has left
        self.on_drop: Callable[[Path], None] = lambda path: None
        self.shortcuts: dict[Input, Callable[[], None]] = {}  # which work on every screen
        self._translator = Translator()
        self._spots = SpotInput()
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

    def show(self, scene: Scene) -> None:
        """Replace the whole stack."""
        self.quit()
        self.push(scene)

    def notify(self, words: str) -> None:
        self.notices[words] = NOTICE_TIME
        self._stale = True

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
        if not self._stale:
            return False
        self._draw()
        return True

    def _take(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
            return
        if event.type == pygame.DROPFILE:
            self.on_drop(Path(event.file))
        self._stale |= event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWLEAVE)
        # On a high-density screen the pointer is reported in larger units than pixels.
        pixels = self.window.get_surface().get_size()
        points_per_unit = pixels[0] / self.window.size[0] / scale_for(pixels, self.taste.size)
        for action in self._translator.translate(event, points_per_unit):
            if self.scenes:
                self._dispatch(action)

    def _dispatch(self, action: Input) -> None:
        if isinstance(action, Press):
            if self._stale:
                self._draw()  # so that the press meets what is there now
            self.notices.clear()
        if isinstance(action, Motion | Press):
            self._pointer_rest = 0.0 if isinstance(action, Motion) else -math.inf  # a click needs no tip
        clicks = self._spots.clicks
        if isinstance(action, Key) and action in self.shortcuts:
            self.shortcuts[action]()
        elif not self._spots.take(action, with_arrows=not self.scenes[-1].uses_arrows):
            self.scenes[-1].handle(action)
        if self._spots.clicks != clicks:
            self.speaker.play("button")
        self._stale = True

    def _pass_time(self, seconds: float) -> None:
        was_moving, self._moving = self._moving, self.scenes[-1].update(seconds)
        rested, self._pointer_rest = self._pointer_rest, self._pointer_rest + seconds
        tip_due = bool(self.canvas.tip) and rested < TIP_DELAY <= self._pointer_rest
        shown = len(self.notices)
        self.notices = {words: left - seconds for words, left in self.notices.items() if left > seconds}
        self._stale |= self._moving or was_moving or tip_due or shown != len(self.notices)

    def _draw(self) -> None:
        surface, attention = self.window.get_surface(), self._spots.attention
        attention.pointer = self._translator.pointer
        first = max((index for index, scene in enumerate(self.scenes) if not scene.is_dialog), default=0)
        surface.fill(theme.GROUND)
        canvas = Canvas(surface, attention, self.taste)
        if first < len(self.scenes) - 1:
            self.scenes[first].draw(canvas.unattended())
            canvas.dim()
        self.scenes[-1].draw(canvas)
        for spot in (spot for spot in canvas.spots if spot.key == attention.focused):
            canvas.frame(spot.rect.inflate(2, 2), theme.TEXT, 10, 2)
        if canvas.on_top:
            canvas.on_top()
        top = 64.0
        for words in self.notices:
            top = widgets.notice(canvas, words, top) + theme.GRID
        if canvas.tip and attention.pointer is not None and self._pointer_rest >= TIP_DELAY:
            widgets.tooltip(canvas, canvas.tip, attention.pointer)
        self.window.flip()
        self.canvas, self._spots.spots = canvas, canvas.spots
        self._stale = False
        self.frames += 1

    def _changed_scene(self) -> None:
        self._spots.attention.pressed = self._spots.attention.focused = None
        self._spots.spots = []
        self._pointer_rest = -math.inf  # where it happens to rest on a new screen says nothing
        self._stale = True
