"""A match's record, and the lines of the `.flick` file that holds it."""

import secrets
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec import Meta

from game.core.chance import LARGEST_SEED
from game.core.history import History
from game.core.patch import Edit, diff
from game.core.scenario import Scenario
from game.core.series import Series
from game.core.steps import Data, Key, Result, S, Score, SeatIndex, Step
from game.core.title import Seat, Setup, Title

FORMAT = 2  # it only adds to format 1, and what it adds has a default that means what format 1 did

M = TypeVar("M")
E = TypeVar("E")
C = TypeVar("C")


class HeaderLine(Data, Generic[C], frozen=True):
    format: int
    id: Key
    date: Annotated[datetime, Meta(tz=True)]
    title: Key
    rules: Annotated[int, Meta(ge=1, le=1_000_000)]
    options: dict[str, str]
    seats: tuple[Seat, ...]
    seed: Annotated[int, Meta(ge=0, le=LARGEST_SEED)] | None  # None in a redacted file
    practice: bool
    content: C
    state: Any
    scenario: Scenario | None = None
    series: Series | None = None


class StepLine(Data, Generic[M, E], frozen=True):
    step: int
    seat: SeatIndex
    move: M
    events: Annotated[tuple[E, ...], Meta(max_length=2000)]
    patch: list[Edit]
    scores: tuple[Score, ...]
    result: Result | None = None
    by_stand_in: bool = False


@dataclass
class Replay(History[S]):
    """A history with its seed, and what else its file holds."""

    title: Title[S]
    setup: Setup
    seed: int
    first: S
    rules_version: int
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    date: datetime = field(default_factory=lambda: datetime.now(UTC).replace(microsecond=0))
    steps: list[Step[S]] = field(default_factory=list)
    was_cut: bool = False  # the file ended in half a line
    is_redacted: bool = False  # it holds what one seat may know, and its seed means nothing

    def line(self, number: int) -> bytes:
        """The file's line for a step; step 0 is the header."""
        if number:
            return _step_line(self.state_after(number - 1), self.steps[number - 1])
        return msgspec.json.encode(self._header_line()) + b"\n"

    def line_for(self, seat: int | None, number: int) -> bytes:
        """That line as a seat may know it. The patch leads from one of its observations to the next."""
        model = self.title.model
        if not number:
            return replace(self, first=model.observe(self.first, seat), is_redacted=True).line(0)
        before = model.observe(self.state_after(number - 1), seat)
        return _step_line(before, model.redact(self.steps[number - 1], seat))

    def copy(self) -> "Replay[S]":
        """It stays as it is while this one goes on."""
        return replace(self, steps=list(self.steps))

    def _header_line(self) -> HeaderLine[Any]:
        setup = self.setup
        return HeaderLine(
            format=FORMAT,
            id=self.id,
            date=self.date,
            title=self.title.id,
            rules=self.rules_version,
            options=setup.options,
            seats=setup.seats,
            seed=None if self.is_redacted else self.seed,
            practice=setup.practice,
            content=setup.content,
            state=self.first,
            scenario=setup.scenario,
            series=setup.series,
        )


def _step_line(before: S, step: Step[S]) -> bytes:
    edits = diff(msgspec.to_builtins(before), msgspec.to_builtins(step.state))
    line = StepLine(
        step.number, step.seat, step.move, step.events, edits, step.scores, step.result, step.by_stand_in
    )
    return msgspec.json.encode(line) + b"\n"
