"""The Bot of Micro Mutants."""

import cmath
import math
from collections.abc import Iterator
from random import Random

import numpy as np
from msgspec.structs import replace

from game.core.steps import Move
from game.core.title import Budget, Level, Ranked, Rules, Setup
from game.core.words import Message
from game.titles.micro_mutants.bot.boards import Boards
from game.titles.micro_mutants.bot.flicks import Aim, Planner, Shooter
from game.titles.micro_mutants.bot.levels import SKILLS, Skill
from game.titles.micro_mutants.bot.outlook import Outlook
from game.titles.micro_mutants.mat import FIRST_BASE, Mat
from game.titles.micro_mutants.moves import SHORTEST_FLICK, Flick, Pass, Place
from game.titles.micro_mutants.state import State

PLACES_TRIED = 12


class Player:
    def __init__(self, setup: Setup, rules: Rules[State]) -> None:
        self._mat = Mat(setup.content)
        self._rules = rules
        self._full_pull = self._mat.content.full_pull(len(setup.seats))

    def value(self, observation: State, seat: int) -> float:
        """The seat's outlook, less that of its best rival."""
        boards, temper = Boards.of(observation), SKILLS["normal"].temper
        outlooks = {
            other: float(Outlook(self._mat, observation, other, temper).value(boards)[0])
            for other in {seat, *observation.seats_in()}
        }
        return outlooks.pop(seat) - max(outlooks.values(), default=0.0)

    def rank(self, observation: State, seat: int, level: Level, dice: Random, budget: Budget) -> list[Ranked]:
        state, skill = observation, SKILLS[level]
        if state.turn.stage == "deploy":
            return [Ranked(Pass(), 0.0, Message("formation-is-good"))]
        moves = self._rules.moves(state)
        boards = Boards.of(state)
        reinforcements = {move.bug for move in moves if isinstance(move, Place)}
        outlook = Outlook(self._mat, state, seat, skill.temper, reinforcements)

        flickable = [state.bugs[move.bug] for move in moves if isinstance(move, Flick)]
        ranked = [
            *self._flicks(
                state,
                [Shooter(self._mat, state, bug, boards) for bug in flickable],
                outlook,
                skill,
                dice,
                budget,
            ),
            *self._placements(state, sorted(reinforcements), boards, outlook, dice),
        ]
        if Pass() in moves or not ranked:
            ranked.append(Ranked(moves[-1], float(outlook.value(boards)[0]), Message("nothing-better")))
        return sorted(ranked, key=lambda option: -option.value)

    def perform(self, move: Move, level: Level, dice: Random) -> Move:
        if not isinstance(move, Flick):
            return move
        distance = round(move.distance * dice.gauss(1, SKILLS[level].misjudging), 1)
        return replace(move, distance=min(max(distance, SHORTEST_FLICK), self._full_pull))

    def _flicks(
        self,
        state: State,
        shooters: list[Shooter],
        outlook: Outlook,
        skill: Skill,
        dice: Random,
        budget: Budget,
    ) -> Iterator[Ranked]:
        planner = Planner(outlook, skill, np.random.default_rng(dice.getrandbits(64)), budget)
        for value, aim in planner.best_aims(shooters):
            distance = min(max(round(abs(aim.offset), 1), SHORTEST_FLICK), self._full_pull)
            yield Ranked(
                Flick(aim.shooter.bug.id, round(cmath.phase(aim.offset), 4), distance),
                value,
                _why(state, aim),
            )

    def _placements(
        self, state: State, bugs: list[int], boards: Boards, outlook: Outlook, dice: Random
    ) -> Iterator[Ranked]:
        for bug in (state.bugs[number] for number in bugs):
            bases = state.bases_of(bug.seat)
            wishes = [
                complex(base.x, base.y) + cmath.rect(dice.uniform(45, 70), dice.uniform(0, math.tau))
                for base in dice.choices(bases, k=PLACES_TRIED)
            ]
            found = (
                next(self._mat.spots_by_bases(state, bug, (wish.real, wish.imag)), None) for wish in wishes
            )
            poses = [pose for pose in found if pose]
            tried = boards.repeated(len(poses))
            tried.place[bug.id] = [complex(pose.x, pose.y) for pose in poses]
            tried.alive[bug.id] = True
            for pose, value in zip(poses, outlook.value(tried).tolist(), strict=True):
                yield Ranked(Place(bug.id, pose.x, pose.y), value, Message("reinforce", {"breed": bug.breed}))


def _why(state: State, aim: Aim) -> Message:
    if aim.target is None:
        return Message("better-ground", {"breed": aim.shooter.bug.breed})
    if aim.target >= FIRST_BASE:
        return Message("attack-base", {"breed": aim.shooter.bug.breed})
    return Message("attack-bug", {"breed": aim.shooter.bug.breed, "target": state.bugs[aim.target].breed})
