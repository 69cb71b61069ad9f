"""Crash by Crash as the framework sees it. The rules and the bot load when asked for: watching needs neither."""

from collections.abc import Callable, Mapping

from game.core.title import Bot, Option, Rules, Setup, Tactics, Title
from game.titles.crash_by_crash.content import COLOURS, Content
from game.titles.crash_by_crash.measures import MEASURES
from game.titles.crash_by_crash.model import CrashModel
from game.titles.crash_by_crash.state import State
from game.titles.crash_by_crash.terms import OPTIONS


def load_rules(setup: Setup[Content]) -> Rules[State]:
    from game.titles.crash_by_crash.rules.game import Game

    return Game(setup)


def load_bot(setup: Setup[Content]) -> Bot[State]:
    from game.titles.crash_by_crash.bot.player import Player

    return Player(setup)


def load_signs(setup: Setup[Content]) -> Callable[[State, int], Mapping[str, float]]:
    from game.titles.crash_by_crash.bot.signs import Signs

    return Signs(setup)


def load_tactics(setup: Setup[Content]) -> Tactics[State]:
    from game.titles.crash_by_crash.tactics import FloorTactics

    return FloorTactics(setup)


TITLE = Title(
    id="crash-by-crash",
    rules_version=2,
    model=CrashModel(),
    rules=load_rules,
    bot=load_bot,
    view_module="game.titles.crash_by_crash.view.look",
    seat_counts=range(2, 5, 2),
    levels=("easy", "normal", "hard", "master"),
    sides=Option("colours", COLOURS),
    options=OPTIONS,
    characters={"raider": "Brakka", "builder": "Tilda", "gambler": "Zocko"},
    signs=load_signs,
    measures=MEASURES,
    tactics=load_tactics,
)
