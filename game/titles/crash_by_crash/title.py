"""Crash by Crash as the framework sees it. The rules and the bot load when asked for: watching needs neither."""

from game.core.title import Bot, Option, Rules, Setup, Title
from game.titles.crash_by_crash.content import COLOURS, Content
from game.titles.crash_by_crash.model import CrashModel
from game.titles.crash_by_crash.state import State
from game.titles.crash_by_crash.terms import OPTIONS


def load_rules(setup: Setup[Content]) -> Rules[State]:
    from game.titles.crash_by_crash.rules.game import Game

    return Game(setup)


def load_bot(setup: Setup[Content]) -> Bot[State]:
    from game.titles.crash_by_crash.bot.player import Player

    return Player(setup)


TITLE = Title(
    id="crash-by-crash",
    rules_version=2,
    model=CrashModel(),
    rules=load_rules,
    bot=load_bot,
    view_module="game.titles.crash_by_crash.view.look",
    seat_counts=range(2, 5, 2),
    levels=("easy", "normal", "hard"),
    sides=Option("colours", COLOURS),
    options=OPTIONS,
)
