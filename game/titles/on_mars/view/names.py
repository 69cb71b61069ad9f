"""What things are called in On Mars."""

from collections import Counter
from collections.abc import Iterable

from game.core.words import later, tr, tr_count, tr_name
from game.titles.on_mars.content import Content
from game.titles.on_mars.terms import BLUEPRINTS, GOALS, KINDS, SCIENTISTS

NAMES = {
    "mineral": later("Mineral"),
    "battery": later("Battery"),
    "water": later("Water"),
    "plant": later("Plant"),
    "oxygen": later("Oxygen"),
    "crystal": later("Crystal"),
    "mine": later("Mine"),
    "generator": later("Generator"),
    "extractor": later("Water extractor"),
    "greenhouse": later("Greenhouse"),
    "condenser": later("Oxygen condenser"),
    "shelter": later("Shelter"),
    "rover": later("Rover"),
    "ship": later("Ship"),
    "orbit": later("Orbit"),
    "colony": later("Colony"),
    "pod": later("Landing pod"),
    "blueprint": later("Take a blueprint"),
    "learn": later("Learn a tech"),
    "research": later("Develop techs"),
    "resupply": later("Resupply"),
    "construct": later("Construct"),
    "upgrade": later("Upgrade"),
    "hire": later("Hire or sign"),
    "control": later("Control center"),
    "welcome": later("Welcome a ship"),
}
GOAL_NAMES = dict(
    zip(
        GOALS,
        (
            later("Planner"),
            later("Builder"),
            later("Miner"),
            later("Explorer"),
            later("Developer"),
            later("Hoarder"),
            later("Landlord"),
            later("Pioneer"),
            later("Recruiter"),
            later("Inventor"),
            later("Admiral"),
            later("Scholar"),
            later("Diplomat"),
            later("Specialist"),
            later("Contributor"),
            later("Magnate"),
        ),
        strict=True,
    )
)
CONTRACT_NAMES = {
    "mines": later("Mine complex"),
    "generators": later("Generator complex"),
    "extractors": later("Extractor complex"),
    "greenhouses": later("Greenhouse complex"),
    "condensers": later("Condenser complex"),
    "shelters": later("Shelter complex"),
    "minerals": later("Mineral delivery"),
    "batteries": later("Battery delivery"),
    "waters": later("Water delivery"),
    "oxygens": later("Oxygen delivery"),
    "plants": later("Plant delivery"),
    "crystals": later("Crystal delivery"),
}
MISSION_NAMES = {
    "blueprints": later("Take blueprints"),
    "scientists": later("Hire scientists"),
    "bots": later("Place new bots"),
    "techs": later("Learn techs"),
    "research": later("Collect research tiles"),
    "discoveries": later("Collect discoveries"),
    "upgrades": later("Upgrade buildings"),
    "cubes": later("Place progress cubes"),
    "contracts": later("Complete contracts"),
}
MEASURES = {
    "tech-level": later("Highest tech level"),
    "colonists": later("Colonists in quarters"),
    "ships": later("Ships in the hangar"),
    "advanced": later("Advanced buildings"),
    "mines": later("Mines you work"),
    "bots": later("Bots"),
    "discoveries": later("Discovery tiles"),
    "shelters": later("Shelters"),
    "blueprints": later("Blueprints taken"),
    "research": later("Research tiles"),
    "complex": later("Complex with your marker"),
    "complexes": later("Large complexes with your marker"),
    "enlarged": later("Complex you enlarged"),
    "stock": later("Most of one resource"),
    "colony-level": later("Colony level"),
    "techs": later("Tech tiles"),
    "marked": later("Techs on marked spaces"),
    "cubes": later("Progress cubes"),
    "scientists": later("Scientists"),
    "contracts": later("Contracts done"),
    "goal": later("Private goal done"),
    "in-orbit": later("Finish in orbit"),
    "lead": later("Lead in points"),
}
NARROWED = {
    "tech-level": later("{what} tech level"),
    "advanced": later("Advanced ({what})"),
    "complex": later("{what} complex with your marker"),
    "enlarged": later("{what} complex you enlarged"),
    "stock": later("{what} in storage"),
    "scientists": later("Hired: {what}"),
    "contracts": later("Done: {what}"),
}
CONTRACT_KINDS = {"complex": later("Complex contract done"), "delivery": later("Delivery contract done")}


def name(key: str) -> str:
    """Of an item, a kind of building, a tech, a side or an action."""
    return tr(NAMES[key])


def tech_name(tech: str) -> str:
    return tr("{what} tech", what=name(tech))


def card_name(content: Content, card: str) -> str:
    """Of a blueprint, a scientist or a contract."""
    if card in BLUEPRINTS:
        return tr_name(content.blueprints[card].name)
    return tr_name(content.scientists[card].name) if card in SCIENTISTS else tr(CONTRACT_NAMES[card])


def measure_name(content: Content, measure: str, what: str | None = None) -> str:
    if what is None:
        return tr(MEASURES[measure])
    if what in CONTRACT_KINDS:
        return tr(CONTRACT_KINDS[what])
    is_card = measure in ("scientists", "contracts") and what not in KINDS
    return tr(NARROWED[measure], what=card_name(content, what) if is_card else name(what))


def amount(token: str, count: int) -> str:
    match token:
        case "mineral":
            return tr_count("{count} mineral", "{count} minerals", count)
        case "battery":
            return tr_count("{count} battery", "{count} batteries", count)
        case "water":
            return tr("{count} water", count=count)
        case "plant":
            return tr_count("{count} plant", "{count} plants", count)
        case "oxygen":
            return tr("{count} oxygen", count=count)
        case "crystal":
            return tr_count("{count} crystal", "{count} crystals", count)
        case "colonist":
            return tr_count("{count} colonist", "{count} colonists", count)
        case "ship":
            return tr_count("{count} ship", "{count} ships", count)
        case "star":
            return tr_count("{count} point", "{count} points", count)
    return tr_count("any {count} resource", "any {count} resources", count)


def amounts(tokens: Iterable[str]) -> str:
    return " + ".join(amount(*entry) for entry in Counter(tokens).items()) or tr("nothing")


def out_of(count: int, whole: int) -> str:
    return tr("{count} of {whole}", count=count, whole=whole)


def solo_card_name(content: Content, index: int) -> str:
    card = content.solo.deck[index]
    return f"{card.mission.upper()}{card.number}{' X' * card.stays}"
