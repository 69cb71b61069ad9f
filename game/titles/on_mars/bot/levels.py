"""What sets the bot's levels and characters apart."""

from msgspec import Struct
from msgspec.structs import replace

from game.core.title import Level
from game.titles.on_mars.bot.worths import Worths


class Skill(Struct, frozen=True):
    simulations: (
        int  # the moves that it tries out for a decision, after which it only sees its best line through
    )
    turns: int = 1  # of its own that it looks through
    choices: int = 2  # of hexes or ways to pay, for each kind of first move
    lines: int = 1  # that it follows from one action to the next
    branches: int = 1  # and within the first action
    whim: float = 0.0  # the points by which it misjudges an action
    oversight: float = 0.0  # the chance that it does not think of its executive actions
    worths: Worths = Worths()


# It thinks little of investments and of the solo level, and takes more blueprints than it can build.
BEGINNER = Worths(long_game=30.0, need=3.0, idle=0.0, plan=0.85, plan_afar=0.8, plan_turns=1.5)

SKILLS: dict[Level, Skill] = {
    "easy": Skill(simulations=1, whim=4.0, oversight=0.9, worths=BEGINNER),
    "normal": Skill(simulations=1000, whim=0.3),
    "hard": Skill(simulations=5000, turns=2, lines=5, branches=3),
    "master": Skill(simulations=18_000, turns=4, lines=20, branches=3),  # its worths are data
}

# What each character adds to the worths of its level.
STYLES: dict[str, dict[str, float]] = {
    "raider": {"likes_tiles": 5.0, "tile": 2.0, "research": 2.0, "rover_decay": 0.05},
    "builder": {"likes_buildings": 3.5, "site": 0.15},
    "gambler": {"likes_promises": 6.0},
}


def in_style(worths: Worths, character: str) -> Worths:
    more = STYLES.get(character, {})
    return replace(worths, **{name: getattr(worths, name) + added for name, added in more.items()})
