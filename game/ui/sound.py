"""Playing sounds. Without an audio device everything here does nothing."""

import numpy as np
import pygame

from game.ui.hush import without_stderr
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
            with without_stderr():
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
