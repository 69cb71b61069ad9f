"""Making a move of Duell der Mächte as a person would."""

from pygame import Vector2

from game.titles.duell.moves import Bid
from game.titles.duell.view.layout import Layout, hand_lies


def on_card(player, stake):
    state = player.match.replay.state
    return player.camera.to_screen(hand_lies(state.players[state.to_move])[stake].centre - Vector2(10, 0))


def make(player, move):
    if isinstance(move, Bid):
        player.click(on_card(player, move.card))
    else:
        player.click(player.camera.to_screen(Layout(len(player.match.setup.seats)).lanes[move.to].center))
