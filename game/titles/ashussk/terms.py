"""The goals and options that were agreed on (AS-14 to AS-19)."""

from typing import NamedTuple

from game.core.title import HOUSE, Option, Setup, number_option, ruling
from game.titles.ashussk.content import Content

DISTANT_ROUND = 200
OPTIONS = (
    Option("goal", ("score", "conquest", "dominion")),
    number_option("total", 40, range(5, 97), only_with=("goal", "score")),
    number_option("turns", 3, range(1, 10), only_with=("goal", "score")),
    number_option("fields", 5, range(2, 9), only_with=("goal", "dominion")),
    HOUSE,
    Option("fair-start", ("off", "on"), suggested="on", as_written="off"),
    ruling("one-attack"),
    ruling("walls"),
    ruling("round-limit"),
    Option("saving", ("off", "on")),
)


class Terms(NamedTuple):
    total: int | None  # the roll to reach, if that is a goal
    turns: int
    fields: int | None  # the outer fields to hold, if that is a goal
    is_fair: bool
    savings: int  # the most points that are kept
    rounds: int
    is_limit_scored: bool  # if not, a match that comes to its last round is drawn

    @classmethod
    def of(cls, setup: Setup[Content]) -> "Terms":
        options = setup.options
        has_limit = options["round-limit"] == "on"
        return cls(
            int(options["total"]) if options["goal"] == "score" else None,
            int(options["turns"]),
            int(options["fields"]) if options["goal"] == "dominion" else None,
            options["fair-start"] == "on",
            setup.content.limits.savings if options["saving"] == "on" else 0,
            setup.content.limits.rounds if has_limit else DISTANT_ROUND,
            has_limit,
        )
