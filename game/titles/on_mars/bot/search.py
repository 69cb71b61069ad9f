"""A beam search through a seat's own decisions, in which the opponent lets its turns go by.

Lines are compared only with those that have come equally far: to the same round, with the same actions taken.
"""

import math
from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.core.steps import Move
from game.core.title import Budget
from game.titles.on_mars import events as ev
from game.titles.on_mars.bot.levels import Skill
from game.titles.on_mars.bot.outlook import Outlook
from game.titles.on_mars.bot.shortlist import shortlist
from game.titles.on_mars.moves import Collect, Discard, Done, Execute, Use
from game.titles.on_mars.rules.game import Game
from game.titles.on_mars.state import Stack, State

# The points that one more use of an effect is hoped to bring, until it has been tried.
HOPES = {
    "develop": 2.0,
    "build": 4.0,
    "upgrade": 3.0,
    "learn": 2.0,
    "hire": 3.0,
    "ship": 4.0,
    "blueprint": 1.5,
    "warehouse": 1.2,
    "choose": 1.2,
    "extra": 1.5,
    "recall": 0.7,
    "space": 1.5,
}
HOPELESS = 1.0  # the points behind a finished line at which an unfinished one is given up
OUTCLASSED = 6.0  # and behind the best of a stage
DETAIL = 0.5  # the share of its whim that shows within an action
BEFORE_TURN, EXECUTED, ACTED, SPENT, TRAVELLING = range(5)

Stage = tuple[int, int]  # the round, and how far it has come


class Line(NamedTuple):
    worth: float
    state: State
    moves: tuple[Move, ...] = ()
    whim: float = 0.0  # by which its first move is misjudged
    outcome: State | None = None  # once the action that its first move belongs to is over
    banked: float = 0.0  # the part of its merit that its earlier turns have settled
    open_share: float = 1.0  # and the weight that is left for its latest position

    @property
    def merit(self) -> float:
        return self.banked + self.open_share * self.worth

    def banking(self, share: float) -> "Line":
        """What it has by now counts for more than what it plans, which the opponent may take first."""
        settled = self.open_share * share
        return self._replace(banked=self.banked + settled * self.worth, open_share=self.open_share - settled)


class Verdict(NamedTuple):
    """On a first move."""

    stage: Stage  # to which it was followed
    regret: float  # how far it was behind the best line there
    line: Line


class Search:
    def __init__(self, game: Game, outlook: Outlook, skill: Skill, dice: Random, budget: Budget) -> None:
        self._game, self._outlook, self._skill = game, outlook, skill
        self._dice, self._budget, self._seat = dice, budget, outlook.seat
        self._allowed = skill.simulations * budget.share
        self._lines = max(1, round(skill.lines * min(1.0, budget.share)))
        self._overlooked = (Execute, Use, Discard) if dice.random() < skill.oversight else ()
        self.simulations = 0

    def verdicts(self, state: State) -> list[Verdict]:
        """On the moves that are worth a thought, the best first."""
        horizon = self._horizon(state)
        stages: dict[Stage, list[Line]] = defaultdict(list)
        verdicts: dict[Move, Verdict] = {}

        def branch(line: Line, moves: list[Move]) -> None:
            branches = 1 if line.moves or self._is_spent() else self._skill.branches
            for move in moves:
                stage, end = self._finish(self.step(line, move), branches)
                if _ends_turn(self._stage(line.state), stage):
                    end = end.banking(self._outlook.worths.urgency)
                stage = horizon if end.state.ending else min(stage, horizon)
                stages[stage].append(end._replace(outcome=end.outcome or end.state))

        for move in self._shortlist(state, self._skill.choices):
            branch(Line(0.0, state, whim=self._whim(state, move)), [move])
        while stages:
            stage = min(stages)
            lines = sorted(stages.pop(stage), key=_order)
            for line in reversed(lines):
                verdicts[line.moves[0]] = Verdict(stage, lines[0].merit - line.merit, line)
            kept = [one for one in _distinct(lines)[: self._lines] if one.merit > lines[0].merit - OUTCLASSED]
            is_settled = len({line.moves[0] for line in kept}) == 1
            if stage == horizon or (not stages and (is_settled or self._is_spent())):
                break
            for line in kept[: 1 if self._is_spent() else None]:
                branch(line, self._shortlist(line.state))
        return sorted(verdicts.values(), key=lambda one: (-one.stage[0], -one.stage[1], _order(one.line)))

    def step(self, line: Line, move: Move) -> Line:
        """To the seat's next decision."""
        self.simulations += 1
        state = self._next_decision(line.state, move)
        worth = self._outlook.worth(state) + line.whim
        return Line(worth, state, (*line.moves, move), line.whim, line.outcome, line.banked, line.open_share)

    def through_action(self, state: State, move: Move) -> Line:
        """The move, and the best way to finish the action that it belongs to."""
        return self._finish(self.step(Line(0.0, state), move), self._skill.branches)[1]

    def _next_decision(self, state: State, move: Move) -> State:
        state = self._after(state, move)
        while state.queue and state.queue[0].seat != self._seat:
            is_optional = state.queue[0].effect.do in ("turn", "ride")
            state = self._after(state, Done() if is_optional else self._game.moves(state)[0])
        return state

    def _whim(self, state: State, move: Move) -> float:
        """It is plain to anybody what doing nothing brings, and nearly so how to go on with an action."""
        if isinstance(move, Done):
            return 0.0
        return self._dice.gauss(0.0, self._skill.whim * (1.0 if self._stage(state) else DETAIL))

    def _is_spent(self) -> bool:
        return self.simulations >= self._allowed or self._budget.is_spent()

    def _shortlist(self, state: State, each: int = 1) -> list[Move]:
        return shortlist(self._outlook, state, self._considered(state), each)

    def _considered(self, state: State) -> list[Move]:
        return [move for move in self._game.moves(state) if not isinstance(move, self._overlooked)]

    def _horizon(self, state: State) -> Stage:
        """Whether to travel is judged by the turn that follows."""
        is_due = any(task.do == "turn" and task.seat == self._seat for task in state.queue)
        ahead = self._skill.turns - 1
        return state.round + (ahead if is_due else max(1, ahead)), TRAVELLING

    def _stage(self, state: State) -> Stage | None:
        """None in the middle of an action."""
        if not state.queue:
            return state.round + 1, BEFORE_TURN
        match state.queue[0].effect.do:
            case "turn":
                return state.round, ACTED * state.turn.has_acted + EXECUTED * state.turn.has_executed
            case "ride":
                return state.round, TRAVELLING
        return None

    def _finish(self, line: Line, branches: int) -> tuple[Stage, Line]:
        """The best way through the rest of an action, following the most hopeful moves."""
        finished: list[tuple[Stage, Line]] = []
        lines = [line]
        while lines:
            running: list[Line] = []
            for one in lines:
                if stage := self._stage(one.state):
                    finished.append((stage, one))
                else:
                    ahead = self._with_tile(one.state)
                    worth = one.worth if ahead is one.state else self._outlook.worth(ahead) + one.whim
                    running.append(one._replace(worth=worth + self._hope(ahead)))
            floor = max((one.worth for _, one in finished), default=-math.inf) - HOPELESS * branches
            hopeful = [one for one in _distinct(sorted(running, key=_order)) if one.worth > floor]
            lines = [
                self.step(one, move) for one in hopeful[:branches] for move in self._shortlist(one.state)
            ]
        return min(finished, key=lambda one: _order(one[1]))

    def _hope(self, state: State) -> float:
        tasks = [task for task in state.queue if task.seat == self._seat]
        return sum(HOPES.get(task.effect.do, 0.0) * max(0, task.effect.times - task.used) for task in tasks)

    def _with_tile(self, state: State) -> State:
        """A rover on a tile is as good as having it."""
        may_collect = state.queue and state.queue[0].do == "move" and Collect() in self._game.moves(state)
        return self._after(state, Collect()) if may_collect else state

    def _after(self, state: State, move: Move) -> State:
        """What has only just been drawn by lot is taken away again, so that no plan counts on it."""
        after, events = self._game.after(state, move, self._dice)
        for event in events:
            if type(event) is ev.Explored:
                first, second = (None if tile == event.tile else tile for tile in after.exploration)
                after = replace(after, exploration=(first, second))
            elif type(event) is ev.Dealt and after.undealt:
                cards = self._game.content.blueprints
                sure = (card if card and cards[card].level == 1 else None for card in after.display)
                after = replace(after, display=tuple(sure))
        return after


def _order(line: Line) -> tuple[float, int]:
    return -round(line.merit, 6), len(line.moves)


def _ends_turn(before: Stage | None, after: Stage) -> bool:
    if before is None or before[1] == TRAVELLING:
        return False
    return after >= (before[0], TRAVELLING)


def _distinct(lines: list[Line]) -> list[Line]:
    """Of sorted lines. Those that are worth exactly the same are taken for one."""
    by_worth = sorted(lines, key=lambda line: -round(line.worth, 6))
    firsts = by_worth[:1] + [line for last, line in pairwise(by_worth) if last.worth - line.worth > 1e-6]
    return sorted(firsts, key=_order)


def with_stacks(state: State, arrange: Callable[[Stack], list[bool]]) -> State:
    """At a table, only the top building tile of each stack shows its back."""
    stacks: Any = tuple((*stack[:1], *arrange(stack[1:])) for stack in state.stacks)
    return replace(state, stacks=stacks)
