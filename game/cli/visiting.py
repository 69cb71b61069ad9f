"""Being in a room without a window: keeping it open, or playing a seat with a bot."""

import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from game.bots.thinking import decide
from game.cli.output import warn
from game.core.chance import derive
from game.core.errors import FlickboxError
from game.core.home import Home
from game.core.settings import SettingsFile
from game.core.title import Budget, Level
from game.network import company
from game.network import messages as m
from game.network.approaches import Base
from game.network.driver import GuestDriver
from game.network.reasons import declined
from game.network.visit import Seen, Visit
from game.titles.catalogue import TITLES

LOOK_EVERY = 0.25  # s
LAST_CALL = 30.0  # s for which a host waits for somebody who lacks the finished replay
CLOSING_TIME = 5.0  # s


class Patience(NamedTuple):
    seconds: float
    hands_over: bool = False  # a missing player's seat to the computer, where it would otherwise stop


def base_for(home: Home, name: str | None) -> Base:
    name = name or next(iter(SettingsFile(home).values.names), "")
    return Base(home, TITLES, name, warn)


@contextmanager
def settled(visit: Visit) -> Iterator[None]:
    """Once the room has answered. The visit is closed afterwards."""
    try:
        while not _next_sight(visit).status:
            pass
        yield
    finally:
        visit.close()
        visit.wait(CLOSING_TIME)


def attend(visit: Visit, level: Level | None, patience: Patience) -> None:
    """Until the match or the series is over. A host stays while anybody is there, who may want a rematch."""
    reporter = Reporter()
    driver: GuestDriver[Any] | None = None
    waits: dict[object, float] = {}  # since when, for the host and for each missing seat
    visit.has_news.set()
    while True:
        seen = _next_sight(visit)
        reporter.report(seen)
        status = seen.status
        if status is None or seen.copy is None:
            continue
        now = time.monotonic()
        waits = {key: waits.get(key, now) for key in _awaited(seen, status)}
        if _is_over(seen) and (level or not _has_company(seen, status, now - waits["end"])):
            return
        for key in [key for key, since in waits.items() if now - since > patience.seconds and key != "end"]:
            _give_up_on(key, visit, patience)
            del waits[key]
        if level and status.has_begun:
            driver = driver if driver and driver.game == status.game else GuestDriver(visit, status.game)
            _play(driver, level)


class Reporter:
    """Says on standard error who comes and goes, and what is written."""

    def __init__(self) -> None:
        self._last = Seen(link="open")

    def report(self, seen: Seen) -> None:
        last = self._last
        self._last = seen
        if seen.link != last.link and seen.link == "lost":
            warn(f"the host is missing; calling again. {seen.problem}")
        elif seen.link != last.link:
            warn("the host is back")
        if seen.saving_problem and not last.saving_problem:
            warn(f"the replay is not being saved: {seen.saving_problem}")
        if seen.declined and seen.declined is not last.declined and seen.declined.reason != "late":
            warn(declined(seen.declined.reason))
        if not (seen.status and seen.copy):
            return
        if seen.status.cannot_save and not (last.status and last.status.cannot_save):
            warn("the host cannot write to its disk; the match waits until it can")
        names = company.names_in(seen.copy.views[0].setup)
        before = last.status.presences if last.status else ("free",) * len(names)
        for seat, (was, now) in enumerate(zip(before, seen.status.presences, strict=False)):
            is_news = now != was and seat not in seen.copy.seats and not seen.copy.views[0].result
            if is_news and now in ("present", "missing"):
                warn(f"{names[seat]} is {'here' if now == 'present' else 'missing'}")
        for line in seen.chat:
            if line not in last.chat:
                warn(company.words_of(line, names))


def _next_sight(visit: Visit) -> Seen:
    visit.has_news.wait(LOOK_EVERY)
    visit.has_news.clear()
    seen = visit.seen
    if seen.link == "ended":
        raise FlickboxError(seen.problem)
    return seen


def _awaited(seen: Seen, status: m.Status) -> list[object]:
    if _is_over(seen):
        return ["end"]
    if seen.link != "open":
        return ["host"]
    return [seat for seat in company.missing_seats(status) if seat in status.awaited]


def _is_over(seen: Seen) -> bool:
    whole = seen.copy.whole if seen.copy else None
    if whole is None or whole.result is None:
        return False
    return whole.setup.series is None or whole.setup.series.after(whole.result).is_over


def _has_company(seen: Seen, status: m.Status, waited: float) -> bool:
    is_here = "present" in status.presences or bool(status.onlookers)
    may_return = any(status.presences[seat] == "missing" for seat in status.lacking) and waited < LAST_CALL
    return seen.link == "open" and (is_here or may_return)


def _give_up_on(key: object, visit: Visit, patience: Patience) -> None:
    copy = visit.seen.copy
    if isinstance(key, int) and patience.hands_over:
        visit.ask(m.HandOver(key))
        return
    who = company.names_in(copy.views[0].setup)[key] if copy and isinstance(key, int) else "the host"
    raise FlickboxError(
        f"{who} has been missing for {patience.seconds:g} s; the same command goes on with the match"
    )


def _play(driver: GuestDriver[Any], level: Level) -> None:
    """A bot agrees to whatever is asked. Its dice follow from what it sees, so the host's seed repeats a match."""
    driver.poll(is_ready=True)
    proposal = driver.status.proposal if driver.status else None
    if proposal and set(proposal.undecided).intersection(driver.seats):
        driver.visit.ask(m.Vote(proposal.number, agrees=True))
    for decision in driver.decisions:
        seed = derive(zlib.crc32(m.encode(decision.observation)), decision.step, "bot")
        driver.submit(decision, decide(driver.question(decision, level, seed), Budget()))
