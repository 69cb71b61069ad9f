"""The labels, refusals, hints and verdicts of On Mars."""

from typing import ClassVar

from game.core.words import later, tr
from game.titles.on_mars.view.names import CONTRACT_NAMES, GOAL_NAMES, amounts, name
from game.ui.phrasebook import Phrasebook

LABELS: dict[tuple[str, ...], tuple[str, str]] = {
    ("seat", "lacerda"): (
        later("Lacerda"),
        later("The opponent of the solo rules. His cards decide what he does."),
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
    "why-prepares": later("It prepares your next turns."),
    "why-stay": later("Stay: there is more to do on this side."),
    "why-enough": later("Nothing more is worth its price now."),
    "why-contract": later("It works towards a contract: {contract}."),
    "why-private-goal": later("It works towards your private goal: {goal}."),
    "why-solo-goal": later("It works towards one of the goals that you need to win."),
    "why-points": later("It adds {points} to your score."),
    "why-supplies": later("It gathers what you will need: {item}."),
    "why-crystals": later("It brings crystals for executive actions."),
    "why-explore": later("It brings a useful tile within your rover's reach."),
    "why-life-support": later("It builds up life support, which the next colony level needs."),
    "why-colonists": later("It gives you colonists to work with."),
    "why-shelter": later("More shelters mean more beds and more storage."),
    "why-ship": later("A ship brings colonists, and opens an executive action."),
    "why-tech": later("It strengthens your lab."),
    "why-blueprint": later("It gets a blueprint, or gets one built."),
    "why-scientist": later("That scientist should score well."),
    "why-site": later("It opens up a place to build."),
    "why-mission": later("It advances a mission."),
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


class Words(Phrasebook):
    labels = LABELS
    messages = REFUSALS | HINTS
    verdicts = VERDICTS
    namers: ClassVar = {
        "price": lambda price: amounts(price.split()),
        "contract": lambda contract: tr(CONTRACT_NAMES[contract]),
        "goal": lambda goal: tr(GOAL_NAMES[goal]),
    } | dict.fromkeys(("tech", "kind", "action", "item"), name)
