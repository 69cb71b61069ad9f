"""The Bot of On Mars. It tries out the small decisions of a whole turn, and judges where they lead."""

from collections.abc import Mapping
from random import Random

from game.core.steps import Move
from game.core.title import Budget, Level, Ranked, Setup
from game.core.tuning import tuned
from game.core.words import Message
from game.titles.on_mars.bot.deep_search import DeepSearch
from game.titles.on_mars.bot.forecast import expected_lead
from game.titles.on_mars.bot.foresight import Foresight
from game.titles.on_mars.bot.levels import SKILLS, Skill, in_style
from game.titles.on_mars.bot.outlook import Outlook
from game.titles.on_mars.bot.reasons import Reasons
from game.titles.on_mars.bot.search import Line, Search, with_stacks
from game.titles.on_mars.bot.worths import Worths
from game.titles.on_mars.content import Content
from game.titles.on_mars.options import level_needs
from game.titles.on_mars.rules.game import Game
from game.titles.on_mars.state import State


class Planner:
    def __init__(self, setup: Setup[Content], skills: Mapping[Level, Skill] = SKILLS) -> None:
        self._content = setup.content
        self._seats = setup.seats
        self._game, self._skills = Game(setup), skills
        is_solo = any(seat.is_automa for seat in setup.seats)
        self._needs = level_needs(setup) if is_solo else ()

    def value(self, observation: State, seat: int) -> float:
        return expected_lead(self._content, self._skills["hard"].worths, observation, seat, self._needs)

    def rank(self, observation: State, seat: int, level: Level, dice: Random, budget: Budget) -> list[Ranked]:
        """The best move has the position's value, and each other one that less what it seems to lose."""
        moves, value = self._game.moves(observation), self.value(observation, seat)
        if len(moves) == 1:
            return [Ranked(moves[0], value, Message("why-only-move"))]
        state, outlook, search = self._prepare(observation, seat, level, dice, budget)
        reasons = Reasons(outlook, state, self._game.moves(observation))
        verdicts = {one.line.moves[0]: one for one in search.verdicts(state)}
        steps = {move: search.step(Line(0.0, state), move) for move in dict.fromkeys((*verdicts, *moves))}
        best, ranked = next(iter(steps.values())), []
        for move, step in steps.items():
            verdict = verdicts.get(move)
            regret = verdict.regret if verdict else best.worth - step.worth
            reason = reasons.explain(step, verdict.line) if verdict else Message("why-passed-over")
            ranked.append(Ranked(move, value - max(0.0, regret), reason))
        return [ranked[0], *sorted(ranked[1:], key=lambda one: -one.value)]

    def contrast(self, observation: State, seat: int, played: Move, better: Ranked) -> Message:
        """By the outcomes of the two moves' actions, each finished as well as it can be."""
        state, outlook, search = self._prepare(observation, seat, "master", Random(0), Budget())
        reasons = Reasons(outlook, state, self._game.moves(observation))
        worse, good = (search.through_action(state, move) for move in (played, better.move))
        if reason := reasons.contrast(worse.state, good.state):
            return reason
        own = reasons.explain(search.step(Line(0.0, state), played), worse._replace(outcome=worse.state))
        return Message("why-later") if own == better.reason else better.reason

    def perform(self, observation: State, move: Move, level: Level, dice: Random) -> Move:
        return move

    def _prepare(
        self, observation: State, seat: int, level: Level, dice: Random, budget: Budget
    ) -> tuple[State, Outlook, Search]:
        skill = self._skills[level]
        worths = _masters_worths(observation, budget) if level == "master" else skill.worths
        if self._seats[seat].level == level and observation.automa is None:
            worths = in_style(worths, self._seats[seat].character)
        if level == "master":
            state = with_stacks(observation, sorted)
            foresight = Foresight(self._content, worths, state, seat, self._needs)
            return state, foresight, DeepSearch(self._game, foresight, skill, state, budget)
        state = with_stacks(observation, lambda tiles: dice.sample(sorted(tiles), len(tiles)))
        outlook = Outlook(self._content, worths, state, seat, self._needs)
        return state, outlook, Search(self._game, outlook, skill, dice, budget)


def _masters_worths(state: State, budget: Budget) -> Worths:
    weights = tuned("on-mars", "solo" if state.automa else "master")
    return Worths(**{**weights, **(budget.weights or {})})
