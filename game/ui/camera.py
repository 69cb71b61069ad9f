"""Which part of a table is on screen, and the gestures that change it."""

from pygame import FRect, Vector2

from game.ui.canvas import Place
from game.ui.easing import clamp
from game.ui.inputs import Input, Interrupt, Motion, Press, Release, Wheel

CLOSEST = 4.0
NOTCH = 2 ** (1 / 4)


class Camera:
    """Maps a title's own units (its world, from the origin to `size`) to points."""

    def __init__(self, size: tuple[float, float]) -> None:
        self.size = Vector2(size)
        self.viewport = FRect(0, 0, *size)
        self.zoom = 1.0
        self.is_low = False  # tilted, and following what flies; for a title whose look `has_low_view`
        self._centre = self.size / 2
        self._grip: Vector2 | None = None  # the place of the world that a drag holds

    def fit(self, area: FRect) -> None:
        """The viewport becomes the largest part of the area that has the world's proportions."""
        self.viewport = FRect((0, 0), self.size * min(area.width / self.size.x, area.height / self.size.y))
        self.viewport.center = area.center

    @property
    def scale(self) -> float:
        """Points to a unit of the world."""
        return self.zoom * self.viewport.width / self.size.x

    @property
    def framing(self) -> object:
        """It changes whenever another part of the table is in view."""
        return self.scale, self.to_world((0, 0))

    def to_screen(self, place: Place) -> Vector2:
        return (place - self._centre) * self.scale + self.viewport.center

    def area_of(self, area: FRect) -> FRect:
        """On the screen."""
        return FRect(self.to_screen(area.topleft), Vector2(area.size) * self.scale)

    def to_world(self, place: Place) -> Vector2:
        return (Vector2(place) - self.viewport.center) / self.scale + self._centre

    def zoom_by(self, notches: float, about: Place | None = None) -> None:
        about = self.viewport.center if about is None else about
        held = self.to_world(about)
        self.zoom = round(clamp(self.zoom * NOTCH ** clamp(notches, -20, 20), 1.0, CLOSEST), 6)
        self.pan(self.to_screen(held) - about)

    def pan(self, points: Place) -> None:
        """Look further this way, but never past the table's edge."""
        wanted, half = self._centre + Vector2(points) / self.scale, self.size / (2 * self.zoom)
        self._centre = Vector2(
            clamp(wanted.x, half.x, self.size.x - half.x), clamp(wanted.y, half.y, self.size.y - half.y)
        )

    def look_at(self, place: Place, zoom: float) -> None:
        self.zoom, self._centre = zoom, Vector2(place)
        self.pan((0, 0))

    def reset(self) -> None:
        self.zoom = 1.0
        self._centre = self.size / 2
        self.is_low = False

    def handle(self, action: Input) -> None:
        """The wheel zooms at the pointer, and a drag that nothing else wanted pans."""
        match action:
            case Wheel(at, notches) if self.viewport.collidepoint(at):
                self.zoom_by(notches, at)
            case Press(at) if self.viewport.collidepoint(at):
                self._grip = self.to_world(at)
            case Motion(at) if self._grip is not None:
                self.pan(self.to_screen(self._grip) - at)
            case Release() | Interrupt():
                self._grip = None
