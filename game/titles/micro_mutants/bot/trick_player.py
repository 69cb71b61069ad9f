"""The bot in the first seat of a challenge. It makes straight for the goal, and tries shots out through the rules.

Every level has the same mind here, so the levels measure what a challenge asks of the hand.
"""

import cmath
import math
from collections.abc import Iterator, Sequence
from random import Random
from statistics import NormalDist

import msgspec
from msgspec.structs import replace

from game.core.outcomes import Simulated
from game.core.steps import Move
from game.core.title import Budget, Level, Ranked, Rules, Setup
from game.core.words import Message
from game.titles.micro_mutants.bot.errand import Errand, place_of
from game.titles.micro_mutants.bot.levels import hand_of
from game.titles.micro_mutants.bot.player import Player
from game.titles.micro_mutants.bot.tricks import Shot, Trick, Tricks, allowed
from game.titles.micro_mutants.content import Content
from game.titles.micro_mutants.events import Flew
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.model import is_solo
from game.titles.micro_mutants.moves import Flick, Launch, Pass, Place, Use
from game.titles.micro_mutants.rules.legality import spots_for
from game.titles.micro_mutants.state import State
from physics.constants import LOFTS
from physics.hand import Hand

STEADY = Hand(0, 0)
# In each heat: the shots that go on to it, how many variations of each join them, and how often each is tried.
HEATS = ((10, 0, 4), (3, 4, 6), (3, 0, 16))
NEARNESS = 0.0005  # flicks for each mm of a miss, so that the search has a slope where nothing hits
REMEMBERED = 2000  # plans

# A try meets the same position again and again, as its bug goes back after each miss.
_plans: dict[bytes, list[Ranked]] = {}


class TrickPlayer(Player):
    def __init__(self, setup: Setup[Content], rules: Rules[State]) -> None:
        super().__init__(setup, rules)
        self._setup = setup
        self._errand = Errand(setup, self._mat)

    def value(self, observation: State, seat: int) -> float:
        if not is_solo(self._setup):
            return super().value(observation, seat)
        return -self._errand.flicks_left(observation)

    def rank(self, observation: State, seat: int, level: Level, dice: Random, budget: Budget) -> list[Ranked]:
        if seat != 0:
            return super().rank(observation, seat, level, dice, budget)
        state = replace(observation, round=1, last_blow=0)
        hand = hand_of(self._mat, budget.hand or level)
        key = msgspec.json.encode((self._setup.options, self._setup.scenario, state, hand, budget.share))
        if key in _plans:
            return _plans[key]
        plan = _Search(self._mat, self._rules, self._errand, hand, Random(key), budget).ranked(state)
        if len(_plans) >= REMEMBERED:
            _plans.clear()
        if not budget.is_spent():
            _plans[key] = plan
        return plan

    def contrast(self, observation: State, seat: int, played: Move, better: Ranked) -> Message:
        """The coach's reasons are for a war of armies, and not for a challenge's goal."""
        return better.reason


class _Search:
    def __init__(
        self, mat: Mat, rules: Rules[State], errand: Errand, hand: Hand, dice: Random, budget: Budget
    ) -> None:
        self._mat = mat
        self._rules = rules
        self._errand = errand
        self._hand = hand
        self._dice = dice
        self._budget = budget
        self._physics = Simulated(dice, tracks=False)

    def ranked(self, state: State) -> list[Ranked]:
        examples = self._rules.moves(state)
        ranked = [
            Ranked(move, self._worth(state, move, STEADY), _reason(state, move))
            for move in self._plain_moves(state, examples)
        ]
        shots = [move for move in examples if isinstance(move, Flick | Launch)]
        ranked += self._best_shots(state, shots)
        return sorted(ranked, key=lambda option: -option.value)

    def _best_shots(self, state: State, examples: list[Shot]) -> list[Ranked]:
        tricks = {
            trick.shot: trick
            for example in examples
            for trick in Tricks(self._mat, self._errand, state, example).all()
        }
        ranked = self._heat(state, list(tricks.values()), STEADY, 1)
        for finalists, variations, tries in HEATS:
            if self._budget.is_spent():
                break
            best = [
                Trick(one.move, one.reason)
                for one in ranked[:finalists]
                if isinstance(one.move, Flick | Launch)
            ]
            best += [self._varied(state, trick) for trick in best for _ in range(variations)]
            ranked = self._heat(state, best, self._hand, max(1, round(tries * self._budget.share)))
        return ranked

    def _heat(self, state: State, tricks: list[Trick], hand: Hand, tries: int) -> list[Ranked]:
        """Each has the same slips of the hand, spread evenly, so that few tries tell them apart."""
        evenly = [NormalDist().inv_cdf((number + 0.5) / tries) for number in range(tries)]
        slips = list(zip(evenly, self._dice.sample(evenly, tries), strict=True))
        ranked: list[Ranked] = []
        for shot, reason in tricks:
            if ranked and self._budget.is_spent():
                break
            worths = [self._worth(state, self._slipped(state, shot, hand, *slip), hand) for slip in slips]
            ranked.append(Ranked(shot, math.fsum(worths) / tries, reason))
        return sorted(ranked, key=lambda option: -option.value)

    def _varied(self, state: State, trick: Trick) -> Trick:
        shot = trick.shot
        nearby = cmath.rect(
            shot.distance * self._dice.gauss(1, 0.05), shot.heading + self._dice.gauss(0, 0.015)
        )
        loft = shot.loft + LOFTS.step * self._dice.choice((-1, 0, 0, 1))
        return Trick(allowed(self._mat, state, shot, nearby, loft), trick.reason)

    def _slipped(self, state: State, shot: Shot, hand: Hand, along: float, across: float) -> Shot:
        way = cmath.rect(shot.distance * (1 + hand.distance * along), shot.heading + hand.heading * across)
        return allowed(self._mat, state, shot, way, shot.loft)

    def _worth(self, state: State, move: Move, hand: Hand) -> float:
        after, events = self._rules.apply(state, move, self._dice, self._physics)
        if after.turn.task:
            return max(self._worth(after, then, hand) for then in self._sequels(after, hand))
        worth = -self._errand.flicks_left(after)
        if events and isinstance(events[0], Flew):
            rest = complex(events[0].flicked.pose.x, events[0].flicked.pose.y)
            worth -= NEARNESS * min(
                (abs(quarry.at - rest) for quarry in self._errand.quarries(state)), default=0
            )
        return worth

    def _sequels(self, state: State, hand: Hand) -> list[Move]:
        """What a landing has led to is only guessed at. It is searched once it is really due."""
        kind = state.turn.task.kind if state.turn.task else None
        if kind in ("carry", "hatch"):  # they are slow to try, and win nothing at once
            return [Pass()]
        examples = self._rules.moves(state)
        sequels = list(self._plain_moves(state, examples))
        for example in examples:
            if isinstance(example, Flick | Launch):
                shot = Tricks(self._mat, self._errand, state, example).obvious()
                sequels.append(self._slipped(state, shot, hand, self._dice.gauss(), self._dice.gauss()))
        return sequels[:1] if kind == "warp" else sequels

    def _plain_moves(self, state: State, examples: Sequence[Move]) -> Iterator[Move]:
        for example in examples:
            if isinstance(example, Place):
                yield self._placed_well(state, example)
            elif not isinstance(example, Flick | Launch):
                yield example

    def _placed_well(self, state: State, example: Place) -> Place:
        task = state.turn.task
        bug = state.bugs[example.bug]
        anchor = state.bugs[task.bug] if task and task.kind == "teleport" else bug
        centre = place_of(anchor) if anchor.pose else complex(example.x, example.y)
        places = (quarry.at for quarry in self._errand.quarries(state))
        wish = min(places, key=lambda at: abs(at - centre), default=centre)
        pose = next(spots_for(self._mat, state, bug, (wish.real, wish.imag)), None)
        return Place(bug.id, pose.x, pose.y) if pose else example


def _reason(state: State, move: Move) -> Message:
    if isinstance(move, Place):
        return Message("move-here", {"breed": state.bugs[move.bug].breed})
    if isinstance(move, Use) and state.turn.task:
        return Message("use-power", {"power": state.turn.task.kind})
    return Message("nothing-better")
