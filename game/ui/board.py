"""What a title gives the editor: the board on which its pieces are laid out."""

from typing import Protocol, runtime_checkable

from pygame import FRect

from game.core.challenge import ChallengeFile
from game.core.sketch import Sketch
from game.ui.canvas import Canvas
from game.ui.inputs import Input


class Board(Protocol):
    """It changes the sketch's layout and options, and must cope with an undo between any two calls."""

    def draw(self, canvas: Canvas, area: FRect) -> None:
        """The table, the palette and the tools."""

    def handle(self, action: Input) -> bool:
        """Whether the input was meant for it. Escape is, while there is something to let go of."""

    def prompt(self) -> str:
        """What can be done now, and with which keys."""

    def fault(self) -> str:
        """What is wrong with the pieces that it has marked, if it has marked any."""


@runtime_checkable
class Editable(Protocol):
    """The Look of a title whose challenges can be made in the editor."""

    def starter(self, name: str) -> ChallengeFile:
        """What a new challenge begins as. It can be played."""

    def board(self, sketch: Sketch) -> Board: ...
