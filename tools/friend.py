"""Somebody at the other end of a loopback connection, for tests, screenshots and the monkey. A bot moves for them."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.bots.thinking import decide
from game.core.content import stock_content
from game.core.home import Home
from game.core.series import Series
from game.core.setups import make_setup, with_names
from game.core.title import AnyTitle, Budget, Level
from game.network.addresses import Address
from game.network.approaches import Approach, Base, Plan, invited, opening
from game.network.driver import GuestDriver
from game.network.invitation import read_invitation
from game.network.visit import Manner, Visit
from game.titles.catalogue import TITLES

PATIENCE = 120.0  # s


class Friend:
    def __init__(self, home: Home, name: str, approach: Approach, manner: Manner | None = None) -> None:
        self.home = home
        self.visit = Visit(Base(home, TITLES, name), approach, manner or Manner())
        self._driver: GuestDriver[Any] | None = None

    @classmethod
    def hosting(
        cls,
        home: Home,
        name: str,
        title: AnyTitle,
        kinds: Sequence[str],
        seed: int = 1,
        series: Series | None = None,
    ) -> "Friend":
        setup = make_setup(title, kinds, {}, stock_content(title), is_hosted=True)
        plan = Plan(
            title, replace(with_names(setup, [name]), series=series), seed, listen=Address("127.0.0.1", 0)
        )
        friend = cls(home, name, partial(opening, plan))
        friend.until(lambda: friend.visit.seen.status)
        return friend

    @classmethod
    def joining(cls, home: Home, name: str, invitation: str) -> "Friend":
        friend = cls(home, name, partial(invited, read_invitation(invitation)))
        friend.until(lambda: friend.visit.seen.status)
        return friend

    @property
    def driver(self) -> GuestDriver[Any]:
        """Of the game that the room is at, once it has begun."""
        self.until(lambda: self.visit.seen.status and self.visit.seen.status.has_begun)
        status = self.visit.seen.status
        if self._driver is None or (status and status.game != self._driver.game):
            self._driver = GuestDriver(self.visit, status.game if status else 1)
        self._driver.poll(is_ready=True)
        return self._driver

    def move(self, level: Level = "random") -> None:
        """Whatever is asked of them just now."""
        driver = self.driver
        for decision in driver.decisions:
            driver.submit(decision, decide(driver.question(decision, level, decision.step), Budget()))

    def until(self, is_there: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not is_there():
            if time.monotonic() > deadline or self.visit.seen.link == "ended":
                raise TimeoutError(f"the friend is stuck. {self.visit.seen.problem}")
            time.sleep(0.005)

    def leave(self) -> None:
        self.visit.close()
        self.visit.wait()
