"""Playing sounds. Without an audio device everything here does nothing."""

import pygame

from game.ui.hush import without_stderr
from game.ui.sound_names import Effect
from game.ui.table_view import Cue


class Speaker:
    def __init__(self, volume: float) -> None:
        self.volume = volume
        self._tried = False
        self._has_device = False

    def open(self) -> None:
        """Find the device and make the sounds, once."""
        if self._tried:
            return
        self._tried = True
        from game.ui.soundtrack import stereo  # with numpy, which the first frame does without
        from game.ui.synth import RATE, RECIPES

        try:
            with without_stderr():
                pygame.mixer.init(RATE, -16, 2, 512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        self._has_device = True
        for effect in RECIPES:
            stereo(Cue(0.0, effect))

    def play(self, effect: Effect) -> None:
        self.play_cue(Cue(0.0, effect))

    def play_cue(self, cue: Cue) -> None:
        if self.volume and self._has_device:
            from game.ui.soundtrack import as_bytes, stereo

            pygame.mixer.Sound(buffer=as_bytes(stereo(cue) * self.volume)).play()
