"""The names and sentences of Micro Mutants."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from game.core.words import Message, later, tr
from game.titles.micro_mutants.view.advice import ADVICE
from game.titles.micro_mutants.view.powers import EVOLUTIONS, power_name
from game.ui.phrasebook import Phrasebook

BREEDS = {
    "drone": later("Drone"),
    "hornet": later("Hornet"),
    "warper": later("Warper"),
    "repulsor": later("Repulsor"),
    "lancer": later("Lancer"),
    "worker": later("Worker"),
    "larva": later("Larva"),
    "acid-spitter": later("Acid Spitter"),
    "spider": later("Spider"),
    "exterminator": later("Exterminator"),
    "trooper": later("Trooper"),
    "green-beret": later("Green Beret"),
    "sergeant": later("Sergeant"),
    "tank-beetle": later("Tank Beetle"),
    "rocketeer": later("Rocketeer"),
    "comrade": later("Comrade"),
    "poisoner": later("Poisoner"),
    "saboteur": later("Saboteur"),
    "bomber": later("Bomber"),
    "carrier": later("Carrier"),
}

# A label and its tip.
LABELS: dict[tuple[str, ...], tuple[str, str]] = {
    ("side", "flyborgs"): (later("Flyborgs"), later("Quick: they dash, teleport and fire bolts.")),
    ("side", "chitinians"): (later("Chitinians"), later("Nasty: acid, webs and stings.")),
    ("side", "usarthropods"): (later("USArthropods"), later("Drilled: missiles, camouflage and a guard.")),
    ("side", "sovietopters"): (later("Sovietopters"), later("Reckless: bombs, poison and sabotage.")),
    ("part", "score"): (later("Bugs captured"), ""),
    ("part", "moves"): (later("Flicks"), ""),
    ("unit", "turns"): (later("Flicks"), ""),
    ("measure", "bugs"): (
        later("Bugs captured"),
        later("In any way: by landing, by a power, or in terrain."),
    ),
    ("measure", "bases"): (later("Bases destroyed"), later("A whole base takes two hits.")),
    ("measure", "supplies"): (later("Supplies taken"), later("Land a bug on one to take it.")),
    ("measure", "home"): (later("Bugs on your bases"), later("They must all lie there at the same time.")),
    ("measure", "stars"): (
        later("Stars on your bases"),
        later("Bugs that lie on one of your bases with the star side up."),
    ),
    ("scenario", "targets"): (
        later("Practice mat"),
        later("Eight targets and no opponent: get a feel for the flick."),
    ),
    ("option", "mode"): (later("Game"), ""),
    ("option", "mode", "basic"): (later("Basic game"), later("Destroy two bases of each enemy.")),
    ("option", "mode", "expert"): (
        later("Expert game"),
        later("Collect supplies, evolve your army, and win in one of three ways."),
    ),
    ("option", "terrain"): (later("Terrain"), ""),
    ("option", "terrain", "off"): (later("None"), later("An open mat.")),
    ("option", "terrain", "on"): (
        later("Gravity + wormhole"),
        later("Give up a bug to throw meteors, or to send others across the mat."),
    ),
    ("option", "terrain", "acid-gravity"): (
        later("Gravity + acid pit"),
        later("Give up a bug to throw meteors, and keep out of the acid."),
    ),
    ("option", "terrain", "acid-wormhole"): (
        later("Wormhole + acid pit"),
        later("Give up a bug to send others across the mat, and keep out of the acid."),
    ),
    ("option", "mat"): (later("Mat"), ""),
    ("option", "mat", "felt"): (later("Felt"), later("Open felt, with nothing in the way.")),
    ("option", "mat", "rails"): (
        later("Rails"),
        later("A low chip banks off the edge, as in billiards. A high one can still fly out."),
    ),
    ("option", "mat", "walls"): (
        later("Walls"),
        later("Walls throw back what is low. Lob over them, or go round."),
    ),
    ("option", "mat", "ice"): (
        later("Ice"),
        later("On the ice a chip slides five times as far, also one that is knocked."),
    ),
    ("option", "flick"): (later("Flick"), ""),
    ("option", "flick", "skill"): (
        later("By eye"),
        later(
            "The chip goes where your hand sends it. You judge the distance, and choose the loft and the face."
        ),
    ),
    ("option", "flick", "measured"): (
        later("Measured"),
        later("A ruler shows the distance, and chance scatters the chip and turns it over."),
    ),
    ("option", "house"): (
        later("House rules"),
        later(
            "Switch them off to play as the box does: no limit on range, no truce, whole armies, "
            "and terrain that takes a bug on any overlap."
        ),
    ),
    ("character", "raider"): (
        later("the raider"),
        later("Swarms across the mat and goes for your bases, even past an easy capture."),
    ),
    ("character", "builder"): (
        later("the bricklayer"),
        later("Keeps the bugs close together and turns their stars up."),
    ),
    ("character", "gambler"): (
        later("the gambler"),
        later("Tries long shots, and gladly gives up a bug for meteors or the wormhole."),
    ),
    ("lesson", "2"): ("", later("A second guided match: supplies, evolution and terrain.")),
    ("option", "mode", "targets"): (later("Practice mat"), ""),
    ("part", "points"): (
        later("Points for bases"),
        later("Two for each large base destroyed, one for each small."),
    ),
    ("part", "forward"): (
        later("Bugs in enemy ground"),
        later("Nearer to an enemy's base than to their own."),
    ),
    ("part", "bugs"): (later("Bugs on the mat"), ""),
    ("part", "bases"): (later("Bases left"), ""),
    ("part", "captures"): (later("Bugs captured"), ""),
    ("part", "flicks"): (later("Flicks"), ""),
}

VERDICTS = {
    "last-standing": later("The last army standing: every other is out."),
    "conquest": later("Conquest: an enemy has lost its main base and a side base."),
    "extermination": later("Extermination: an enemy has too few bugs left to fight."),
    "outscoring": later("The last supply is taken. Points decide, then bugs on the mat."),
    "round-limit": later("Time ran out. Points decide, then bugs in enemy ground, then bugs on the mat."),
    "targets-cleared": later("Every target is cleared."),
    "out-of-flicks": later("That was the last flick."),
}

MESSAGES = {
    "not-yours": later("That bug is not yours."),
    "strength": later("A flick goes up to {cm} cm."),
    "no-loft": later("This has no choice of loft."),
    "still-deploying": later("Click Ready first."),
    "in-reserve": later("That {breed} is in your reserve."),
    "already-moved": later("This {breed} has had its move. No bug moves twice in a turn."),
    "reinforce-now": later("The dice are done. Place a reinforcement, or skip it."),
    "die-used": later("The {breed} die is used up. Flick a lit bug."),
    "not-rolled": later("Neither die shows the {breed}. Flick a lit bug."),
    "no-reinforcement": later("The {breed} comes back only when you roll it and have none on the mat."),
    "far-from-base": later("Too far out. Place it within {cm} cm of one of your bases."),
    "no-room": later("No room there. It must lie on the mat and touch nothing."),
    "only-flicks": later("Here you only flick."),
    "flicks-done": later("The flicks of this turn are done."),
    "webbed": later("That bug is stuck in a web. Click it to free it."),
    "not-webbed": later("That bug is not in a web."),
    "no-power": later("No power is on offer. One is when a bug lands star side up."),
    "task-first": later("Finish what the last landing began first."),
    "compulsory": later("This cannot be skipped."),
    "not-a-target": later("That bug cannot be chosen. Pick a lit one."),
    "no-entrance": later("Put it on one of the wormhole's entrances."),
    "beyond-ruler": later("That is beyond the ruler's reach."),
    "cannot-evolve": later("Only your own side bases evolve, and only in the expert game."),
    "card-held": later("This base has both its cards."),
    "card-later": later("Its other card can be bought in a later turn."),
    "too-few-supplies": later("Not enough supplies: evolving this base costs {price}."),
    "take-supply": later("Take a supply with the {breed}."),
    "into-gravity": later("Give up the {breed} for a shower of meteors."),
    "into-wormhole": later("Give up the {breed} to open the wormhole."),
    "into-acid-pit": later("Aim the {breed} at the acid pit: every other flick is worse."),
    "throw-meteors": later("Meteors do the most harm here."),
    "throw-entrances": later("Your bugs would do well to come out here."),
    "move-here": later("The {breed} is best placed here."),
    "get-free": later("Get the {breed} out of its web: until then it cannot be flicked."),
    "use-power": later("{power} is worth using here."),
    "upgrade": later("Upgrade this base, and take {effect}."),
    "buy-card": later("Buy {effect}."),
    "formation-is-good": later("The ready formation is a good one."),
    "nothing-better": later("Pass: no move here wins more than it risks."),
    "reinforce": later("Bring the {breed} back here."),
    "quiet-move": later("Move the {breed} without attacking."),
    "sets-up": later("Land the {breed} here, within reach for a power or the next flick."),
    "go-home": later("Land the {breed} on your base."),
    "star-at-home": later("Land the {breed} on your base, star side up."),
    "attack-base": later("Attack the base with the {breed}."),
    "by-bank": later("Play a bank shot with the {breed}."),
    "by-lob": later("Attack over the wall with the {breed}."),
    "by-glide": later("Attack across the ice with the {breed}."),
    "knock-bug": later("Knock the {target} with a skim of the {breed}."),
    "attack-bug": later("Attack the {target} with the {breed}."),
}

MISSES = {
    "short": later("{gap} mm short"),
    "long": later("{gap} mm long"),
    "left": later("{gap} mm to the left"),
    "right": later("{gap} mm to the right"),
}


def breed_name(breed: str) -> str:
    return tr(BREEDS[breed])


def army_name(army: str) -> str:
    return tr(LABELS["side", army][0])


def miss(gap: int, way: str) -> str:
    return tr(MISSES[way], gap=gap)


class Words(Phrasebook):
    labels = LABELS
    messages = MESSAGES | ADVICE
    verdicts = VERDICTS
    namers: ClassVar[Mapping[str, Callable[[str], str]]] = {
        "breed": breed_name,
        "target": breed_name,
        "mover": breed_name,
        "power": power_name,
        "effect": lambda key: tr(EVOLUTIONS[key][0]),
    }

    @classmethod
    def say(cls, message: Message) -> str:
        """Advice may name a sentence that goes `first`, and one that comes `then`."""
        keys = message.values.get("first"), message.key, message.values.get("then")
        say = super().say
        return " ".join(say(Message(str(key), message.values)) for key in keys if key)
