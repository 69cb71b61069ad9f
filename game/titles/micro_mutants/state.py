"""A position in Micro Mutants. A bug's or base's id is its place in the state's list."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.core.steps import Data, Role, SeatIndex
from game.titles.micro_mutants.content import (
    ArmyId,
    BreedId,
    Content,
    IceRadius,
    Power,
    TerrainKind,
    WallLength,
)

BUG = Role("bug")
BASE = Role("base")
BugId = Annotated[int, Meta(ge=0, lt=200), BUG]
BaseId = Annotated[int, Meta(ge=0, lt=200), BASE]
Count = Annotated[int, Meta(ge=0, le=100_000)]
Millimetres = Annotated[float, Meta(ge=-3000, le=3000)]
Radians = Annotated[float, Meta(ge=-100, le=100)]

Camp = Literal["left", "right", "top-left", "top-right", "bottom-right", "bottom-left"]
Stage = Literal["deploy", "dice", "reinforce", "extra", "evolve"]
Victory = Literal["conquest", "extermination"]
Ending = Literal["last-standing", Victory, "outscoring", "round-limit", "targets-cleared", "out-of-flicks"]
Point = tuple[Millimetres, Millimetres]
CardIndex = Annotated[int, Meta(ge=0, le=1)]


class Pose(Data, frozen=True):
    x: Millimetres
    y: Millimetres
    angle: Radians = 0.0
    level: Annotated[int, Meta(ge=0, lt=200)] = 0  # how many chips it lies on
    star: bool = False


class Bug(Data, frozen=True):
    id: BugId
    seat: SeatIndex
    breed: BreedId
    pose: Pose | None = None  # None in the reserve


class Base(Data, frozen=True):
    id: BaseId
    seat: SeatIndex
    x: Millimetres
    y: Millimetres
    damaged: bool = False
    destroyed_by: SeatIndex | None = None
    wing: Literal["left", "right"] | None = None  # None for the main base
    small: bool = False
    cards: Annotated[tuple[CardIndex, ...], Meta(max_length=2)] = ()  # which of its wing's evolutions it has

    @property
    def health(self) -> int:
        """The hits that destroy it (MM-9)."""
        return 1 if self.damaged or self.small else 2

    def price(self, content: Content) -> int:
        """Of its next card, in supplies (MM-20)."""
        return content.expert.upgrade_price if self.small else content.expert.card_price


class Terrain(Data, frozen=True):
    kind: TerrainKind
    x: Millimetres
    y: Millimetres


class Wall(Data, frozen=True):
    """By its centre (MM-32)."""

    x: Millimetres
    y: Millimetres
    angle: Radians
    length: WallLength


class Ice(Data, frozen=True):
    x: Millimetres
    y: Millimetres
    radius: IceRadius


class Web(Data, frozen=True):
    bugs: Annotated[tuple[BugId, ...], Meta(max_length=120)]


class Army(Data, frozen=True):
    name: ArmyId
    camp: Camp
    captures: Count = 0
    supplies: Count = 0
    out: bool = False


class Die(Data, frozen=True):
    breed: BreedId
    used: bool = False


class Task(Data, frozen=True):
    """What a bug's landing has led to. It is settled before the turn goes on."""

    kind: Literal[Power, "meteors", "entrances", "warp"]
    bug: BugId
    uses: Count = 1
    among: tuple[BugId, ...] = ()  # the bugs that Carry or a wormhole may still move
    spots: Annotated[tuple[Point, ...], Meta(max_length=8)] = ()  # the open entrances


class Turn(Data, frozen=True):
    seat: SeatIndex
    stage: Stage
    dice: Annotated[tuple[Die, ...], Meta(max_length=2)] = ()
    moved: tuple[BugId, ...] = ()
    absent: tuple[BreedId, ...] = ()  # rolled, and not on the mat at the roll (MM-12)
    extra_shot: bool = False  # earned (MM-13)
    spent: bool = False  # the one reinforcement or extra shot of this stage has been made
    task: Task | None = None
    upgraded: tuple[BaseId, ...] = ()  # bases, in this turn (MM-20)

    def spent_on(self, bug: Bug) -> "Turn":
        """Without the die, the reinforcement or the extra shot that this bug's move takes."""
        dice = list(self.dice)
        if self.stage == "dice" and Die(bug.breed) in dice:
            dice[dice.index(Die(bug.breed))] = Die(bug.breed, used=True)
        return replace(self, dice=tuple(dice), moved=(*self.moved, bug.id), spent=self.stage != "dice")


FREE_SHOT = Turn(0, "extra", extra_shot=True)  # the first seat flicks any bug, with no dice


class Claim(Data, frozen=True):
    """A victory that waits for enough bases to fall (MM-15, MM-22)."""

    seat: SeatIndex
    victory: Victory


class Outcome(Data, frozen=True):
    ending: Ending
    winners: tuple[SeatIndex, ...]


class State(Data, frozen=True):
    armies: Annotated[tuple[Army, ...], Meta(min_length=2, max_length=4)]
    bugs: Annotated[tuple[Bug, ...], Meta(max_length=120)]
    bases: Annotated[tuple[Base, ...], Meta(max_length=12)]
    starter: SeatIndex
    turn: Turn
    round: Count = 1
    last_blow: Count = 0  # the round of the last elimination or hit (MM-15)
    outcome: Outcome | None = None
    is_expert: bool = False
    supplies: Annotated[tuple[Point, ...], Meta(max_length=32)] = ()  # those on the mat
    terrain: Annotated[tuple[Terrain, ...], Meta(max_length=6)] = ()
    webs: Annotated[tuple[Web, ...], Meta(max_length=8)] = ()  # the oldest first
    claims: Annotated[tuple[Claim, ...], Meta(max_length=4)] = ()
    tees: Annotated[tuple[Pose, ...], Meta(max_length=30)] = ()  # where the first bugs go back to (MM-36)
    walls: Annotated[tuple[Wall, ...], Meta(max_length=12)] = ()
    ice: Annotated[tuple[Ice, ...], Meta(max_length=8)] = ()

    def bugs_of(self, seat: int) -> list[Bug]:
        """Those on the mat."""
        return [bug for bug in self.bugs if bug.seat == seat and bug.pose]

    def reserve_of(self, seat: int) -> list[Bug]:
        return [bug for bug in self.bugs if bug.seat == seat and not bug.pose]

    def is_standing(self, base: Base) -> bool:
        return base.destroyed_by is None and not self.armies[base.seat].out

    def bases_of(self, seat: int) -> list[Base]:
        """Those still standing."""
        return [base for base in self.bases if base.seat == seat and self.is_standing(base)]

    def enemies_of(self, seat: int) -> list[Bug]:
        """Those on the mat."""
        return [bug for bug in self.bugs if bug.seat != seat and bug.pose]

    def is_webbed(self, bug: int) -> bool:
        return any(bug in web.bugs for web in self.webs)

    def seats_in(self) -> list[int]:
        return [seat for seat, army in enumerate(self.armies) if not army.out]

    @property
    def quiet_rounds(self) -> int:
        """Whole rounds since the last blow."""
        return max(0, self.round - 1 - self.last_blow)


def pose_of(bug: Bug) -> Pose:
    """For a bug that is known to be on the mat."""
    if bug.pose is None:
        raise ValueError(f"bug {bug.id} is not on the mat")
    return bug.pose
