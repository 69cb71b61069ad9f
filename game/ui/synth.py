"""Every sound, made from sine waves and noise."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from game.ui.sound_names import Effect

RATE = 44_100  # samples a second

Wave = NDArray[np.float64]


def _envelope(seconds: float) -> Wave:
    """A rise too quick to hear but slow enough not to pop, and a decay to silence."""
    time = np.arange(int(seconds * RATE)) / RATE
    return np.asarray(np.minimum(1, time / 0.0015) * np.exp(-5 * time / seconds) * (1 - time / seconds))


def tone(pitch: float, seconds: float, glide: float = 1.0) -> Wave:
    """A struck note that slides to `glide` times its pitch."""
    shape = _envelope(seconds)
    phase = 2 * np.pi * np.cumsum(np.geomspace(pitch, pitch * glide, len(shape))) / RATE
    return np.asarray((np.sin(phase) + 0.2 * np.sin(2 * phase)) * shape / 1.2)


def noise(seconds: float, dullness: int) -> Wave:
    shape = _envelope(seconds)
    hiss = np.convolve(
        np.random.default_rng(dullness).uniform(-1, 1, len(shape)), np.hanning(dullness + 2), "same"
    )
    return np.asarray(hiss / np.abs(hiss).max() * shape)


def layer(*parts: tuple[float, Wave]) -> Wave:
    """Waves laid over each other, each from its own second."""
    mixed = np.zeros(max(int(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        mixed[int(start * RATE) :][: len(wave)] += wave
    return mixed


def _tap(pitch: float) -> Wave:
    return layer(
        (0, 0.5 * tone(pitch, 0.035)), (0, 0.3 * tone(pitch * 1.58, 0.02)), (0, 0.3 * noise(0.015, 2))
    )


def _tune(*pitches: float, pace: float) -> Wave:
    return layer(*((note * pace, 0.36 * tone(pitch, 0.55)) for note, pitch in enumerate(pitches)))


RECIPES: dict[Effect, Callable[[], Wave]] = {
    "button": lambda: 0.22 * tone(900, 0.04, 0.8),
    "flick": lambda: layer((0, 0.8 * _tap(1500)), (0.005, 0.3 * tone(380, 0.14, 2.4))),
    "thud": lambda: layer(
        (0, 0.5 * tone(210, 0.08, 0.6)), (0, 0.35 * noise(0.05, 24)), (0, 0.3 * _tap(1100))
    ),
    "click": lambda: _tap(2300),
    "place": lambda: layer((0, 0.35 * tone(320, 0.07, 0.7)), (0, 0.2 * noise(0.04, 16))),
    "dice": lambda: layer(
        *((0.36 * (n / 6) ** 1.4, (0.6 - n / 16) * _tap(900 + 370 * (n * 2 % 5))) for n in range(7))
    ),
    "capture": lambda: layer(
        (0, 0.45 * noise(0.12, 6)), (0, 0.5 * tone(700, 0.18, 0.3)), (0.08, _tune(784, 1175, pace=0.07))
    ),
    "crack": lambda: layer(
        (0, 0.6 * noise(0.2, 5)), (0, 0.6 * tone(150, 0.3, 0.5)), (0.05, 0.4 * _tap(1800))
    ),
    "crash": lambda: layer(
        (0, 0.6 * noise(0.8, 40)), (0, 0.3 * noise(0.3, 6)), (0, 0.6 * tone(110, 0.7, 0.35))
    ),
    "chime": lambda: 0.8 * _tune(880, 1319, pace=0.09),
    "power": lambda: layer((0, 0.3 * tone(330, 0.35, 3)), (0.06, 0.2 * tone(495, 0.3, 3))),
    "refuse": lambda: layer((0, 0.3 * tone(196, 0.1)), (0.09, 0.3 * tone(165, 0.16))),
    "win": lambda: _tune(523, 659, 784, 1047, 784, 1047, pace=0.12),
    "lose": lambda: _tune(392, 349, 311, 262, pace=0.2),
    "bump": lambda: layer(
        (0, 0.75 * tone(130, 0.2, 0.55)), (0, 0.4 * noise(0.07, 14)), (0.01, 0.15 * noise(0.16, 1))
    ),
    "bell": lambda: layer(
        *(
            (start, loud * tone(1245 * overtone, 0.9))
            for start in (0, 0.14, 0.28)
            for overtone, loud in ((1, 0.24), (2.76, 0.08))
        )
    ),
    "tick": lambda: 0.35 * tone(1320, 0.09),
    "fall": lambda: layer((0, 0.3 * tone(880, 0.6, 0.25)), (0.45, 0.3 * noise(0.2, 40))),
    "twang": lambda: layer(
        (0, 0.5 * tone(196, 0.26, 1.5)), (0, 0.22 * tone(587, 0.2, 1.5)), (0, 0.3 * _tap(900))
    ),
    "clack": lambda: layer((0, 0.7 * _tap(760)), (0, 0.4 * tone(240, 0.07, 0.8)), (0, 0.25 * noise(0.04, 8))),
    "hiss": lambda: layer(
        (0, 0.16 * noise(0.9, 1)), (0, 0.1 * tone(2640, 0.3)), (0.04, 0.07 * tone(3520, 0.4))
    ),
    "turn": lambda: 0.7 * _tune(587, 880, pace=0.13),
    "message": lambda: layer((0, 0.2 * tone(740, 0.07)), (0.07, 0.2 * tone(988, 0.12))),
    "card": lambda: layer((0, 0.22 * noise(0.12, 3)), (0.07, 0.2 * noise(0.04, 10))),
}
