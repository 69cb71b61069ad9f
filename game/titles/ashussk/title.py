"""Ashussk as the framework sees it. The rules and the bot load when asked for: watching needs neither."""

from collections.abc import Callable, Mapping

from game.core.title import Bot, Option, Rules, Setup, Tactics, Title
from game.titles.ashussk.content import CLANS, Content
from game.titles.ashussk.measures import MEASURES
from game.titles.ashussk.model import AshusskModel
from game.titles.ashussk.state import State
from game.titles.ashussk.terms import OPTIONS


def load_rules(setup: Setup[Content]) -> Rules[State]:
    from game.titles.ashussk.rules.game import Game

    return Game(setup)


def load_bot(setup: Setup[Content]) -> Bot[State]:
    from game.titles.ashussk.bot.player import Player

    return Player(setup)


def load_tactics(setup: Setup[Content]) -> Tactics[State]:
    from game.titles.ashussk.tactics import TunnelTactics

    return TunnelTactics(setup)


def load_signs(setup: Setup[Content]) -> Callable[[State, int], Mapping[str, float]]:
    from game.titles.ashussk.bot.signs import Signs

    return Signs(setup)


TITLE = Title(
    id="ashussk",
    rules_version=2,
    model=AshusskModel(),
    rules=load_rules,
    bot=load_bot,
    view_module="game.titles.ashussk.view.look",
    seat_counts=range(2, 5),
    clear_lead=80.0,
    is_race=True,
    levels=("easy", "normal", "hard", "master"),
    sides=Option("clans", CLANS),
    options=OPTIONS,
    characters={"raider": "Skarri", "builder": "Ombrun", "gambler": "Pelluna"},
    signs=load_signs,
    measures=MEASURES,
    tactics=load_tactics,
)
