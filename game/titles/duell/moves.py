"""The decisions of Duell der Mächte."""

from typing import ClassVar

from game.core.steps import Move, SeatIndex
from game.titles.duell.state import Stake


class Bid(Move, frozen=True):
    is_secret: ClassVar[bool] = True
    card: Stake  # a rebel's value, or the droid


class Give(Move, frozen=True):
    """Who gets the card that the droid turned up. Giving it to oneself is keeping it."""

    to: SeatIndex


AnyMove = Bid | Give
