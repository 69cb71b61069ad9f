"""Cues as stereo samples: one for the speaker, or all those of a film."""

import math
from collections.abc import Iterable, Iterator
from functools import cache

import numpy as np

from game.ui.sound_names import Effect
from game.ui.synth import RATE, RECIPES, Wave
from game.ui.table_view import Cue

LOUDEST = 32_000
WIDTH = 0.7  # how far to one side a sound at the table's edge is heard; 1 would be one ear only


@cache
def _wave(effect: Effect) -> Wave:
    return np.tanh(RECIPES[effect]())


def stereo(cue: Cue) -> Wave:
    """A row for each sample, with the left and the right."""
    wave = _wave(cue.effect)
    if cue.pitch != 1:
        wave = np.interp(np.arange(0, len(wave) - 1, cue.pitch), np.arange(len(wave)), wave)
    turn = (1 + WIDTH * cue.pan) * math.pi / 4
    ears = np.minimum(1.0, math.sqrt(2) * np.array([math.cos(turn), math.sin(turn)]))
    return np.asarray(wave[:, None] * ears * cue.loudness)


def as_bytes(samples: Wave) -> bytes:
    """Signed, 16 bits, little-endian."""
    return np.asarray(samples.clip(-1, 1) * LOUDEST, "<i2").tobytes()


def mix(cues: Iterable[Cue], seconds: float) -> Iterator[bytes]:
    """A second at a time, so that a long film needs no more memory than a short one."""
    waiting = sorted(cues, key=lambda cue: -cue.time)
    sounding: list[tuple[int, Wave]] = []  # each with its first sample
    length = round(seconds * RATE)
    for start in range(0, length, RATE):
        chunk = np.zeros((min(RATE, length - start), 2))
        while waiting and round(waiting[-1].time * RATE) < start + len(chunk):
            cue = waiting.pop()
            sounding.append((round(cue.time * RATE), stereo(cue)))
        for first, samples in sounding:
            part = samples[max(0, start - first) : start + len(chunk) - first]
            chunk[max(0, first - start) :][: len(part)] += part
        sounding = [(first, samples) for first, samples in sounding if first + len(samples) > start + RATE]
        yield as_bytes(chunk)
