"""All that a screen may have of a match."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol

from game.core.history import History
from game.core.steps import Move, S
from game.core.story import Story
from game.core.title import Ranked
from game.core.words import Message


@dataclass(frozen=True, eq=False)
class Decision(Generic[S]):
    """What is asked of a person. It is the same object for as long as it is open."""

    seat: int
    step: int  # which its answer will be
    observation: S
    moves: Sequence[Move]
    refusal: Callable[[Move], Message | None]


class Driver(Protocol[S]):
    """Whatever is asked of it may be answered later. Its story and its decisions change only in a call to it."""

    story: Story[S]
    hint: Ranked | None  # for the first decision

    @property
    def decisions(self) -> Sequence[Decision[S]]:
        """Those that people at this screen have yet to make. Several may be due at once."""

    @property
    def is_thinking(self) -> bool:
        """Whether an answer from the computer is on its way."""

    @property
    def is_saved(self) -> bool:
        """Whether every move so far is on disk."""

    @property
    def has_asked_for_hint(self) -> bool:
        """Whether one is on its way, or here."""

    def poll(self, *, is_ready: bool) -> None:
        """Call with each frame. The computer thinks at any time, but moves only when the screen `is_ready`."""

    def submit(self, decision: Decision[S], move: Move) -> None:
        """If the move is not made after all, the decision is asked anew."""

    def ask_for_hint(self, decision: Decision[S]) -> None: ...

    def ranking(self, decision: Decision[S]) -> Sequence[Ranked]:
        """The normal bot's view, at once, for a lesson to choose its example from."""

    def was_forced(self, step: int) -> bool:
        """Whether that step's seat is known to have had no choice."""

    def can_undo(self, seat: int) -> bool: ...

    def undo(self, seat: int) -> None: ...

    def can_redo(self) -> bool: ...

    def redo(self) -> None: ...

    def can_restart_turn(self, seat: int) -> bool: ...

    def restart_turn(self, seat: int) -> None:
        """Undo the seat's moves of this turn, as far as that is allowed."""

    def resign(self, seat: int) -> None: ...

    def recording(self) -> "Recording[S]":
        """To watch, once the match is over."""

    def discard(self) -> None:
        """The match is not worth keeping: its file goes."""

    def close(self) -> None: ...


@dataclass(frozen=True)
class Recording(Generic[S]):
    """A match to watch, and the ways from it back into play."""

    history: History[S]
    name: str  # for the files that are made from it
    was_cut: bool  # its file ended in half a line
    is_redacted: bool  # it is one seat's copy of a network match
    decision_at: Callable[[int], Decision[S]]  # as it was put for a step
    play_on: Callable[[int, int], Driver[S]]  # after so many steps; if only bots played, in this seat
