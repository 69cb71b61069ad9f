"""Effects and needs as sentences, so that a card's text follows whatever the content file says."""

from collections.abc import Callable, Sequence

from game.core.words import tr, tr_count
from game.titles.on_mars.content import Content, Effect, Need
from game.titles.on_mars.terms import LETTERS, Tile
from game.titles.on_mars.view.names import amount, measure_name, name


def _choose(effect: Effect) -> str:
    if effect.what == "product":
        return tr("Take the product of one of your buildings.")
    if effect.what:
        return tr("Gain {goods}.", goods=amount(effect.what, max(1, effect.times)))
    return tr_count(
        "Take {count} resource, but no mineral.", "Take {count} resources, but no minerals.", effect.times
    )


def _warehouse(effect: Effect) -> str:
    if effect.what:
        return tr_count(
            "Take {count} resource from the warehouse.",
            "Take {count} resources from the warehouse.",
            effect.times,
        )
    return tr_count(
        "Take {count} item from the warehouse.", "Take {count} items from the warehouse.", effect.times
    )


def _recall(effect: Effect) -> str:
    if effect.what:
        return tr("Bring {who} home from the working area.", who=amount("colonist", effect.times))
    return tr("Bring {who} home from actions or work.", who=amount("colonist", effect.times))


def _hire(effect: Effect) -> str:
    if effect.what == "scientist":
        return tr("Hire a scientist.")
    return tr("Sign a contract.") if effect.what else tr("Hire a scientist or sign a contract.")


def _move(effect: Effect) -> str:
    if effect.bots is not None and effect.rover is not None:
        words = tr("Steps: {bots} for bots and {rover} for the rover.", bots=effect.bots, rover=effect.rover)
    elif effect.bots is not None:
        words = tr_count("{count} step for your bots.", "{count} steps for your bots.", effect.bots)
    elif effect.rover:
        words = tr_count("{count} step for your rover.", "{count} steps for your rover.", effect.rover)
    else:
        words = tr("Your rover moves as far as the rover tech allows.")
    return f"{words} " + tr("A crystal buys one more.")


SENTENCES: dict[str, Callable[[Effect], str]] = {
    "gain": lambda effect: tr("Gain {goods}.", goods=amount(effect.what or "any", effect.times)),
    "choose": _choose,
    "trade": lambda effect: tr("Give 1 resource for any 2, but no minerals."),
    "warehouse": _warehouse,
    "produce": lambda effect: tr("Your mines and advanced buildings produce."),
    "points": lambda effect: tr("Gain {goods}.", goods=amount("star", effect.times)),
    "colonists": lambda effect: tr("Gain {goods}.", goods=amount("colonist", effect.times)),
    "recruit": lambda effect: tr("Pay 1 water or 1 plant for a new colonist."),
    "recall": _recall,
    "recall-side": lambda effect: tr("Bring all your colonists home from the actions of one side."),
    "blueprint": lambda effect: tr_count("Take {count} blueprint.", "Take {count} blueprints.", effect.times),
    "learn": lambda effect: tr_count("Learn {count} tech.", "Learn {count} techs.", effect.times),
    "develop": lambda effect: tr_count("Develop a tech once.", "Develop techs {count} times.", effect.times),
    "build": lambda effect: (
        tr("Construct: {kind}.", kind=name(effect.what)) if effect.what else tr("Construct a building.")
    ),
    "upgrade": lambda effect: tr_count(
        "Upgrade {count} building.", "Upgrade {count} buildings.", effect.times
    ),
    "hire": _hire,
    "ship": lambda effect: tr("Welcome a ship."),
    "move": _move,
    "travel": lambda effect: (
        tr("Travel to orbit.") if effect.what == "orbit" else tr("Travel to the other side.")
    ),
    "land": lambda effect: tr("Land in the colony at once."),
    "radar": lambda effect: tr("Holds a discovery tile, and repeats its effect."),
}


def _riders(effect: Effect) -> list[str]:
    riders = [tr("It costs nothing.")] * effect.free
    riders += [tr("No bot has to be near.")] * effect.anywhere
    riders += [tr("The bots collect as a rover does.")] * effect.collects
    riders += [tr("It brings {who} more.", who=amount("colonist", effect.extra))] * bool(effect.extra)
    if effect.boost and effect.do == "build":
        riders.append(tr("Each colonist spent counts as a level of tech."))
    elif effect.boost == 1:
        riders.append(tr("Spend a colonist for one more."))
    elif effect.boost:
        riders.append(tr("One more for each colonist spent."))
    return riders


def sentence(effect: Effect) -> str:
    if not effect.times and effect.boost:
        return tr("One more for each colonist spent.")
    return " ".join([SENTENCES[effect.do](effect), *_riders(effect)])


def sentences(effects: Sequence[Effect]) -> str:
    return " ".join(map(sentence, effects))


def gist(effects: Sequence[Effect]) -> str:
    """Without the small print."""
    return " ".join(SENTENCES[effect.do](effect) for effect in effects if effect.times)


def need_words(content: Content, need: Need, count: int | None = None) -> str:
    """With `count`, also how far it has got."""
    what = measure_name(content, need.count, need.what)
    if count is None and need.count == "complex" and need.what:
        return tr("Have your marker in such a complex of {needed} or more.", needed=need.at_least)
    if count is None:
        return tr("{what}: {needed}", what=what, needed=need.at_least)
    return tr("{what}: {count} of {needed}", what=what, count=count, needed=need.at_least)


def goal_words(content: Content, need: Need) -> str:
    """One of a solo level's goals."""
    if need.count == "lead":
        return tr("Lead by {points}", points=amount("star", need.at_least))
    return measure_name(content, need.count, need.what) if need.at_least == 1 else need_words(content, need)


def tile_name(content: Content, tile: Tile) -> str:
    if tile in LETTERS:
        return tr("Research tile {letter}", letter=tile.upper())
    return gist(content.tile(tile)).removesuffix(".")
