"""On Mars as the framework sees it. The rules and the bot load when asked for: watching needs neither."""

from collections.abc import Callable, Mapping

from game.core.title import Bot, Option, Rules, Setup, Tactics, Title
from game.titles.on_mars.content import Content
from game.titles.on_mars.measures import MEASURES
from game.titles.on_mars.model import MarsModel
from game.titles.on_mars.options import COMPANION, LEVEL, OPTIONS
from game.titles.on_mars.state import State
from game.titles.on_mars.terms import COMPANIES


def load_rules(setup: Setup[Content]) -> Rules[State]:
    from game.titles.on_mars.rules.companion.game import Companion
    from game.titles.on_mars.rules.game import Game

    return Companion(setup) if TITLE.accompanies(setup) else Game(setup)


def load_bot(setup: Setup[Content]) -> Bot[State]:
    from game.titles.on_mars.bot.onlooker import Onlooker
    from game.titles.on_mars.bot.player import Planner

    return Onlooker(setup) if TITLE.accompanies(setup) else Planner(setup)


def load_signs(setup: Setup[Content]) -> Callable[[State, int], Mapping[str, float]]:
    from game.titles.on_mars.bot.signs import Signs

    return Signs(setup)


def load_tactics(setup: Setup[Content]) -> Tactics[State]:
    from game.titles.on_mars.tactics import ColonyTactics

    return ColonyTactics(setup)


TITLE = Title(
    id="on-mars",
    rules_version=2,
    model=MarsModel(),
    rules=load_rules,
    bot=load_bot,
    view_module="game.titles.on_mars.view.look",
    seat_counts=range(2, 3),
    levels=("easy", "normal", "hard", "master"),
    sides=Option("companies", COMPANIES),
    options=OPTIONS,
    automa="lacerda",
    automa_levels=LEVEL,
    companion=COMPANION.key,
    characters={"raider": "Sirocco", "builder": "Basalta", "gambler": "Fortuno"},
    signs=load_signs,
    measures=MEASURES,
    tactics=load_tactics,
)
