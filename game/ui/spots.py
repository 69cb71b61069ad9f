"""Clicks, slides and keyboard focus for the spots of the last frame."""

from collections.abc import Mapping
from typing import TypeVar

from pygame import FRect, Vector2

from game.ui.canvas import Attention, Spot
from game.ui.click_guard import ClickGuard
from game.ui.easing import clamp
from game.ui.inputs import LEFT, Composing, Input, Interrupt, Key, Motion, Press, Release, Typed

ARROWS = {"left": Vector2(-1, 0), "right": Vector2(1, 0), "up": Vector2(0, -1), "down": Vector2(0, 1)}
K = TypeVar("K")
PRESSING_KEYS = ("return", "space")


class SpotInput:
    def __init__(self, guard: ClickGuard) -> None:
        self._guard = guard
        self.attention = Attention()
        self.spots: list[Spot] = []
        self.clicks = 0

    @property
    def text_field(self) -> Spot | None:
        """The one that typing goes to. It has the keys until something else is given the focus."""
        focused = self._named(self.attention.focused)
        return next((spot for spot in self.spots if spot.edit and focused in (None, spot)), None)

    def target_of(self, action: Press | Key) -> Spot | None:
        """The spot that a click, Enter or Space would press."""
        if isinstance(action, Press):
            under = (spot for spot in reversed(self.spots) if spot.rect.collidepoint(action.at))
            return next((spot for spot in under if spot.is_live), None)
        focused = self._named(self.attention.focused)
        if focused and focused.click:
            return focused
        if action.name == "return":
            return next((spot for spot in self.spots if spot.is_default and spot.click), None)
        return None

    def take(self, action: Input, *, with_arrows: bool) -> bool:
        """Whether the input was meant for a spot. Once one has the focus, the arrow keys always are."""
        attention = self.attention
        held = self._named(attention.pressed)
        field = self.text_field
        if field and field.edit and isinstance(action, Key | Typed | Composing) and field.edit(action):
            return True
        match action:
            case Press(at, button) if button == LEFT:
                attention.focused = None
                spot = self.target_of(action)
                attention.pressed = spot.key if spot else None
                _drag(spot, action)
                return spot is not None
            case Motion() if attention.pressed:
                _drag(held, action)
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
            case Key(name) if name in PRESSING_KEYS and (spot := self.target_of(action)):
                self._click(spot)
                return True
        return False

    def _click(self, spot: Spot) -> None:
        if spot.click:
            self.clicks += 1
            spot.click()
            self._guard.note_action(spot)

    def _named(self, key: str | None) -> Spot | None:
        return next((spot for spot in self.spots if spot.key == key), None)

    def _focusable(self) -> list[Spot]:
        return [
            spot
            for spot in self.spots
            if spot.click or spot.edit or spot.is_focusable or spot.share is not None
        ]

    def _follow(self, way: Vector2) -> None:
        """Move a slider, or else go to the nearest spot that lies this way."""
        focused = self._named(self.attention.focused)
        if focused is None:
            self._move_focus(1)
        elif way.x and focused.slide and focused.share is not None:
            focused.slide(clamp(focused.share + way.x * focused.notch))
        else:
            areas = {spot.key: spot.rect for spot in (focused, *self._focusable())}
            self.attention.focused = nearest_towards(areas, focused.key, way)

    def _move_focus(self, by: int) -> None:
        keys = [spot.key for spot in self._focusable()]
        if keys:
            field = self.text_field
            focused = field.key if field else self.attention.focused
            index = keys.index(focused) + by if focused in keys else min(by, 0)
            self.attention.focused = keys[index % len(keys)]


def nearest_towards(areas: Mapping[K, FRect], start: K, way: Vector2) -> K:
    """Where an arrow key leads from one of these areas; nowhere, if none lies that way."""
    middle = Vector2(areas[start].center)
    ways = {key: _nearest(area, middle) - middle for key, area in areas.items()}
    ahead = {key: to * way + 3 * abs(to.cross(way)) for key, to in ways.items() if to * way > 4}
    return min(ahead, key=ahead.__getitem__, default=start)


def _nearest(rect: FRect, to: Vector2) -> Vector2:
    return Vector2(clamp(to.x, rect.left, rect.right), clamp(to.y, rect.top, rect.bottom))


def _drag(spot: Spot | None, action: Press | Motion) -> None:
    if spot and spot.slide:
        spot.slide(clamp((action.at.x - spot.rect.left) / spot.rect.width))
    elif spot and spot.edit:
        spot.edit(action)
