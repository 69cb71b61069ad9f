"""Where things lie in the world: a lane for each seat, the deck and the bids in the middle, and the hand below."""

from pygame import FRect, Vector2

from game.titles.duell.content import VILLAINS, Card
from game.titles.duell.state import DROID, Player
from game.ui.hands import Lie, fan

SIZE = (904.0, 584.0)
LARGE, BID, HELD = Vector2(120, 168), Vector2(90, 126), Vector2(96, 134)
MIDDLE = 334.0
DECK = Lie(Vector2(96, MIDDLE), LARGE)
OPEN = Lie(Vector2(244, MIDDLE), LARGE)
FOUND = Lie(Vector2(112, MIDDLE + 6), LARGE, 5)
HAND = Vector2(SIZE[0] / 2, 498)
PILES = len(VILLAINS) + 1  # the last is Vader's
STAKES = (*range(1, 9), DROID)  # in the order in which they are shown


def pile_of(card: Card) -> int:
    return PILES - 1 if isinstance(card, int) else VILLAINS.index(card)


def held(player: Player) -> list[int]:
    """The cards in hand, without a bid that is known."""
    return [stake for stake in (*player.rebels, *[DROID] * player.has_droid) if stake != player.bid]


def hand_lies(player: Player) -> dict[int, Lie]:
    stakes = held(player)
    return dict(zip(stakes, fan(HAND, HELD, len(stakes)), strict=True))


class Layout:
    def __init__(self, seats: int) -> None:
        pitch = 228 / seats
        self.lanes = [FRect(12, 10 + seat * pitch, SIZE[0] - 24, pitch - 5) for seat in range(seats)]
        self.bids = [
            Lie(Vector2(612 + (seat - (seats - 1) / 2) * 130, MIDDLE - 8), BID) for seat in range(seats)
        ]
        self.is_roomy = seats < 4

    def token(self, seat: int, stake: int) -> Lie:
        """A seat's card in its lane, where everybody can see whether it is spent."""
        lane = self.lanes[seat]
        return Lie(
            Vector2(lane.left + 62 + 25 * STAKES.index(stake), lane.centery + (12 if self.is_roomy else 10)),
            Vector2(22, 27),
        )

    def pile(self, seat: int, pile: int, depth: int = 0) -> Lie:
        lane = self.lanes[seat]
        height = min(lane.height - 8, 66)
        fanned = min(depth, 3) * 6 if pile < PILES - 1 else min(depth, 6) * 3
        return Lie(Vector2(lane.left + 318 + 73 * pile + fanned, lane.centery), Vector2(height / 1.4, height))
