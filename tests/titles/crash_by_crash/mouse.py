"""Making a Crash by Crash move as a person would, with clicks and drags."""

from game.titles.crash_by_crash.board import along
from game.titles.crash_by_crash.moves import (
    EndTurn,
    Exchange,
    Lift,
    Magnetise,
    Park,
    Play,
    Push,
    Station,
    Take,
    Walk,
)
from game.titles.crash_by_crash.state import MAGNETS, SUPPLY
from game.titles.crash_by_crash.view.layout import SPOTS, pit_spot, unit

PULLS = (0.8, 1.8, 2.8)  # in cells, by batteries


def on_screen(player, cell):
    return player.camera.to_screen(SPOTS[cell])


def pulled_back(player, move):
    return player.camera.to_screen(SPOTS[move.cell] - unit(move.way) * PULLS[move.batteries])


def make(player, move):
    state = player.match.replay.state
    hand = list(state.hands[state.turn.seat])
    match move:
        case Station(cell) | Park(cell) | Lift(cell):
            player.click(on_screen(player, cell))
        case Push(cell):
            player.drag(on_screen(player, cell), pulled_back(player, move))
        case Magnetise(cell):
            if state.scooters[MAGNETS[state.side]] == SUPPLY and state.turn.lifted_from is None:
                player.click(player.camera.to_screen(pit_spot(MAGNETS[state.side])))
            player.click(on_screen(player, cell))
        case Walk(way, is_long):
            goal = along(state.attendant, way, 4 if is_long else 2)
            player.drag(on_screen(player, state.attendant), on_screen(player, goal))
        case Play(card, cell, to):
            player.pick(("hand", hand.index(card)))
            player.click(*(on_screen(player, one) for one in (cell, to) if one is not None))
        case Exchange((first, second)):
            player.click("Exchange")
            player.pick(("hand", hand.index(first)), ("hand", len(hand) - 1 - hand[::-1].index(second)))
        case Take(slot):
            player.pick(("deck", 0) if slot is None else ("open", slot))
        case EndTurn():
            player.click("End turn")
            player.insist()
