"""What the power that a flick unlocks would add, by where the bug ends. Rough, and in bugs."""

import numpy as np

from game.titles.micro_mutants.abilities import WARHEAD, fires_twice, has_card, power_of, reach
from game.titles.micro_mutants.bot.boards import Boards, Flags, Values
from game.titles.micro_mutants.bot.decision import Decision
from game.titles.micro_mutants.bot.tables import look_up
from game.titles.micro_mutants.content import Effect, Power
from game.titles.micro_mutants.state import Bug

KILL = 1.5  # a bug, the threat that it was, and the extra shot
FLAT_WORTH = {"teleport": 0.3, "carry": 0.15, "hatch": 0.15, "repulse": 0.15, "rally": 0.35}
# What a second shot from the landing place is worth, against a flick's chance on a bug and on a base.
SECOND_SHOT = {
    "dash": (0.75, 0.8),
    "bolt": (1.2, 0.0),
    "acid": (1.15, 0.0),
    "missile": (0.85, 0.85),
    "web": (0.3, 0.0),
}
SHOOTS_LIKE: dict[Effect, Power] = {"venom": "missile", "corrosion": "missile"}
GUARDING = 1.0


def foresee(decision: Decision, bug: Bug, boards: Boards, works: Flags) -> None:
    """Add the power to the variations in which it `works`."""
    mat, state, enemies = decision.mat, decision.state, decision.enemies
    power, here = power_of(mat, bug), boards.place[bug.id]
    if (
        power is None
        or not len(enemies)
        or (decision.skill.foresight < 2 and power not in ("sting", "blast"))
    ):
        return
    apart = np.abs(decision.places[:, None] - here)
    in_reach = (
        (apart < reach(mat, state, bug) + decision.radii[:, None] + decision.radii[bug.id])
        & boards.alive
        & works
    )
    in_reach[bug.id] = False
    if power in ("sting", "blast"):
        if power == "sting" or has_card(mat, state, bug, "precision"):
            in_reach[decision.friends] = False
        if power == "sting":
            in_reach &= in_reach.cumsum(axis=0) == 1
        in_reach &= in_reach[enemies].sum(axis=0) > in_reach[decision.friends].sum(axis=0)
        boards.alive &= ~in_reach
        decision.earn_extra_shot(boards, in_reach)
    elif power == "guard":
        homes = np.array([complex(base.x, base.y) for base in state.bases_of(bug.seat)])
        boards.bonus += GUARDING * (
            works & (np.abs(homes[:, None] - here) < reach(mat, state, bug) + 35).any(axis=0)
        )
    elif power in SECOND_SHOT:
        shots = 1.6 if fires_twice(mat, state, bug) else 1.0
        like = next((other for card, other in SHOOTS_LIKE.items() if has_card(mat, state, bug, card)), power)
        second_shot = shots * works * _best_shot(decision, boards, bug, apart, *SECOND_SHOT[like])
        boards.bonus += second_shot
        if like != "web":
            boards.promise += second_shot / shots
            boards.armed[bug.id] = works
    elif power == "hatch" and has_card(mat, state, bug, "brood"):
        boards.bonus += works * bool(state.reserve_of(bug.seat))
    else:
        boards.bonus += FLAT_WORTH.get(power, 0.0) * works


def _best_shot(
    decision: Decision, boards: Boards, bug: Bug, apart: Values, on_bug: float, on_base: float
) -> Values:
    outlook, enemies = decision.outlook, decision.enemies
    mat = decision.mat
    share = mat.content.powers.range[power_of(mat, bug) or "dash"]
    if has_card(mat, decision.state, bug, "warhead"):
        share *= WARHEAD
    farthest = share * mat.content.full_pull(len(decision.state.armies)) + 20
    chances = (
        np.minimum(1, on_bug * look_up(outlook.bug_odds, apart[enemies]))
        * boards.alive[enemies]
        * (apart[enemies] < farthest)
    )
    best: Values = KILL * outlook.share * chances.max(axis=0)
    for side in outlook.enemies if on_base else ():
        to_bases = np.abs(side.base_places[:, None] - boards.place[bug.id])
        worth = (
            decision.base_worth[side.bases, None]
            * (boards.health[side.bases] > 0)
            * (to_bases < farthest + 15)
        )
        best = np.maximum(
            best, on_base * (side.chances_on_bases(to_bases[None])[0] * worth).max(axis=0, initial=0)
        )
    return best
