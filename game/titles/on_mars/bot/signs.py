"""What speaks for a seat's winning. Against Lacerda that is the odds of each of the level's conditions."""

import math
from collections.abc import Mapping

from game.core.title import Budget, Setup
from game.titles.on_mars.bot.agenda import IMPOSSIBLE
from game.titles.on_mars.bot.aims import CLAIMING
from game.titles.on_mars.bot.clock import final_round, turns_left
from game.titles.on_mars.bot.deep_search import DeepSearch
from game.titles.on_mars.bot.forecast import lacerdas_prospects, prospects
from game.titles.on_mars.bot.foresight import Foresight, strain
from game.titles.on_mars.bot.levels import SKILLS
from game.titles.on_mars.bot.search import with_stacks
from game.titles.on_mars.bot.worths import Worths
from game.titles.on_mars.content import Content, Need
from game.titles.on_mars.options import LEVEL, level_needs
from game.titles.on_mars.rules.game import Game
from game.titles.on_mars.scoring import Standing
from game.titles.on_mars.state import State

LEAST_SPREAD = 0.5  # points by which a lead is uncertain once nobody has a turn left
SPREAD = 3.5  # and with one turn left; it grows with the root of the turns
OPEN_TURN = 0.5  # what the rest of a turn counts for, once its main action has begun
DETOURS = 1.5  # turns of the game for each turn of work on one condition
UNSEEN_GOAL = 2.0  # turns of work
NO_HOPE = 8.0  # the logarithm of the odds against what cannot be done, and of those for what is certain
LONG = 10.0  # the turns, of the game and of work, from which a level is as hard as at the start
GLANCE = Budget(share=0.4)


class Signs:
    def __init__(self, setup: Setup[Content]) -> None:
        self._setup = setup
        self._content = setup.content
        self._worths = Worths()

    def __call__(self, state: State, seat: int) -> Mapping[str, float]:
        if state.is_companion or state.players[seat].is_automa:
            return {}
        return self._against_lacerda(state, seat) if state.automa else self._against_a_rival(state, seat)

    def _against_a_rival(self, state: State, seat: int) -> dict[str, float]:
        last_round = final_round(self._content, state)
        turns = [_turns(state, one, last_round) for one in range(2)]
        spread = _spread(sum(turns) / 2)
        score = self._score(state, seat)
        hopes = (prospects(self._content, self._worths, state, seat) - score) * min(1.0, turns[seat])
        return {"score": score / spread, "hopes": hopes / spread}

    def _against_lacerda(self, state: State, seat: int) -> dict[str, float]:
        needs = level_needs(self._setup)
        outlook = Foresight(self._content, self._worths, state, seat, needs)
        turns = _turns(state, seat, final_round(self._content, state))
        in_hand = self._in_hand(outlook, state)
        works = [self._work(outlook, state, need, turns) for need in outlook.needs if need not in in_hand]
        against = sum(_odds_against(work, turns) for work in works)
        for need in needs:
            if need.count == "lead":
                against += math.log1p(math.exp(min(NO_HOPE, -self._margin(outlook, state, need, turns))))
        odds = -math.log(math.expm1(min(NO_HOPE, max(against, math.exp(-NO_HOPE)))))
        early = min(LONG, turns, sum(works)) / LONG
        return {
            "conditions": odds,
            "workload": min(NO_HOPE, strain(sum(works), turns)),
            "early": early,
            "level": early * LEVEL.values.index(self._setup.options[LEVEL.key]),
        }

    def _in_hand(self, outlook: Foresight, state: State) -> list[Need]:
        """In the seat's last turn, the conditions that the best way through it meets."""
        if state.round != state.last_round or state.to_move != outlook.seat:
            return []
        state = with_stacks(state, sorted)
        search = DeepSearch(Game(self._setup), outlook, SKILLS["master"], state, GLANCE)
        standing = Standing(self._content, search.verdicts(state)[0].line.state, outlook.seat).projected()
        return [need for need in outlook.needs if standing.meets(need)]

    def _work(self, outlook: Foresight, state: State, need: Need, turns: float) -> float:
        player = state.players[outlook.seat]
        if not turns:
            return 0.0 if Standing(self._content, state, outlook.seat).projected().meets(need) else IMPOSSIBLE
        if need.count == "goal" and "hidden" in player.goals and not player.achieved:
            return UNSEEN_GOAL
        work = outlook.aims(state).work_for(need)
        return 0.0 if need.count == "goal" and work <= CLAIMING else work

    def _margin(self, outlook: Foresight, state: State, need: Need, turns: float) -> float:
        """By which the lead should be enough, in units of its uncertainty."""
        seat = outlook.seat
        his_turns = _turns(state, 1 - seat, final_round(self._content, state))
        lead: float = self._score(state, seat) - self._score(state, 1 - seat)
        expected = prospects(self._content, self._worths, state, seat) - lacerdas_prospects(outlook, state)
        lead += (expected - lead) * min(1.0, (turns + his_turns) / 2)
        return (lead + 0.5 - need.at_least) / _spread((turns + his_turns) / 2)

    def _score(self, state: State, seat: int) -> int:
        return sum(Standing(self._content, state, seat).projected().score())


def _turns(state: State, seat: int, last_round: float) -> float:
    if state.ending:
        return 0.0
    is_under_way = state.turn.is_open and state.turn.seat == seat and state.turn.has_acted
    return turns_left(state, seat, last_round) + (OPEN_TURN if is_under_way else 0.0)


def _spread(turns: float) -> float:
    return LEAST_SPREAD + SPREAD * math.sqrt(turns)


def _odds_against(work: float, turns: float) -> float:
    return NO_HOPE if work >= IMPOSSIBLE else strain(DETOURS * work, turns)
