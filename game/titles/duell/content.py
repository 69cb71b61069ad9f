"""The cards of Duell der Mächte, as `assets/content/duell.toml` gives them (DM-1 to DM-3)."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from game.core.steps import MOST_SEATS, Data
from game.core.words import tr_name

VillainId = Literal["stormtrooper", "jabba", "boba-fett", "grievous", "dooku", "maul", "emperor"]
Loss = Annotated[int, Meta(ge=-20, le=-1)]
Card = VillainId | Loss  # a Vader card is its value

VILLAINS: tuple[VillainId, ...] = get_args(VillainId)
REBELS = ("luke", "han", "leia", "yoda")
VALUES = range(1, 9)  # of the rebel cards

Name = Annotated[str, Meta(min_length=1, max_length=24)]
Bonus = Annotated[int, Meta(ge=0, le=99)]
Symbols = Annotated[tuple[Annotated[int, Meta(ge=1, le=4)], ...], Meta(min_length=8, max_length=8)]


class Villain(Data, frozen=True):
    name: Name
    value: Annotated[int, Meta(ge=0, le=30)]
    copies: Annotated[int, Meta(ge=1, le=4)]


class Vader(Data, frozen=True):
    name: Name
    losses: Annotated[tuple[Annotated[int, Meta(ge=1, le=20)], ...], Meta(max_length=8)]


class Content(Data, frozen=True):
    droid: Name
    sets: tuple[Bonus, Bonus, Bonus]
    symbols: tuple[Symbols, Symbols, Symbols, Symbols]
    vader: Vader
    villains: dict[VillainId, Villain]

    def __post_init__(self) -> None:
        if missing := [villain for villain in VILLAINS if villain not in self.villains]:
            raise ValueError(f"`villains.{missing[0]}` is missing")
        for value, symbols in zip(VALUES, zip(*self.symbols, strict=True), strict=True):
            if len(set(symbols)) < MOST_SEATS:
                raise ValueError(
                    f"the rows of `symbols` must all differ for the value {value}, or a tie could remain"
                )

    def deck(self) -> list[Card]:
        villains: list[Card] = [villain for villain in VILLAINS for _ in range(self.villains[villain].copies)]
        return [*villains, *(-loss for loss in self.vader.losses)]

    def value(self, card: Card) -> int:
        return card if isinstance(card, int) else self.villains[card].value

    def name(self, card: Card) -> str:
        return tr_name(self.vader.name if isinstance(card, int) else self.villains[card].name)

    def bonus(self, copies: int) -> int:
        return (0, 0, *self.sets)[min(copies, 4)]


def is_vader(card: Card) -> bool:
    return isinstance(card, int)
