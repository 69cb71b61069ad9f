"""The career's first page: medals by chapter and title, the daily streak, and the presets' best scores."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.campaign import medals_among, streak_of
from game.core.career import Career
from game.core.challenge import MEDALS
from game.core.collection import chapters_of, daily_id, stock_ids, stock_words
from game.core.records import feat_key
from game.core.scenario import Preset
from game.core.title import AnyTitle
from game.core.words import later, tr
from game.screens import places
from game.screens.career.parts import GAP, columns, day_words, panel
from game.screens.labels import feat_words
from game.screens.shell import Shell
from game.screens.suggestions import todays_challenge
from game.titles.catalogue import TITLES
from game.ui import sprites, theme, widgets
from game.ui.canvas import Canvas, Spot
from game.ui.medals import COLOURS, draw_medal, medal_name
from game.ui.table_view import look_of
from game.ui.widgets import Action

TILE = 156
TALLEST_SHELF = 82
WIDEST_PITCH = 40
WEEKDAYS = (later("Mon"), later("Tue"), later("Wed"), later("Thu"), later("Fri"), later("Sat"), later("Sun"))


class Shelf(NamedTuple):
    """A row with a place for the medal of each of its challenges."""

    name: str
    title: str
    challenges: Sequence[str]


def draw_medals(canvas: Canvas, area: FRect, shell: Shell) -> None:
    presets = [(title, preset) for title in TITLES.values() for preset in title.presets]
    totals, daily, *tiles = columns(area.move_to(height=TILE), 1, 1, *[1] * len(presets))
    _draw_totals(canvas, totals, shell.career.values)
    _draw_daily(canvas, daily, shell)
    for tile, (title, preset) in zip(tiles, presets, strict=True):
        _draw_preset(canvas, tile, shell, title, preset)

    left, right = columns(area.move_to(height=area.height - TILE - GAP, bottom=area.bottom), 1, 1)
    flagship, *others = TITLES.values()
    chapters = [Shelf(one.words.name, flagship.id, one.challenges) for one in chapters_of(flagship.id)]
    _draw_shelves(canvas, left, shell, look_of(flagship).name(), chapters)
    puzzles = [
        Shelf(look_of(title).name(), title.id, ids) for title in others if (ids := stock_ids(title.id))
    ]
    _draw_shelves(canvas, right, shell, tr("Puzzles"), puzzles)


def _draw_totals(canvas: Canvas, area: FRect, career: Career) -> None:
    inside = panel(canvas, area, tr("Medals"))
    counts = medals_among(career, career.challenges)
    for cell, medal in zip(columns(inside, 1, 1, 1), reversed(MEDALS), strict=True):
        centre = cell.centerx, cell.top + 32
        if counts[medal]:
            canvas.sprite(sprites.glow(canvas.px(100), COLOURS[medal]), centre, 0.25)
        draw_medal(canvas, medal, centre, 56, 1.0 if counts[medal] else 0.25)
        ink = COLOURS[medal] if counts[medal] else theme.QUIET
        canvas.text(str(counts[medal]), (cell.centerx, cell.top + 82), theme.HEADING, ink, align=0.5)
        tip = medal_name(medal) + "\n" + tr("The best of each challenge, with the daily ones and your own.")
        canvas.add(Spot(medal, cell, tip=tip))


def _draw_daily(canvas: Canvas, area: FRect, shell: Shell) -> None:
    career = shell.career.values
    today = date.today()
    longest = streak_of(career, today).longest
    note = tr("Longest streak: {days}", days=longest) if longest > 1 else ""
    inside = panel(canvas, area, tr("Every day"), note)
    pitch = inside.width / len(WEEKDAYS)
    for place in range(len(WEEKDAYS)):
        day = today - timedelta(days=len(WEEKDAYS) - 1 - place)
        x = inside.left + (place + 0.5) * pitch
        draw_medal(canvas, career.medal_of(daily_id(day)), (x, inside.top + 16), 30)
        ink = theme.ACCENT if day == today else theme.QUIET
        canvas.text(tr(WEEKDAYS[day.weekday()]), (x, inside.top + 43), theme.FINE, ink, align=0.5)
    offer = todays_challenge(shell)
    used = widgets.button_row(
        canvas, (inside.right, inside.bottom - 18), [Action(tr("Play"), offer.run)], key="daily "
    )
    canvas.text(offer.detail, (inside.left, used.centery), room=used.left - inside.left - 8)


def _draw_preset(canvas: Canvas, area: FRect, shell: Shell, title: AnyTitle, preset: Preset) -> None:
    feats = shell.career.values.feats
    name = preset.scenario.id
    label = look_of(title).label("scenario", name)
    best = feats.get(feat_key(title.id, name))
    helped = feats.get(feat_key(title.id, name, is_helped=True))
    inside = panel(canvas, area, label.words, day_words(best.day) if best else "")
    if best:
        canvas.text(
            feat_words(title, best, is_preset=True), (inside.left, inside.top + 24), theme.HEADING, theme.GOOD
        )
    else:
        canvas.paragraph(label.tip, inside, colour=theme.QUIET)
    play = Action(tr("Play"), partial(shell.start_preset, title, preset))
    used = widgets.button_row(canvas, (inside.right, inside.bottom - 18), [play], key=f"{name} ")
    if helped:
        row = FRect(inside.left, used.top, used.left - inside.left - 8, used.height)
        words = tr("With help: {feat}", feat=feat_words(title, helped, is_preset=True))
        canvas.text(words, row.midleft, theme.SMALL, theme.QUIET, room=row.width)
        canvas.add(Spot("helped", row, tip=tr("With aim assist, a hint or Undo.")))


def _draw_shelves(canvas: Canvas, area: FRect, shell: Shell, heading: str, shelves: Sequence[Shelf]) -> None:
    career = shell.career.values
    every = [challenge for shelf in shelves for challenge in shelf.challenges]
    solved = tr("{number} of {all} solved", number=medals_among(career, every).total(), all=len(every))
    inside = panel(canvas, area, heading, solved).inflate(16, 0)
    height = min(TALLEST_SHELF, (inside.height + 6) / max(1, len(shelves)))
    most = max((len(shelf.challenges) for shelf in shelves), default=1)
    pitch = min(WIDEST_PITCH, 0.64 * inside.width / most)
    for index, (name, title, challenges) in enumerate(shelves):
        row = FRect(inside.left, inside.top + index * height, inside.width, height - 6)
        medals = [career.medal_of(challenge) for challenge in challenges]
        onward = challenges[medals.index(None) if None in medals else 0]
        widgets.button(canvas, row, Action("", partial(shell.go, places.Challenges(onward))), name)
        left = row.right - 8 - most * pitch
        ink = theme.ACCENT if set(medals) == {"gold"} else theme.TEXT
        canvas.text(name, (row.left + 14, row.centery), theme.LABEL, ink, room=left - row.left - 18)
        for place, (challenge, medal) in enumerate(zip(challenges, medals, strict=True)):
            cell = FRect(left + place * pitch, row.top, pitch, row.height)
            canvas.disc(cell.center, min(14, pitch / 2 - 4), theme.PANEL)
            draw_medal(canvas, medal, cell.center, min(32, pitch - 4))
            if canvas.is_hovered(cell):
                earned = medal_name(medal) if medal else tr("No medal yet")
                canvas.tip = f"{stock_words(title, challenge).words.name}\n{earned}"
