"""The Rules of a game of Micro Mutants."""

import math
from collections.abc import Sequence
from random import Random

from game.core.outcomes import Physics
from game.core.steps import Event, Move, Result
from game.core.title import Setup
from game.core.words import Message
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.moves import SHORTEST_FLICK, Flick, Pass, Place
from game.titles.micro_mutants.rules import ending, legality, turns
from game.titles.micro_mutants.rules.draft import Draft
from game.titles.micro_mutants.rules.landing import flick_bug
from game.titles.micro_mutants.rules.opening import open_game
from game.titles.micro_mutants.state import State


class Game:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.mat = Mat(setup.content)

    def start(self, chance: Random) -> State:
        return open_game(self.mat, self.setup, chance)

    def to_move(self, state: State) -> int | None:
        return None if state.outcome else state.turn.seat

    def moves(self, state: State) -> Sequence[Move]:
        return [] if state.outcome else list(legality.examples(self.mat, state))

    def sample_move(self, state: State, chance: Random) -> Move:
        match move := chance.choice(self.moves(state)):
            case Flick(bug):
                distance = chance.uniform(SHORTEST_FLICK, self.mat.content.full_pull(len(state.armies)))
                return Flick(bug, round(chance.uniform(-math.pi, math.pi), 4), distance)
            case Place(bug):
                wish = chance.uniform(0, self.mat.width), chance.uniform(0, self.mat.height)
                pose = next(self.mat.spots_by_bases(state, state.bugs[bug], wish), None)
                return Place(bug, pose.x, pose.y) if pose else move
        return move

    def refusal(self, state: State, move: Move) -> Message | None:
        return legality.refusal(self.mat, state, move)

    def apply(
        self, state: State, move: Move, chance: Random, physics: Physics
    ) -> tuple[State, Sequence[Event]]:
        draft = Draft(self.mat, state, chance, physics)
        self._make(draft, move)
        return draft.state, draft.events

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(ending.points(state, seat) for seat in range(len(state.armies)))

    def result(self, state: State) -> Result | None:
        return ending.result(state)

    def sample(self, observation: State, chance: Random) -> State:
        return observation

    def _make(self, draft: Draft, move: Move) -> None:
        match move:
            case Pass():
                turns.end_stage(draft)
                return
            case Place(bug, x, y) if draft.state.turn.stage == "deploy":
                draft.place(bug, self.mat.facing_centre(x, y), "arranged")
                return
            case Place(bug, x, y):
                turns.spend_on(draft, bug)  # it does not move this turn (MM-12)
                draft.place(bug, self.mat.facing_centre(x, y), "reinforced")
            case Flick(bug):
                turns.spend_on(draft, bug)
                flick_bug(draft, move)
        ending.judge_position(draft)
        if not draft.state.outcome:
            turns.go_on(draft)
