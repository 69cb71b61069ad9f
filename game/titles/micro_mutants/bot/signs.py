"""What speaks for and against an army. The chance of winning is fitted to these."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from game.core.title import Setup
from game.titles.micro_mutants.bot import tables
from game.titles.micro_mutants.bot.boards import Boards, Values
from game.titles.micro_mutants.bot.gunnery import AT_BUG, AT_SUPPLY
from game.titles.micro_mutants.bot.levels import hand_of
from game.titles.micro_mutants.bot.prospects import Prospects
from game.titles.micro_mutants.choices import movable, targets
from game.titles.micro_mutants.content import Content
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.model import is_solo
from game.titles.micro_mutants.standings import forward_bugs, points
from game.titles.micro_mutants.state import State

REMEMBERED = 128  # answers; each seat's chance asks for the signs of all

# Worths are in bugs.
BASE_WEIGHT = 0.6
MOST_AT_STAKE = 6.0  # in one shot
SUPPLY = 0.6
LAST_POINT = 4.0  # as the game is about to be scored; too few games get there for a fit
OUT = -200.0
TASK_WORTH = {"meteors": 0.9, "entrances": 0.7, "warp": 0.5, "rally": 0.4, "teleport": 0.3, "web": 0.3}


class Signs:
    def __init__(self, setup: Setup[Content]) -> None:
        self._mat = Mat(setup)
        self._is_solo = is_solo(setup)
        self._remembered = lru_cache(REMEMBERED)(self._signs)

    def __call__(self, state: State, seat: int) -> Mapping[str, float]:
        return self._remembered(state, seat)

    def _signs(self, state: State, seat: int) -> Mapping[str, float]:
        if state.armies[seat].out:
            return {"material": OUT}
        if self._is_solo:
            return {"material": state.armies[seat].captures - len(state.enemies_of(seat))}
        boards = Boards.of(state, state.turn.seat)
        shots = _Shots(self._mat, state, boards, seat)
        bugs = len(state.bugs_of(seat))
        peril = float(tables.base_perils(state.is_expert, BASE_WEIGHT)[0][_health_code(state, boards, seat)])
        score = points(state, seat) + forward_bugs(state, seat) / len(state.bugs)
        material = bugs - peril + shots.in_hand() + LAST_POINT * score * self._lull(state)
        rivals = len(state.seats_in()) - 1
        fewness = 1 - sum(bug.pose is not None for bug in state.bugs) / len(state.bugs)
        signs = {
            "material": material,
            "material_late": material * fewness,
            "material_in_crowd": material * (rivals > 1),
            "peril": peril,
            "next_shots": shots.in_next_turn() * (0.5 if seat == state.turn.seat else 1),
            "to_move": float(seat == state.turn.seat) * shots.flicks_left(),
        }
        return signs | self._of_expert(state, seat, bugs) if state.is_expert else signs

    def _lull(self, state: State) -> float:
        """How near the game is to being scored (MM-15)."""
        limits = self._mat.content.limits
        return max(state.quiet_rounds / limits.quiet_rounds, state.round / limits.rounds) ** 3

    def _of_expert(self, state: State, seat: int, bugs: int) -> dict[str, float]:
        cards = sum(len(base.cards) for base in state.bases_of(seat))
        nearness = 1 / (1 + len(state.supplies)) if state.supplies else 0.0
        spare = bugs - self._mat.content.expert.last_bugs
        return {
            "dwindling": float(tables.BY_SPARE_BUGS.take(max(1, spare), mode="clip")),
            "evolution": cards + state.armies[seat].supplies / 2,
            "points_near_end": 4 * points(state, seat) * nearness,
            "bugs_near_end": bugs * nearness,
        }


def _health_code(state: State, boards: Boards, seat: int) -> int:
    first, second, third = (int(boards.health[base.id, 0]) for base in state.bases if base.seat == seat)
    return first * 9 + second * 3 + third


class _Shots:
    """What an army can expect to take."""

    def __init__(self, mat: Mat, state: State, boards: Boards, seat: int) -> None:
        self._mat = mat
        self._state = state
        self._boards = boards
        self._seat = seat
        self._prospects = Prospects(mat, state, {seat: hand_of(mat, "normal")})
        self._army = self._prospects.army(seat)
        self._targets = self._prospects.targets(seat, boards)
        self._worths = np.array([*self._base_worths(), *self._other_worths()], np.float32)
        columns = [self._prospects.chances(seat, boards, place, kind) for _, place, kind in self._targets]
        self._chances: Values = np.hstack([np.zeros((len(self._army), 0), np.float32), *columns])

    def flicks_left(self) -> int:
        turn = self._state.turn
        return sum(not die.used for die in turn.dice if turn.stage == "dice") + int(
            self._boards.extra_shot[0]
        )

    def in_hand(self) -> float:
        """In what is left of its turn, if it is to move."""
        state = self._state
        turn = state.turn
        if turn.seat != self._seat or turn.stage == "deploy" or not self._chances.size:
            return 0.0
        worths = self._worths.copy()
        fresh = np.array([bug.id not in turn.moved for bug in self._army])
        total = self._of_power()
        no_extra_shot = 0.0 if self._boards.extra_shot[0] else 1.0
        breeds = {bug.breed for bug in movable(state, "dice")} if turn.stage == "dice" else set()
        for die in (die for die in turn.dice if not die.used and die.breed in breeds):
            gains = self._chances * worths * (fresh & [bug.breed == die.breed for bug in self._army])[:, None]
            bug, target = np.unravel_index(gains.argmax(), gains.shape)
            if gains[bug, target] > 0:
                total += float(gains[bug, target])
                fresh[bug] = False
                worths[target] *= 1 - self._chances[bug, target]
                no_extra_shot *= 1 - float(self._chances[bug, target]) * (self._targets[target][2] == AT_BUG)
        if not self._mat.truce_left(state):
            total += (1 - no_extra_shot) * float((self._chances * worths * fresh[:, None]).max())
        return total

    def in_next_turn(self) -> float:
        gains = (self._chances * self._worths).max(axis=1, initial=0)
        faces = self._mat.content.die_faces(self._state.armies[self._seat].name)
        breeds = np.array([bug.breed for bug in self._army])
        return float(2 * np.mean([gains[breeds == face].max(initial=0) for face in faces]))

    def _of_power(self) -> float:
        state = self._state
        task = state.turn.task
        if task is None or task.kind in TASK_WORTH:
            return TASK_WORTH[task.kind] if task else 0.0
        if task.kind in ("sting", "blast"):
            net = sum(-1 if bug.seat == self._seat else 1 for bug in targets(self._mat, state, task))
            return float(np.clip(net, 0, 1 if task.kind == "sting" else None))
        bug = state.bugs[task.bug]
        shots = [
            self._prospects.power_shots(bug, self._boards, place, kind)[0] for _, place, kind in self._targets
        ]
        return float((np.array(shots) * self._worths).max())

    def _base_worths(self) -> list[float]:
        state = self._state
        costs = tables.base_perils(state.is_expert, BASE_WEIGHT)[1]
        most = 0.0 if self._mat.truce_left(state) else MOST_AT_STAKE
        return [
            min(most, float(costs[row, _health_code(state, self._boards, seat)]))
            for seat in state.seats_in()
            if seat != self._seat
            for row, base in enumerate(base for base in state.bases if base.seat == seat)
            if state.is_standing(base)
        ]

    def _other_worths(self) -> list[float]:
        return [
            1.0 if kind == AT_BUG else SUPPLY for _, _, kind in self._targets if kind in (AT_BUG, AT_SUPPLY)
        ]
