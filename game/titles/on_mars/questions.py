"""What the companion asks about the real table, and what can be answered (OM-23)."""

from collections.abc import Sequence
from typing import Annotated, Literal, get_args

from msgspec import Meta

from game.core.steps import Data
from game.titles.on_mars import terms
from game.titles.on_mars.terms import (
    ActionId,
    BlueprintId,
    Item,
    Kind,
    MissionId,
    OfferId,
    RewardId,
    Side,
    Tech,
    Tile,
)

# fmt: off
Topic = Literal[
    "mission", "reward", "crowd", "blueprint", "tech", "ware", "scientist", "contract", "site", "needed-site",
    "needed", "mines", "upgrade", "rival-tech", "reach", "tile", "gathered", "radar", "space", "advanced", "part",
    "need", "lay",
]
# fmt: on
Word = Literal["yes", "no", "not-needed", "too-far", "impossible", "done"]
Number = Annotated[int, Meta(ge=-999, le=999)]
# None says that there is no such thing.
Reply = Number | Literal[Word, BlueprintId, Tech, Item, OfferId, Tile, MissionId, RewardId] | None

# The names that each topic may offer, besides numbers and words.
NAMES: dict[Topic, Sequence[str]] = {
    "mission": terms.MISSIONS,
    "reward": terms.REWARDS,
    "blueprint": terms.BLUEPRINTS,
    "upgrade": terms.BLUEPRINTS,
    "tech": terms.TECHS,
    "ware": terms.ITEMS,
    "scientist": terms.SCIENTISTS,
    "contract": terms.CONTRACTS,
    "tile": (*terms.LETTERS, *terms.DISCOVERIES),
    "radar": terms.DISCOVERIES,
}
# What each may be about.
SUBJECTS: dict[Topic, Sequence[str]] = {
    "reward": terms.LIFE_SUPPORT,
    "crowd": (*terms.NUMBERED["orbit"], *terms.NUMBERED["colony"]),
    "site": terms.KINDS,
    "needed-site": terms.LIFE_SUPPORT,
    "needed": terms.LIFE_SUPPORT,
    "rival-tech": terms.TECHS,
    "space": terms.SIDES,
    "advanced": terms.KINDS,
}
COUNTS: dict[Topic, int] = {"mission": 3, "part": 8, "need": 11}


class Question(Data, frozen=True):
    topic: Topic
    replies: Annotated[tuple[Reply, ...], Meta(max_length=26)] = ()
    span: tuple[Number, Number] | None = None  # or any number from the first to the second
    what: Literal[ActionId, Tech, Side] | None = None
    number: Annotated[int, Meta(ge=0, le=20)] = 0  # which mission, part of the score or goal
    kinds: Annotated[tuple[Kind, ...], Meta(max_length=6)] = ()  # that he favours

    @property
    def is_sound(self) -> bool:
        """Whether its parts fit its topic, as those from a file may not."""
        names = (*NAMES.get(self.topic, ()), *get_args(Word))
        if any(isinstance(reply, str) and reply not in names for reply in self.replies):
            return False
        return self.what in SUBJECTS.get(self.topic, (None,)) and self.number < COUNTS.get(self.topic, 1)

    def allows(self, reply: Reply) -> bool:
        if self.span and isinstance(reply, int):
            return self.span[0] <= reply <= self.span[1]
        return reply in self.replies


class Answered(Data, frozen=True):
    question: Question
    reply: Reply
