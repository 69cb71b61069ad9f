"""The tiles, cards and numbers of Crash by Crash, as `assets/content/crash-by-crash.toml` gives them."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from game.core.steps import Data

Blue = Literal["turbo", "spin", "long-shot", "bulldozer", "dynamo"]
Yellow = Literal["spotlight", "jackpot", "blackout"]
Grey = Literal["nudge", "skid", "swap", "tow-away", "flying-dutchman"]
CardId = Literal[Blue, Yellow, Grey]

BLUE: tuple[Blue, ...] = get_args(Blue)
YELLOW: tuple[Yellow, ...] = get_args(Yellow)
GREY: tuple[Grey, ...] = get_args(Grey)
CARDS: tuple[CardId, ...] = (*BLUE, *YELLOW, *GREY)

COLOURS = ("red", "blue")
STAR = "*"
HAND = 3
DISPLAY = 3
FEWEST_CARDS = 4 * HAND + DISPLAY + 2  # so that an exchange always finds cards to take

Flower = Annotated[str, Meta(pattern=r"^[0-3*]{2} [0-3*][0-3][0-3*] [0-3*]{2}\Z")]
Cross = Annotated[str, Meta(pattern=r"^[0-3*]{3} [0-3*]{2} [0-3*]{3}\Z")]
Points = Annotated[int, Meta(ge=0, le=20)]


class Tiles(Data, frozen=True):
    flowers: Annotated[tuple[Flower, ...], Meta(min_length=13, max_length=13)]
    crosses: Annotated[tuple[Cross, ...], Meta(min_length=12, max_length=12)]


class Limits(Data, frozen=True):
    batteries: Annotated[int, Meta(ge=0, le=6)]
    parked: Annotated[int, Meta(ge=1, le=8)]
    scorings: Annotated[int, Meta(ge=1, le=10)]
    quiet_rounds: Annotated[int, Meta(ge=3, le=20)]
    distant_rounds: Annotated[int, Meta(ge=3, le=200)] = 30
    # The defaults are how a match that was stored without these was played.
    attendant_by_lot: bool = True
    pulls_once: bool = True


class Effects(Data, frozen=True):
    """How strong the cards are. The defaults are those of a match that was stored without them."""

    turbo: Annotated[int, Meta(ge=0, le=3)] = 1
    spin: Annotated[int, Meta(ge=1, le=4)] = 1
    long_shot: Annotated[int, Meta(ge=1, le=8)] = 3
    dynamo: Annotated[int, Meta(ge=0, le=6)] = 1
    stunt: Points = 0
    blackout: Annotated[int, Meta(ge=1, le=11)] = 1
    reach: Annotated[int, Meta(ge=1, le=6)] = 1
    dutchman: bool = False
    recharge: Annotated[int, Meta(ge=0, le=6)] = 0
    exchange: Annotated[int, Meta(ge=0, le=6)] = 0


class Prices(Data, frozen=True):
    head_start: Points
    knock_off: Points
    long_walk: Points
    second_placement: Points
    spotlight: Points
    jackpot: Points


class Content(Data, frozen=True):
    tiles: Tiles
    limits: Limits
    points: Prices
    cards: dict[CardId, Annotated[int, Meta(ge=0, le=9)]]
    effects: Effects = Effects()

    def __post_init__(self) -> None:
        stars = [tile.count(STAR) for tile in (*self.tiles.flowers, *self.tiles.crosses)]
        if max(stars) > 1:
            raise ValueError("a tile in `tiles` may have one star at most")
        if sum(stars) < self.limits.scorings:
            raise ValueError(f"`tiles` must have at least {self.limits.scorings} stars, one for each scoring")
        if len(self.deck()) < FEWEST_CARDS:
            raise ValueError(f"`cards` must add up to at least {FEWEST_CARDS}")

    def deck(self) -> list[CardId]:
        return [card for card in CARDS for _ in range(self.cards.get(card, 0))]
