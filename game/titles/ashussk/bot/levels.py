"""What sets the bot's levels apart. Worths are in points, like prices."""

from msgspec import Struct

from game.core.title import Level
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
