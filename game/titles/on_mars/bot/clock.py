"""How long the game will still last, judged by the missions and the colony's growth (OM-19)."""

import math
from functools import lru_cache

from game.titles.on_mars.content import Content
from game.titles.on_mars.rules.trips import GROUNDED
from game.titles.on_mars.state import Building, State
from game.titles.on_mars.terms import LIFE_SUPPORT, TOP_LEVEL

ROUNDS_PER_MISSION = {"short": 17.0, "long": 27.0}
ROUNDS_PER_BUILDING = 1.8  # of life support
SECOND_PASS_PACE = 1 / 3  # what Lacerda's cards take off each mission in a round
LONGEST_GAME = 24  # the rounds after which the bot always reckons with an end soon
SOON = 5
UNHURRIED = 0.7  # the share of the usual pace at which the missions then run down
UNHURRIED_BUILDING = 2.5  # rounds


def buildings_short(state: State, level: int) -> int:
    """Of life support, for a colony level."""
    return _short(state.buildings, level)


@lru_cache(maxsize=1024)
def _short(buildings: tuple[Building, ...], level: int) -> int:
    kinds = [building.kind for building in buildings]
    return sum(max(0, level - kinds.count(kind)) for kind in LIFE_SUPPORT)


def final_round(content: Content, state: State) -> float:
    if state.last_round is not None:
        return state.last_round
    if not state.missions_remaining:
        return state.round + 1
    levels = range(max(3, state.level + 1), TOP_LEVEL + 1)
    waits = [ROUNDS_PER_BUILDING * buildings_short(state, level) for level in levels]
    for track in state.missions:
        if track.left:
            mission = content.missions[track.mission]
            waits.append(_wait(state, track.left, mission.target / ROUNDS_PER_MISSION[mission.deck]))
    wait = min(sorted(waits)[state.missions_remaining - 1], max(SOON, LONGEST_GAME - state.round))
    return min(content.round_limit, state.round + max(1.0, wait) + 1)


def deadline(content: Content, state: State, leeway: float = 0.0) -> float:
    """The last round against Lacerda, for a seat that is in no hurry. Every mission has some weight in it.

    It is set earlier by up to `leeway` rounds, the more the further off it is.
    """
    if state.ending:
        return state.round
    if state.last_round is not None or not state.missions_remaining:
        return final_round(content, state)
    levels = range(max(3, state.level + 1), TOP_LEVEL + 1)
    waits = [UNHURRIED_BUILDING * buildings_short(state, level) for level in levels]
    for track in state.missions:
        if track.left:
            mission = content.missions[track.mission]
            waits.append(
                _wait(state, track.left, UNHURRIED * mission.target / ROUNDS_PER_MISSION[mission.deck])
            )
    waits.sort()
    due = state.missions_remaining - 1
    around = waits[max(0, due - 1) : due + 2]
    wait = min(waits[due] + 1, (waits[due] + sum(around) / len(around)) / 2)
    wait -= leeway * wait / (wait + leeway + 1)
    return min(content.round_limit, state.round + wait + 1)


def _wait(state: State, deeds: int, pace: float) -> float:
    if state.automa is None:
        return deeds / pace
    calm = 0 if state.automa.is_second_pass else len(state.automa.deck)
    return min(deeds / pace, calm + max(0.0, deeds - calm * pace) / (pace + SECOND_PASS_PACE))


def turns_until_shuttle(state: State, seat: int) -> float:
    """The seat's turns before the shuttle next leaves its side (OM-7)."""
    shuttle, turn = state.shuttle, state.turn
    is_here = shuttle.side == state.players[seat].side
    if shuttle.has_flown and not is_here and state.queue and state.queue[0].effect.do == "ride":
        return 0
    if state.level >= GROUNDED:
        return math.inf
    return shuttle.berth + (0 if is_here else state.level) - (turn.has_acted and turn.seat == seat)


def turns_left(state: State, seat: int, last_round: float) -> float:
    """The main actions that the seat has still to take."""
    if state.turn.has_acted and state.turn.seat == seat:
        return max(0.0, last_round - state.round)
    is_due = any(task.effect.do == "turn" and task.seat == seat for task in state.queue)
    return max(0.0, last_round - state.round + is_due)
