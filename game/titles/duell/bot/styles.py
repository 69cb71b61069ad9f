"""The characters. Each likes some bids, and makes them wherever they are nearly as good as the best."""

import numpy as np

from game.titles.duell.bot.mixing import Floats
from game.titles.duell.content import is_vader
from game.titles.duell.rules import stakes_of
from game.titles.duell.state import State


def likings(character: str, state: State, seat: int) -> Floats:
    """For each stake, from 0 to 1."""
    stakes = np.array(stakes_of(state, seat))
    card = state.open
    player = state.players[seat]
    if card is None or is_vader(card):
        return np.zeros(len(stakes))
    if character == "gambler":
        return np.asarray(np.isin(stakes, (player.rebels[0], player.rebels[-1])), float)
    is_collected = card in player.won
    is_coveted = any(card in other.won for other in state.players if other is not player)
    if (character == "builder" and is_collected) or (character == "raider" and is_coveted):
        return np.asarray(np.searchsorted(player.rebels, stakes, side="right") / len(player.rebels))
    return np.zeros(len(stakes))
