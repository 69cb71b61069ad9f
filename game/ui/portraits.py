"""The faces of the computer's characters."""

import io
from functools import lru_cache

import pygame

from game.core.content import asset_text
from game.core.title import AnyTitle, Seat
from game.ui.canvas import Canvas, Place
from game.ui.table_view import look_of

BADGE = 0.46  # the size of the side's emblem, as a share of the portrait


@lru_cache(maxsize=48)
def portrait(title: str, character: str, size: int) -> pygame.Surface:
    drawing = asset_text("art", "portraits", f"{title}-{character}.svg")
    loaded = pygame.image.load_sized_svg(io.BytesIO(drawing.encode()), (max(1, size), max(1, size)))
    return pygame.image.frombytes(pygame.image.tobytes(loaded, "BGRA"), loaded.get_size(), "BGRA")


def draw_player(
    canvas: Canvas, title: AnyTitle, seat: Seat, centre: Place, size: float, opacity: float = 1.0
) -> None:
    """The emblem of the seat's side or, for a character, its face with that emblem pinned on."""
    look = look_of(title)
    if not seat.character:
        canvas.sprite(look.emblem(seat.side, canvas.px(size)), centre, opacity)
        return
    canvas.sprite(portrait(title.id, seat.character, canvas.px(1.12 * size)), centre, opacity)
    corner = centre[0] + 0.38 * size, centre[1] + 0.38 * size
    canvas.sprite(look.emblem(seat.side, canvas.px(BADGE * size)), corner, opacity)
