"""The chance of winning a duel at a glance: a small neural network, which `tools/duell_training.py` trains."""

import io
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import numpy as np

from game.titles.duell.bot.duels import NO_CARD, VADER, Array, DuelRules, Duels
from game.titles.duell.bot.ladders import HAND, ladders
from game.titles.duell.content import VILLAINS, Content

FILE = "bots/duell-judge.npz"
BATCH = 2048  # positions that fit the processor's cache


def numbers_of(content: Content) -> list[int]:
    """All of the content that a network's judgement depends on."""
    villains = [content.villains[villain] for villain in VILLAINS]
    return [
        *content.sets,
        *(number for villain in villains for number in (villain.value, villain.copies)),
        *sorted(content.vader.losses),
    ]


@cache
def _stored() -> dict[str, Array]:
    with np.load(io.BytesIO(files("assets").joinpath(FILE).read_bytes())) as arrays:
        return dict(arrays)


def trained_judge(content: Content) -> "Judge | None":
    """None for cards other than those that it was trained on."""
    stored = _stored()
    if stored["numbers"].tolist() != numbers_of(content):
        return None
    return Judge(DuelRules(content), [stored[f"arr_{layer}"] for layer in range(len(stored) - 1)])


@cache
def _hand_features() -> Array:
    """By ladder. For each side: how many cards it has, and how each fares, counted from either end of the hand."""
    table = ladders()
    cards = np.arange(HAND)[:, None]
    is_held = cards < table.counts[:, None]
    from_top = np.take_along_axis(table.beaten, np.maximum(table.counts[:, None] - 1 - cards, 0), axis=1)
    stronger = table.counts[::-1, None] - from_top
    rows = [
        is_held * 0.5,
        table.beaten / 4,
        is_held / (1 + stronger * is_held),
        table.beaten.sum(axis=1, keepdims=True) / np.maximum(table.counts.prod(axis=0), 1),
    ]
    return np.ascontiguousarray(np.concatenate(rows, axis=1).reshape(-1, len(table.codes)).T, np.float32)


class Judge:
    def __init__(self, rules: DuelRules, layers: Sequence[Array]) -> None:
        """Each layer is a matrix whose last row is its bias."""
        self.rules = rules
        self.layers = layers

    def chances(self, duels: Duels) -> Array:
        """Of side 0."""
        chances = self.rules.outcomes(duels)
        undecided = np.flatnonzero(~self.rules.is_decided(duels))
        for start in range(0, len(undecided), BATCH):
            batch = undecided[start : start + BATCH]
            chances[batch] = self.activations(self.features(duels.pick(batch)))[-1][:, 0]
        return chances

    def activations(self, features: Array) -> list[Array]:
        """What goes into each layer, and last the chances."""
        found = [features]
        for layer in self.layers:
            sums = found[-1] @ layer[:-1]
            sums += layer[-1]
            is_last = layer is self.layers[-1]
            found.append((1 + np.tanh(sums / 2)) / 2 if is_last else np.maximum(sums, 0, out=sums))
        return found

    def features(self, duels: Duels) -> Array:
        """A row for each position. The divisors only bring them all to a like size."""
        left = duels.left.astype(np.float32)
        villains = left[:VADER]
        vaders = left[VADER:]
        gains = self.rules.gains.astype(np.float32)
        collects = duels.held > 0
        worths = np.where(collects, gains[:VADER, 1:2], gains[:VADER, :1])
        villains_left = villains.sum(axis=0)
        mean_worths = (worths * villains).sum(axis=1) / np.maximum(villains_left, 1)
        deck = np.maximum(left.sum(axis=0), 1)
        counts = ladders().counts.take(duels.ladder, axis=-1).astype(np.float32)
        to_come = np.minimum(counts.sum(axis=0), villains_left)
        prospects = (counts + duels.has_droid) * mean_worths
        spread = 12 * np.sqrt(to_come + duels.has_droid.sum(axis=0, dtype=np.float32) + 0.5)
        is_staying = duels.staying != NO_CARD
        rows = [
            *(collects * villains / 3).reshape(-1, duels.size),
            *(collects.all(axis=0) * villains / 2),
            *(villains / 4),
            *(mean_worths / 5 - 2),
            *(prospects / 60),
            *duels.has_droid,
            *(self.rules.worths(duels, duels.staying) * is_staying / 10),
            is_staying,
            duels.staying >= VADER,
            vaders.sum(axis=0) / 4,
            4 * vaders.sum(axis=0) / deck,
            gains[VADER:, 0] @ vaders / deck,
            deck / 16,
            3 / (deck + 2),
            (villains_left - to_come) / 8,
            duels.lead / 40,
            np.clip(duels.lead / spread, -4, 4),
            np.clip((duels.lead + prospects[0] - prospects[1]) / spread, -4, 4),
            duels.acting > 0,
            duels.acting < 0,
            duels.queued,
            duels.first / 4,
            duels.keeps_droid,
        ]
        return np.hstack([_hand_features().take(duels.ladder, axis=0), np.array(rows, np.float32).T])
