"""The options of Crash by Crash, and what the house rules among them come to (CC-4, CC-17)."""

from collections.abc import Iterable

from game.core.title import HOUSE, Option, Setup, ruling
from game.titles.crash_by_crash.board import distance
from game.titles.crash_by_crash.content import Content

OPTIONS = (Option("rules", ("standard", "publisher")), HOUSE, ruling("head-start"), ruling("self-ringing"))


def head_start(setup: Setup[Content]) -> int:
    return setup.content.points.head_start if setup.options["head-start"] == "on" else 0


def quiet_turns(setup: Setup[Content]) -> int:
    """Without a scoring, after which a bell rings by itself."""
    limits = setup.content.limits
    return 2 * (limits.quiet_rounds if setup.options["self-ringing"] == "on" else limits.distant_rounds)


def nearest_bell(bells: Iterable[int], attendant: int) -> int:
    """The one that would ring by itself."""
    return min(sorted(bells), key=lambda bell: distance(bell, attendant))
