"""What sets the bot's levels apart. Worths are in points, like prices."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.core.title import Budget, Level
from game.core.tuning import tuned
from game.titles.ashussk.content import KINDS, Kind


class Skill(Struct, frozen=True):
    income: float = 8.0  # what one more point of average income is worth
    victory: float = 130.0  # what taking a fortress is
    caution: float = 1.8  # losing its own, as a share of that
    foresight: float = 1.0  # the turns of income that an enemy is feared to spend on one assault
    raiding: float = 0.6  # the weight of outer fields
    patience: float = 8.0  # the higher, the later it goes for empty ones
    guarding: float = 2.0  # the weight of keeping them
    doubt: float = 0.9  # how much of a field's prize goes with the risk of losing it again
    reach: float = 0.5  # what an archer is worth for each field in its range, and each point of its roll
    advance: float = 0.25  # what a knife fighter gains by a step towards an enemy
    daring: float = 0.0  # how much more it risks when behind in income, and how much less when ahead
    is_watchful: bool = False  # whether it knows that a unit in the tunnel may be all that keeps an enemy out
    tries: int = 1  # ways to spend the turn's points that it compares
    whim: float = 0.0  # the share by which it misjudges a gain
    idle: float = 0.0  # the chance that it calls it a day with some of its points left
    sowing: float = 1.0  # how much more a new home field is worth, since all else grows from those
    nerve: float = 0.0  # how much better than they are it takes the odds of its attacks to be
    reserve: int = 4  # units in the fortress, beyond which none is trained without a use for it
    targets: int = 0  # cells against which it plans whole teams; with any, it fears teams too
    attacks: int = 0  # that it tries out in search of a way through a tunnel
    desertion: float = 0.5  # the share of their duties that units neglect in a storm that fails
    blockade: float = 0.0  # what it is worth to have the only enemy shut in for good
    overhead: float = 5.0  # points added to the cost of reinforcing that, for what the enemy does meanwhile
    margin: float = 0.0  # points beyond its rolls that the enemy is feared to spend on breaking out
    detour: float = 4.0  # the steps that a unit on its way there loses by another errand
    shelter: float = 0.0  # how much of its full worth ground to build on has behind a blockade
    exposure: float = 0.3  # the share of their price that units are expected to lose under an enemy's walls
    breach: float = 0.0  # for felling a unit that shuts its own seat's tunnel
    tied: float = 8.0  # what a unit must be worth in its place to be left out of a blockade
    kinds: tuple[Kind, ...] = KINDS  # that it trains


SKILLS: dict[Level, Skill] = {
    "easy": Skill(
        income=5.0,
        caution=0.25,
        raiding=1.0,
        patience=0.5,
        guarding=0.1,
        doubt=0.0,
        reach=0.0,
        advance=0.8,
        whim=0.8,
        idle=0.3,
    ),
    "normal": Skill(tries=2, whim=0.15),
    "hard": Skill(income=7.0, victory=110.0, advance=0.15, tries=8, daring=1.0, is_watchful=True),
}

MASTER_TRIES = 60
MASTER_TARGETS = 20
MASTER_ATTACKS = 200


def master(budget: Budget) -> Skill:
    given = budget.weights or tuned("ashussk", "master")
    weights: dict[str, Any] = {name: max(0.0, weight) for name, weight in given.items()}
    return Skill(
        tries=max(1, round(MASTER_TRIES * budget.share)),
        targets=max(1, round(MASTER_TARGETS * budget.share)),
        attacks=max(1, round(MASTER_ATTACKS * budget.share)),
        is_watchful=True,
        **weights,
    )


def in_character(skill: Skill, character: str) -> Skill:
    match character:
        case "raider":
            return replace(skill, raiding=1.5 * skill.raiding, patience=skill.patience / 8, reserve=2)
        case "builder":
            return replace(
                skill, income=1.3 * skill.income, advance=0.0, blockade=1.2 * skill.blockade, reserve=8
            )
        case "gambler":
            return replace(skill, nerve=0.5, advance=1.5 * skill.advance)
    return skill
