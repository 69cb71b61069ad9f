"""The Bot of Duell der Mächte."""

from random import Random
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.core.steps import Move
from game.core.title import Budget, Level, Ranked, Setup
from game.core.words import Message
from game.titles.duell.bot.habit import SHREWD, Habit
from game.titles.duell.bot.imagining import Imagination
from game.titles.duell.bot.master import Master
from game.titles.duell.bot.mixing import Floats, best_mix
from game.titles.duell.bot.playouts import Ints
from game.titles.duell.bot.reasons import Reasons
from game.titles.duell.bot.styles import likings
from game.titles.duell.content import Content
from game.titles.duell.moves import Bid, Give
from game.titles.duell.rules import stakes_of
from game.titles.duell.state import Score, State, worth_to

CLOSE = 20.0  # points; a lead well beyond this is as good as any
REBEL_WORTH = 8.0  # points that a card in hand is likely to bring
HABITUAL = 0.25  # the share of a rival's bids that are expected to be
INDULGENCE = 0.5  # the share of bids in which a character that does not think follows its liking


class Skill(NamedTuple):
    deals: int  # games imagined for each choice
    habit: Habit = Habit()
    trust: float = 1.0  # that the rival bids as expected; below 1 the bot mixes its own bids
    slack: float = 0.045  # the loss in payoff that a thinking rival is apt to overlook
    fancy: float = 0.14  # the payoff that a character gives up, at most, for a bid that it likes


SKILLS: dict[Level, Skill] = {
    "easy": Skill(0, Habit(envy=0.0, whim=5.0, indifference=-3.0, span=16.0, droid_below=0.0, dodging=-0.5)),
    "normal": Skill(24),
    "hard": Skill(700, SHREWD, trust=0.6),
}


class Bidder:
    def __init__(self, setup: Setup[Content]) -> None:
        self._content = setup.content
        self._characters = [seat.character for seat in setup.seats]

    def value(self, observation: State, seat: int) -> float:
        standings = self._standings(observation)
        return standings.pop(seat) - max(standings)

    def rank(self, observation: State, seat: int, level: Level, dice: Random, budget: Budget) -> list[Ranked]:
        habit = SHREWD if level == "master" else SKILLS[level].habit
        numbers = np.random.default_rng(dice.getrandbits(64))
        imagination = Imagination(self._content, observation, seat, habit, numbers)
        if level == "master":
            return self._as_master(imagination, dice, budget)
        skill = SKILLS[level]
        if skill.deals:
            share = budget.share / (len(observation.bidders) - 1 or 1)  # a crowd's games take longer
            skill = skill._replace(deals=1 if budget.is_spent() else max(1, round(skill.deals * share)))
        if observation.droids:
            return _by_value(self._rated(observation, seat, self._gifts(imagination, skill)))
        values, mix = self._bids(imagination, skill)
        return _drawn_first(self._rated(observation, seat, CLOSE * values), mix, dice)

    def perform(self, observation: State, move: Move, level: Level, dice: Random) -> Move:
        return move

    def contrast(self, observation: State, seat: int, played: Move, better: Ranked) -> Message:
        return Reasons(self._content, observation, seat).contrast(played, better.move)

    def _as_master(self, imagination: Imagination, dice: Random, budget: Budget) -> list[Ranked]:
        state = imagination.state
        seat = imagination.seat
        master = Master(imagination, budget)
        if state.droids:
            verdict = master.gifts()
        else:
            verdict = master.bids(self._rival(state, seat), likings(self._characters[seat], state, seat))
        rated = self._rated(state, seat, CLOSE * (2 * verdict.chances - 1))
        options = [
            replace(option, chance=chance, error=error)
            for option, chance, error in zip(
                rated, verdict.chances.tolist(), verdict.errors.tolist(), strict=True
            )
        ]
        return _drawn_first(options, verdict.mix, dice)

    def _rated(self, state: State, seat: int, values: Floats) -> list[Ranked]:
        moves = map(Give, range(len(state.players))) if state.droids else map(Bid, stakes_of(state, seat))
        reasons = Reasons(self._content, state, seat)
        return [
            Ranked(move, value, reasons.why(move)) for move, value in zip(moves, values.tolist(), strict=True)
        ]

    def _standings(self, state: State) -> list[float]:
        share = 0.0 if state.ending else min(1.0, len(state.deck) / 12)
        return [
            sum(Score.of(self._content, one.won)) + share * REBEL_WORTH * (len(one.rebels) + one.has_droid)
            for one in state.players
        ]

    def _rival(self, state: State, seat: int) -> int | None:
        """The best placed of those who bid against the seat."""
        rivals = [other for other in state.bidders if other != seat]
        return max(rivals, key=self._standings(state).__getitem__, default=None)

    def _bids(self, imagination: Imagination, skill: Skill) -> tuple[Floats, Floats]:
        """For each stake its value, and how often to bid it."""
        seat = imagination.seat
        rival = self._rival(imagination.state, seat)
        liked = likings(self._characters[seat], imagination.state, seat)
        if not skill.deals or rival is None:
            habitual = imagination.shares(imagination.usual_bids(1), seat)
            if rival is None or not liked.any():
                return habitual, habitual
            favourites = _best(liked)
            return habitual, (1 - INDULGENCE) * habitual + INDULGENCE * favourites / favourites.sum()
        if skill.trust == 1:
            values = _payoffs(imagination.bids(skill.deals))
            return values, _best(values + skill.fancy * liked)
        leads, usual = imagination.pairs_of_bids(rival, skill.deals)
        payoffs = _payoffs(leads)
        # The rival is expected either to bid by habit, or to answer the habit of this seat fairly well.
        answers = np.exp(-(imagination.shares(usual, seat) @ payoffs) / skill.slack)
        expected = HABITUAL * imagination.shares(usual, rival) + (1 - HABITUAL) * answers / answers.sum()
        return payoffs @ expected, best_mix(payoffs + skill.fancy * liked[:, None], expected, skill.trust)

    def _gifts(self, imagination: Imagination, skill: Skill) -> Floats:
        """By the seat that gets the card."""
        if skill.deals:
            return CLOSE * _payoffs(imagination.gifts(4 * skill.deals))
        # It takes what looks good now, and gives the droid no thought.
        state = imagination.state
        worths = [worth_to(self._content, player, state.found or -1) for player in state.players]
        return np.array(
            [worth - 5.0 if to == imagination.seat else -abs(worth) / 4 for to, worth in enumerate(worths)]
        )


def _payoffs(leads: Ints) -> Floats:
    """From -1 for a sure loss to 1 for a sure win."""
    return np.asarray(np.tanh(leads / CLOSE).mean(axis=-1))


def _best(values: Floats) -> Floats:
    return np.asarray(values == values.max(), float)


def _by_value(options: list[Ranked]) -> list[Ranked]:
    return sorted(options, key=lambda option: -option.value)


def _drawn_first(options: list[Ranked], mix: Floats, dice: Random) -> list[Ranked]:
    drawn = dice.choices(options, mix.tolist())[0]
    return [drawn, *_by_value([option for option in options if option is not drawn])]
