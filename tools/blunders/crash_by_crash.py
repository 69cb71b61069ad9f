"""Blunders in Crash by Crash: a push that loses the game, rings a bad scoring, or drops one's own dark scooter."""

from game.core.steps import Move
from game.core.title import Setup
from game.titles.crash_by_crash.moves import Push
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.rules.game import Game
from game.titles.crash_by_crash.rules.options import tried
from game.titles.crash_by_crash.rules.scoring import is_over, outcome
from game.titles.crash_by_crash.state import State

BAD_SCORING = 5  # points by which the other side wins it
DARK = 2  # pips


def blunder(setup: Setup, observation: State, seat: int, good: Move) -> Move | None:
    """The first legal push of the gravest kind that there is."""
    floor = Floor(setup, observation)
    pushes = [move for move in Game(setup).moves(observation) if isinstance(move, Push) and move != good]
    tries = [(push, tried(floor, observation.turn, push)) for push in pushes]
    kinds = _loses_the_game, _rings_a_bad_scoring, _drops_its_own
    return next((push for is_of_kind in kinds for push, after in tries if is_of_kind(floor, after)), None)


def _loses_the_game(before: Floor, after: Floor) -> bool:
    return is_over(after) and outcome(after).winner == 1 - before.side


def _rings_a_bad_scoring(before: Floor, after: Floor) -> bool:
    own, other = (after.scored[side] - before.scored[side] for side in (before.side, 1 - before.side))
    return other - own >= BAD_SCORING and not is_over(after)


def _drops_its_own(before: Floor, after: Floor) -> bool:
    """With no bell rung and no enemy knocked off in return."""
    fallen = [before.cells[one] for one in before.on_floor(before.side) if after.cells[one] < 0]
    gains_nothing = after.fallen == before.fallen and after.knocked == before.knocked
    return gains_nothing and any(before.values[cell] >= DARK for cell in fallen)
