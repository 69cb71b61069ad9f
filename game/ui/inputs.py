"""What the player does, in points and free of pygame's event details."""

import sys
from dataclasses import dataclass

import pygame
from pygame import Vector2

LEFT, MIDDLE, RIGHT = pygame.BUTTON_LEFT, pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT
# The keys that go on while they are held.
REPEATING = (
    "left",
    "right",
    "up",
    "down",
    "page up",
    "page down",
    "tab",
    "backspace",
    "delete",
    ",",
    ".",
    "n",
)
# What the number pad's keys mean while Num Lock is off.
NUMBER_PAD = {
    "[1]": "end",
    "[2]": "down",
    "[3]": "page down",
    "[4]": "left",
    "[6]": "right",
    "[7]": "home",
    "[8]": "up",
    "[9]": "page up",
    "[.]": "delete",
}
SPECIAL_KEY = 1 << 30  # the bit of a key that types nothing
COMMAND = pygame.KMOD_GUI if sys.platform == "darwin" else pygame.KMOD_CTRL


@dataclass(frozen=True)
class Press:
    at: Vector2
    button: int = LEFT
    is_stray: bool = False  # it may hurry an animation, and nothing else; see `click_guard`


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
    notches: float  # above zero is away from the player; a touchpad gives fractions


@dataclass(frozen=True)
class Key:
    name: (
        str  # "escape", "space", "left", ".", or with a modifier "ctrl+a" (Command on a Mac) and "alt+return"
    )
    shift: bool = False


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Composing:
    """What an input method shows while a word is being put together. It ends with a `Typed`, or with no text."""

    text: str


@dataclass(frozen=True)
class Interrupt:
    """The release that would end a drag is not going to come. Whatever was begun is cancelled."""


Input = Press | Release | Motion | Wheel | Key | Typed | Composing | Interrupt


class Translator:
    """Turns pygame's events into inputs, and notices a release that got lost."""

    def __init__(self) -> None:
        self.pointer: Vector2 | None = None
        self._held: set[int] = set()
        self._keys: set[int] = set()

    @property
    def is_held(self) -> bool:
        return bool(self._held)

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
                return [Wheel(self.pointer, getattr(event, "precise_y", event.y))]
            case pygame.KEYDOWN:
                name = _key_name(event)
                is_repeat = event.key in self._keys
                self._keys.add(event.key)
                if not is_repeat or name.rpartition("+")[2] in REPEATING:
                    return [Key(name, bool(event.mod & pygame.KMOD_SHIFT))]
            case pygame.KEYUP:
                self._keys.discard(event.key)
            case pygame.TEXTINPUT:
                return [Typed(event.text)]
            case pygame.TEXTEDITING:
                return [Composing(event.text)]
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self._keys.clear()
                return self._interrupt()
            case pygame.WINDOWLEAVE if not self._held:
                self.pointer = None
        return []

    def _interrupt(self) -> list[Input]:
        self._held.clear()
        return [Interrupt()]


def _key_name(event: pygame.Event) -> str:
    """By the sign that it types, wherever the layout has put that."""
    typed: str = getattr(event, "unicode", "")
    is_sign = len(typed) == 1 and "!" <= typed <= "~"
    has_command = bool(event.mod & COMMAND)
    has_alt = bool(event.mod & pygame.KMOD_LALT)  # the right one is AltGr, which Windows sends with Ctrl
    if is_sign and not has_alt and (not has_command or event.mod & pygame.KMOD_RALT):
        return typed.lower()
    name = pygame.key.name(event.key)
    place = getattr(event, "scancode", 0)
    is_latin = event.key < 0x250 or event.key & SPECIAL_KEY
    if not is_latin and pygame.KSCAN_A <= place <= pygame.KSCAN_Z:  # such keys carry the Latin letter too
        name = chr(ord("a") + place - pygame.KSCAN_A)
    if not event.mod & pygame.KMOD_NUM:
        name = NUMBER_PAD.get(name, name)
    name = "return" if name == "enter" else name
    if has_command:
        return f"ctrl+{name}"
    return f"alt+{name}" if has_alt else name


class Notches:
    """Adds a wheel's steps up, so that a list moves as far as the fingers did."""

    def __init__(self) -> None:
        self._rest = 0.0

    def whole(self, wheel: Wheel) -> int:
        if self._rest * wheel.notches < 0:
            self._rest = 0.0
        self._rest += wheel.notches
        whole = int(round(self._rest, 3))
        self._rest -= whole
        return whole
