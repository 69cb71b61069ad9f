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

ARMIES: tuple[ArmyId, ...] = get_args(ArmyId)
BREEDS: tuple[BreedId, ...] = get_args(BreedId)

ChipSize = Annotated[float, Meta(ge=10, le=40)]
BaseSize = Annotated[float, Meta(ge=20, le=80)]
Pull = Annotated[float, Meta(ge=100, le=600)]
Rounds = Annotated[int, Meta(ge=1, le=500)]
Spot = tuple[Annotated[float, Meta(ge=0, le=1500)], Annotated[float, Meta(ge=0, le=1500)]]


class MatSize(Data, frozen=True):
    width: Annotated[float, Meta(ge=500, le=1500)]
    height: Annotated[float, Meta(ge=400, le=1500)]


class Sizes(Data, frozen=True):
    small: ChipSize
    large: ChipSize
    rectangle: tuple[ChipSize, ChipSize]
    large_base: BaseSize


class Limits(Data, frozen=True):
    near_base: Annotated[float, Meta(ge=20, le=200)]
    full_pull: Pull
    full_pull_crowded: Pull
    quiet_rounds: Rounds
    rounds: Rounds
    lone_reserve: Annotated[int, Meta(ge=0, le=8)]


class Formation(Data, frozen=True):
    bases: tuple[Spot, Spot, Spot]
    bugs: Annotated[tuple[Spot, ...], Meta(min_length=1, max_length=30)]


class Breed(Data, frozen=True):
    shape: ShapeId
    count: Annotated[int, Meta(ge=1, le=6)]
    faces: Annotated[int, Meta(ge=1, le=6)]


class Content(Data, frozen=True):
    mat: MatSize
    sizes: Sizes
    limits: Limits
    end: Formation
    corner: Formation
    armies: dict[ArmyId, tuple[BreedId, BreedId, BreedId, BreedId, BreedId]]
    breeds: dict[BreedId, Breed]

    def __post_init__(self) -> None:
        if missing := [name for name in (*ARMIES, *BREEDS) if name not in {*self.armies, *self.breeds}]:
            raise ValueError(f"`{missing[0]}` is missing")
        for army, breeds in self.armies.items():
            if len(set(breeds)) < len(breeds):
                raise ValueError(f"`armies.{army}` must name five different breeds")
        for name, formation in (("end", self.end), ("corner", self.corner)):
            if any(x > self.mat.width or y > self.mat.height for x, y in (*formation.bases, *formation.bugs)):
                raise ValueError(f"`{name}` has a spot that is off the mat")

    def full_pull(self, armies: int) -> float:
        return self.limits.full_pull if armies <= 2 else self.limits.full_pull_crowded

    def die_faces(self, army: ArmyId) -> list[BreedId]:
        return [breed for breed in self.armies[army] for _ in range(self.breeds[breed].faces)]
