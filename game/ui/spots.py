"""Clicks, slides and keyboard focus for the spots of the last frame."""

from pygame import Vector2

from game.ui.canvas import Attention, Spot
from game.ui.easing import clamp
from game.ui.inputs import LEFT, Input, Interrupt, Key, Motion, Press, Release


class SpotInput:
    def __init__(self) -> None:
        self.attention = Attention()
        self.spots: list[Spot] = []
        self.clicks = 0

    def take(self, action: Input) -> bool:
        """Whether the input was meant for a spot."""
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

    def _move_focus(self, by: int) -> None:
        keys = [spot.key for spot in self.spots if spot.click]
        if keys:
            focused = self.attention.focused
            index = keys.index(focused) + by if focused in keys else min(by, 0)
            self.attention.focused = keys[index % len(keys)]


def _slide(spot: Spot | None, at: Vector2) -> None:
    if spot and spot.slide:
        spot.slide(clamp((at.x - spot.rect.left) / spot.rect.width))
