"""The Rules of a game of Micro Mutants."""

import math
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from game.core.outcomes import Physics
from game.core.steps import Event, Move, Result
from game.core.title import Setup
from game.core.words import Message
from game.titles.micro_mutants.choices import full_pull, has_loft
from game.titles.micro_mutants.content import Content
from game.titles.micro_mutants.events import Freed
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.moves import SHORTEST_FLICK, Evolve, Flick, Free, Launch, Pass, Place
from game.titles.micro_mutants.rules import ending, legality, turns
from game.titles.micro_mutants.rules.draft import MatDraft
from game.titles.micro_mutants.rules.landing import flick_bug
from game.titles.micro_mutants.rules.opening import open_game
from game.titles.micro_mutants.rules.powers import drop_idle_task, offer_power, settle_task
from game.titles.micro_mutants.rules.supplies import evolve
from game.titles.micro_mutants.standings import points
from game.titles.micro_mutants.state import State
from physics.constants import LOFTS


class Game:
    def __init__(self, setup: Setup[Content]) -> None:
        self.setup = setup
        self.mat = Mat(setup)

    def start(self, chance: Random) -> State:
        return open_game(self.mat, self.setup, chance)

    def to_move(self, state: State) -> int | None:
        return None if state.outcome else state.turn.seat

    def moves(self, state: State) -> Sequence[Move]:
        return [] if state.outcome else list(legality.examples(self.mat, state))

    def sample_move(self, state: State, chance: Random) -> Move:
        move = chance.choice(self.moves(state))
        heading = round(chance.uniform(-math.pi, math.pi), 4)
        match move:
            case Flick() | Launch():
                loft = chance.choice(LOFTS) if has_loft(self.mat, state) else move.loft
                distance = chance.uniform(SHORTEST_FLICK, full_pull(self.mat, state, loft=loft))
                return replace(move, heading=heading, distance=distance, loft=loft)
            case Place(bug):
                wish = chance.uniform(0, self.mat.width), chance.uniform(0, self.mat.height)
                pose = next(legality.spots_for(self.mat, state, state.bugs[bug], wish), None)
                return Place(bug, pose.x, pose.y) if pose else move
        return move

    def refusal(self, state: State, move: Move) -> Message | None:
        return legality.refusal(self.mat, state, move)

    def apply(
        self, state: State, move: Move, chance: Random, physics: Physics
    ) -> tuple[State, Sequence[Event]]:
        draft = MatDraft(self.mat, state, chance, physics)
        self._make(draft, move)
        return draft.state, draft.events

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(points(state, seat) for seat in range(len(state.armies)))

    def result(self, state: State) -> Result | None:
        return ending.result(state)

    def sample(self, observation: State, chance: Random) -> State:
        return observation

    def _make(self, draft: MatDraft, move: Move) -> None:
        turn = draft.state.turn
        match move:
            case Evolve():
                evolve(draft, move)
            case _ if turn.task:
                settle_task(draft, turn.task, move)
            case Pass():
                turns.end_stage(draft)
                return
            case Place(bug, x, y) if turn.stage == "deploy":
                draft.place(bug, self.mat.facing_centre(x, y), "arranged")
                return
            case Place(bug, x, y):
                turns.spend_on(draft, bug)  # it does not move this turn (MM-12)
                draft.place(bug, self.mat.facing_centre(x, y), "reinforced")
            case Free(bug):
                turns.spend_on(draft, bug)
                draft.tell(Freed(bug))
            case Flick(bug):
                start = self.mat.chip(draft.state.bugs[bug])
                turns.spend_on(draft, bug)
                if flick_bug(draft, move):
                    offer_power(draft, bug, start)
        ending.judge_position(draft)
        drop_idle_task(draft)
        if not draft.state.outcome:
            turns.go_on(draft)
