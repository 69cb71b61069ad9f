"""The companion's large buttons, each of which also has a key."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.titles.on_mars.view.painter import Painter
from game.titles.on_mars.view.things import cells
from game.ui import theme, widgets
from game.ui.canvas import Repeat
from game.ui.table_view import Picture
from game.ui.widgets import Action

# The letters that name buttons. L belongs to the log, and X to what cannot be done.
LETTERS = "abcdefghijkmnopqrstuvwyz"
ENTER = "return"
TYPES = tuple(theme.Type(size, "Semibold") for size in (30, 21, 15, 13))


class Button(NamedTuple):
    words: str
    key: str
    run: Callable[[], object] | None
    picture: Picture | None = None
    is_main: bool = False
    is_typed: bool = False  # it may be pressed twice in a row


def _is_short(button: Button) -> bool:
    return len(button.words) <= 3 and not button.picture


def in_grid(buttons: Sequence[Button], area: FRect) -> list[tuple[Button, FRect]]:
    is_short = all(map(_is_short, buttons))
    count = len(buttons)
    if is_short:
        columns = count if count <= 8 else -(-count // 2)
    else:
        columns = count if count <= 4 else 3 if count <= 9 else 4 if count <= 12 else 6
    return list(zip(buttons, cells(area, count, max(1, columns), 6), strict=True))


def draw_button(painter: Painter, button: Button, rect: FRect) -> None:
    repeat: Repeat = "rapid" if button.is_typed else "once"
    action = Action("", button.run, primary=button.is_main, repeat=repeat, is_default=button.key == ENTER)
    widgets.button(painter.canvas, painter.rect(rect), action, f"say {button.key}")
    ink = theme.GROUND if button.is_main else theme.TEXT if button.run else theme.LINE

    cap = "" if button.key in (button.words, ENTER) or len(button.key) > 1 else button.key.upper()
    painter.text(
        cap, (rect.right - 5, rect.top + 10), theme.Type(12), ink if button.is_main else theme.QUIET, align=1
    )
    if _is_short(button):
        painter.text(
            button.words, rect.center, theme.Type(min(44, 0.6 * rect.height), "Bold"), ink, align=0.5
        )
        return

    room = rect.inflate(-24, -4).move(-2, 0)
    if button.picture:
        size = min(44, rect.height - 8, rect.width / 5)
        painter.stamp(button.picture, (rect.left + 4 + size / 2, rect.centery), size)
        room = FRect(rect.left + size + 8, room.top, room.right - rect.left - size - 8, room.height)
    largest = 0 if button.is_main else 1 if rect.height > 56 else 2  # so that neighbours look alike
    for style in TYPES[largest:]:
        if painter.passage([button.words], room, style, ink, is_centred=True):
            break
