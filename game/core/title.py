"""What a title gives the framework: its model, its rules, its bot and its options."""

import time
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from random import Random
from typing import Annotated, Any, Generic, Literal, NamedTuple, Protocol, get_args, runtime_checkable

from msgspec import Meta, Struct
from typing_extensions import TypeVar

from game.core.outcomes import Physics
from game.core.scenario import Preset, Scenario
from game.core.series import Series
from game.core.steps import Data, Event, Key, Move, Result, S, Step
from game.core.words import Message

Level = Literal["random", "easy", "normal", "hard", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)  # the weakest first
GUEST = "guest"  # the kind of seat that a person at another screen has
C = TypeVar("C", default=Any)  # a title's content
Seen = TypeVar("Seen", contravariant=True)


class Seat(Data, frozen=True):
    kind: Key  # "human", "guest", a level, or the name of the title's automa
    side: str = ""  # one of the title's sides
    name: Annotated[str, Meta(max_length=500)] = ""
    aim_assist: bool = False
    character: Annotated[str, Meta(max_length=40)] = ""  # one of the title's; it gives a bot a style

    @property
    def is_person(self) -> bool:
        return self.kind in ("human", GUEST)

    @property
    def is_here(self) -> bool:
        """A person at this screen. Each copy of a network match says so of its own player."""
        return self.kind == "human"

    @property
    def level(self) -> Level | None:
        return next((level for level in LEVELS if level == self.kind), None)

    @property
    def is_automa(self) -> bool:
        """An opponent that is part of a title's rules: each of its moves is forced."""
        return not self.is_person and self.level is None


class Setup(Struct, Generic[C], frozen=True):
    """All that was agreed before the first move. Every seat may know it, so the seed is not here."""

    seats: tuple[Seat, ...]
    options: dict[str, str]
    content: C
    practice: bool = False
    scenario: Scenario | None = None
    series: Series | None = None  # as it stood before this match

    @property
    def has_guests(self) -> bool:
        return any(seat.kind == GUEST for seat in self.seats)


class Option(Struct, frozen=True):
    """A choice on the set-up screen and for `--set`. The first value is the default."""

    key: str
    values: tuple[str, ...]
    suggested: str | None = None  # what the set-up screen starts with, if not the default
    only_with: tuple[str, str] | None = None  # another option's key and value, without which it means nothing
    is_solo: bool = False  # it means something only against the title's automa
    is_minor: bool = False  # the set-up screen gives it one line
    formerly: str | None = None  # what a match from before the option means, if not the default
    as_written: str | None = (
        None  # for a ruling of ours that departs from the source: its value with `house=off`
    )
    is_number: bool = False  # its values are whole numbers without a gap

    @property
    def recommended(self) -> str:
        return self.suggested or self.values[0]


HOUSE = Option("house", ("on", "off"))


def ruling(key: str) -> Option:
    return Option(key, ("on", "off"), as_written="off")


def number_option(key: str, usual: int, numbers: range, only_with: tuple[str, str]) -> Option:
    values = dict.fromkeys(map(str, (usual, *numbers)))
    return Option(key, tuple(values), only_with=only_with, is_number=True)


class Model(Protocol[S]):
    """A title's stored types, and what can be said of them without the rules."""

    state_type: Any
    move_type: Any  # a union of Move classes
    event_type: Any  # a union of Event classes
    content_type: Any
    endings: tuple[str, ...]  # every reason that a result may give
    score_parts: tuple[str, ...]

    def round(self, state: S) -> int: ...

    def enact(self, setup: Setup, state: S, event: Event) -> S:
        """The table once the event has happened. The rules change it with this alone, and so does the view."""

    def observe(self, state: S, seat: int | None) -> S:
        """The state with everything blanked that this seat may not know. None is an onlooker."""

    def redact(self, step: Step[S], seat: int | None) -> Step[S]:
        """The step as this seat may know it."""

    def fault(self, setup: Setup, state: S, step: Step[S] | None, is_redacted: bool = False) -> str | None:
        """What is wrong with a state from a file, or with the step that follows it, beyond their types.

        Only in a file that `is_redacted` may something be blanked.
        """


class NoSecrets(Generic[S]):
    """For the Model of a title in which everything lies open."""

    def observe(self, state: S, seat: int | None) -> S:
        return state

    def redact(self, step: Step[S], seat: int | None) -> Step[S]:
        return step


class Rules(Protocol[S]):
    """Pure: the same arguments give the same answer, and no argument is changed."""

    def start(self, chance: Random) -> S: ...

    def to_move(self, state: S) -> int | None:
        """None once the game is over."""

    def moves(self, state: S) -> Sequence[Move]:
        """Every discrete move, and one legal example for each thing that can be moved freely."""

    def sample_move(self, state: S, chance: Random) -> Move:
        """Any legal move, with its free values drawn at random."""

    def refusal(self, state: S, move: Move) -> Message | None:
        """Why the move is not allowed, if it is not."""

    def apply(self, state: S, move: Move, chance: Random, physics: Physics) -> tuple[S, Sequence[Event]]:
        """Make a move that has no refusal."""

    def scores(self, state: S) -> tuple[int, ...]: ...

    def result(self, state: S) -> Result | None: ...

    def sample(self, observation: S, chance: Random) -> S:
        """A whole state that agrees with what a seat has seen."""


class Budget(Struct, frozen=True):
    """How long a bot may think. Only a deadline makes its choice depend on the machine."""

    share: float = 1.0  # of the simulations that its level allows
    deadline: float | None = None  # on the `time.monotonic` clock
    hand: Level | None = None  # whose steadiness it has, if not its own level's
    weights: Mapping[str, float] | None = None  # in place of the master's own, while those are being tuned

    def is_spent(self) -> bool:
        return self.deadline is not None and time.monotonic() > self.deadline


class Ranked(Struct, frozen=True):
    move: Move
    value: float
    reason: Message  # what it wins or avoids
    chance: float | None = None  # of winning, where the bot has played the game out
    error: float = 0.0  # the standard error of that


class Bot(Protocol[Seen]):
    """A title's own judgement. It sees observations, never states."""

    def value(self, observation: Seen, seat: int) -> float:
        """How good the position is for the seat; above zero is ahead."""

    def rank(self, observation: Seen, seat: int, level: Level, dice: Random, budget: Budget) -> list[Ranked]:
        """Legal moves, the best first. Never empty, however small the budget. Worths are in the units of `value`."""

    def perform(self, observation: Seen, move: Move, level: Level, dice: Random) -> Move:
        """The move as a player of this level carries it out."""


@runtime_checkable
class Contrasts(Protocol[Seen]):
    """A bot that can say why its move is better than one that was made."""

    def contrast(self, observation: Seen, seat: int, played: Move, better: Ranked) -> Message:
        """In place of `better.reason`, which may be just as true of the move that was played."""


class Shot(NamedTuple):
    """An attempt at a target, and what made it hard or easy."""

    has_hit: bool
    distance: int  # mm to the target
    is_wide: bool = False  # the target is of the larger kind
    is_helped: bool = False  # the player did not have to judge it by eye


class Tactics(Protocol[S]):
    """What the puzzle solver must know of a title. Its states are as the first seat sees them."""

    reach: int  # the moves that it tries out before it gives up, which take a few seconds

    def moves(self, state: S) -> Iterable[Move]:
        """Of the first seat, the legal moves that are worth trying. Of another seat, all that it may have."""

    def outcomes(self, state: S, move: Move) -> Iterable[S]:
        """Every state that chance and secrets can make of a move."""

    def key(self, state: S) -> Hashable:
        """The same for states that play alike."""

    def suspects(self, observation: S) -> Iterable[S]:
        """What another seat, which is to move and sees this, must reckon with. With none, its bot moves."""

    def advice(self, state: S, move: Move) -> Message | None:
        """Words for a move of the solution that its marks on the table would leave in doubt."""


class Layouts(Protocol[S]):
    """For a title whose challenges describe their positions in short, and may be played with no opponent."""

    layout_type: Any

    def options(self, content: Any, layout: Any, seats: int) -> dict[str, str]:
        """Those that follow from it, and that its file therefore need not name."""

    def position(self, setup: Setup, layout: Any) -> S:
        """Raises a ValueError that names what cannot be."""

    def fault(self, setup: Setup, state: S) -> str | None:
        """Why the scenario's goal cannot be met from there, if that is plain."""

    def daily(self, day: date) -> dict[str, Any]:
        """A challenge's file, as a table. It is the same on every machine."""


@dataclass(frozen=True)
class Title(Generic[S]):
    """Everything here can be pickled, so a title can be handed to the bot process."""

    id: str
    rules_version: int
    model: Model[S]
    rules: Callable[[Setup], Rules[S]]
    bot: Callable[[Setup], Bot[S]]
    view_module: str  # holds a `LOOK`; imported only when something is drawn
    seat_counts: range
    levels: tuple[Level, ...]
    sides: Option  # what a seat may play as; with more seats than sides, every other seat is a partner
    options: tuple[Option, ...] = ()
    presets: tuple[Preset, ...] = ()
    automa: str | None = None  # its kind of seat
    automa_levels: Option | None = None  # the option that says how hard it is to beat
    # The option with which the automa plays beside the real box. Such a match has no hints, and no limit to undo.
    companion: str | None = None
    # Where several seats decide at once: after the position itself, that in which each further one will be asked.
    also_due: Callable[[S], Sequence[S]] | None = None
    oldest_rules: int = 1  # the first version whose matches today's rules still play as they were played
    has_aim_assist: bool = False
    clear_lead: float = 25.0  # the bot's value from which a seat is well ahead
    characters: Mapping[str, str] = field(
        default_factory=dict, hash=False
    )  # each style of play, with its name
    # What speaks for and against a seat, by name, in anybody's observation. The chance of winning is fitted to these.
    signs: Callable[[Setup], Callable[[S, int], Mapping[str, float]]] | None = None
    # In a game of skill: whether a step hit what it was aimed at, or None if it was no such attempt.
    attempt: Callable[[Setup, S, Step[S]], bool | None] | None = None
    shot: Callable[[Setup, S, Step[S]], Shot | None] | None = None  # such an attempt, for the career
    is_race: bool = False  # its score says little, and a win is the better for being quick
    # What else a scenario's goal may count, for the first seat. Each must be open to that seat.
    measures: Mapping[str, Callable[[Setup, S], int]] = field(default_factory=dict, hash=False)
    layouts: Callable[[], Layouts[S]] | None = None
    tactics: Callable[[Setup], Tactics[S]] | None = None

    @property
    def usual_seats(self) -> list[str]:
        """One person, and the fewest opponents."""
        opponent = self.automa or "normal"
        return ["human", *[opponent] * (self.seat_counts[0] - 1)]

    @property
    def opponents(self) -> tuple[str, ...]:
        return (*self.levels, self.automa) if self.automa else self.levels

    @property
    def rulings(self) -> list[Option]:
        return [option for option in self.options if option.as_written]

    def accompanies(self, setup: Setup) -> bool:
        is_wished = self.companion is not None and setup.options[self.companion] == "on"
        return is_wished and any(seat.is_automa for seat in setup.seats)

    def saves(self, setup: Setup) -> bool:
        """Presets and tries at a challenge are not saved: they would bury real matches and take over Continue."""
        is_challenge = setup.scenario is not None and setup.scenario.is_challenge
        return not (is_challenge or self.preset_for(setup.options))

    def side_count(self, seats: int) -> int:
        return min(seats, len(self.sides.values))

    def preset_for(self, options: Mapping[str, str]) -> Preset | None:
        return next((preset for preset in self.presets if preset.options.items() <= options.items()), None)

    def plain_values(self, option: Option) -> list[str]:
        """Those that do not ask for a preset."""
        return [value for value in option.values if not self.preset_for({option.key: value})]


AnyTitle = Title[Any]
