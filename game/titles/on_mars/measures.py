"""What a puzzle's goal may count in On Mars."""

from collections.abc import Callable
from functools import partial

from game.core.title import Setup
from game.titles.on_mars.content import Content
from game.titles.on_mars.options import level_needs
from game.titles.on_mars.scoring import Standing
from game.titles.on_mars.state import State
from game.titles.on_mars.terms import Measure


def goals(setup: Setup[Content], state: State) -> int:
    """Those of the solo level that are met."""
    standing = Standing(setup.content, state, 0).projected()
    return sum(map(standing.meets, level_needs(setup)))


def developments(setup: Setup[Content], state: State) -> int:
    return sum(tile.level for tile in state.players[0].lab)


def _count(measure: Measure, setup: Setup[Content], state: State) -> int:
    return Standing(setup.content, state, 0).count(measure)


MEASURES: dict[str, Callable[[Setup[Content], State], int]] = {
    "goals": goals,
    "tech-levels": developments,
    "advanced": partial(_count, "advanced"),
    "contracts": partial(_count, "contracts"),
    "cubes": partial(_count, "cubes"),
}
