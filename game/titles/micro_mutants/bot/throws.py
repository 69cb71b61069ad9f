"""Where to throw meteors and wormhole entrances, and what falling into terrain is worth (MM-24 to MM-26)."""

import numpy as np

from game.titles.micro_mutants.bot.boards import Boards, Values
from game.titles.micro_mutants.bot.decision import Decision
from game.titles.micro_mutants.moves import SHORTEST_FLICK
from physics.drops import skidded, throw_spread
from physics.estimator import Complex

GRID = 55.0  # mm between the places that a throw is tried at


def throw_values(decision: Decision, what: str) -> tuple[Complex, Values]:
    """Offsets from the hand, and the expected value of the position after a throw at each."""
    mat = decision.mat
    hand = mat.hand(decision.state, decision.seat)
    across, down = np.arange(GRID, mat.width - 20, GRID), np.arange(GRID, mat.height - 20, GRID)
    offsets = (across[:, None] + 1j * down).ravel() - complex(hand.x, hand.y)
    offsets = offsets[(np.abs(offsets) >= SHORTEST_FLICK) & (np.abs(offsets) <= mat.content.terrain.throw)]

    tries = decision.samples(decision.skill.throws)
    values = decision.outlook.value(imagine_throws(decision, what, offsets, tries))
    return offsets, values.reshape(len(offsets), tries).mean(axis=1)


def imagine_throws(decision: Decision, what: str, offsets: Complex, tries: int) -> Boards:
    """A variation for each offset and try."""
    mat = decision.mat
    dice = decision.dice
    hand = mat.hand(decision.state, decision.seat)
    handful = mat.content.terrain.handful
    aims = np.repeat(offsets, tries)
    errors = np.tile(
        dice.standard_normal((handful, tries)) + 1j * dice.standard_normal((handful, tries)), len(offsets)
    )
    rests = complex(hand.x, hand.y) + aims + errors * throw_spread(np.abs(aims))
    rests = skidded(mat.meteor, complex(hand.x, hand.y), rests, decision.ground)
    on_mat = (rests.real > 0) & (rests.real < mat.width) & (rests.imag > 0) & (rests.imag < mat.height)
    boards = decision.boards.repeated(len(aims))
    touching = (
        np.abs(decision.places[:, None, None] - rests) < decision.radii[:, None, None] + mat.meteor.radius
    )
    touching &= boards.alive[:, None] & on_mat
    if what == "meteors":
        boards.alive &= ~touching.any(axis=1)
    else:
        is_open = on_mat & ~touching.any(axis=0)
        for base in decision.state.bases:
            is_open &= (
                np.abs(rests - complex(base.x, base.y)) > mat.footprint(base).shape.radius + mat.meteor.radius
            )
        for bug, rest, is_used in zip(_rearguard(decision), rests, is_open, strict=False):
            boards.place[bug, is_used] = rest[is_used]
    return boards


def _rearguard(decision: Decision) -> list[int]:
    """The seat's bugs, those furthest from any enemy first."""
    enemies = decision.places[decision.enemies]
    return sorted(decision.friends, key=lambda bug: -np.abs(enemies - decision.places[bug]).min(initial=1e9))


def worth_of_falling(decision: Decision, terrain: str) -> float:
    """What the throw that follows adds, beyond the bug that is lost. Only the hard bot works it out."""
    if terrain == "acid-pit" or not decision.skill.plans_throws:
        return {"gravity": 0.9, "wormhole": 0.7}.get(terrain, 0.0)
    if terrain not in decision.falling:
        _, values = throw_values(decision, "meteors" if terrain == "gravity" else "entrances")
        # The best of many noisy estimates flatters; the fifth best does not.
        decision.falling[terrain] = float(
            np.sort(values)[-5:][0] - decision.outlook.value(decision.boards)[0]
        )
    return decision.falling[terrain]
