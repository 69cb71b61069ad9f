"""A series on the result screen: how it stands, and the confetti for its winner."""

import math
from random import Random

from pygame import FRect, Vector2

from game.core.series import GAMES, SIDES, Series
from game.core.title import Setup
from game.core.words import tr
from game.ui import sprites, theme
from game.ui.canvas import Canvas
from game.ui.table_view import Look
from game.ui.theme import Colour

HEIGHT = 76
PITCH = 68
CONFETTI_TIME = 4.0  # s
FLAKES = 100


def draw_series(canvas: Canvas, area: FRect, look: Look, setup: Setup, series: Series) -> None:
    """Each side's wins, and between them who took each game."""
    canvas.box(area, theme.GROUND)
    for side in range(SIDES):
        outwards = 1 if side else -1
        x = area.centerx + outwards * 136
        ink = theme.ACCENT if side == series.leader else theme.TEXT
        canvas.text(str(series.wins[side]), (x, area.centery), theme.BANNER, ink, align=0.5)
        canvas.sprite(look.emblem(setup.seats[side].side, canvas.px(40)), (x + outwards * 46, area.centery))
        if series.is_over and side == series.leader:
            canvas.sprite(sprites.glow(canvas.px(72), theme.ACCENT), (x + outwards * 96, area.centery), 0.4)
            canvas.icon("cup", (x + outwards * 96, area.centery), 40, theme.ACCENT)
    for game in range(GAMES):
        place = area.centerx + (game - 1) * PITCH, area.top + 28
        if game >= len(series.winners):
            is_next = game == len(series.winners) and not series.is_over
            canvas.ring(place, 14, theme.ACCENT if is_next else theme.LINE, 2)
        elif (winner := series.winners[game]) is None:
            canvas.disc(place, 14, theme.LINE)
            canvas.text("=", place, theme.STRONG, align=0.5)
        else:
            canvas.sprite(look.emblem(setup.seats[winner].side, canvas.px(30)), place)
        words = tr("Game {number}", number=game + 1)
        canvas.text(words, (place[0], area.bottom - 17), theme.FINE, theme.QUIET, align=0.5)


def draw_confetti(canvas: Canvas, colour: Colour, seconds: float) -> None:
    """It has all left the window by CONFETTI_TIME."""
    chance = Random(0)
    window = canvas.rect
    for _ in range(FLAKES):
        ink = chance.choice((colour, colour, theme.ACCENT, theme.WHITE))
        fallen = (seconds / CONFETTI_TIME - chance.uniform(0, 0.4)) / chance.uniform(0.4, 0.58)
        turn = chance.uniform(0, 360) + seconds * chance.uniform(200, 500)
        middle = Vector2(chance.random() * window.width, fallen * window.height)
        middle.x += 18 * math.sin(math.radians(turn / 2))
        along = Vector2(6, 0).rotate(turn / 3)
        across = along.rotate(90) * 0.6 * math.cos(math.radians(turn))
        if 0 < fallen < 1:
            corners = along + across, along - across, -along - across, across - along
            canvas.polygon([middle + corner for corner in corners], ink)
