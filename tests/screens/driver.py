"""A player at the mouse. It sends pygame's own events to the App, and reads only what is drawn."""

import time
from itertools import combinations
from unittest.mock import patch

import pygame
from pygame import Vector2

from game.bots.thinking import decide, question_for
from game.core.title import Budget
from game.screens.result import ResultDialog
from game.screens.shell import Shell
from game.screens.table import Table
from game.ui.app import App
from game.ui.sound import Speaker
from game.ui.window import open_window


class Ears(Speaker):
    def __init__(self):
        super().__init__(1.0)
        self.heard = []

    def play(self, effect, loudness=1.0):
        self.heard.append(effect)


class Driver:
    def __init__(self, home, size=(1280, 720)):
        self.app = App(open_window(size), Ears())
        self.shell = Shell(self.app, home)
        self.is_exact = False  # whether it can point between pixels
        self._held = [False] * 3

    def close(self):
        self.app.quit()
        self.app.window.destroy()

    @property
    def scene(self):
        return self.app.scenes[-1]

    @property
    def camera(self):
        return self.scene.frame.camera

    @property
    def steps(self):
        return self.scene.match.replay.steps

    def sees(self, words):
        self.wait(0)
        return any(words in line for line in self.app.canvas.written)

    def wait(self, seconds):
        return self.app.tick([], seconds)

    def send(self, kind, **details):
        self.app.tick([pygame.Event(kind, **details)], 0)

    def move(self, at):
        self._at = tuple(round(part * self.app.canvas.scale, 6 if self.is_exact else None) for part in at)
        self.send(pygame.MOUSEMOTION, pos=self._at, buttons=tuple(self._held))

    def press(self, at=None, button=1):
        if at is not None:
            self.move(at)
        self._held[button - 1] = True
        self.send(pygame.MOUSEBUTTONDOWN, pos=self._at, button=button)

    def release(self, at=None, button=1, *, lost=False):
        if at is not None:
            self.move(at)
        self._held[button - 1] = False
        if not lost:
            self.send(pygame.MOUSEBUTTONUP, pos=self._at, button=button)

    def drag(self, start, end, button=1):
        self.press(start, button)
        self.release(end, button)

    def spot(self, key):
        self.wait(0)
        return next((spot for spot in self.app.canvas.spots if spot.key == key), None)

    def click(self, *targets):
        """Each is a place, or the key of a spot."""
        for target in targets:
            at = Vector2(self.spot(target).rect.center if isinstance(target, str) else target)
            self.drag(at, at)

    def key(self, key, mod=0):
        self.send(pygame.KEYDOWN, key=key, mod=mod)
        self.send(pygame.KEYUP, key=key, mod=mod)

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)

    def wait_until(self, done):
        """For work in another process."""
        for _ in range(12_000):
            self.wait(0.01)
            if done():
                return
            time.sleep(0.01)
        raise AssertionError("it never came about")

    def resize(self, size):
        self.app.window.size = size
        pygame.event.pump()
        self.send(pygame.WINDOWSIZECHANGED)

    def wait_for_turn(self, pace=0.7):
        """Until a person has a decision to make, or the table is left."""
        while isinstance(self.scene, Table) and not self.scene.controls:
            if self.scene.playback.is_at_end and self.scene.worker.is_asked:
                time.sleep(0.005)
            if self.scene.behind_curtain is not None and self.spot("Show my cards"):
                self.click("Show my cards")
            self.wait(pace)
        self.wait(0)

    def sit_at(self, match):
        self.shell.to_table(match)
        self.wait_for_turn()

    def play_through(self, title, make, *choices):
        """A whole match from the menu to the end of its replay. The people move as the normal bot would."""
        self.shell.to_menu()
        with patch("game.screens.shell.fresh_seed", lambda: 4):
            self.click(f"{title.id} Play", *choices, "Start")
        match = self.scene.match
        self.wait_for_turn(pace=2)
        while isinstance(self.scene, Table):
            move, done = decide(question_for(match, "normal"), Budget()), len(self.steps)
            make(self, move)
            assert self.steps[done].move == move
            self.wait_for_turn(pace=2)
        assert isinstance(self.scene, ResultDialog)
        self.click("Watch replay", "To the end")
        assert self.sees(f"Move {len(match.replay.steps)} of")
        return match

    def assert_tidy(self):
        """No text is cut, and no button is off the window or under another."""
        self.wait(0)
        canvas = self.app.canvas
        buttons = [spot for spot in canvas.spots if spot.click]
        assert [line for line in canvas.written if line.endswith("…")] == []
        assert all(canvas.rect.contains(spot.rect) for spot in buttons)
        assert [
            (a.key, b.key) for a, b in combinations(buttons, 2) if a.rect.inflate(-1, -1).colliderect(b.rect)
        ] == []
