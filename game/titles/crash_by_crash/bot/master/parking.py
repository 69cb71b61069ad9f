"""Where the master parks: it weighs the cells against the first move, which goes to the lower sum (CC-5)."""

from collections.abc import Sequence
from functools import cache

from game.titles.crash_by_crash.bot.master.judgement import Judge
from game.titles.crash_by_crash.rules.floor import Floor


def parking_worths(floor: Floor, judge: Judge, cells: Sequence[int], head_start: int) -> list[float]:
    """For each of the free cells, if both sides go on parking as well as they can."""
    worths = judge.worths(floor, -1)
    own, other = worths.own, worths.other
    worth = {cell: (own.places[cell] - other.places[cell]) / 2 for cell in cells}
    best = {floor.values[cell]: cell for cell in sorted(cells, key=worth.__getitem__)}  # of each shade
    # What moving second is worth, where both sides are alike.
    limits = floor.content.limits
    usual = max(cells, key=worth.__getitem__)
    waiting = head_start + worths.turn[0] + own.magnet + other.magnet
    waiting += limits.parked * (own.places[usual] + other.places[usual])
    waiting += own.batteries[limits.batteries] + other.batteries[limits.batteries]

    def parked_on(cell: int, left: int, lead: int) -> float:
        """For the side that parks next, `lead` pips ahead, with `left` scooters of both sides to come."""
        lead += floor.values[cell]
        if left == 1:
            return worth[cell] + (waiting if lead > 0 else -waiting)
        return worth[cell] - best_play(left - 1, -lead)

    @cache
    def best_play(left: int, lead: int) -> float:
        return max(parked_on(cell, left, lead) for cell in best.values())

    ours, theirs = (
        [floor.values[floor.cells[scooter]] for scooter in floor.on_floor(side)]
        for side in (floor.side, 1 - floor.side)
    )
    left = max(1, 2 * limits.parked - len(ours) - len(theirs))
    return [parked_on(cell, left, sum(ours) - sum(theirs)) for cell in cells]
