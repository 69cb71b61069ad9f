"""Playing sounds. Without an audio device everything here does nothing."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import pygame

from game.ui.synth import RATE, RECIPES, Effect


class Speaker:
    def __init__(self, volume: float) -> None:
        self.volume = volume
        self._tried = False
        self._sounds: dict[Effect, pygame.mixer.Sound] = {}

    def open(self) -> None:
        """Find the device and make the sounds, once."""
        if self._tried:
            return
        self._tried = True
        try:
            with _without_stderr():
                pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        for effect, recipe in RECIPES.items():
            self._sounds[effect] = pygame.mixer.Sound(
                buffer=(np.tanh(recipe()) * 32_000).astype(np.int16).tobytes()
            )

    def play(self, effect: Effect, loudness: float = 1.0) -> None:
        if self.volume and (sound := self._sounds.get(effect)):
            sound.set_volume(self.volume * loudness)
            sound.play()


@contextmanager
def _without_stderr() -> Iterator[None]:
    """ALSA prints a page of errors, from C, when it finds no card."""
    try:
        kept = os.dup(2)
    except OSError:  # started without a console
        yield
        return
    silence = os.open(os.devnull, os.O_WRONLY)
    os.dup2(silence, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(silence)
