"""Best of three. Each game's replay says how the series stood when it began, so the series needs no file."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.core.steps import Data, Result

GAMES = 3
SIDES = 2  # with more seats, they take the sides in turn

Side = Literal[0, 1]


def side_of(seat: int) -> Side:
    return 1 if seat % SIDES else 0


class Series(Data, frozen=True):
    winners: Annotated[tuple[Side | None, ...], Meta(max_length=GAMES)] = ()  # so far; None for a draw
    opener: Side | None = None  # of the first game, once that is dealt

    @property
    def game(self) -> int:
        """The one that is to be played, from 1."""
        return len(self.winners) + 1

    @property
    def wins(self) -> tuple[int, int]:
        return self.winners.count(0), self.winners.count(1)

    @property
    def leader(self) -> Side | None:
        first, second = self.wins
        if first == second:
            return None
        return 0 if first > second else 1

    @property
    def is_over(self) -> bool:
        first, second = self.wins
        return len(self.winners) == GAMES or abs(first - second) > GAMES - len(self.winners)

    @property
    def due_opener(self) -> Side | None:
        """The sides open a game each. The first and the last go by lot."""
        return side_of(self.opener + 1) if self.game == 2 and self.opener is not None else None

    def after(self, result: Result) -> "Series":
        sides = {side_of(seat) for seat in result.winners}
        return replace(self, winners=(*self.winners, sides.pop() if len(sides) == 1 else None))
