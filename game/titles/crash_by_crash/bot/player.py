"""The Bot of Crash by Crash."""

from collections.abc import Mapping, Sequence
from random import Random

from game.core.steps import Move
from game.core.title import Budget, Level, Ranked, Setup
from game.core.words import Message
from game.titles.crash_by_crash.board import distance
from game.titles.crash_by_crash.bot.contrast import contrast
from game.titles.crash_by_crash.bot.levels import SKILLS, Skill
from game.titles.crash_by_crash.bot.master.foresight import Foresight
from game.titles.crash_by_crash.bot.master.parking import parking_worths
from game.titles.crash_by_crash.bot.outlook import CARD_WORTH, USUAL_CARD, outlook
from game.titles.crash_by_crash.bot.plans import Plan
from game.titles.crash_by_crash.bot.reasons import is_at_edge, plain_reasons, reason_for
from game.titles.crash_by_crash.bot.search import Search
from game.titles.crash_by_crash.bot.styles import STYLES
from game.titles.crash_by_crash.content import Content
from game.titles.crash_by_crash.moves import Park, Station, Take
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.rules.game import Game
from game.titles.crash_by_crash.state import State, side_of_seat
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
        style = STYLES.get(self._setup.seats[seat].character)
        skill = self._skills["hard" if level == "master" else level]
        foresight = Foresight(self._setup, observation, budget, style) if level == "master" else None
        if turn.number is None or turn.owed or turn.actions == 2:
            moves = self._rules.moves(observation)
            if foresight and not turn.is_stationing:
                worths = self._masterly(floor, observation, moves, foresight)
            else:
                worths = [self._plain(floor, observation, move, skill, dice) for move in moves]
            ranked = list(map(Ranked, moves, worths, plain_reasons(floor, observation, moves)))
            return sorted(ranked, key=lambda option: -option.value)
        plans = foresight.best_plans() if foresight else []
        if not plans:  # the master's shortlists can miss the only action that a card allows
            rings_after = observation.quiet_since + quiet_turns(self._setup) - 1
            search = Search(skill, dice, budget, rings_after, observation.display, style)
            plans = search.best_plans(floor, turn, observation.hands[seat] if skill.plays_cards else ())
        firsts: dict[Move, Plan] = {}
        for plan in plans:
            firsts.setdefault(plan.moves[0], plan)
        ranked = [
            Ranked(move, plan.value, reason_for(floor, turn, plan.moves)) for move, plan in firsts.items()
        ]
        return ranked or [Ranked(self._rules.moves(observation)[0], 0.0, Message("nothing-better"))]

    def contrast(self, observation: State, seat: int, played: Move, better: Ranked) -> Message:
        return contrast(self._setup, observation, played, better)

    def perform(self, observation: State, move: Move, level: Level, dice: Random) -> Move:
        return move

    def _plain(self, floor: Floor, state: State, move: Move, skill: Skill, dice: Random) -> float:
        """The worth of a move that needs no search."""
        whim = (0.1 + skill.whim) * dice.random()
        match move:
            case Station(cell):
                return 5 * dice.random() - distance(cell, state.attendant)
            case Park(cell):
                worth = floor.values[cell] + whim - (BRINK if is_at_edge(floor, cell) else 0)
                if self._wins_first_move(state, cell):
                    worth += skill.weights.first_move - head_start(self._setup)
                return worth
            case Take(int(slot)) if card := state.display[slot]:
                return CARD_WORTH[card] + whim
            case Take():
                return USUAL_CARD
        return 0.0

    def _masterly(
        self, floor: Floor, state: State, moves: Sequence[Move], foresight: Foresight
    ) -> list[float]:
        """The same by the master's judgement."""
        if cells := [move.cell for move in moves if isinstance(move, Park)]:
            return parking_worths(floor, foresight.judge, cells, head_start(self._setup))
        slots = [move.slot if isinstance(move, Take) else None for move in moves]
        cards = [None if slot is None else state.display[slot] for slot in slots]
        return [foresight.card_worths[card] if card else foresight.deck_worth for card in cards]

    def _wins_first_move(self, state: State, cell: int) -> bool:
        """If the side goes on parking as well as the other does. Only the last to park can be sure (CC-5)."""
        side = state.side
        parks_last = len(state.on_floor(side)) < len(state.on_floor(1 - side))
        return parks_last and state.floor_value(side) + state.values[cell] <= state.floor_value(1 - side)
