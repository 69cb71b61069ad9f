"""Proving that a puzzle's goal is forced: against every roll, every hidden card and every reply."""

from collections.abc import Hashable, Iterable, Iterator
from copy import copy
from dataclasses import dataclass
from itertools import tee
from math import inf
from typing import Generic, NamedTuple

from game.core.scenario import SCORE
from game.core.standing import Standing, advanced
from game.core.steps import Move, S, Step
from game.core.title import Budget, Setup, Title

LONGEST = 40  # moves of the first seat, in one line


class OutOfReach(Exception):
    """The search has used up its moves or its time, and has settled nothing."""


class Solution(NamedTuple):
    move: Move
    length: int  # the first seat's moves, with this one, when all goes as badly as it can


@dataclass(slots=True)
class Node(Generic[S]):
    state: S
    standing: Standing
    seat: int | None  # which is to move; None once the try is over
    # For each move, the nodes that it leads to. They are made when they are first asked for, and then kept.
    branches: "dict[Move, Iterator[Node[S]]] | None" = None
    best: Move | None = None
    enough: float = inf  # moves that are known to force the goal
    too_few: float = -1  # and that are known not to; infinite if none do


class Solver(Generic[S]):
    """For a match that has a goal, of a title that has tactics. What one question finds out serves the next."""

    def __init__(self, title: Title[S], setup: Setup, budget: Budget) -> None:
        if title.tactics is None or setup.scenario is None or setup.scenario.goal is None:
            raise ValueError("there is no puzzle to solve")
        self.tactics = title.tactics(setup)
        self.reach = self.tactics.reach * budget.share
        self.tried = 0  # moves
        self._title = title
        self._setup = setup
        self._scenario = setup.scenario
        self._goal = setup.scenario.goal
        self._rules = title.rules(setup)
        self._budget = budget
        self._nodes: dict[Hashable, Node[S]] = {}

    def solve(self, state: S, standing: Standing) -> Solution | None:
        """The shortest way for the first seat, which is to move."""
        root = self._nodes.setdefault((state, standing), Node(state, standing, 0))
        while root.too_few < LONGEST:
            if self._is_forced(root, max(root.too_few, 0) + 1) and root.best is not None:
                return Solution(root.best, int(root.enough))
        return None

    def is_forced_after(self, state: S, standing: Standing, move: Move, moves: int = LONGEST) -> bool:
        """In so many more moves. This one may be any seat's."""
        node = Node(state, standing, self._rules.to_move(state))
        return all(self._is_forced(one, moves) for one in self._outcomes(node, move))

    def raise_goal(self, goal: int) -> None:
        """No move has to be tried out again, and what failed before still fails."""
        self._goal = goal
        for node in self._nodes.values():
            node.enough = inf

    def _is_forced(self, node: Node[S], moves: float) -> bool:
        if node.standing.gained >= self._goal:
            node.enough = 0
        elif node.seat is None:
            node.too_few = inf
        elif node.too_few < moves < node.enough:
            if self.tried > self.reach or self._budget.is_spent():
                raise OutOfReach
            search = self._find_a_move if node.seat == 0 else self._meet_every_reply
            search(node, moves)
        return node.enough <= moves

    def _find_a_move(self, node: Node[S], moves: float) -> None:
        if moves == 0:
            node.too_few = 0
            return
        too_few = inf
        for move, outcomes in self._branches(node).items():
            worst = self._worst(copy(outcomes), moves - 1)
            if worst.enough <= moves - 1:
                node.best = move
                node.enough = worst.enough + 1
                return
            too_few = min(too_few, worst.too_few + 1)
        node.too_few = too_few

    def _meet_every_reply(self, node: Node[S], moves: float) -> None:
        replies = self._branches(node).values()
        if not replies:
            node.too_few = inf
            return
        worst = self._worst((one for outcomes in replies for one in copy(outcomes)), moves)
        if worst.enough <= moves:
            node.enough = worst.enough
        else:
            node.too_few = worst.too_few

    def _worst(self, nodes: Iterable[Node[S]], moves: float) -> Node[S]:
        """The first from which that many moves do not force the goal, or else the one that takes longest."""
        forced = []
        for node in nodes:
            if not self._is_forced(node, moves):
                return node
            forced.append(node)
        return max(forced, key=lambda node: node.enough)

    def _branches(self, node: Node[S]) -> dict[Move, Iterator[Node[S]]]:
        if node.branches is None:
            moves = self.tactics.moves(node.state)
            node.branches = {move: tee(self._outcomes(node, move), 1)[0] for move in moves}
        return node.branches

    def _outcomes(self, node: Node[S], move: Move) -> Iterator[Node[S]]:
        turn = node.seat, node.standing.ended, self._title.model.round(node.state)
        for state in self.tactics.outcomes(node.state, move):
            self.tried += 1
            key = self.tactics.key(state), turn
            if (known := self._nodes.get(key)) is None:
                known = self._nodes[key] = self._judged(node, move, state)
            yield known

    def _judged(self, before: Node[S], move: Move, state: S) -> Node[S]:
        rules = self._rules
        seat = rules.to_move(state)
        scores = rules.scores(state) if self._scenario.measure == SCORE else (0,)  # they take a while
        step = Step(0, before.seat or 0, move, (), state, scores, rules.result(state))
        standing = advanced(self._title, self._setup, before.standing, before.state, step, seat)
        return Node(state, standing, None if standing.has_run_out(self._scenario) else seat)
