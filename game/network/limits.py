"""What a server puts up with. The manual's page on network play states each of these."""

import time

from game.core.files import KIBIBYTE
from game.core.reader import LARGEST_FILE

LARGEST_GREETING = 256 * KIBIBYTE  # it may hold a title's content
LARGEST_REQUEST = 4 * KIBIBYTE
LARGEST_NEWS = 2 * LARGEST_FILE  # a whole replay, as a JSON string

MESSAGE_RATE = 100.0  # a second, from one connection; a move that is made is not counted
MESSAGE_BURST = 500
CHAT_RATE = 1.0
CHAT_BURST = 20
LONGEST_CHAT = 300  # characters
LONGEST_NAME = 40
KEPT_CHAT = 100  # lines

MOST_CONNECTIONS = 4000
MOST_STRANGERS = 100  # connections from one address that have yet to greet
MOST_ROOMS = 5000
MOST_ONLOOKERS = 20
MOST_KNOCKS = 5
MOST_GAMES = 1000  # in one room
MOST_UNDOS = 1000
KEPT_ROOM = 30 * 24 * 3600  # s after its last match has ended

GREETING_TIME = 10.0  # s
PING_EVERY = 4.0  # s; with the next two, a silent drop is found within 17 s
PING_PATIENCE = 12.0
CLOSING_TIME = 1.0
SENDING_TIME = 15.0  # s for which a reader may leave a message unread


class Allowance:
    """So many at once, and then so many a second."""

    def __init__(self, rate: float, burst: int) -> None:
        self._rate = rate
        self._burst = burst
        self._left = float(burst)
        self._counted_at = time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._rate)
        self._counted_at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True

    def give_back(self) -> None:
        self._left += 1
