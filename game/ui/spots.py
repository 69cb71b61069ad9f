"""Clicks, slides and keyboard focus for the spots of the last frame."""

from pygame import FRect, Vector2

from game.ui.canvas import Attention, Spot
from game.ui.easing import clamp
from game.ui.inputs import LEFT, Input, Interrupt, Key, Motion, Press, Release

ARROWS = {"left": Vector2(-1, 0), "right": Vector2(1, 0), "up": Vector2(0, -1), "down": Vector2(0, 1)}
NOTCH = 0.05  # of a slider


class SpotInput:
    def __init__(self) -> None:
        self.attention = Attention()
        self.spots: list[Spot] = []
        self.clicks = 0

    def take(self, action: Input, *, with_arrows: bool) -> bool:
        """Whether the input was meant for a spot. Once one has the focus, the arrow keys always are."""
        attention = self.attention
        held = self._named(attention.pressed)
        match action:
            case Press(at, button) if button == LEFT:
                attention.focused = None
                spot = self._at(at)
                attention.pressed = spot.key if spot else None
                _slide(spot, at)
                return spot is not None
            case Motion(at) if attention.pressed:
                _slide(held, at)
                return True
            case Release(at, button) if button == LEFT and attention.pressed:
                attention.pressed = None
                if held and held.rect.collidepoint(at):
                    self._click(held)
                return True
            case Interrupt():
                attention.pressed = None
            case Key("tab", shift):
                self._move_focus(-1 if shift else 1)
                return True
            case Key(name) if name in ARROWS and (with_arrows or self._named(attention.focused)):
                self._follow(ARROWS[name])
                return True
            case Key("escape") if not with_arrows and self._named(attention.focused):
                attention.focused = None  # and the arrow keys are the scene's again
                return True
            case Key("return" | "space" | "enter") if focused := self._named(attention.focused):
                self._click(focused)
                return True
        return False

    def _click(self, spot: Spot) -> None:
        if spot.click:
            self.clicks += 1
            spot.click()

    def _at(self, at: Vector2) -> Spot | None:
        under = (spot for spot in reversed(self.spots) if spot.rect.collidepoint(at))
        return next((spot for spot in under if spot.click or spot.slide), None)

    def _named(self, key: str | None) -> Spot | None:
        return next((spot for spot in self.spots if spot.key == key), None)

    def _focusable(self) -> list[Spot]:
        return [spot for spot in self.spots if spot.click or spot.share is not None]

    def _follow(self, way: Vector2) -> None:
        """Move a slider, or else go to the nearest spot that lies this way."""
        focused = self._named(self.attention.focused)
        if focused is None:
            self._move_focus(1)
        elif way.x and focused.slide and focused.share is not None:
            focused.slide(clamp(focused.share + way.x * NOTCH))
        else:
            middle = Vector2(focused.rect.center)
            ways = {spot.key: _nearest(spot.rect, middle) - middle for spot in self._focusable()}
            ahead = {key: to * way + 3 * abs(to.cross(way)) for key, to in ways.items() if to * way > 4}
            self.attention.focused = min(ahead, key=ahead.__getitem__, default=focused.key)

    def _move_focus(self, by: int) -> None:
        keys = [spot.key for spot in self._focusable()]
        if keys:
            focused = self.attention.focused
            index = keys.index(focused) + by if focused in keys else min(by, 0)
            self.attention.focused = keys[index % len(keys)]


def _nearest(rect: FRect, to: Vector2) -> Vector2:
    return Vector2(clamp(to.x, rect.left, rect.right), clamp(to.y, rect.top, rect.bottom))


def _slide(spot: Spot | None, at: Vector2) -> None:
    if spot and spot.slide:
        spot.slide(clamp((at.x - spot.rect.left) / spot.rect.width))
