"""Blunders in Duell der Mächte: a big prize thrown away, the best card wasted, or a card lost to Vader for nothing."""

from game.core.steps import Move
from game.core.title import Setup
from game.titles.duell.content import Content, is_vader
from game.titles.duell.moves import Bid, Give
from game.titles.duell.state import State, worth_to

PRIZE = 14  # points
TRIFLE = 3


def blunder(setup: Setup[Content], observation: State, seat: int, good: Move) -> Move | None:
    move = (
        _gift(setup.content, observation, seat)
        if observation.droids
        else _bid(setup.content, observation, seat)
    )
    return None if move == good else move


def _gift(content: Content, state: State, seat: int) -> Move | None:
    card = state.found
    if card is None or is_vader(card):
        return None
    worths = [worth_to(content, player, card) for player in state.players]
    keenest = max((other for other in range(len(worths)) if other != seat), key=worths.__getitem__)
    if worths[keenest] >= PRIZE:  # a present for a rival's set
        return Give(keenest)
    if max(worths) <= TRIFLE and len(state.players[seat].rebels) >= 4:  # the droid spent early on a trifle
        return Give(seat)
    return None


def _bid(content: Content, state: State, seat: int) -> Move | None:
    card = state.open
    own = state.players[seat].rebels
    theirs = [rebel for other in state.bidders if other != seat for rebel in state.players[other].rebels]
    if card is None or len(own) < 3 or not theirs:
        return None
    if is_vader(card):  # a good card that the best of theirs will take with it
        return Bid(own[-2]) if own[-1] > max(theirs) > own[-2] else None
    worths = [worth_to(content, state.players[one], card) for one in state.bidders]
    if max(worths) <= TRIFLE and own[0] < max(theirs) <= own[-1]:  # the best card for a trifle
        return Bid(own[-1])
    if (
        min(worths) >= PRIZE and own[0] < max(theirs) < own[-1]
    ):  # the lowest, where the highest is sure of a prize
        return Bid(own[0])
    return None
