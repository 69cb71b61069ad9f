"""The options of On Mars, and what the house rules among them come to (OM-21)."""

from msgspec.structs import replace

from game.core.title import HOUSE, Option, Setup, ruling
from game.titles.on_mars.content import Content, Need
from game.titles.on_mars.state import Automa

RULINGS = ("kept-crystals", "free-development", "first-shelter", "own-beds")
COMPANION = Option("companion", ("off", "on"), is_solo=True)
LEVEL = Option("level", ("1", "2", "3", "4"), is_solo=True)
OPTIONS = (
    LEVEL,
    Option("missions", ("short", "long"), only_with=(COMPANION.key, "off")),
    COMPANION,
    replace(HOUSE, is_solo=True),
    *(replace(ruling(key), is_solo=True) for key in RULINGS),
)


def first_automa(setup: Setup[Content]) -> Automa:
    return Automa(
        deck=tuple(range(len(setup.content.solo.deck))),
        keeps_crystals=setup.options["kept-crystals"] == "on",
        takes_royalties=setup.options["free-development"] == "on",
        counts_own_beds=setup.options["own-beds"] == "on",
    )


def level_needs(setup: Setup[Content]) -> tuple[Need, ...]:
    """All that it takes to beat Lacerda."""
    needs = setup.content.level(setup.options["level"]).needs
    if setup.options["first-shelter"] == "on":
        return needs
    return tuple(_beyond_the_first(need) if need.count == "shelters" else need for need in needs)


def _beyond_the_first(need: Need) -> Need:
    return replace(need, at_least=need.at_least + 1)
