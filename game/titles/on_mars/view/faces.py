"""The picture of each card, tile and effect."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.titles.on_mars.content import Content, Effect, Need
from game.titles.on_mars.terms import BLUEPRINTS, ITEMS, KINDS, LETTERS, SCIENTISTS, GoalId, Tile
from game.titles.on_mars.view import art
from game.titles.on_mars.view.art import Face
from game.ui import sprites, theme
from game.ui.table_view import Picture
from game.ui.theme import rgb

PLAN, BUILT, SCIENTIST, CONTRACT, GOAL = map(rgb, ("#1f4f96", "#1d6b52", "#55407f", "#6e5326", "#7a2f4d"))

VERB_SIGNS = {
    "choose": "any",
    "points": "star",
    "colonists": "colonist",
    "recruit": "colonist",
    "recall-side": "recall",
    "hire": "scientist",
    "travel": "shuttle",
}
MEASURE_SIGNS = {
    "tech-level": "develop",
    "colonists": "colonist",
    "ships": "ship",
    "advanced": "upgrade",
    "mines": "mine",
    "bots": "bot",
    "discoveries": "discovery",
    "shelters": "shelter",
    "blueprints": "blueprint",
    "research": "research",
    "stock": "warehouse",
    "colony-level": "star",
    "techs": "learn",
    "marked": "develop",
    "cubes": "cube",
    "scientists": "scientist",
    "contracts": "contract",
}


def effect_sign(effects: Sequence[Effect]) -> str:
    if not effects:
        return "any"
    effect = effects[0]
    if effect.what in (*ITEMS, "contract"):
        return effect.what
    if effect.do == "move":
        return "rover" if effect.bots is None else "bot" if effect.rover is None else "move"
    return VERB_SIGNS.get(effect.do, effect.do)


def measure_sign(measure: str) -> str:
    return MEASURE_SIGNS.get(measure, "build")


def sign(name: str) -> Picture:
    return partial(art.sign, name)


def card(content: Content, key: str, *, is_done: bool = False) -> Picture:
    """Of a blueprint, a scientist or a contract."""
    if key in BLUEPRINTS:
        plan = content.blueprints[key]
        face = Face(BUILT if is_done else PLAN, plan.kind, effect_sign(plan.does), plan.level)
    elif key in SCIENTISTS:
        face = Face(SCIENTIST, "scientist", content.scientists[key].scores)
    else:
        contract = content.contracts[key]  # type: ignore[index]
        subject = _subject(contract.needs) if contract.needs else contract.goods[0]
        face = Face(BUILT if is_done else CONTRACT, "contract", subject)
    return partial(art.card, face)


def _subject(need: Need) -> str:
    return need.what if need.what in (*KINDS, *ITEMS) else measure_sign(need.count)


def goal(content: Content, key: GoalId | None, *, is_done: bool = False) -> Picture:
    """Without a key, its back."""
    subject = _subject(content.goals[key].needs[0]) if key else ""
    return partial(art.card, Face(BUILT if is_done else GOAL, "goal", subject))


def tile(content: Content, key: Tile) -> Picture:
    if key in LETTERS:
        return partial(_research, key.upper())
    effects = content.tile(key)
    if effects and effects[0].what in KINDS:
        return partial(art.tile, effects[0].what, is_site=True)
    return partial(art.tile, effect_sign(effects))


def mission(key: str) -> Picture:
    return partial(art.tile, measure_sign("advanced" if key == "upgrades" else key))


def _research(letter: str, size: int) -> pygame.Surface:
    return sprites.badge(letter, size, theme.rgb("#d9e6ff"), theme.rgb("#233a70"))
