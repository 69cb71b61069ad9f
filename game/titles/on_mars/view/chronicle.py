"""The log's line for each event, and what Lacerda says of his own doings."""

from game.core.steps import Event
from game.core.words import later, tr, tr_count
from game.titles.on_mars import events as ev
from game.titles.on_mars.content import Content
from game.titles.on_mars.moves import Automate, Build
from game.titles.on_mars.state import State
from game.titles.on_mars.terms import LETTERS, SCIENTISTS, SPACES
from game.titles.on_mars.view.ledger_words import entry_name, value_name
from game.titles.on_mars.view.names import (
    GOAL_NAMES,
    MISSION_NAMES,
    amount,
    amounts,
    card_name,
    name,
    out_of,
    solo_card_name,
    tech_name,
)
from game.titles.on_mars.view.phrases import gist
from game.ui.timeline import Clip

SAYINGS: dict[ev.Reason, str] = {
    "no-crystals": later("I lack the crystals for that, so I move my rover."),
    "no-blueprints": later("No blueprint is left, so I move my rover."),
    "no-markers": later("My markers are all in use, so I move my rover."),
    "no-techs": later("No tech is left, so I move my rover."),
    "lab-full": later("No room in my lab, so I move my rover."),
    "lab-stuck": later("None of my techs can move on, so I move my rover."),
    "no-site": later("I can build nowhere, so I move my rover."),
    "no-upgrade": later("I have nothing to upgrade, so I move my rover."),
    "hire-taken": later("My colonist is still on that action, so I move my rover."),
    "no-offer": later("Nothing there is of use to me, so I move my rover."),
    "colonist-bonus": later("I need no colonist, so I move my rover instead."),
    "bot-bonus": later("For bot steps I move my pointer on, to: {kind}."),
    "favoured-blueprint": later("My scientist scores this kind, so I take it: {kind}."),
    "leftmost-blueprint": later("I take the leftmost card of the fuller row."),
    "cheapest-tech": later("I take the cheapest tech."),
    "highest-tech": later("First I develop my highest tech that can move."),
    "lowest-tech": later("Then I develop my lowest."),
    "free-tech": later("You used my tech, so it moves on for free."),
    "most-plentiful": later("I take what the warehouse has most of."),
    "pointer": later("I build what my pointer shows: {kind}."),
    "needed": later("I skip on to what I can build and is needed: {kind}."),
    "named": later("The tile tells me what to build: {kind}."),
    "favoured-upgrade": later("My scientist scores this kind, so I upgrade it first: {kind}."),
    "any-upgrade": later("I upgrade with the best card that fits."),
    "best-scientist": later("Counting all our blueprints, this scientist promises most."),
    "best-contract": later("I have two scientists, so I take the best contract."),
    "last-offer": later("No scientist is left, so I take the best contract."),
    "recall": later("As my extra I call my colonist back from hiring."),
    "crystal": later("As my extra I take a crystal."),
    "nearest-tile": later("I can reach the nearest tile that is of use to me."),
    "towards-tile": later("The nearest tile is too far, so I drive towards it."),
    "no-tile": later("No tile is of use to me, so my rover rests."),
    "rides": later("My card has no X, so I ride the shuttle."),
    "stays": later("My card has an X, so I stay here."),
    "lays": later("I put the left tile where my rover is heading, away from yours."),
    "grows": later("The colony has grown, so I get a shelter, a ship and a bot."),
    "declines-blueprint": later("I still hold a blueprint that is not built, so I take no other."),
    "impossible": later("That cannot be done, so I move my rover."),
    "second-pass": later("On my second pass, each card advances a mission."),
}
TIES: dict[ev.Tied | None, str] = {
    "site": later("{count} equally good sites"),
    "blueprint": later("{count} equally good blueprints"),
    "building": later("{count} equally good buildings"),
    "scientist": later("{count} equally good scientists"),
    "contract": later("{count} equally good contracts"),
    "tile": later("{count} equally good tiles"),
    "stop": later("{count} equally good hexes for the rover"),
    "place": later("{count} equally good hexes for the tile"),
    "lab": later("{count} equally good spaces in the lab"),
    "table": later("{count} equal choices"),
    None: later("{count} equal choices"),
}
SCORED_FOR = {
    "second-building": later("{points} for the second of its kind"),
    "reward": later("{points} for life support"),
    "progress": later("{points} for progress cubes"),
    "card": later("{points} from a building"),
}


def _saying(event: ev.Said) -> str:
    return tr(SAYINGS[event.reason], kind=name(event.kind) if event.kind else "")


def quoted(event: ev.Said) -> str:
    return tr("“{words}”", words=_saying(event))


def line(content: Content, clip: Clip[State]) -> tuple[int | None, str] | None:
    """With the seat that it is about."""
    event = clip.event
    if words := _by_lacerda(content, event):
        return 1 - clip.before.solo_seat, words
    if words := _of_the_colony(content, event):
        return None, words
    words = _of_goods(content, clip) or _by_a_seat(content, event)
    return (getattr(event, "seat", None), words) if words else None


def tie_words(content: Content, tie: ev.TieBroken) -> str:
    what = tr(TIES[tie.about], count=tie.options)
    if tie.cards:
        number = content.solo.deck[tie.cards[-1]].number
        return tr("{what}: a card picks no. {number}", what=what, number=number)
    if tie.number:
        return tr("{what}: the lot picks no. {number}", what=what, number=tie.number)
    return tr("{what}: the lot decides", what=what)


def _by_lacerda(content: Content, event: Event) -> str:
    match event:
        case ev.Said():
            return quoted(event)
        case ev.Drew(card):
            return tr("Turned up card {card}", card=solo_card_name(content, card))
        case ev.Reshuffled():
            return tr("Shuffled his deck")
        case ev.TieBroken():
            return tie_words(content, event)
    return ""


def _of_goods(content: Content, clip: Clip[State]) -> str:
    match clip.event:
        case ev.Paid(tokens=tokens):
            return tr("Paid {goods}", goods=amounts(tokens))
        case ev.Gained(item=item, count=count, at=at):
            goods = amount(item, count)
            stands_there = any(one.at == at for one in clip.before.buildings)
            if stands_there and not isinstance(clip.move, Build | Automate):
                return tr("Produced {goods}", goods=goods)
            return tr("Gained {goods}", goods=goods)
        case ev.Banked(count=count) if count:
            return tr("Into the depot: {goods}", goods=amount("crystal", count))
        case ev.Delivered(contract=contract, item=item):
            return tr("Delivered {goods}: {card}", goods=amount(item, 1), card=card_name(content, contract))
        case ev.Staffed(source="reserve", target="quarters", count=count):
            return tr("Gained {goods}", goods=amount("colonist", count))
        case ev.Staffed(target="quarters", count=count):
            return tr("Came home: {who}", who=amount("colonist", count))
        case ev.Staffed(target="working" | "reserve", count=count, source=source) if source != "working":
            return tr("Left the action: {who}", who=amount("colonist", count))
        case ev.Staffed(source="working", count=count):
            return tr("No room for {goods}", goods=amount("colonist", count))
        case ev.Counted(mission=mission):
            left = next(track.left for track in clip.after.missions if track.mission == mission)
            what = tr(MISSION_NAMES[mission])
            if not left:
                return tr("Mission complete: {what}", what=what)
            target = content.missions[mission].target
            return tr("Mission: {what}, {progress}", what=what, progress=out_of(target - left, target))
    return ""


def _of_the_colony(content: Content, event: Event) -> str:
    match event:
        case ev.LevelledUp(level):
            return tr("The colony reaches level {level}", level=level)
        case ev.Shuttled(side, has_flown=True):
            return (
                tr("The shuttle flies to orbit") if side == "orbit" else tr("The shuttle flies to the colony")
            )
        case ev.EndCalled(last):
            return tr("Round {number} will be the last", number=last)
        case ev.Offered(contract):
            return tr("New on offer: {card}", card=card_name(content, contract))
        case ev.Dealt():
            return tr("New blueprints are laid out")
        case ev.Explored(tile):
            return tr("A discovery is turned up: {effect}", effect=gist(content.tile(tile)))
        case ev.Strewn(hexes=hexes):
            return tr("On the ground around it: {goods}", goods=amount("crystal", len(hexes)))
        case ev.Cleared():
            return tr("What lay on that hex is lost")
        case ev.Corrected(entry, value):
            return f"{entry_name(content, entry)}: {value_name(content, entry, value)}"
    return ""


def _by_a_seat(content: Content, event: Event) -> str:
    match event:
        case ev.Acted(action=action):
            return tr("Action: {action}", action=name(action))
        case ev.Laid(tile=tile, at=at):
            words = (
                later("Put a tile on the radar: {effect}")
                if at is None
                else later("Put down a tile: {effect}")
            )
            return tr(words, effect=gist(content.tile(tile)))
        case ev.Assembled():
            return tr("Gained a bot")
        case ev.Executed():
            return tr("Executive action")
        case ev.Used(card=card):
            return tr("Used: {card}", card=card_name(content, card))
        case ev.Wasted(item=item, count=count):
            return tr("No room for {goods}", goods=amount(item, count))
        case ev.Fetched(item=item):
            return tr("Took {goods} from the warehouse", goods=amount(item, 1))
        case ev.Scored(points=points, why=why) if points:
            return tr(SCORED_FOR[why], points=amount("star", points))
        case ev.Obtained(card=card):
            return tr("Took a blueprint: {card}", card=card_name(content, card))
        case ev.Researched(tech=tech, level=1):
            return tr("Learned: {tech}", tech=tech_name(tech))
        case ev.Researched(tech=tech, level=level):
            return tr("{tech} to level {level}", tech=tech_name(tech), level=level)
        case ev.Borrowed(tech=tech):
            return tr("Borrowed: {tech}", tech=tech_name(tech))
        case ev.Built(kind=kind, size=size) | ev.Erected(kind=kind, size=size) if size > 1:
            return tr("Built: {kind}, a complex of {size}", kind=name(kind), size=size)
        case ev.Built(kind=kind) | ev.Erected(kind=kind):
            return tr("Built: {kind}", kind=name(kind))
        case ev.Upgraded(card=card) | ev.Improved(card=card):
            return tr("Upgraded: {card}", card=card_name(content, card))
        case ev.Signed(offer=offer):
            card_words = card_name(content, offer)
            return (
                tr("Hired: {what}", what=card_words)
                if offer in SCIENTISTS
                else tr("Signed: {card}", card=card_words)
            )
        case ev.Welcomed():
            return tr("Welcomed a ship")
        case ev.Moved(piece="bot", path=path):
            return tr_count("A bot moved {count} hex", "A bot moved {count} hexes", len(path) - 1)
        case ev.Moved(path=path):
            return tr_count("The rover moved {count} hex", "The rover moved {count} hexes", len(path) - 1)
        case ev.Collected(tile=tile) | ev.Found(tile=tile):
            if tile in LETTERS:
                return tr("Collected a research tile")
            return tr("Collected a tile: {effect}", effect=gist(content.tile(tile)))
        case ev.Completed(contract=contract):
            return tr("Done: {what}", what=card_name(content, contract))
        case ev.Claimed(goal=goal):
            return tr("Completed a private goal: {goal}", goal=tr(GOAL_NAMES[goal]))
        case ev.Discarded():
            return tr("Gave up a private goal for a crystal")
        case ev.Launched():
            return tr("Spent a ship on the trip")
        case ev.Arrived(space=space) if space in SPACES["orbit"]:
            return tr("In orbit, on space {number}", number=space)
        case ev.Arrived(space=space):
            return tr("In the colony, on space {number}", number=space)
    return ""
