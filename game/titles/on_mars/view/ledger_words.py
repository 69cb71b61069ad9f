"""What the companion's values are called."""

from typing import Any

from game.core.words import later, tr
from game.titles.on_mars import ledger, terms
from game.titles.on_mars.content import Content
from game.titles.on_mars.ledger import Entry, Sort
from game.titles.on_mars.view.names import (
    MISSION_NAMES,
    card_name,
    measure_name,
    name,
    solo_card_name,
    tech_name,
)
from game.titles.on_mars.view.phrases import tile_name

NAMES: dict[Sort, str] = {
    "crystals": later("Crystals in his depot"),
    "waiting": later("Crystals to come"),
    "points": later("Points from play"),
    "shelters": later("Shelters"),
    "ships": later("Ships"),
    "bots": later("Bots"),
    "space": later("Turn-order space"),
    "pointer": later("Pointer"),
    "hiring": later("Colonist on hiring"),
    "level": later("Colony level"),
    "card": later("Latest card"),
    "second-pass": later("Second pass"),
}
HOLDINGS = (later("no"), later("not built"), later("built"))
HEIGHTS = (later("top"), later("upper"), later("middle"), later("lower"), later("bottom"))


def entry_name(content: Content, entry: Entry) -> str:
    index = entry.index
    match entry.sort:
        case "cube":
            return tr("Cube: {kind}", kind=name(terms.KINDS[index]))
        case "mission":
            return tr("Mission {letter}", letter="ABC"[index])
        case "left":
            return tr("Steps left in {letter}", letter="ABC"[index])
        case "reward":
            return tr("Reward: {own}", own=name(terms.LIFE_SUPPORT[index]))
        case "tech":
            return tech_name(terms.TECHS[index])
        case "blueprint":
            return card_name(content, terms.BLUEPRINTS[index])
        case "scientist":
            return card_name(content, terms.SCIENTISTS[index])
        case "contract":
            return card_name(content, terms.CONTRACTS[index])
        case "tile":
            return tile_name(content, ledger.TILES[index])
        case "deck":
            return solo_card_name(content, index)
    return tr(NAMES[entry.sort])


def value_name(content: Content, entry: Entry, value: Any) -> str:
    match entry.sort:
        case "pointer":
            return name(value)
        case "mission":
            return tr(MISSION_NAMES[value])
        case "reward":
            return measure_name(content, value)
        case "tech" if value:
            level, height = ledger.lab_space(value)
            return tr("level {level}, {height}", level=level, height=tr(HEIGHTS[height]))
        case "blueprint":
            return tr(HOLDINGS[value])
        case "card":
            return tr("nothing") if value is None else solo_card_name(content, value)
        case "deck":
            return tr("Discarded") if value else tr("In his deck")
        case "tech" | "hiring" | "cube" | "scientist" | "contract" | "tile" | "second-pass":
            return tr("yes") if value else tr("no")
    return str(value)
