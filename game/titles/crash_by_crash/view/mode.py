"""One way of pointing at the table, and what all of them share."""

from collections.abc import Sequence

from pygame import Vector2

from game.core.steps import Move
from game.core.title import Setup
from game.core.words import Message
from game.titles.crash_by_crash.state import State
from game.titles.crash_by_crash.view.painter import Painter, cell_under
from game.titles.crash_by_crash.view.preview import Preview
from game.titles.crash_by_crash.view.words import Words
from game.ui import theme
from game.ui.camera import Camera
from game.ui.inputs import Input
from game.ui.table_view import Offer, Prompt
from game.ui.widgets import Action


class Desk:
    """The decision at hand. `mode` is what the player has begun, if it is not the usual thing."""

    def __init__(self, setup: Setup, camera: Camera, offer: Offer) -> None:
        self.setup, self.camera, self.offer = setup, camera, offer
        self.state: State = offer.observation
        self.pointer: Vector2 | None = None
        self.mode: Mode | None = None
        self._outcomes: dict[Move, Preview | Message] = {}

    def begin(self, mode: "Mode | None") -> None:
        self.mode = mode

    @property
    def hovered(self) -> int | None:
        return cell_under(self.camera, self.pointer)

    def outcome(self, move: Move) -> Preview | str:
        """What would come of a move, or why it is refused."""
        if move not in self._outcomes:
            self._outcomes[move] = self.offer.refusal(move) or Preview(self.setup, self.state, move)
        outcome = self._outcomes[move]
        return Words.say(outcome) if isinstance(outcome, Message) else outcome

    def advice(self, move: Move) -> str:
        outcome = self.outcome(move)
        return outcome if isinstance(outcome, str) else outcome.summary()

    def show(self, painter: Painter, move: Move, cell: int) -> None:
        outcome = self.outcome(move)
        if isinstance(outcome, str):
            painter.halo(cell, theme.DANGER, is_filled=True)
        else:
            outcome.draw(painter)


class Mode:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    @property
    def is_busy(self) -> bool:
        """Whether it is showing something that a tooltip would only cover."""
        return False

    def handle(self, action: Input) -> bool:
        return False

    def draw_floor(self, painter: Painter) -> None:
        """Clipped to the floor."""

    def draw_rack(self, painter: Painter) -> None:
        """Whatever can be clicked among the cards."""

    def prompt(self) -> Prompt:
        raise NotImplementedError

    def actions(self) -> Sequence[Action]:
        return ()
