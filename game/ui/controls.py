"""How a title turns input into a move."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from game.core.steps import Move, S
from game.core.words import Message
from game.ui.canvas import Canvas
from game.ui.inputs import Input
from game.ui.widgets import Action


class Prompt(NamedTuple):
    words: str
    detail: str = ""


class Loss(NamedTuple):
    """What a move would leave unused, or throw away."""

    words: str
    ends_turn: bool = True
    is_risk: bool = False  # the move itself does the harm


@dataclass(frozen=True)
class Offer(Generic[S]):
    """One decision that a person has to make, and the door to make it through."""

    seat: int
    observation: S
    moves: Sequence[Move]
    refusal: Callable[[Move], Message | None]
    play: Callable[[Move], None] = lambda move: None  # says why, if the move is refused
    # Two in a row, if the second is then the seat's to make.
    play_both: Callable[[Move, Move], None] = lambda first, second: None
    complain: Callable[[Message], None] = lambda reason: None
    wishes_aim_assist: Callable[[], bool] = lambda: False  # the settings have it on
    ghost: Move | None = None  # what the last try at a challenge did here


class Controls:
    """For a whole decision, or for one gesture in it. A half-made move lives here, never in the state."""

    @property
    def is_busy(self) -> bool:
        """Whether it is showing something that a tip would only cover."""
        return False

    @property
    def aimed(self) -> Move | None:
        """What letting go of a pull would do. Friends elsewhere see it."""
        return None

    def handle(self, action: Input) -> bool:
        """Whether it took the input."""
        return False

    def attend(self, canvas: Canvas) -> None:
        """Called before a frame is drawn."""

    def draw(self, canvas: Canvas, hint: Move | None) -> None:
        pass

    def prompt(self) -> Prompt:
        return Prompt("")

    def actions(self) -> Sequence[Action]:
        """Each in a `slot` of its own. What ends the turn has slot 0."""
        return ()

    def overlooked(self, move: Move) -> Loss | None:
        """If there is any, the player is asked before the move is made."""
        return None

    def strays_from(self, move: Move) -> bool:
        """Whether the player has begun something else."""
        return False
