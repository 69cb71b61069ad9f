"""How much a step is worth seeing again: what it did, times how hard that was."""

import math

from game.core.steps import Step
from game.titles.micro_mutants import events as ev
from game.titles.micro_mutants.state import State

EVEN_CHANCE = 220.0  # mm from which a fair hand takes a bug about every other time
ON_A_BASE = 1.45  # times as far, for a target of that size
TAP_IN = 0.25  # the hardness of a shot that could not miss
HARDNESS = {"meteor": 1.4, "knock": 2.2}
WITHOUT_A_SHOT = 0.5
DAMAGE, DESTRUCTION = 1.3, 2.2  # in bugs
EACH_FURTHER = 0.6  # for every victim after the first


def merit(before: State, step: Step[State]) -> float:
    flights = [event for event in step.events if isinstance(event, ev.Flew | ev.Fired)]
    distance = flights[0].distance if flights else None
    deeds = []
    for event in step.events:
        match event:
            case ev.Eliminated(bug, _, cause) if before.bugs[bug].seat != step.seat:
                deeds.append(HARDNESS.get(cause) or _hardness(distance, EVEN_CHANCE))
            case ev.BaseHit(destroyed=destroyed):
                deeds.append(
                    (DESTRUCTION if destroyed else DAMAGE) * _hardness(distance, ON_A_BASE * EVEN_CHANCE)
                )
    if not deeds:
        return TAP_IN
    puts_out = any(isinstance(event, ev.WentOut) for event in step.events)
    return math.fsum(deeds) + EACH_FURTHER * (len(deeds) - 1) + (1.0 if puts_out else 0.0)


def _hardness(distance: float | None, even_chance: float) -> float:
    return WITHOUT_A_SHOT if distance is None else TAP_IN + min(2.0, (distance / even_chance) ** 2)
