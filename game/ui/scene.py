"""One screen, or one dialog over a screen."""

from game.ui.canvas import Canvas
from game.ui.inputs import Input


class Scene:
    is_dialog = False  # drawn over the dimmed scene beneath, which stands still
    largest_size = 1.0  # of the interface, up to which it has room for everything
    uses_arrows = False  # if not, the arrow keys always move the focus
    uses_signs = False  # it has keys such as the full stop, which only text input can find on every layout

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def handle(self, action: Input) -> None:
        """Gets whatever no spot of the canvas took."""

    def update(self, seconds: float) -> bool:
        """Let time pass. True asks for another frame; a scene that says False costs nothing."""
        return False

    def rest(self, canvas: Canvas) -> None:
        """There is no frame to draw, so a little may be done ahead. `canvas` is the last frame's."""

    def close(self) -> None:
        """The scene has left the stack."""
