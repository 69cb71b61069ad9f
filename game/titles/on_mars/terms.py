"""The names that On Mars stores, and the numbers that its rulebook fixes (OM-1, OM-4)."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from game.core.steps import Role

HEX = Role("hex")
SOLO_CARD = Role("card of Lacerda")
Seat = Annotated[int, Meta(ge=0, le=1)]
Hex = Annotated[int, Meta(ge=0, lt=200), HEX]  # an index into the board's hexes
SoloCard = Annotated[int, Meta(ge=0, le=99), SOLO_CARD]
Count = Annotated[int, Meta(ge=0, le=99)]

Resource = Literal["mineral", "battery", "water", "plant", "oxygen"]
Item = Literal[Resource, "crystal"]
Token = Literal[Item, "colonist"]  # what is handed over; a colonist goes to the working area
Kind = Literal["mine", "generator", "extractor", "greenhouse", "condenser", "shelter"]
Tech = Literal[Kind, "rover", "upgrade", "ship"]
Side = Literal["orbit", "colony"]
OrbitAction = Literal["pod", "blueprint", "learn", "research", "resupply"]
ColonyAction = Literal["construct", "upgrade", "hire", "control", "welcome"]
ActionId = Literal[OrbitAction, ColonyAction]
Station = Literal["reserve", "quarters", "working", ActionId]  # where a colonist can be, besides a mine

# fmt: off
BlueprintId = Literal[
    "construction-yard", "metal-deposit", "automated-production", "wind-turbines", "private-ship",
    "moisture-vaporator", "biomarket", "hydroponic-farm", "oxygen-tank", "concentrator", "casino", "gym",
    "mineral-mine", "biolab", "radar", "builder-drone", "research-lab", "aqueduct", "eco-resort",
    "trade-market", "recycling-bots", "aerial-elevator", "library", "command-center",
]
ScientistId = Literal["geologist", "engineer", "hydrologist", "biochemist", "geochemist", "systems-engineer"]
ContractId = Literal[
    "mines", "generators", "extractors", "greenhouses", "condensers", "shelters",
    "minerals", "batteries", "waters", "oxygens", "plants", "crystals",
]
MissionId = Literal[
    "blueprints", "scientists", "bots", "techs", "research", "discoveries", "upgrades", "cubes", "contracts",
]
GoalId = Literal[
    "planner", "builder", "miner", "explorer", "developer", "hoarder", "landlord", "pioneer",
    "recruiter", "inventor", "admiral", "scholar", "diplomat", "specialist", "contributor", "magnate",
]
DiscoveryId = Literal[
    "build-mine", "build-generator", "build-extractor", "build-greenhouse", "build-condenser", "build-shelter",
    "build-any", "find-upgrades", "find-developments", "find-tech", "find-blueprints", "find-hire",
    "find-supplies", "find-minerals", "find-batteries", "find-water", "find-plants", "find-oxygen",
    "find-crystals",
]
RewardId = Literal["tech-level", "colonists", "ships", "advanced", "mines", "bots", "discoveries", "shelters"]
Measure = Literal[
    RewardId, "blueprints", "research", "complex", "complexes", "enlarged", "stock", "colony-level", "techs",
    "marked", "cubes", "scientists", "contracts", "goal", "in-orbit", "lead",
]
# What actions, cards, tiles and bonuses do.
Verb = Literal[
    "gain", "choose", "trade", "warehouse", "produce", "points", "colonists", "recruit", "recall", "recall-side",
    "blueprint", "learn", "develop", "build", "upgrade", "hire", "ship", "move", "travel", "land", "radar",
]
# What only the course of the game asks for.
Chore = Literal[
    "round", "begin", "turn", "close", "shuttle", "ride", "space", "dock", "lay", "new-bot", "displace", "extra",
    "royalty", "refill", "scan", "grow", "assign", "act", "wait", "note", "tally",
]
# fmt: on
Letter = Literal["a", "b", "c", "d"]  # a research tile
Tile = Literal[DiscoveryId, Letter]
OfferId = Literal[ScientistId, ContractId]
ContractKind = Literal["complex", "delivery"]
# What narrows an effect or a measure.
What = Literal[
    Item, Tech, Side, OfferId, ContractKind, "resource", "product", "working", "scientist", "contract", "bot"
]

RESOURCES: tuple[Resource, ...] = get_args(Resource)
ITEMS: tuple[Item, ...] = get_args(Item)
KINDS: tuple[Kind, ...] = get_args(Kind)
TECHS: tuple[Tech, ...] = get_args(Tech)
SIDES: tuple[Side, ...] = get_args(Side)
BLUEPRINTS: tuple[BlueprintId, ...] = get_args(BlueprintId)
SCIENTISTS: tuple[ScientistId, ...] = get_args(ScientistId)
CONTRACTS: tuple[ContractId, ...] = get_args(ContractId)
MISSIONS: tuple[MissionId, ...] = get_args(MissionId)
GOALS: tuple[GoalId, ...] = get_args(GoalId)
DISCOVERIES: tuple[DiscoveryId, ...] = get_args(DiscoveryId)
REWARDS: tuple[RewardId, ...] = get_args(RewardId)
LETTERS: tuple[Letter, ...] = get_args(Letter)
CHORES: frozenset[str] = frozenset(get_args(Chore))
ACTIONS: dict[Side, tuple[ActionId, ...]] = {"orbit": get_args(OrbitAction), "colony": get_args(ColonyAction)}
# Lacerda's actions, by the number on his card.
NUMBERED: dict[Side, tuple[ActionId, ...]] = {
    "orbit": ("blueprint", "learn", "research"),
    "colony": ("construct", "upgrade", "hire"),
}
COMPANIES = ("azure", "amber", "violet", "jade")

LIFE_SUPPORT = KINDS[1:5]
WAREHOUSE: tuple[Item, ...] = ("crystal", "battery", "water", "plant", "oxygen")  # from the left
PRODUCT: dict[Kind, Item] = dict(zip(KINDS, ITEMS, strict=True))
MATERIAL: dict[Kind, Item] = dict(zip(KINDS[1:], RESOURCES, strict=True))  # a mine takes a colonist instead
SPACES: dict[Side, range] = {"orbit": range(1, 5), "colony": range(5, 9)}  # of the turn order

COLONISTS = 12
BOTS = 4
SHIPS = 5
SHELTERS = 5
MARKERS = 8
DEPOT = 8
WAREHOUSE_FULL = 2
ROVER_STEPS = 2  # of Lacerda's rover, before tech
TOP_TECH = 6
TOP_LEVEL = 5


def other_side(side: Side) -> Side:
    return "colony" if side == "orbit" else "orbit"
