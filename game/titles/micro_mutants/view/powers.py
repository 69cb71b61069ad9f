"""The words on the cards of Micro Mutants: powers, projectiles, evolutions and terrain."""

from typing import NamedTuple

from game.core.words import decimal, later, tr
from game.titles.micro_mutants.content import Content, Power


class PowerWords(NamedTuple):
    name: str
    short: str  # for the side panel
    text: str  # for the card; {cm} is its reach
    how: str = ""  # for the bottom bar, when it is on offer


FIRE = later("Pull back anywhere on the mat and let go.")
POWERS: dict[str, PowerWords] = {
    "dash": PowerWords(
        later("Dash"),
        later("Dash: flick again"),
        later("Flick this bug once more, up to {range} cm."),
        later("Pull it back and let go, once more."),
    ),
    "teleport": PowerWords(
        later("Teleport"),
        later("Teleport a friend to its side"),
        later("Put another of your bugs on free mat within {cm} cm of this one."),
        later("Pick a lit bug, then a free spot within the ruler."),
    ),
    "repulse": PowerWords(
        later("Repulse"),
        later("Shove nearby enemies away"),
        later("Every enemy bug within {cm} cm is shoved away."),
        later("The marked enemies will be shoved away."),
    ),
    "hatch": PowerWords(
        later("Hatch"),
        later("Hatch into a reserve bug"),
        later("Swap this bug for one from your reserve."),
        later("Pick the bug that it turns into."),
    ),
    "sting": PowerWords(
        later("Sting"),
        later("Sting an enemy close by"),
        later("Eliminate one enemy bug within {cm} cm."),
        later("Click the enemy to eliminate."),
    ),
    "rally": PowerWords(
        later("Rally"),
        later("Rally: flick a nearby friend"),
        later("Flick another of your bugs within {cm} cm that has not moved this turn."),
        later("Flick one of the lit bugs, without a die."),
    ),
    "blast": PowerWords(
        later("Blast"),
        later("Bomb everything close by"),
        later("Eliminate every other bug within {cm} cm, yours too."),
        later("Every marked bug will be eliminated, yours too."),
    ),
    "carry": PowerWords(
        later("Carry"),
        later("Carry friends along"),
        later("Bring along up to {carried} of your bugs from within {cm} cm of where its flick began."),
        later("Click a lit bug to bring it along."),
    ),
    "bolt": PowerWords(
        later("Bolt"),
        later("Fire a bolt"),
        later("It skims up to {range} cm and eliminates the first enemy bug that it touches."),
        FIRE,
    ),
    "acid": PowerWords(
        later("Acid"),
        later("Spit acid"),
        later("It flies up to {range} cm, and eliminates enemy bugs within {splash} mm of where it lands."),
        FIRE,
    ),
    "web": PowerWords(
        later("Web"),
        later("Cast a web"),
        later("Enemy bugs under it are stuck until a die frees them. Most webs at once: {webs}."),
        FIRE,
    ),
    "missile": PowerWords(
        later("Missile"),
        later("Fire a missile"),
        later("It flies up to {range} cm, and hits the enemy bugs and bases that it lands on."),
        FIRE,
    ),
    "sabotage": PowerWords(
        later("Sabotage"),
        later("Destroy a base in one hit"),
        later("Landing on an enemy base, or within {cm} cm of one, destroys it outright."),
    ),
    "camouflage": PowerWords(
        later("Camouflage"),
        later("Camouflage: safe from landings"),
        later("No bug can capture it by landing on it. Powers and projectiles still can."),
    ),
    "guard": PowerWords(
        later("Guard"),
        later("Guard a base close by"),
        later("A hit on one of your bases within {cm} cm turns this bug plain side up instead."),
    ),
    "poison": PowerWords(
        later("Poison"),
        later("Poison its captor"),
        later("A bug that captures it by landing is eliminated too."),
    ),
}

EVOLUTIONS = {
    "swarm": (later("Swarm"), later("A {breed} die may bring one in from the reserve in place of a flick.")),
    "awakened": (later("Awakened"), later("The {breed}'s power works on either face.")),
    "steady": (later("Steady"), later("The {breed} scatters half as much.")),
    "reach": (later("Reach"), later("The {breed}'s power reaches twice as far.")),
    "boost": (later("Boost"), later("The {breed} can be flicked a third further.")),
    "salvo": (later("Salvo"), later("The {breed} fires twice.")),
    "brood": (later("Brood"), later("The {breed} stays on the mat beside what it hatches.")),
    "corrosion": (later("Corrosion"), later("The {breed}'s acid also hits the bases that it lands on.")),
    "venom": (later("Venom"), later("The {breed}'s web eliminates the bugs under it.")),
    "dug-in": (later("Dug in"), later("With its star up, the {breed} cannot be captured by a landing.")),
    "repair": (later("Repair"), later("The {breed} mends a damaged base of yours by landing on it.")),
    "warhead": (
        later("Warhead"),
        later("The {breed}'s missile flies twice as far, and destroys a base outright."),
    ),
    "ram": (later("Ram"), later("Enemy bugs that the {breed} knocks are eliminated.")),
    "martyr": (later("Martyr"), later("With its star up, the {breed} takes its captor with it.")),
    "precision": (later("Precision"), later("The {breed}'s blast spares your own bugs.")),
    "wrecker": (later("Wrecker"), later("The {breed} destroys a base that it lands on outright.")),
    "fumes": (
        later("Fumes"),
        later("Landing with its star up, the {breed} eliminates enemy bugs within 1 cm."),
    ),
}
FIRES_TWICE = later("The {breed} fires twice.")

TERRAIN = {
    "acid-pit": (later("Acid pit"), later("A bug that lands here is lost.")),
    "gravity": (
        later("Gravity manipulator"),
        later(
            "A bug that lands here is lost, and its owner throws meteors that eliminate any bug they land on."
        ),
    ),
    "wormhole": (
        later("Wormhole"),
        later(
            "A bug that lands here is lost, and its owner throws entrances. Other bugs of theirs come out of them."
        ),
    ),
}


def power_name(power: str) -> str:
    return tr(POWERS[power].name)


def power_text(content: Content, power: Power, reach: float, armies: int) -> str:
    numbers = content.powers
    return tr(
        POWERS[power].text,
        cm=decimal(round(reach / 10, 1)),
        range=round(numbers.range.get(power, 1) * content.full_pull(armies) / 10),
        carried=numbers.carried,
        splash=decimal(numbers.splash),
        webs=numbers.webs,
    )
