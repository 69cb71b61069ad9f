"""The Bot of Ashussk. It prices every project that it can think of, and spends the turn's points on the best."""

from collections.abc import Mapping
from random import Random

from game.core.steps import Move
from game.core.title import Budget, Level, Ranked, Setup
from game.core.words import Message
from game.titles.ashussk.bot import peace, war
from game.titles.ashussk.bot.levels import SKILLS, Skill
from game.titles.ashussk.bot.projects import FIGHT, choose
from game.titles.ashussk.bot.survey import Survey
from game.titles.ashussk.content import Content
from game.titles.ashussk.moves import EndTurn
from game.titles.ashussk.rules.legality import Orders
from game.titles.ashussk.state import State, army_cost, income
from game.titles.ashussk.terms import Terms

SOURCES = (
    peace.building,
    peace.manning,
    war.storming,
    peace.settling,
    peace.posting,
    war.attacking,
    peace.advancing,
)
WORTH_SAVING = 0.6  # the gain for a point below which it is rather kept, where that is allowed


class Player:
    def __init__(self, setup: Setup[Content], skills: Mapping[Level, Skill] = SKILLS) -> None:
        self._content = setup.content
        self._terms, self._skills = Terms.of(setup), skills

    def value(self, observation: State, seat: int) -> float:
        skill, outcome = self._skills["hard"], observation.outcome
        if outcome or observation.clans[seat].is_out:
            return 3 * skill.victory * (1 if outcome and seat in outcome.winners else -1)
        worths = {
            one: skill.income * income(self._content, observation, one)
            + war.TROOPS * army_cost(self._content, observation, one)
            for one in observation.seats_in()
        }
        return worths.pop(seat) - max(worths.values())

    def rank(self, observation: State, seat: int, level: Level, dice: Random, budget: Budget) -> list[Ranked]:
        skill = self._skills[level]
        survey = Survey(self._content, self._terms, observation, skill)
        projects = [
            project for source in SOURCES[: 3 if budget.is_spent() else None] for project in source(survey)
        ]
        if skill.whim:
            projects = [
                one._replace(gain=one.gain * (1 + skill.whim * dice.uniform(-1, 1))) for one in projects
            ]
        if observation.points <= self._terms.savings:
            projects = [project for project in projects if project.rate >= WORTH_SAVING]
        if (
            skill.idle
            and observation.points < observation.clans[seat].last_roll
            and dice.random() < skill.idle
        ):
            projects = [project for project in projects if project.stage == FIGHT]
        if observation.forbids_gambles:
            orders = Orders(self._content, observation)
            projects = [project for project in projects if not orders.refusal(project.move)]
        ranked: dict[Move, Ranked] = {}
        for project in choose(projects, observation.points, skill.tries):
            ranked.setdefault(project.move, Ranked(project.move, project.gain, project.reason))
        return [*ranked.values(), Ranked(EndTurn(), 0.0, Message("nothing-better"))]

    def perform(self, observation: State, move: Move, level: Level, dice: Random) -> Move:
        return move
