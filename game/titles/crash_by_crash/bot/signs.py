"""What speaks for a side, for the chance of winning: the master's judgement once the turn is finished without cards."""

import statistics
from collections.abc import Mapping

from game.core.title import Setup
from game.core.tuning import tuned
from game.titles.crash_by_crash.bot.master.foresight import NARROW
from game.titles.crash_by_crash.bot.master.judgement import SPREAD, Judge
from game.titles.crash_by_crash.bot.master.turns import Planner, Table
from game.titles.crash_by_crash.bot.plans import Plan, by_value
from game.titles.crash_by_crash.bot.reasons import has_won
from game.titles.crash_by_crash.content import Content
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.rules.scoring import is_over
from game.titles.crash_by_crash.state import State, side_of_seat
from game.titles.crash_by_crash.terms import quiet_turns


class Signs:
    def __init__(self, setup: Setup[Content]) -> None:
        self._setup = setup
        self._latest: tuple[State, Mapping[str, float]] | None = (
            None  # each side asks about the same position
        )

    def __call__(self, seen: State, seat: int) -> Mapping[str, float]:
        if self._latest is None or self._latest[0] is not seen:
            self._latest = seen, self._of_mover(seen)
        return self._latest[1] if side_of_seat(seat) == seen.side else {}

    def _of_mover(self, seen: State) -> Mapping[str, float]:
        number = seen.turn.number
        if number is None:
            return {}
        judge = Judge(tuned("crash-by-crash", "master"))
        floor = Floor(self._setup, seen)
        extra = _hands(seen, judge.worths(floor, number).cards)
        end = Plan(judge.value(floor, number, extra), (), floor, seen.turn, (), extra)
        if not is_over(floor):
            rings_after = seen.quiet_since + quiet_turns(self._setup) - 1
            turns = Planner(Table(judge, {}, seen.fallen, rings_after), NARROW).turns(end)
            end = max((plan for batch in turns for plan in batch), key=by_value, default=end)
        if is_over(end.floor):
            return {"ending": has_won(end.floor, seen.side) - has_won(end.floor, 1 - seen.side)}
        return {"outlook": end.value / SPREAD}


def _hands(seen: State, worths: Mapping[str, float]) -> float:
    """For the side that is to move. A card that cannot be seen is a usual one."""
    usual = statistics.fmean(worths.values())
    lead = 0.0
    for seat, hand in enumerate(seen.hands):
        worth = sum(worths.get(card, usual) - usual for card in hand)
        lead += worth if side_of_seat(seat) == seen.side else -worth
    return lead
