"""The Bot of Micro Mutants."""

from collections.abc import Sequence
from random import Random

import numpy as np
from msgspec.structs import replace

from game.core.steps import Move
from game.core.title import Budget, Level, Ranked, Rules, Setup
from game.core.tuning import tuned
from game.core.words import Message
from game.titles.micro_mutants.bot import options
from game.titles.micro_mutants.bot.boards import Boards
from game.titles.micro_mutants.bot.contrast import contrast
from game.titles.micro_mutants.bot.decision import Decision
from game.titles.micro_mutants.bot.levels import HANDS, SKILLS, hand_of, skill_of
from game.titles.micro_mutants.bot.outlook import Outlook
from game.titles.micro_mutants.bot.playouts import Playouts
from game.titles.micro_mutants.bot.prospects import Prospects
from game.titles.micro_mutants.bot.reasons import Reasons
from game.titles.micro_mutants.bot.styles import STYLES
from game.titles.micro_mutants.choices import full_pull, has_loft
from game.titles.micro_mutants.content import Content
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.moves import SHORTEST_FLICK, Evolve, Flick, Launch, Pass, Place, Use
from game.titles.micro_mutants.state import State
from physics.constants import USUAL_LOFT
from physics.hand import Hand


class Player:
    def __init__(self, setup: Setup[Content], rules: Rules[State], *, may_loft: bool = True) -> None:
        self._mat = Mat(setup)
        self._may_loft = may_loft
        self._rules = rules
        self._seats = setup.seats

    def value(self, observation: State, seat: int) -> float:
        """The seat's outlook, less that of its best rival."""
        boards, temper = Boards.of(observation), SKILLS["normal"].temper
        outlooks = {
            other: float(Outlook(self._mat, observation, other, temper).value(boards)[0])
            for other in {seat, *observation.seats_in()}
        }
        return outlooks.pop(seat) - max(outlooks.values(), default=0.0)

    def rank(self, observation: State, seat: int, level: Level, dice: Random, budget: Budget) -> list[Ranked]:
        if observation.turn.stage == "deploy":
            return [Ranked(Pass(), 0.0, Message("formation-is-good"))]
        moves = self._rules.moves(observation)
        decision = self._decision(observation, moves, level, dice, budget)
        if any(
            isinstance(move, Evolve) for move in moves
        ):  # it costs no move, so nothing is gained by waiting
            ranked = list(options.evolutions(decision, moves))
        else:
            ranked = [
                *options.flicks(decision, moves),
                *options.throws(decision),
                *options.placements(decision, moves),
                *options.plain_moves(decision, moves, self._rules, dice),
            ]
        ranked.sort(key=lambda option: -option.value)
        if not ranked:
            return [Ranked(moves[0], 0.0, Message("nothing-better"))]
        if level == "master":  # whose first choice is the advice in hints and analysis
            reasons = self._reasons(observation, budget.hand or level, ranked[0].move)
            ranked[0] = replace(ranked[0], reason=reasons.explain(ranked[0]))
        return ranked

    def contrast(self, observation: State, seat: int, played: Move, better: Ranked) -> Message:
        if observation.turn.stage == "deploy":
            return better.reason
        return contrast(self._reasons(observation, "normal", played, better.move), played, better)

    def _decision(
        self, observation: State, moves: Sequence[Move], level: Level, dice: Random, budget: Budget
    ) -> Decision:
        arrivals = {move.bug for move in moves if isinstance(move, Place)}
        arrivals |= {move.target for move in moves if isinstance(move, Use) and move.target is not None}
        numbers = np.random.default_rng(dice.getrandbits(64))
        skill = skill_of(self._mat, level, budget.hand or level, is_expert=observation.is_expert)
        if not (self._may_loft and has_loft(self._mat, observation)):
            skill = replace(skill, lofts=(USUAL_LOFT,))
        sitter = self._seats[observation.turn.seat]
        if sitter.level == level:
            skill = replace(skill, style=STYLES.get(sitter.character))
        playouts = None
        if level == "master":
            weights = budget.weights or tuned("micro-mutants", "master")
            skill = replace(skill, temper=replace(skill.temper, swing=weights["swing"]))
            hands = self._hands(observation, skill.hand)
            playouts = Playouts(self._mat, observation, hands, weights, arrivals, dice.getrandbits(64))
        return Decision(self._mat, observation, skill, numbers, budget, arrivals, playouts)

    def _reasons(self, observation: State, hand: Level, *moves: Move) -> Reasons:
        """The simplest skill forecasts the landing alone, with no guess at what follows it."""
        lofts = {USUAL_LOFT, *(move.loft for move in moves if isinstance(move, Flick | Launch))}
        skill = replace(SKILLS["easy"], hand=hand_of(self._mat, hand), lofts=tuple(sorted(lofts)))
        decision = Decision(self._mat, observation, skill, np.random.default_rng(0), Budget(), ())
        prospects = Prospects(self._mat, observation, self._hands(observation, skill.hand))
        return Reasons(decision, self._rules, prospects)

    def _hands(self, observation: State, own: Hand) -> dict[int, Hand]:
        """Who sits in each seat is no secret. A person is taken to have a normal hand."""
        hands = dict.fromkeys(range(len(observation.armies)), hand_of(self._mat, "normal"))
        for number, seat in enumerate(self._seats):
            if seat.level in HANDS:
                hands[number] = hand_of(self._mat, seat.level)
        return hands | {observation.turn.seat: own}

    def perform(self, observation: State, move: Move, level: Level, dice: Random) -> Move:
        if not isinstance(move, Flick | Launch):
            return move
        hand = hand_of(self._mat, level)
        bug = observation.bugs[move.bug] if isinstance(move, Flick) else None
        distance = round(move.distance * dice.gauss(1, hand.distance), 1)
        distance = min(max(distance, SHORTEST_FLICK), full_pull(self._mat, observation, bug, move.loft))
        return replace(move, heading=round(move.heading + dice.gauss(0, hand.heading), 4), distance=distance)
