"""What sets the bot's levels apart: the hand, the temper, and how many flicks it imagines."""

from msgspec import Struct
from msgspec.structs import replace

from game.core.title import Level
from game.titles.micro_mutants.bot.outlook import Temper


class Skill(Struct, frozen=True):
    misjudging: float  # the standard deviation of its error in distance, as a share
    temper: Temper
    headings: int  # directions tried for a move that aims at nothing
    first_look: int  # flicks imagined for each aim at a piece
    finalists: int  # of those aims, and as many of the others
    second_look: int  # flicks imagined for each finalist
    confirmed: int = 0  # flicks run in pymunk for each of the best few
    refined: int = 0  # finalists whose neighbouring aims are tried too
    foresight: int = (
        0  # with 1 it reckons with Sting and Blast before it flicks; with 2, with every power and throw
    )


SKILLS: dict[Level, Skill] = {
    "easy": Skill(0.20, Temper(caution=0.1, ambition=0.1, advance=0.8), 6, 4, 2, 8),
    "normal": Skill(
        0.10,
        Temper(caution=0.95, ambition=0.45, advance=0.5, bases=0.85),
        12,
        10,
        4,
        40,
        confirmed=4,
        foresight=1,
    ),
    "hard": Skill(
        0.04,
        Temper(caution=1.5, ambition=0.45, advance=0.5, follow_up=0.8, bases=0.6, powers=0.5),
        headings=16,
        first_look=24,
        finalists=6,
        second_look=100,
        confirmed=6,
        refined=3,
        foresight=2,
    ),
}

# The expert game has three ways to win, and rewards holding the middle, where the supplies lie.
HARD_AT_EXPERT = replace(
    SKILLS["hard"],
    temper=Temper(
        caution=1.3,
        ambition=0.3,
        advance=0.45,
        follow_up=0.3,
        bases=0.55,
        powers=0.5,
        greed=1.1,
        forage=0.9,
        lead=1.3,
        swing=4.0,
    ),
    first_look=40,
    finalists=8,
    second_look=200,
)


def skill_of(level: Level, *, is_expert: bool) -> Skill:
    return HARD_AT_EXPERT if is_expert and level == "hard" else SKILLS[level]
