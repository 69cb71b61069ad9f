"""The Bot of Duell der Mächte."""

from random import Random
from typing import NamedTuple

import numpy as np

from game.core.steps import Move
from game.core.title import Budget, Level, Ranked, Setup
from game.core.words import Message
from game.titles.duell.bot.habit import SHREWD, Habit
from game.titles.duell.bot.mixing import Floats, best_mix
from game.titles.duell.bot.playouts import Playouts, kind_of
from game.titles.duell.content import Content, is_vader
from game.titles.duell.moves import Bid, Give
from game.titles.duell.rules import stakes_of
from game.titles.duell.state import DROID, Score, State, worth_to

CLOSE = 20.0  # points; a lead well beyond this is as good as any
REBEL_WORTH = 8.0  # points that a card in hand is likely to bring
HABITUAL = 0.25  # the share of a rival's bids that are expected to be
PRIZE = 10  # points from which a card counts as worth a fight


class Skill(NamedTuple):
    deals: int  # games imagined for each choice
    habit: Habit = Habit()
    trust: float = 1.0  # that the rival bids as expected; below 1 the bot mixes its own bids
    slack: float = 0.045  # the loss in payoff that a thinking rival is apt to overlook


SKILLS: dict[Level, Skill] = {
    "easy": Skill(0, Habit(envy=0.0, whim=5.0, indifference=-3.0, span=16.0, droid_below=0.0, dodging=-0.5)),
    "normal": Skill(24),
    "hard": Skill(700, SHREWD, trust=0.6),
}


class Bidder:
    def __init__(self, setup: Setup[Content]) -> None:
        self._content = setup.content

    def value(self, observation: State, seat: int) -> float:
        standings = self._standings(observation)
        return standings.pop(seat) - max(standings)

    def rank(self, observation: State, seat: int, level: Level, dice: Random, budget: Budget) -> list[Ranked]:
        skill = SKILLS[level]
        if skill.deals:
            share = budget.share / (len(observation.bidders) - 1 or 1)  # a crowd's games take longer
            skill = skill._replace(deals=1 if budget.is_spent() else max(1, round(skill.deals * share)))
        numbers = np.random.default_rng(dice.getrandbits(64))
        if observation.droids:
            ranked = self._gifts(observation, seat, skill, numbers)
            return sorted(ranked, key=lambda option: -option.value)
        stakes = stakes_of(observation, seat)
        values, mix = self._bids(observation, seat, skill, numbers)
        drawn = dice.choices(stakes, mix.tolist())[0]
        ranked = [
            Ranked(Bid(stake), CLOSE * value, self._why(observation, seat, stake))
            for stake, value in zip(stakes, values.tolist(), strict=True)
        ]
        return sorted(ranked, key=lambda option: (option.move != Bid(drawn), -option.value))

    def perform(self, observation: State, move: Move, level: Level, dice: Random) -> Move:
        return move

    def _standings(self, state: State) -> list[float]:
        share = 0.0 if state.ending else min(1.0, len(state.deck) / 12)
        return [
            sum(Score.of(self._content, one.won)) + share * REBEL_WORTH * (len(one.rebels) + one.has_droid)
            for one in state.players
        ]

    def _bids(
        self, state: State, seat: int, skill: Skill, dice: np.random.Generator
    ) -> tuple[Floats, Floats]:
        """For each stake its value, and how often to bid it."""
        own, rivals = np.array(stakes_of(state, seat)), [other for other in state.bidders if other != seat]
        if not skill.deals or not rivals:
            habitual = Playouts(self._content, state, 1, 1, dice, skill.habit).usual_bids()[seat, 0, 0]
            return (own == habitual).astype(float), (own == habitual).astype(float)
        rival = max(rivals, key=self._standings(state).__getitem__)
        theirs = np.array(stakes_of(state, rival)) if skill.trust < 1 else None
        columns = 1 if theirs is None else len(theirs)
        games = Playouts(self._content, state, len(own) * columns, skill.deals, dice, skill.habit)
        bids = games.usual_bids()
        usual = bids[:, 0].copy()
        bids[seat] = np.repeat(own, columns)[:, None]
        if theirs is None:
            games.finish(games.trick(bids))
            values = _payoffs(games, seat)
            return values, (values == values.max()).astype(float)
        bids[rival] = np.tile(theirs, len(own))[:, None]
        games.finish_distinct(games.trick(bids))
        payoffs = _payoffs(games, seat).reshape(len(own), columns)
        # The rival is expected either to bid by habit, or to answer the habit of this seat fairly well.
        own_habit, their_habit = (
            (usual[one] == row[:, None]).mean(axis=1) for one, row in ((seat, own), (rival, theirs))
        )
        answers = np.exp(-(own_habit @ payoffs) / skill.slack)
        expected = HABITUAL * their_habit + (1 - HABITUAL) * answers / answers.sum()
        return payoffs @ expected, best_mix(payoffs, expected, skill.trust)

    def _gifts(self, state: State, seat: int, skill: Skill, dice: np.random.Generator) -> list[Ranked]:
        seats, card = np.arange(len(state.players)), state.found or -1
        if skill.deals:
            games = Playouts(self._content, state, len(seats), 4 * skill.deals, dice, skill.habit)
            games.give(seat, np.full(games.open.shape, kind_of(card)), seats[:, None])
            games.finish(np.isin(seats, state.droids[1:])[:, None, None] & np.ones(games.open.shape, bool))
            values = (CLOSE * _payoffs(games, seat)).tolist()
        else:  # it takes what looks good now, and gives the droid no thought
            worths = [worth_to(self._content, player, card) for player in state.players]
            values = [worth - 5.0 if to == seat else -abs(worth) / 4 for to, worth in enumerate(worths)]
        kind = "vader" if is_vader(card) else "villain"
        return [
            Ranked(Give(to), value, Message(f"{'keep' if to == seat else 'give'}-{kind}"))
            for to, value in enumerate(values)
        ]

    def _why(self, state: State, seat: int, stake: int) -> Message:
        card, player = state.open or -1, state.players[seat]
        if is_vader(card):
            return Message(
                "dodge-vader"
                if stake == DROID
                else "outbid-vader"
                if stake == player.rebels[-1]
                else "spare-a-card"
            )
        if stake == DROID:
            return Message("send-the-droid")
        if player.rebels.index(stake) < (len(player.rebels) - 1) / 2:
            return Message("bid-low")
        own = worth_to(self._content, player, card)
        others = max(worth_to(self._content, other, card) for other in state.players if other is not player)
        if others > own and others >= PRIZE:
            return Message("deny", {"points": others})
        return Message("bid-high", {"points": own})


def _payoffs(games: Playouts, seat: int) -> Floats:
    """For each trial, from -1 for a sure loss to 1 for a sure win."""
    leads = games.scores[seat] - np.delete(games.scores, seat, axis=0).max(axis=0)
    return np.asarray(np.tanh(leads / CLOSE).mean(axis=1))
