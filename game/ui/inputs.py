"""What the player does, in points and free of pygame's event details."""

from dataclasses import dataclass

import pygame
from pygame import Vector2

LEFT, MIDDLE, RIGHT = pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT
# The keys that go on while they are held.
REPEATING = (
    pygame.K_LEFT,
    pygame.K_RIGHT,
    pygame.K_UP,
    pygame.K_DOWN,
    pygame.K_BACKSPACE,
    pygame.K_COMMA,
    pygame.K_PERIOD,
)


@dataclass(frozen=True)
class Press:
    at: Vector2
    button: int = LEFT


@dataclass(frozen=True)
class Release:
    at: Vector2
    button: int = LEFT


@dataclass(frozen=True)
class Motion:
    at: Vector2


@dataclass(frozen=True)
class Wheel:
    at: Vector2
    notches: float  # above zero is away from the player


@dataclass(frozen=True)
class Key:
    name: str  # as pygame names it: "escape", "space", "left"
    shift: bool = False


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Interrupt:
    """The release that would end a drag is not going to come. Whatever was begun is cancelled."""


Input = Press | Release | Motion | Wheel | Key | Typed | Interrupt


class Translator:
    """Turns pygame's events into inputs, and notices a release that got lost."""

    def __init__(self) -> None:
        self.pointer: Vector2 | None = None
        self._held: set[int] = set()
        self._keys: set[int] = set()

    def translate(self, event: pygame.Event, points_per_unit: float) -> list[Input]:
        match event.type:
            case pygame.MOUSEMOTION:
                self.pointer = Vector2(event.pos) * points_per_unit
                lost = any(not event.buttons[button - 1] for button in self._held)
                return [*(self._interrupt() if lost else ()), Motion(self.pointer)]
            case pygame.MOUSEBUTTONDOWN if event.button in (LEFT, MIDDLE, RIGHT):
                self.pointer = Vector2(event.pos) * points_per_unit
                inputs = self._interrupt() if event.button in self._held else []
                self._held.add(event.button)
                return [*inputs, Press(self.pointer, event.button)]
            case pygame.MOUSEBUTTONUP if event.button in self._held:
                self._held.remove(event.button)
                self.pointer = Vector2(event.pos) * points_per_unit
                return [Release(self.pointer, event.button)]
            case pygame.MOUSEWHEEL if self.pointer is not None:
                return [Wheel(self.pointer, event.y)]
            case pygame.KEYDOWN if event.key not in self._keys or event.key in REPEATING:
                self._keys.add(event.key)
                return [Key(pygame.key.name(event.key), bool(event.mod & pygame.KMOD_SHIFT))]
            case pygame.KEYUP:
                self._keys.discard(event.key)
            case pygame.TEXTINPUT:
                return [Typed(event.text)]
            case pygame.WINDOWFOCUSLOST:
                self._keys.clear()
                return self._interrupt()
            case pygame.WINDOWLEAVE if not self._held:
                self.pointer = None
        return []

    def _interrupt(self) -> list[Input]:
        self._held.clear()
        return [Interrupt()]
