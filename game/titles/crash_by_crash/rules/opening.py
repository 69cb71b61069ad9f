"""Laying the floor and dealing the cards (CC-1 to CC-4)."""

from random import Random

from game.core.title import Setup
from game.titles.crash_by_crash.board import FLOWER_CENTRES, TILES, is_flower
from game.titles.crash_by_crash.content import HAND, STAR, Content
from game.titles.crash_by_crash.state import FLEET, SUPPLY, State, Team, Turn


def lay_out(setup: Setup[Content], chance: Random) -> State:
    content = setup.content
    flowers, crosses = (
        chance.sample(tiles, len(tiles)) for tiles in (content.tiles.flowers, content.tiles.crosses)
    )
    marks = "".join((flowers if is_flower(tile) else crosses).pop() for tile in range(len(TILES))).replace(
        " ", ""
    )
    deck = content.deck()
    chance.shuffle(deck)
    hands = tuple(tuple(deck.pop() for _ in range(HAND)) for _ in setup.seats)
    display = deck.pop(), deck.pop(), deck.pop()
    flower = chance.choice(FLOWER_CENTRES)
    turn = Turn(chance.randrange(len(setup.seats)))
    if not content.limits.attendant_by_lot:  # the seat before the first to park chooses
        flower = FLOWER_CENTRES[len(FLOWER_CENTRES) // 2]
        turn = Turn((turn.seat - 1) % len(setup.seats), is_stationing=True)
    return State(
        values=tuple(0 if mark == STAR else int(mark) for mark in marks),
        bells=tuple(cell for cell, mark in enumerate(marks) if mark == STAR),
        attendant=flower,
        scooters=(SUPPLY,) * (2 * FLEET),
        facing=(0,) * FLEET + (3,) * FLEET,
        teams=(Team(content.limits.batteries), Team(content.limits.batteries)),
        hands=hands,
        display=display,
        deck=tuple(deck),
        turn=turn,
    )
