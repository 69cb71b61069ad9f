"""How far a career has come through our challenges, and through the days."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from game.core.career import Career
from game.core.challenge import Medal
from game.core.collection import DAILY, Chapter, chapters_of


class Stop(NamedTuple):
    title: str
    chapter: Chapter
    challenge: str


class Streak(NamedTuple):
    days: int  # up to today, or up to yesterday while today's is still to be solved
    longest: int


def next_stop(career: Career, titles: Iterable[str]) -> Stop | None:
    """The first challenge with no medal. After that, the first whose medal could be better."""
    stops = [
        Stop(title, chapter, challenge)
        for title in titles
        for chapter in chapters_of(title)
        for challenge in chapter.challenges
    ]
    left = (stop for stop in stops if career.medal_of(stop.challenge) != "gold")
    return min(left, key=lambda stop: career.medal_of(stop.challenge) is not None, default=None)


def medals_among(career: Career, challenges: Iterable[str]) -> Counter[Medal]:
    return Counter(medal for challenge in challenges if (medal := career.medal_of(challenge)))


def solved_days(career: Career) -> set[date]:
    days = set()
    for challenge in career.challenges:
        kind, _, day = challenge.partition("-")
        with suppress(ValueError):
            if kind == DAILY:
                days.add(date.fromisoformat(day))
    return days


def streak_of(career: Career, today: date) -> Streak:
    """A day that is solved ahead of time counts once it has come."""
    runs: dict[int, int] = {}  # by the day on which each ends
    for day in sorted(day.toordinal() for day in solved_days(career) if day <= today):
        runs[day] = runs.get(day - 1, 0) + 1
    now = today.toordinal()
    return Streak(runs.get(now) or runs.get(now - 1, 0), max(runs.values(), default=0))
