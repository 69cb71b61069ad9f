"""What sets the bot's levels apart: the hand, the temper and the number of flicks imagined."""

from msgspec import Struct

from game.core.title import Level
from game.titles.micro_mutants.bot.outlook import Temper


class Skill(Struct, frozen=True):
    misjudging: float  # the standard deviation of its error in distance, as a share
    temper: Temper
    headings: int  # directions tried for a move that aims at nothing
    first_look: int  # flicks imagined for each aim at a piece
    finalists: int
    second_look: int  # flicks imagined for each finalist
    confirmed: int  # flicks run in pymunk for each of the best few


SKILLS: dict[Level, Skill] = {
    "easy": Skill(0.20, Temper(caution=0.1, ambition=0.1, advance=0.8), 6, 4, 2, 8, 0),
    "normal": Skill(0.10, Temper(caution=0.8, ambition=0.45, advance=0.5), 12, 10, 4, 40, 4),
}
