"""Wins, draws, losses and best scores at this screen, by title and opponent."""

from functools import partial

from pygame import FRect

from game.core.career import Feat
from game.core.records import OUTCOMES, Outcome, Records, automa_at, feat_key
from game.core.title import GUEST, AnyTitle
from game.core.words import figure, tr
from game.screens import places
from game.screens.career.parts import columns, dashed, day_words, split_bar
from game.screens.labels import feat_words, kind_label
from game.screens.shell import Shell
from game.titles.catalogue import TITLES
from game.ui import theme, widgets
from game.ui.canvas import Canvas, Spot
from game.ui.table_view import look_of
from game.ui.widgets import Action

INKS: dict[Outcome, theme.Colour] = {"won": theme.GOOD, "drawn": theme.QUIET, "lost": theme.DANGER}
SIGNS: dict[Outcome, str] = {"won": "tick", "drawn": "minus", "lost": "close"}
LEGEND = 26
PICTURE = 104
NAME = 236
FORM = 5  # matches


def draw_record(canvas: Canvas, area: FRect, shell: Shell, records: Records) -> None:
    legend = tr(
        "Won – drawn – lost, by the strongest opponent. The star marks your best score or your quickest win."
    )
    canvas.text(legend, (area.left, area.top + 8), theme.SMALL, theme.QUIET)
    lines = sum(2 if title.automa else 1 for title in TITLES.values())
    pitch = (area.height - LEGEND + theme.GRID) / lines
    top = area.top + LEGEND
    for title in TITLES.values():
        card = FRect(area.left, top, area.width, pitch * (2 if title.automa else 1) - theme.GRID)
        _draw_title(canvas, card, title, shell, records)
        row = FRect(card.left + PICTURE + NAME, top + 6, card.width - PICTURE - NAME - 6, pitch - 20)
        for line, opponents in enumerate(_opponents(title)):
            cells = columns(row.move(0, line * pitch), *[1] * len(opponents))
            for cell, (opponent, name) in zip(cells, opponents.items(), strict=True):
                counts = [records.outcomes[title.id, opponent, outcome] for outcome in OUTCOMES]
                _draw_cell(
                    canvas,
                    cell,
                    title,
                    name,
                    counts,
                    shell.career.values.feats.get(feat_key(title.id, opponent)),
                )
        top = card.bottom + theme.GRID


def _opponents(title: AnyTitle) -> list[dict[str, str]]:
    """Their names by their keys: a line of bots and friends, and one of the automa's levels."""
    bots: dict[str, str] = {level: kind_label(title, level).words for level in title.levels}
    lines = [bots | {GUEST: tr("Friends")}]
    if levels := title.automa_levels:
        label = partial(look_of(title).label, "option", levels.key)
        lines.append({automa_at(title, level): label(level).words for level in levels.values})
    elif title.automa:
        lines.append({title.automa: kind_label(title, title.automa).words})
    return lines


def _draw_title(canvas: Canvas, card: FRect, title: AnyTitle, shell: Shell, records: Records) -> None:
    look = look_of(title)
    canvas.box(card, theme.PANEL)
    picture = canvas.pixel_rect(card.move_to(width=PICTURE))
    canvas.sheet.cover(picture, look.cover(picture.size))
    canvas.round_off(card, theme.GROUND)
    left = card.left + PICTURE + 16
    canvas.text(look.name(), (left, card.top + 22), theme.STRONG, room=NAME - 24)
    if title.automa:
        words = tr("Against {name}, by level", name=kind_label(title, title.automa).words)
        canvas.text(words, (left, card.bottom - 38), theme.SMALL, theme.QUIET, room=NAME - 24)
    form = records.form.get(title.id, [])[-FORM:]
    if not form:
        play = Action(tr("Play"), partial(shell.go, places.NewMatch(title)))
        widgets.button(
            canvas, FRect(left, card.top + 40, 96, 30), play, f"{title.id} Play", theme.SMALL_STRONG
        )
        return
    for place, outcome in enumerate(form):
        centre = left + 9 + 21 * place, card.top + 54
        canvas.disc(centre, 9, INKS[outcome])
        canvas.icon(SIGNS[outcome], centre, 14, theme.GROUND)
    tip = tr("Your last matches, the latest at the right.")
    canvas.add(Spot(f"{title.id} form", FRect(left, card.top + 44, 21 * FORM, 20), tip=tip))
    series = [records.series[title.id, outcome] for outcome in OUTCOMES]
    if any(series):
        area = FRect(left + 21 * FORM + 8, card.top + 44, NAME - 21 * FORM - 32, 20)
        canvas.icon("cup", (area.left + 9, area.centery), 18, theme.ACCENT)
        canvas.text(dashed(series), (area.left + 24, area.centery), theme.SMALL, room=area.width - 20)
        canvas.add(Spot(f"{title.id} series", area, tip=tr("Best of three")))


def _draw_cell(
    canvas: Canvas, cell: FRect, title: AnyTitle, name: str, counts: list[int], feat: Feat | None
) -> None:
    canvas.box(cell, theme.RAISED if any(counts) else theme.mix(theme.PANEL, theme.RAISED, 0.4), 9)
    inside = cell.inflate(-24, 0)
    upper = cell.top + 17
    lower = cell.top + 39
    has_won = counts[0] > 0
    width = canvas.text(name, (inside.left, upper), theme.LABEL, theme.TEXT if has_won else theme.QUIET)
    if has_won:
        canvas.icon("crown", (inside.left + width + 14, upper), 15, theme.ACCENT)
    if not (any(counts) or feat):
        canvas.text(tr("Not played yet"), (inside.left, lower), theme.FINE, theme.QUIET)
        return
    canvas.text(dashed(counts), (inside.left, lower), theme.STRONG)
    bar = FRect(inside.left, cell.bottom - 12, inside.width, 5)
    split_bar(canvas, bar, list(zip(counts, INKS.values(), strict=True)))
    if feat:
        brief = tr("Round {number}", number=feat.spent) if title.is_race else figure(feat.score)
        width = canvas.text(brief, (inside.right, lower), theme.LABEL, theme.ACCENT, align=1)
        canvas.icon("starred", (inside.right - width - 11, lower), 14, theme.ACCENT)
        tip = tr("Your best: {feat}", feat=feat_words(title, feat)) + "\n" + day_words(feat.day)
        canvas.add(Spot(f"{title.id} {name}", cell, tip=tip))
