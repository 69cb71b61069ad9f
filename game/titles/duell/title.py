"""Duell der Mächte as the framework sees it. The rules and the bot load when asked for: watching needs neither."""

from collections.abc import Callable, Mapping

from game.core.title import HOUSE, Bot, Option, Rules, Setup, Tactics, Title, ruling
from game.titles.duell.content import REBELS, Content
from game.titles.duell.measures import MEASURES
from game.titles.duell.model import DuellModel
from game.titles.duell.state import State, later_bids


def load_rules(setup: Setup[Content]) -> Rules[State]:
    from game.titles.duell.rules import Game

    return Game(setup)


def load_bot(setup: Setup[Content]) -> Bot[State]:
    from game.titles.duell.bot.player import Bidder

    return Bidder(setup)


def load_signs(setup: Setup[Content]) -> Callable[[State, int], Mapping[str, float]]:
    from game.titles.duell.bot.signs import Signs

    return Signs(setup)


def load_tactics(setup: Setup[Content]) -> Tactics[State]:
    from game.titles.duell.tactics import BiddingTactics

    return BiddingTactics(setup)


TITLE = Title(
    id="duell",
    rules_version=2,
    model=DuellModel(),
    rules=load_rules,
    bot=load_bot,
    view_module="game.titles.duell.view.look",
    seat_counts=range(2, 5),
    levels=("easy", "normal", "hard", "master"),
    sides=Option("rebels", REBELS),
    options=(HOUSE, ruling("open-count"), ruling("lone-bidder")),
    also_due=later_bids,
    characters={"raider": "Yrrsa", "builder": "Tessel", "gambler": "Quirlo"},
    signs=load_signs,
    measures=MEASURES,
    tactics=load_tactics,
)
