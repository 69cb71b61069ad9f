"""The Bot of Crash by Crash."""

from collections.abc import Mapping
from random import Random

from msgspec.structs import replace

from game.core.steps import Move
from game.core.title import Budget, Level, Ranked, Setup
from game.core.words import Message
from game.titles.crash_by_crash.board import NEXT, distance
from game.titles.crash_by_crash.bot.levels import SKILLS, Skill
from game.titles.crash_by_crash.bot.outlook import CARD_WORTH, USUAL_CARD, outlook
from game.titles.crash_by_crash.bot.search import Plan, Search
from game.titles.crash_by_crash.content import Content
from game.titles.crash_by_crash.moves import EndTurn, Exchange, Lift, Park, Play, Station, Take
from game.titles.crash_by_crash.rules.floor import HOLE, Floor
from game.titles.crash_by_crash.rules.game import Game
from game.titles.crash_by_crash.rules.options import tried
from game.titles.crash_by_crash.state import ATTENDANT, State, side_of_seat
from game.titles.crash_by_crash.terms import head_start, quiet_turns

BRINK = 1.5  # points that parking on the edge costs


class Player:
    def __init__(self, setup: Setup[Content], skills: Mapping[Level, Skill] = SKILLS) -> None:
        self._setup = setup
        self._rules = Game(setup)
        self._skills = skills

    def value(self, observation: State, seat: int) -> float:
        # A side that has not parked yet has not been cleared off the floor.
        if observation.turn.number is None:
            return 0.0
        floor = Floor(self._setup, observation)
        floor.side = side_of_seat(seat)
        return outlook(floor, SKILLS["hard"].weights)

    def rank(self, observation: State, seat: int, level: Level, dice: Random, budget: Budget) -> list[Ranked]:
        floor = Floor(self._setup, observation)
        turn = observation.turn
        skill = self._skills[level]
        if turn.number is None or turn.owed or turn.actions == 2:
            ranked = [
                self._plain(floor, observation, move, skill, dice) for move in self._rules.moves(observation)
            ]
            return sorted(ranked, key=lambda option: -option.value)
        rings_after = observation.quiet_since + quiet_turns(self._setup) - 1
        search = Search(skill, dice, budget, rings_after, observation.display)
        plans = search.best_plans(floor, turn, observation.hands[seat] if skill.plays_cards else ())
        firsts: dict[Move, Ranked] = {}
        for plan in plans:
            firsts.setdefault(
                plan.moves[0], Ranked(plan.moves[0], plan.value, _why(floor, observation, plan))
            )
        return list(firsts.values()) or [
            Ranked(self._rules.moves(observation)[0], 0.0, Message("nothing-better"))
        ]

    def perform(self, observation: State, move: Move, level: Level, dice: Random) -> Move:
        return move

    def _plain(self, floor: Floor, state: State, move: Move, skill: Skill, dice: Random) -> Ranked:
        """A move that needs no search."""
        whim = (0.1 + skill.whim) * dice.random()
        match move:
            case Station(cell):
                return Ranked(
                    move, 5 * dice.random() - distance(cell, state.attendant), Message("in-the-thick")
                )
            case Park(cell):
                is_at_edge = any(floor.ground[near] == HOLE for near in NEXT[cell])
                worth = floor.values[cell] + whim - (BRINK if is_at_edge else 0)
                if self._wins_first_move(state, cell):
                    worth += skill.weights.first_move - head_start(self._setup)
                return Ranked(move, worth, Message("good-cell"))
            case Take(int(slot)) if card := state.display[slot]:
                return Ranked(move, CARD_WORTH[card] + whim, Message("good-card", {"card": card}))
            case Take():
                return Ranked(move, USUAL_CARD, Message("try-the-deck"))
        return Ranked(move, 0.0, Message("nothing-better"))

    def _wins_first_move(self, state: State, cell: int) -> bool:
        """If the side goes on parking as well as the other does. Only the last to park can be sure (CC-5)."""
        side = state.side
        parks_last = len(state.on_floor(side)) < len(state.on_floor(1 - side))
        return parks_last and state.floor_value(side) + state.values[cell] <= state.floor_value(1 - side)


def _why(floor: Floor, state: State, plan: Plan) -> Message:
    move = plan.moves[0]
    if isinstance(move, EndTurn):
        return Message("nothing-better")
    if isinstance(move, Exchange):
        return Message("better-cards")
    if isinstance(move, Lift):
        return Message("lift-this")
    if isinstance(move, Play):
        return Message(
            "play-card" if plan.floor.fallen == floor.fallen else "play-and-ring", {"card": move.card}
        )
    after, side = tried(floor, state.turn, move), floor.side
    if after.fallen != floor.fallen:
        gains = [after.scored[one] - floor.scored[one] for one in (side, 1 - side)]
        return Message("ring-now", {"own": gains[0], "other": gains[1]})
    if after.knocked[side] > floor.knocked[side]:
        return Message("knock-off")
    if plan.floor.fallen != floor.fallen:
        return Message("ring-next")
    moved = replace(state, scooters=tuple(after.cells[:ATTENDANT]))
    now, then = (one.floor_value(side) - one.floor_value(1 - side) for one in (state, moved))
    return Message("darker-cells", {"points": then - now}) if then > now else Message("better-place")
