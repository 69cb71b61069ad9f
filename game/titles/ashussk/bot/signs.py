"""What speaks for and against a seat. The chance of winning is fitted to these."""

import math

from msgspec.structs import replace

from game.core.title import Setup
from game.core.tuples import put
from game.titles.ashussk.bot.levels import Skill
from game.titles.ashussk.bot.survey import Survey
from game.titles.ashussk.bot.war import TROOPS
from game.titles.ashussk.content import Content
from game.titles.ashussk.rules.odds import dice_of, sums
from game.titles.ashussk.state import State, army_cost
from game.titles.ashussk.terms import Terms

ONLOOKER = Skill(targets=1)
RICH = 40  # the income at which a game is near its end, unless the goal names another
BEATEN = {"income": -10.0}  # the logarithm of next to nothing
ALMOST = 0.98  # keeps the logarithm of a certainty finite


class Signs:
    def __init__(self, setup: Setup[Content]) -> None:
        self._content = setup.content
        self._terms = Terms.of(setup)

    def __call__(self, state: State, seat: int) -> dict[str, float]:
        if state.clans[seat].is_out:
            return dict(BEATEN)
        if len(state.seats_in()) == 1:
            return {}
        survey = self._survey(state, seat)
        income = max(1.0, survey.incomes[seat])
        richest = max(1.0, *survey.incomes.values())
        lateness = min(1.0, max(richest / (self._terms.total or RICH), state.round / self._terms.rounds))
        hand = survey.points
        if seat == state.seat and _has_just_rolled(state):
            hand += round(income)
        # The seat that is to move can still mend a threat, with the points that it has left.
        unanswered = 1 - min(1.0, hand / income) if seat == state.seat else 1.0
        levels = state.levels_of(seat).values()
        built = sum(rank.price for level in levels for rank in self._content.field.levels[:level])
        threatened = sum(
            self._content.yields(field.level) * survey.field_risk(number)
            for number, field in enumerate(state.fields)
            if field.owner == seat and field.level
        )
        return {
            "income": math.log(income),
            "late-income": lateness**2 * income / 10,
            # One sign for all, or a fit would credit the troops with the riches that paid for them.
            "wealth": math.log(1 + built + hand + TROOPS * army_cost(self._content, state, seat)),
            "ground": lateness * state.outer_fields(seat) / 4,
            "fields-at-risk": unanswered * threatened / 10,
            "fortress-at-risk": -math.log(1 - ALMOST * unanswered * survey.peril(survey.garrison)),
            "goal": -math.log(1 - ALMOST * self._nearness(state, seat)),
        }

    def _survey(self, state: State, seat: int) -> Survey:
        """A fresh roll counts as any roll would, so that two ends of a turn are not told apart by the next dice."""
        mover = state.clans[state.seat]
        is_fresh = _has_just_rolled(state)
        if is_fresh:
            mover = replace(mover, points=mover.points - mover.last_roll)
        seen = replace(state, seat=seat, clans=put(state.clans, state.seat, mover))
        survey = Survey(self._content, self._terms, seen, ONLOOKER)
        if seat != state.seat and not is_fresh:
            survey.purses[state.seat] = [(mover.points, 1.0)]
        return survey

    def _nearness(self, state: State, seat: int) -> float:
        """Roughly the chance that the agreed goal is reached at the first try."""
        terms = self._terms
        if terms.fields:
            return 0.8 * math.pow(0.3, max(0, terms.fields - state.outer_fields(seat)))
        if terms.total is None:
            return 0.0
        ranks = [self._content.field.levels[level - 1] for level in state.levels_of(seat).values() if level]
        high = sum(chance for roll, chance in sums(dice_of(ranks)).items() if roll >= terms.total)
        return min(1.0, high) ** max(0, terms.turns - state.clans[seat].streak)


def _has_just_rolled(state: State) -> bool:
    return bool(state.faces) and state.points >= state.clans[state.seat].last_roll
