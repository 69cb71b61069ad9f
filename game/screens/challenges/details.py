"""The chosen challenge: its picture, what it asks, what each medal allows, and the player's best."""

from collections.abc import Sequence

from pygame import FRect

from game.core.career import Best
from game.core.challenge import MEDALS, Challenge
from game.core.scenario import VICTORY
from game.core.words import tr
from game.screens.challenges.entries import Entry
from game.screens.challenges.goal_card import draw_allowances
from game.screens.challenges.pictures import Pictures
from game.screens.labels import kind_label
from game.ui import theme, widgets
from game.ui.canvas import LINE_SPACING, Canvas, Spot
from game.ui.medals import COLOURS, draw_medal, medal_name
from game.ui.table_view import look_of
from game.ui.widgets import Action

STYLE = theme.Type(15)
ROW = 26
BUTTON = 48


def draw_details(
    canvas: Canvas,
    panel: FRect,
    entry: Entry,
    best: Best | None,
    pictures: Pictures,
    actions: Sequence[Action],
) -> None:
    """The first of the actions is the chief one, and the others are icons beside it."""
    picture = panel.move_to(height=round(panel.width * 2 / 3))
    pictures.draw(canvas, picture, entry)
    canvas.round_off(panel, theme.GROUND, 16)
    inside = panel.inflate(-36, -36)
    caption = entry.caption if entry.challenge else tr("This file has a fault")
    canvas.text(caption, (inside.left, picture.bottom + 22), theme.FINE, theme.QUIET, room=inside.width)
    fits = canvas.measure(entry.name, theme.HEADING) <= inside.width
    style = theme.HEADING if fits else theme.STRONG
    canvas.text(entry.name, (inside.left, picture.bottom + 46), style, room=inside.width)
    buttons = inside.move_to(height=BUTTON, bottom=inside.bottom)
    _draw_buttons(canvas, buttons, actions)
    words = FRect(inside.left, picture.bottom + 66, inside.width, buttons.top - picture.bottom - 78)
    if entry.challenge:
        words.height = _draw_facts(canvas, words, entry.challenge, best) - words.top
        _draw_words(canvas, words, entry.challenge.words.about, theme.TEXT)
    else:
        _draw_words(canvas, words, entry.fault, theme.DANGER)


def _draw_buttons(canvas: Canvas, row: FRect, actions: Sequence[Action]) -> None:
    chief, *others = actions
    pitch = BUTTON + theme.GRID
    widgets.button(canvas, row.move_to(width=row.width - pitch * len(others)), chief, style=theme.STRONG)
    for place, action in enumerate(others):
        right = row.right - pitch * (len(others) - 1 - place)
        widgets.button(canvas, row.move_to(width=BUTTON, right=right), action)


def _draw_words(canvas: Canvas, area: FRect, words: str, ink: theme.Colour) -> None:
    """What there is no room for is in the tip."""
    pitch = STYLE.size * LINE_SPACING
    lines = list(canvas.wrap(" ".join(words.split()), STYLE, area.width))
    most = int(area.height / pitch)
    if len(lines) > most:
        lines[most - 1 :] = [" ".join(lines[most - 1 :])]
        canvas.add(Spot("about", area, tip=" ".join(lines)))
    for row, line in enumerate(lines):
        canvas.text(line, (area.left, area.top + (row + 0.5) * pitch), STYLE, ink, room=area.width)


def _draw_facts(canvas: Canvas, area: FRect, challenge: Challenge, best: Best | None) -> float:
    """From the bottom up. Returns where they begin."""
    file = challenge.file
    look = look_of(challenge.title)
    unit = look.label("unit", file.unit).words
    row = area.move_to(height=ROW, bottom=area.bottom)
    _draw_best(canvas, row, best, "" if challenge.is_puzzle else unit)
    row = row.move(0, -ROW - 2)
    if challenge.is_puzzle:
        _draw_fact(canvas, row, unit, str(file.limit))
    else:
        _draw_fact(canvas, row, unit, "")
        draw_allowances(canvas, row.move_to(width=216, right=row.right + 6), challenge, list(MEDALS))
    if file.measure != VICTORY or challenge.is_puzzle:
        row = row.move(0, -ROW - 2)
        _draw_fact(canvas, row, look.label("measure", file.measure).words, str(file.goal))
    if file.opponents and not challenge.is_puzzle:
        row = row.move(0, -ROW - 2)
        _draw_fact(canvas, row, tr("Battle against"), kind_label(challenge.title, file.opponents[0]).words)
    canvas.box(FRect(row.left, row.top - 6, row.width, 1), theme.LINE, 0)
    return row.top - 8


def _draw_best(canvas: Canvas, row: FRect, best: Best | None, unit: str) -> None:
    canvas.text(tr("Your best"), row.midleft, theme.SMALL, theme.QUIET)
    if best is None:
        canvas.text(tr("Not solved yet"), row.midright, theme.SMALL, theme.QUIET, align=1)
        return
    words = medal_name(best.medal) + (f"  ·  {unit}: {best.spent}" if unit else "")
    width = canvas.text(words, row.midright, theme.LABEL, COLOURS[best.medal], align=1)
    draw_medal(canvas, best.medal, (row.right - width - 18, row.centery), 22)


def _draw_fact(canvas: Canvas, row: FRect, label: str, value: str) -> None:
    width = canvas.text(value, row.midright, theme.LABEL, align=1) if value else 0.0
    canvas.text(label, row.midleft, theme.SMALL, theme.QUIET, room=row.width - width - 8)
