"""The labels, refusals, hints and verdicts of On Mars."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, ClassVar

from msgspec import convert

from game.core.content import stock_content
from game.core.words import later, tr, tr_count, tr_name
from game.titles.on_mars.content import Need
from game.titles.on_mars.title import TITLE
from game.titles.on_mars.view.names import CONTRACT_NAMES, GOAL_NAMES, MISSION_NAMES, amount, amounts, name
from game.titles.on_mars.view.phrases import goal_words
from game.ui.phrasebook import Phrasebook

LABELS: dict[tuple[str, ...], tuple[str, str]] = {
    ("seat", "lacerda"): (
        later("Lacerda"),
        later("The opponent of the solo rules. His cards decide what he does."),
    ),
    ("character", "raider"): (
        later("the rover raider"),
        later("Sirocco races the rover across the map, and snatches tiles before you get there."),
    ),
    ("character", "builder"): (
        later("the builder"),
        later("Basalta puts up building after building, so the colony grows fast."),
    ),
    ("character", "gambler"): (
        later("the speculator"),
        later("Fortuno signs contracts and takes blueprints first, and worries about them later."),
    ),
    ("side", "azure"): (later("Azure"), ""),
    ("side", "amber"): (later("Amber"), ""),
    ("side", "violet"): (later("Violet"), ""),
    ("side", "jade"): (later("Jade"), ""),
    ("option", "level"): (later("Solo level"), ""),
    ("option", "level", "1"): (later("First Colonists"), later("Five goals. Start here.")),
    ("option", "level", "2"): (later("Next Generation"), later("Seven goals, and a lead of 10.")),
    ("option", "level", "3"): (later("Hunky Dory"), later("A large colony, and a lead of 20.")),
    ("option", "level", "4"): (later("A Martian Potato"), later("Live off greenhouses, and lead by 30.")),
    ("option", "missions"): (later("Missions"), ""),
    ("option", "missions", "short"): (later("Short game"), later("Two short missions and a long one.")),
    ("option", "missions", "long"): (later("Long game"), later("One short mission and two long ones.")),
    ("option", "companion"): (
        later("Companion"),
        later("Lacerda beside your real box: he keeps his own things, and asks what he cannot see."),
    ),
    ("option", "kept-crystals"): (
        later("He keeps a crystal from the warehouse"),
        later(
            "The rulebook lets him keep it. On the solo sheet, all that he takes there goes to the supply."
        ),
    ),
    ("option", "free-development"): (
        later("Using his tech develops it"),
        later(
            "Any owner may develop a tile that the other seat used. The solo sheet names no such reward for him."
        ),
    ),
    ("option", "first-shelter"): (
        later("Your first shelter counts"),
        later(
            "Level 2 asks you to build four shelters. Without this, they come on top of the one that you start with."
        ),
    ),
    ("option", "own-beds"): (
        later("His quarters have the beds of his shelters"),
        later(
            "His quarters count as full, which usually makes 10 points. Without this they hold twelve, for 21."
        ),
    ),
    ("measure", "goals"): (later("More goals met"), ""),
    ("measure", "tech-levels"): (later("Tech levels gained"), ""),
    ("measure", "advanced"): (later("Buildings upgraded"), ""),
    ("measure", "contracts"): (later("Contracts fulfilled"), ""),
    ("measure", "cubes"): (later("Progress cubes gained"), ""),
    ("part", "play"): (later("Won in play"), later("From life support, progress and cards.")),
    ("part", "cubes"): (later("Progress cubes"), later("One for each kind of complex that you built onto.")),
    ("part", "ships"): (later("Ships"), later("Those that are still in the hangar.")),
    ("part", "colonists"): (later("Colonists"), later("Those that end in the quarters.")),
    ("part", "techs"): (later("Techs"), later("Each by its column in the lab.")),
    ("part", "blueprints"): (
        later("Blueprints"),
        later("Built ones count for you, and the others against you."),
    ),
    ("part", "scientists"): (
        later("Scientists"),
        later("Each scores everybody's advanced buildings of one kind."),
    ),
    ("part", "contracts"): (
        later("Contracts"),
        later("Those done count for you, and the others against you."),
    ),
    ("part", "total"): (later("Total"), ""),
}

REFUSALS = {
    "set-up-first": later("The actions open once setting up is done."),
    "finish-first": later("Finish what you have begun first."),
    "main-action-first": later("Take a main action first."),
    "must-choose": later("You have to choose one of the lit things."),
    "hex-not-empty": later("That hex is not empty."),
    "three-from-rover": later("The tile goes exactly three hexes from your rover."),
    "not-nearest": later("It has to go to one of the nearest free hexes."),
    "space-taken": later("That space is taken."),
    "other-side": later("That is on the other side. The shuttle or a ship takes you there."),
    "one-goal": later("Only one private goal can be completed in a game."),
    "goal-not-met": later("You do not meet this goal yet."),
    "top-level": later("That tech is at the top level."),
    "tile-blocked": later("Other tiles block its way."),
    "sold-out": later("The warehouse has none left."),
    "no-room": later("You have no room for it. Shelters add storage, and ships free the depot."),
    "cannot-pay": later("You cannot pay for it: it costs {price}."),
    "one-main-action": later("You have taken this turn's main action."),
    "one-executive-action": later("You have taken this turn's executive action."),
    "hire-taken": later("Your colonist is still on this action. It comes home when you next land."),
    "no-worker": later("This action needs a colonist from your quarters."),
    "surcharge": later("It is crowded: on top of a worker, it costs {count} in crystals or colonists."),
    "ship-covers": later("A ship covers this action. Welcome the ship to open it."),
    "not-built": later("This blueprint is not built yet. Upgrade a building with it."),
    "no-scientist": later("You need a scientist of its field to use the other player's building."),
    "no-use": later("It would do nothing for you now."),
    "none-left": later("There is none left."),
    "no-site": later("No site for what you can pay for is beside one of your bots."),
    "no-material": later("You cannot pay for any building."),
    "no-plans": later("You have no blueprint to build. They are taken in orbit."),
    "no-bot-near": later("One of your bots has to be on the site or beside it."),
    "nothing-fits": later("No building fits any of your blueprints."),
    "lab-full": later("The first column of your lab is full. Develop a tech to make room."),
    "lab-stuck": later("No tile in your lab can move on."),
    "no-markers": later("All your eight markers are in use."),
    "too-dear": later("You cannot pay for any of the cards."),
    "ships-by-level": later("You may welcome only as many ships as the colony has levels."),
    "no-miner": later("A mine needs a colonist from your quarters."),
    "built-on": later("There is a building already."),
    "not-a-site": later("Build beside one of the same kind, or exactly two hexes from one."),
    "needs-tech": later("Joining that complex needs this tech at level {level}: {tech}."),
    "needs-kind": later("This card needs a plain building of its kind: {kind}."),
    "needs-complex": later("This card needs a plain building in a complex of three: {kind}."),
    "piece-there": later("Another piece is on that hex."),
    "too-far": later("That is too far."),
    "same-letter": later("You have a research tile of that letter already."),
    "tile-of-no-use": later("Your rover may not stop on a tile that you could not use."),
    "action-first": later("For that, first choose the action “{action}”."),
    "pick-first": later("First click one of the lit things."),
    "card-fits-nothing": later("No building that this card fits is beside one of your bots."),
    "nothing-to-deliver": later("You have nothing that this contract still needs."),
    "answer-first": later("Answer the question first."),
    "no-such-value": later("It cannot have that value."),
    "use-a-card": later("Click one of your built blueprints, in the row below."),
}

HINTS = {
    "why-only-move": later("There is nothing else to do."),
    "why-passed-over": later("Other moves promise more."),
    "why-over": later(
        "All that is left is to give up a private goal, and its crystal would last only for this turn."
    ),
    "why-enough": later("Nothing more is worth its price now."),
    "why-private-goal": later("It works towards your private goal: {goal}."),
    "why-prepares": later("It prepares your next action: {action}."),
    "why-no-gain": later("It gains nothing by itself, but lets the game go on."),
    "why-later": later("It gains the same now as your move, but leaves more to do in your next turns."),
    "why-stay": later("Stay: your best next action is on this side ({action})."),
    "why-no-trip": later("Stay: this side's actions bring you more than the trip would."),
    "why-keep-ship": later("It leaves you a ship, which is worth {points} or a later trip."),
    "why-save": later("Stop here, and keep {goods} for later."),
    "why-dock": later("The shuttle's first flight then leaves from here: {side}."),
    "why-sign": later(
        "It signs a contract: {contract}. Done, that brings {points}; left undone, it costs {penalty}."
    ),
    "why-contract": later("It works towards your contract for {points}: {contract}."),
    "why-declare": later("It completes your contract for {points}: {contract}."),
    "why-offer": later("It puts a contract for {points} on offer, which you can sign later: {contract}."),
    "why-no-contract": later("It avoids a contract that costs {penalty} unless you fulfil it: {contract}."),
    "why-claim": later("It completes your private goal, and you get its reward: {goal}."),
    "why-discard": later("Giving up a private goal pays one crystal in this turn: {goal}."),
    "why-keep-goal": later("It keeps the private goal that you gave up: {goal}."),
    "why-solo-goal": later("It works towards “{need}”, which you need to win."),
    "why-solo-met": later("It meets “{need}”, which you need to win."),
    "why-closer": later("It leaves you closer than your move to “{need}”, which you need to win."),
    "why-more-time": later("Your move hastens the end while you still lack “{need}”. This one does not."),
    "why-points": later("It adds {points} to your score at once."),
    "why-more-points": later("It scores {points} more than your move."),
    "why-more-goods": later("It leaves you more than your move does: {goods}."),
    "why-cube": later(
        "It builds onto a complex ({kind}) for a progress cube, and adds {points} to your score."
    ),
    "why-reward": later(
        "It builds life support that the colony needs ({kind}), and adds {points} to your score."
    ),
    "why-life-support": later("It builds life support that colony level {level} needs: {kind}."),
    "why-minerals": later("It brings {goods}. Minerals pay for upgrades, and stand in for any resource."),
    "why-supplies": later("It brings {goods}, the material for a building: {kind}."),
    "why-crystals": later("It brings {goods}, to spend on executive actions."),
    "why-miner": later("Your miner then brings a mineral on each trip to orbit."),
    "why-colonists": later("It fills your quarters with workers for your next actions: {goods} more."),
    "why-shelter": later("With that shelter you have room for {goods}, and for {room} of each resource."),
    "why-ship": later("A ship is worth {points} or a trip, and uncovers an executive action."),
    "why-tech": later("It takes a tech to level {level}, where it scores {points}: {tech}."),
    "why-blueprint": later("It takes the blueprint “{card}”, which scores {points} once it is built."),
    "why-upgrade": later("It builds “{card}”, which then counts {points} for you instead of against you."),
    "why-in-reach": later("One of your bots is then near a building that “{card}” can upgrade."),
    "why-no-blueprint": later("It avoids the blueprint “{card}”, which costs {points} unless you build it."),
    "why-scientist": later(
        "{card} scores {points} for each advanced building of one kind ({kind}). So far: {count}."
    ),
    "why-site": later("One of your bots is then near a better site for a building: {kind}."),
    "why-research-near": later(
        "A research tile, which develops your techs for nothing, is then {steps} from your rover."
    ),
    "why-discovery-near": later("A discovery tile is then {steps} from your rover."),
    "why-mission": later("It advances the mission “{mission}”, which pays crystals. Still to do: {left}."),
    # In a puzzle's solution.
    "do-pay-otherwise": later("Click Pay otherwise first, and then what is marked."),
    "do-discard": later("Give up this private goal for a crystal."),
    "do-claim": later("Complete this private goal."),
    "do-end-turn": later("Now end your turn."),
    "do-no-more": later("Take no more here. Go on with the button in the bar."),
}

VERDICTS = {
    "points": later("The most points when the colony was complete."),
    "tie-break": later("Equal points, so crystals, advanced buildings and progress cubes decided."),
    "goals-met": later("Every goal of the level was met."),
    "goals-missed": later("Not every goal of the level was met, so Lacerda wins."),
    "round-limit": later("The round limit was reached."),
}


@cache
def _cards() -> Any:
    return stock_content(TITLE)


def _need_words(code: str) -> str:
    """A message has no content to go by, so a scientist is called as on our own card."""
    count, at_least, what = code.split(" ")
    need = convert({"count": count, "at_least": int(at_least), "what": what or None}, Need)
    return goal_words(_cards(), need)


class Words(Phrasebook):
    labels = LABELS
    messages = REFUSALS | HINTS
    verdicts = VERDICTS
    namers: ClassVar[Mapping[str, Callable[[Any], str]]] = {
        "contract": lambda contract: tr(CONTRACT_NAMES[contract]),
        "goal": lambda goal: tr(GOAL_NAMES[goal]),
        "mission": lambda mission: tr(MISSION_NAMES[mission]),
        "card": tr_name,
        "need": _need_words,
        "steps": lambda steps: tr_count("{count} step", "{count} steps", int(steps)),
        **dict.fromkeys(("price", "goods"), lambda tokens: amounts(tokens.split())),
        **dict.fromkeys(("points", "penalty"), lambda points: amount("star", int(points))),
        **dict.fromkeys(("tech", "kind", "action", "side"), name),
    }
