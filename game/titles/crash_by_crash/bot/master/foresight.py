"""Choosing among plans for a turn: by the other side's answer with any hand, and then by the turn after that."""

import math
import statistics
from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.core.steps import Move
from game.core.title import Budget, Setup
from game.core.tuning import tuned
from game.titles.crash_by_crash.bot.master.judgement import SPREAD, Judge
from game.titles.crash_by_crash.bot.master.turns import Breadth, Planner, Table
from game.titles.crash_by_crash.bot.outlook import unseen_cards
from game.titles.crash_by_crash.bot.plans import Plan, by_value, position_of
from game.titles.crash_by_crash.bot.styles import Style
from game.titles.crash_by_crash.content import HAND, Content
from game.titles.crash_by_crash.moves import Lift, Play
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.rules.scoring import is_over
from game.titles.crash_by_crash.state import State, Turn
from game.titles.crash_by_crash.terms import quiet_turns

# At the full budget.
OPENINGS = 120
ANSWERED = 140  # plans
FOLLOWED = 36  # of those, into the next turn
LAST_ACTION = 0.5  # the share of these that is enough for a turn's second action

NARROW = Breadth(openings=2, pushes=3, others=1, lifted=1)  # for the turns that are still to come
ENDINGS = 3  # that are kept for each first action
UNLIKELY = 0.04  # an answer with less of a chance is not followed


class Answer(NamedTuple):
    chance: float  # that it is the best which the other side's hand allows
    plan: Plan


class Foresight:
    """For one decision of the seat that is to move."""

    def __init__(
        self, setup: Setup[Content], seen: State, budget: Budget, style: Style | None = None
    ) -> None:
        self.judge = Judge(budget.weights or tuned("crash-by-crash", "master"))
        self._budget = budget
        self._has_partner = len(setup.seats) > 2
        floor = Floor(setup, seen)
        hand = seen.hands[seen.turn.seat]
        self._start = Plan(0.0, (), floor, seen.turn, hand)
        self._unseen = unseen_cards(setup.content, seen)
        self.card_worths = self.judge.worths(floor, seen.turn.number or 0).cards
        pile = list(self._unseen.elements()) or setup.content.deck()
        self.deck_worth = statistics.fmean(self.card_worths[card] for card in pile)
        better = [card for card in seen.display if card and self.card_worths[card] > self.deck_worth]
        self._on_offer = sorted(better, key=self.card_worths.__getitem__, reverse=True)
        offers = [*(self.card_worths[card] for card in self._on_offer), self.deck_worth, self.deck_worth]
        rings_after = seen.quiet_since + quiet_turns(setup) - 1
        now, later = (
            Table(self.judge, self._card_gains(offer), seen.fallen, rings_after)
            for offer in (statistics.fmean(offers[:2]), self.deck_worth)
        )
        self._own = Planner(now, self._breadth(), style)
        self._other = Planner(later, NARROW, is_guessing=True)
        self._next = Planner(later, NARROW)
        self._answers: dict[tuple[Move, ...], list[Answer]] = {}

    def best_plans(self) -> list[Plan]:
        """The best comes first. There are none if every action that is allowed has been overlooked."""
        plans: list[Plan] = []
        kept = None if self._start.turn.actions else ENDINGS
        for batch in self._own.turns(self._start):
            plans += _distinct(batch)[:kept]
            if plans and self._budget.is_spent():
                break
        return self._looked_ahead(_distinct(plans))

    def plan_from(self, move: Move) -> Plan | None:
        """The best that it finds to make of a legal action."""
        first = self._own.then(self._start, move)
        if first is None:
            return None
        batches = self._own.turns(first) if isinstance(move, Lift) else [self._own.endings(first)]
        plans = _distinct(plan for batch in batches for plan in batch)[: 2 * ENDINGS]
        return next(iter(self._looked_ahead(plans)), None)

    def answers(self, plan: Plan) -> list[Answer]:
        """The other side's hand is any three of the cards that have not been seen."""
        if plan.moves not in self._answers:
            self._answers[plan.moves] = [] if is_over(plan.floor) else self._find_answers(plan)
        return self._answers[plan.moves]

    def _breadth(self) -> Breadth:
        share = min(self._budget.share, 1.0)
        return Breadth(
            openings=NARROW.openings + round(OPENINGS * self._budget.share),
            pushes=NARROW.pushes + round(8 * math.sqrt(share)),
            others=NARROW.others + round(3 * math.sqrt(share)),
            lifted=NARROW.lifted + round(2 * math.sqrt(share)),
        )

    def _card_gains(self, offer: float) -> dict[str, float]:
        return {card: offer - worth for card, worth in self.card_worths.items()}

    def _looked_ahead(self, plans: list[Plan]) -> list[Plan]:
        share = self._budget.share * (LAST_ACTION if self._start.turn.actions else 1.0)
        answered = round(ANSWERED * share)
        plans = self._refined(plans, answered, self._after_answers)
        return self._refined(plans, min(answered, round(FOLLOWED * share)), self._after_next_turn)

    def _refined(self, plans: list[Plan], count: int, look: Callable[[Plan], float]) -> list[Plan]:
        """A closer look at the best so many. The rest stay behind them, no nearer to the best than they were."""
        looked_at = []
        for plan in plans[:count] if min(count, len(plans)) > 1 else ():
            if self._budget.is_spent():
                break
            looked_at.append(plan._replace(value=look(plan)))
        if not looked_at:
            return plans
        looked_at.sort(key=by_value, reverse=True)
        shift = looked_at[0].value - plans[0].value
        return looked_at + [plan._replace(value=plan.value + shift) for plan in plans[len(looked_at) :]]

    def _find_answers(self, plan: Plan) -> list[Answer]:
        best: dict[str | None, Plan] = {}
        for batch in self._other.turns(_handed_over(plan, tuple(self._unseen))):
            for answer in batch:
                card: str | None = next((move.card for move in answer.moves if isinstance(move, Play)), None)
                if card not in best or answer.value > best[card].value:
                    best[card] = answer
        answers = []
        cards = left = self._unseen.total()
        held = min(HAND, cards)
        lacks_better = 1.0
        for card, answer in sorted(best.items(), key=lambda item: -item[1].value):
            left -= self._unseen[card] if card else left
            lacks_this = math.comb(left, held) / math.comb(cards, held) if card else 0.0
            answers.append(Answer(lacks_better - lacks_this, answer))
            lacks_better = lacks_this
            if not lacks_better:
                break
        return answers

    def _after_answers(self, plan: Plan) -> float:
        answers = self.answers(plan)
        return _expected((chance, -answer.value) for chance, answer in answers) if answers else plan.value

    def _after_next_turn(self, plan: Plan) -> float:
        answers = self.answers(plan)
        if not answers:
            return plan.value
        # With four seats the next turn is the partner's, whose cards are secret.
        hand = () if self._has_partner else (*plan.hand, *self._on_offer)[:HAND]
        trust = self.judge.weights["trust"]
        outcomes = []
        for chance, answer in answers:
            value = -answer.value
            if chance >= UNLIKELY and not is_over(answer.floor):
                turns = self._next.turns(_handed_over(answer, hand))
                value = max((one.value for batch in turns for one in batch), default=value)
            outcomes += [(chance * trust, value), (chance * (1 - trust), -answer.value)]
        return _expected(outcomes)


def _handed_over(plan: Plan, hand: tuple[str, ...]) -> Plan:
    """The start of the next side's turn."""
    floor = plan.floor.copy()
    floor.side = 1 - floor.side
    return Plan(0.0, (), floor, Turn(floor.side, (plan.turn.number or 0) + 1), hand, -plan.extra)


def _expected(outcomes: Iterable[tuple[float, float]]) -> float:
    """Values with their chances. It is the chance of winning that is averaged, so a great lead counts for less."""
    total = mean = 0.0
    for chance, value in outcomes:
        total += chance
        mean += chance * value / math.hypot(value, SPREAD)
    mean /= total
    return SPREAD * mean / math.sqrt(1 - mean * mean)


def _distinct(plans: Iterable[Plan]) -> list[Plan]:
    """The best first, and only the best way to each position."""
    found: dict[object, Plan] = {}
    for plan in sorted(plans, key=by_value, reverse=True):
        found.setdefault((position_of(plan.floor), plan.floor.fallen, plan.hand), plan)
    return list(found.values())
