"""What sets the bot's levels apart."""

from msgspec import Struct

from game.core.title import Level
from game.titles.on_mars.bot.worths import Worths


class Skill(Struct, frozen=True):
    simulations: int  # the moves that it may try out for one decision
    turns: int = 1  # of its own that it looks through
    trip_turns: int = 1  # and when it decides on a trip
    choices: int = 2  # of hexes or ways to pay, for each kind of first move
    lines: int = 1  # that it follows from one action to the next
    branches: int = 1  # that it follows within an action
    whim: float = 0.0  # the points by which it misjudges an action
    worths: Worths = Worths()


SKILLS: dict[Level, Skill] = {
    "easy": Skill(simulations=1, whim=3.5, worths=Worths(long_game=20.0, need=6.0, idle=0.0)),
    "normal": Skill(simulations=1000, whim=0.3),
    "hard": Skill(simulations=4000, turns=2, lines=4),
}
