"""The pieces and numbers of Micro Mutants, as `assets/content/micro-mutants.toml` gives them (MM-1 to MM-3)."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

from game.core.steps import Data

ArmyId = Literal["flyborgs", "chitinians", "usarthropods", "sovietopters"]
BreedId = Literal[
    "drone", "hornet", "warper", "repulsor", "lancer",
    "worker", "larva", "acid-spitter", "spider", "exterminator",
    "trooper", "green-beret", "sergeant", "tank-beetle", "rocketeer",
    "comrade", "poisoner", "saboteur", "bomber", "carrier",
]  # fmt: skip
ShapeId = Literal["small", "large", "rectangle"]
Projectile = Literal["bolt", "acid", "web", "missile"]
RulerPower = Literal["teleport", "repulse", "sting", "rally", "blast", "carry", "guard", "sabotage"]
Power = Literal[Projectile, RulerPower, "dash", "hatch", "camouflage", "poison"]
Effect = Literal[
    "swarm", "awakened", "steady", "reach", "boost", "salvo", "brood", "corrosion", "venom",
    "dug-in", "repair", "warhead", "ram", "martyr", "precision", "wrecker", "fumes",
]  # fmt: skip
TerrainKind = Literal["acid-pit", "gravity", "wormhole"]
MatKind = Literal["felt", "rails", "walls", "ice"]

MATS: tuple[MatKind, ...] = get_args(MatKind)
ARMIES: tuple[ArmyId, ...] = get_args(ArmyId)
BREEDS: tuple[BreedId, ...] = get_args(BreedId)
PROJECTILES: tuple[Projectile, ...] = get_args(Projectile)
# The rest are active: they are offered straight after the bug's flick (MM-16).
AUTOMATIC_POWERS: tuple[Power, ...] = ("sabotage", "camouflage", "guard", "poison")

# For each value of the `terrain` option, the markers that cover the mat's two stars (MM-23).
TERRAINS: dict[str, tuple[TerrainKind, ...]] = {
    "off": (),
    "on": ("gravity", "wormhole"),
    "acid-gravity": ("gravity", "acid-pit"),
    "acid-wormhole": ("acid-pit", "wormhole"),
}

Few = Annotated[int, Meta(ge=1, le=8)]
ChipSize = Annotated[float, Meta(ge=10, le=40)]
BaseSize = Annotated[float, Meta(ge=20, le=80)]
Ruler = Annotated[float, Meta(ge=30, le=200)]
Pull = Annotated[float, Meta(ge=100, le=600)]
Rounds = Annotated[int, Meta(ge=1, le=500)]
Spot = tuple[Annotated[float, Meta(ge=0, le=1500)], Annotated[float, Meta(ge=0, le=1500)]]
Share = Annotated[float, Meta(ge=0, le=1)]
WallLength = Annotated[float, Meta(ge=20, le=1500)]
IceRadius = Annotated[float, Meta(ge=15, le=750)]
Walls = Annotated[
    tuple[tuple[Share, Share, Annotated[float, Meta(ge=-180, le=180)], WallLength], ...], Meta(max_length=12)
]
Patches = Annotated[tuple[tuple[Share, Share, IceRadius], ...], Meta(max_length=8)]


class MatSize(Data, frozen=True):
    width: Annotated[float, Meta(ge=500, le=1500)]
    height: Annotated[float, Meta(ge=400, le=1500)]
    stars: tuple[Spot, Spot]


class Fittings(Data, frozen=True):
    """What the `mat` option lays out (MM-34). A match from before that option has none."""

    walls: tuple[Walls, Walls, Walls] = ((), (), ())  # for two, three and four armies
    ice: tuple[Patches, Patches, Patches] = ((), (), ())


class Sizes(Data, frozen=True):
    small: ChipSize
    large: ChipSize
    rectangle: tuple[ChipSize, ChipSize]
    large_base: BaseSize
    small_base: BaseSize
    terrain: Annotated[float, Meta(ge=20, le=120)]
    token: ChipSize
    meteor: ChipSize
    ruler: Ruler
    ruler_crowded: Ruler


class Limits(Data, frozen=True):
    near_base: Annotated[float, Meta(ge=20, le=200)]
    full_pull: tuple[Pull, Pull, Pull]
    quiet_rounds: Rounds
    rounds: Rounds
    truce: Annotated[int, Meta(ge=0, le=10)] = 0


class Handicap(Data, frozen=True):
    reserve: Annotated[int, Meta(ge=0, le=9)]
    advance: Annotated[float, Meta(ge=0, le=250)]
    damaged: Annotated[int, Meta(ge=0, le=3)] = 0  # bases, from the main one on


class LoneSeat(Data, frozen=True):
    basic: Handicap
    expert: Handicap


class Formation(Data, frozen=True):
    bases: tuple[Spot, Spot, Spot]
    bugs: Annotated[tuple[Spot, ...], Meta(min_length=1, max_length=30)]


class Breed(Data, frozen=True):
    shape: ShapeId
    count: Annotated[int, Meta(ge=1, le=6)]
    faces: Annotated[int, Meta(ge=1, le=6)]
    power: Power | None = None


class Powers(Data, frozen=True):
    shove: Annotated[float, Meta(ge=5, le=300)]
    splash: Annotated[float, Meta(ge=0, le=50)]
    webs: Few
    carried: Few
    rulers: dict[Power, Annotated[float, Meta(ge=0, le=2)]]
    range: dict[Power, Annotated[float, Meta(ge=0.2, le=2)]]

    def __post_init__(self) -> None:
        if set(self.rulers) != set(get_args(RulerPower)) or set(self.range) != {"dash", *PROJECTILES}:
            raise ValueError(
                "`rulers` is for the powers that measure, and `range` for dash and the four projectiles"
            )


class Throwing(Data, frozen=True):
    handful: Few
    throw: Annotated[float, Meta(ge=200, le=1200)]


class Expert(Data, frozen=True):
    supplies: Few
    drop_height: Annotated[float, Meta(ge=20, le=500)]
    upgrade_price: Few
    card_price: Few
    last_bugs: Annotated[int, Meta(ge=0, le=3)]


class Card(Data, frozen=True):
    """An evolution (MM-21)."""

    effect: Effect
    breed: BreedId


class Evolutions(Data, frozen=True):
    left: tuple[Card, Card]
    right: tuple[Card, Card]


class Content(Data, frozen=True):
    mat: MatSize
    sizes: Sizes
    limits: Limits
    lone: LoneSeat
    end: Formation
    corner: Formation
    armies: dict[ArmyId, tuple[BreedId, BreedId, BreedId, BreedId, BreedId]]
    breeds: dict[BreedId, Breed]
    powers: Powers
    terrain: Throwing
    expert: Expert
    evolutions: dict[ArmyId, Evolutions]
    fittings: Fittings = Fittings()

    def __post_init__(self) -> None:
        if missing := [name for name in (*ARMIES, *BREEDS) if name not in {*self.armies, *self.breeds}]:
            raise ValueError(f"`{missing[0]}` is missing")
        for army, breeds in self.armies.items():
            if len(set(breeds)) < len(breeds):
                raise ValueError(f"`armies.{army}` must name five different breeds")
            cards = self.evolutions.get(army)
            if cards is None or any(card.breed not in breeds for card in (*cards.left, *cards.right)):
                raise ValueError(f"`evolutions.{army}` must have four cards for that army's breeds")
        places = {
            "end": (*self.end.bases, *self.end.bugs),
            "corner": (*self.corner.bases, *self.corner.bugs),
            "mat.stars": self.mat.stars,
        }
        for name, spots in places.items():
            if any(x > self.mat.width or y > self.mat.height for x, y in spots):
                raise ValueError(f"`{name}` has a spot that is off the mat")

    def full_pull(self, armies: int) -> float:
        return self.limits.full_pull[armies - 2]

    def ruler(self, armies: int) -> float:
        return self.sizes.ruler if armies <= 2 else self.sizes.ruler_crowded

    def die_faces(self, army: ArmyId) -> list[BreedId]:
        return [breed for breed in self.armies[army] for _ in range(self.breeds[breed].faces)]
