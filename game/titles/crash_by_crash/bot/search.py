"""Planning a turn: the best first actions, the best second to each, and then the other side's best answer."""

from collections.abc import Iterable, Iterator
from random import Random

from game.core.steps import Move
from game.core.title import Budget
from game.core.tuples import without
from game.titles.crash_by_crash.board import NEXT
from game.titles.crash_by_crash.bot.levels import Skill
from game.titles.crash_by_crash.bot.outlook import CARD_WORTH, USUAL_CARD, outlook
from game.titles.crash_by_crash.bot.plans import Plan, by_value, position_of
from game.titles.crash_by_crash.bot.styles import Style
from game.titles.crash_by_crash.content import HAND, YELLOW
from game.titles.crash_by_crash.moves import EndTurn, Exchange, Lift, Play
from game.titles.crash_by_crash.rules.actions import following
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.rules.options import candidates, is_early, is_well_timed, tried, walks
from game.titles.crash_by_crash.rules.scoring import is_over, ring_by_itself
from game.titles.crash_by_crash.state import ATTENDANT, Turn

PLANS_KEPT = 40
SECONDS_KEPT = 2  # for each first action
ANSWER_WEIGHT = 0.8  # the other side has its own plans, and this one will move again


class Search:
    def __init__(
        self,
        skill: Skill,
        dice: Random,
        budget: Budget,
        rings_after: int,
        display: Iterable[str | None],
        style: Style | None = None,
    ) -> None:
        """`rings_after` is the turn after which a bell rings by itself."""
        self._skill = skill
        self._style = style
        self._side = 0
        self._dice = dice
        self._budget = budget
        self._rings_after = rings_after
        on_offer = [*(CARD_WORTH[card] for card in display if card), *[USUAL_CARD] * HAND]
        self._replacements = sorted(on_offer, reverse=True)

    def best_plans(self, floor: Floor, turn: Turn, hand: tuple[str, ...]) -> list[Plan]:
        """The best comes first."""
        self._side = floor.side
        skill, start = self._skill, Plan(outlook(floor, self._skill.weights), (), floor, turn, hand)
        plans = self._turns(start, self._share(skill.openings), skill.lifted)
        answered = []
        for plan in plans[: self._share(skill.answered)]:
            if self._budget.is_spent():
                break
            answered.append(self._answered(plan, floor))
        return sorted(answered, key=by_value, reverse=True) or plans

    def _share(self, wanted: int) -> int:
        return max(min(1, wanted), round(wanted * self._budget.share))

    def _turns(self, start: Plan, openings: int, lifted: int) -> list[Plan]:
        """Ways to finish the turn, the best first."""
        actions = list(self._actions(start, lifted))
        if start.turn.actions or not openings:
            may_stop = start.turn.actions and not start.turn.card and start.turn.lifted_from is None
            plans = _distinct([*actions, *[start._replace(moves=(EndTurn(),))] * bool(may_stop)])
            return [plan for plan in plans if not plan.turn.card]
        # A blue or yellow card is worth nothing by itself, so each gets its second action.
        ranked = _distinct(actions)
        firsts = [plan for plan in ranked if not plan.turn.card][:openings]
        plans = [plan for first in actions if first.turn.has_flown for plan in self._walks_after(first)]
        for first in (*firsts, *(plan for plan in ranked if plan.turn.card)):
            if plans and self._budget.is_spent():
                break
            seconds = [] if is_over(first.floor) else list(self._actions(first, lifted))
            plans += _distinct(seconds if first.turn.card else [*seconds, first])[:SECONDS_KEPT]
        return _distinct(plans)

    def _walks_after(self, flight: Plan) -> Iterator[Plan]:
        """A Flying Dutchman is worth the walk that it sets up: straight at a neighbour."""
        floor = flight.floor
        for walk in walks(floor, flight.turn):
            if floor.has_scooter(NEXT[floor.cells[ATTENDANT]][walk.way]):
                after = tried(floor, flight.turn, walk)
                if is_well_timed(flight.turn, floor, after):
                    extra = flight.extra + self._liking(floor, walk, after)
                    value = outlook(after, self._skill.weights) + extra
                    yield flight._replace(value=value, moves=(*flight.moves, walk), floor=after, extra=extra)

    def _liking(self, before: Floor, move: Move, after: Floor) -> float:
        """The other side is not taken to share a character's tastes."""
        return self._style.liking(before, move, after) if self._style and before.side == self._side else 0.0

    def _actions(self, plan: Plan, lifted: int) -> Iterator[Plan]:
        """One more whole action: a lift comes with its placement."""
        floor, turn, skill, lifts = plan.floor, plan.turn, self._skill, []
        for move in candidates(floor, turn, plan.hand):
            if isinstance(move, Lift):
                lifts.append(move)
                continue
            after, hand, extra = tried(floor, turn, move), plan.hand, plan.extra
            if not is_well_timed(turn, floor, after):
                continue
            if isinstance(move, Play | Exchange):
                if isinstance(move, Play) and move.card in YELLOW and is_early(turn):
                    continue
                for card in move.cards if isinstance(move, Exchange) else (move.card,):
                    extra += skill.weights.cards * (self._replacements[HAND - len(hand)] - CARD_WORTH[card])
                    hand = without(hand, card)
            extra += self._liking(floor, move, after)
            value = outlook(after, skill.weights) + extra
            if skill.whim:
                value += skill.whim * (2 * self._dice.random() - 1)
            yield Plan(value, (*plan.moves, move), after, following(floor.content, turn, move), hand, extra)
        for lift in sorted(lifts, key=lambda lift: floor.values[lift.cell])[:lifted]:
            after = tried(floor, turn, lift)
            raised = plan._replace(
                moves=(*plan.moves, lift),
                floor=after,
                extra=plan.extra + self._liking(floor, lift, after),
                turn=following(floor.content, turn, lift),
            )
            yield from self._actions(raised, lifted)

    def _answered(self, plan: Plan, before: Floor) -> Plan:
        """The other side's cards are secret, so its answer is sought without any."""
        floor, number = plan.floor.copy(), plan.turn.number or 0
        if number >= self._rings_after and floor.fallen == before.fallen and not is_over(floor):
            ring_by_itself(floor)
        floor.side = 1 - floor.side
        start = Plan(outlook(floor, self._skill.weights), (), floor, Turn(floor.side, number + 1), ())
        answers = [] if is_over(floor) else self._turns(start, self._skill.replies, 1)
        gain = answers[0].value - start.value if answers else 0.0
        return plan._replace(value=plan.extra - start.value - ANSWER_WEIGHT * gain)


def _distinct(plans: list[Plan]) -> list[Plan]:
    """The best first, and only the best way to each position."""
    found: dict[object, Plan] = {}
    for plan in sorted(plans, key=by_value, reverse=True):
        if len(found) < PLANS_KEPT or plan.turn.card:
            found.setdefault((position_of(plan.floor), plan.turn.card), plan)
    return list(found.values())
