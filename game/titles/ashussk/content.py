"""The units, fields and limits of Ashussk, as `assets/content/ashussk.toml` gives them (AS-4, AS-6)."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from game.core.steps import Data

Kind = Literal["archer", "spear", "knife"]
KINDS: tuple[Kind, ...] = get_args(Kind)
CLANS = ("frost", "ember", "moss", "dusk")
TOP_LEVEL = 3

Sides = Annotated[int, Meta(ge=2, le=12)]


class Rank(Data, frozen=True):
    """One level of a field or a unit."""

    price: Annotated[int, Meta(ge=1, le=40)]
    sides: Sides
    plus: Annotated[int, Meta(ge=-1, le=6)] = 0
    range: Annotated[int, Meta(ge=0, le=8)] = 0

    @property
    def mean(self) -> float:
        return (self.sides + 1) / 2 + self.plus


class FieldLevels(Data, frozen=True):
    levels: tuple[Rank, Rank, Rank]


class Troop(Data, frozen=True):
    count: Annotated[int, Meta(ge=1, le=30)]
    levels: tuple[Rank, Rank, Rank]


class Limits(Data, frozen=True):
    markers: Annotated[int, Meta(ge=2, le=17)]
    garrison: Annotated[int, Meta(ge=2, le=12)]
    rounds: Annotated[int, Meta(ge=1, le=200)]
    savings: Annotated[int, Meta(ge=0, le=50)]
    fair_roll: Annotated[int, Meta(ge=0, le=20)]
    fair_guards: Annotated[int, Meta(ge=0, le=12)]
    fair_purse: Annotated[int, Meta(ge=0, le=12)] = 0


class Content(Data, frozen=True):
    limits: Limits
    field: FieldLevels
    units: dict[Kind, Troop]

    def __post_init__(self) -> None:
        if missing := [kind for kind in KINDS if kind not in self.units]:
            raise ValueError(f"`units.{missing[0]}` is missing")
        if self.limits.fair_guards > min(self.limits.garrison, self.units["spear"].count):
            raise ValueError(
                "`limits.fair_guards` is more than a fortress holds, or than there are spear fighters"
            )
        if any(rank.range for rank in self.units["knife"].levels):
            raise ValueError("`units.knife` can have no range: it attacks by entering a cell")

    def rank(self, kind: Kind, level: int) -> Rank:
        return self.units[kind].levels[level - 1]

    def price(self, kind: Kind, level: int, since: int = 0) -> int:
        """Of all the steps from one level to another; 0 is untrained."""
        return sum(rank.price for rank in self.units[kind].levels[since:level])

    def yields(self, level: int) -> float:
        """A field's average roll."""
        return self.field.levels[level - 1].mean if level else 0.0
