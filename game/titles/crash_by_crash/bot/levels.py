"""What sets the bot's levels apart: how far it looks, and how well it judges what it sees."""

from msgspec import Struct

from game.core.title import Level


class Weights(Struct, frozen=True):
    """In points."""

    floor: float = 1.0  # of a cell's value under a scooter, for the next scoring
    lasting: float = 0.15  # and for each one after that
    scooter: float = 0.5  # for being on the floor at all
    fleet: float = 0.5  # for being in the game, for each scoring to come
    battery: float = 1.5
    cards: float = 1.0  # the share that counts of what a card is thought to bring
    haste: float = 0.1  # the share of a lead that each scoring is taken to make safe
    closing: float = 1.0  # for each cell between the scooters and a bell, with a safe lead
    first_move: float = 7.0


class Skill(Struct, frozen=True):
    weights: Weights
    openings: int  # first actions that it looks for a second to
    lifted: int  # scooters that it thinks of lifting
    answered: int = 0  # plans for which it looks at the other side's best turn
    replies: int = 0  # first actions of that turn that it follows up
    whim: float = 0.0  # points by which it misjudges an action
    plays_cards: bool = True


SKILLS: dict[Level, Skill] = {
    "easy": Skill(Weights(lasting=0.0, battery=0.3), openings=0, lifted=1, whim=1.2),
    "normal": Skill(Weights(), openings=3, lifted=1, answered=4, whim=0.3),
    "hard": Skill(Weights(), openings=10, lifted=2, answered=8, replies=2),
}
