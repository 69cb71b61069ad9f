"""The Bot of Ashussk. It prices every project that it can think of, and spends the turn's points on the best."""

from collections.abc import Mapping
from random import Random

from game.core.steps import Move
from game.core.title import Budget, Level, Ranked, Setup
from game.core.words import Message
from game.titles.ashussk.bot import campaign, peace, reasons, reinforcing, war
from game.titles.ashussk.bot.levels import SKILLS, Skill, in_character, master
from game.titles.ashussk.bot.projects import FIGHT, Project, choose
from game.titles.ashussk.bot.survey import Survey, percent
from game.titles.ashussk.content import Content
from game.titles.ashussk.moves import Attack, EndTurn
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
MASTER_SOURCES = (*SOURCES, campaign.breaking_through, campaign.teaming)
URGENT = 3  # the first sources, which are asked even when there is no time
WORTH_SAVING = 0.6  # the gain for a point below which it is rather kept, where that is allowed


class Player:
    def __init__(self, setup: Setup[Content], skills: Mapping[Level, Skill] = SKILLS) -> None:
        self._content = setup.content
        self._terms = Terms.of(setup)
        self._skills = skills
        self._seats = setup.seats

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
        is_master = level == "master"
        skill = in_character(
            master(budget) if is_master else self._skills[level], self._seats[seat].character
        )
        survey = Survey(self._content, self._terms, observation, skill)
        sources = MASTER_SOURCES if is_master else SOURCES
        projects: list[Project] = []
        for place, source in enumerate(sources):
            if place < URGENT or not budget.is_spent():
                projects += source(survey)
        projects += list(reinforcing.blockading(survey, projects))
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
            move = project.move
            if is_master and isinstance(move, Attack) and project.stage == FIGHT:
                move = campaign.sparing(survey, move)
            ranked.setdefault(
                move, Ranked(move, project.gain, reasons.with_step(observation, move, project.reason))
            )
        rest = Message("nothing-better", {"percent": percent(survey.peril(survey.garrison)), "step": "end"})
        return [*ranked.values(), Ranked(EndTurn(), 0.0, rest)]

    def contrast(self, observation: State, seat: int, played: Move, better: Ranked) -> Message:
        survey = Survey(self._content, self._terms, observation, master(Budget()))
        return reasons.contrast(survey, played, better.move, better.reason)

    def perform(self, observation: State, move: Move, level: Level, dice: Random) -> Move:
        return move
