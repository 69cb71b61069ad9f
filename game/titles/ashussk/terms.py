"""The goals and options that were agreed on (AS-14 to AS-19)."""

from typing import NamedTuple

from game.core.title import Option, Setup
from game.titles.ashussk.content import Content

OPTIONS = (
    Option("goal", ("score", "conquest", "dominion")),
    Option("total", ("40", "30", "50"), only_with=("goal", "score")),
    Option("turns", ("3", "2", "1"), only_with=("goal", "score")),
    Option("fields", ("5", "4", "6"), only_with=("goal", "dominion")),
    Option("fair-start", ("off", "on"), suggested="on"),
    Option("saving", ("off", "on")),
)


class Terms(NamedTuple):
    total: int | None  # the roll to reach, if that is a goal
    turns: int
    fields: int | None  # the outer fields to hold, if that is a goal
    is_fair: bool
    savings: int  # the most points that are kept

    @classmethod
    def of(cls, setup: Setup[Content]) -> "Terms":
        options = setup.options
        return cls(
            int(options["total"]) if options["goal"] == "score" else None,
            int(options["turns"]),
            int(options["fields"]) if options["goal"] == "dominion" else None,
            options["fair-start"] == "on",
            setup.content.limits.savings if options["saving"] == "on" else 0,
        )
