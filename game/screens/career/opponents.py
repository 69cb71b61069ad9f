"""The computer's characters: how you have done against each, and whom to play next."""

from functools import partial

from pygame import FRect

from game.core.ladder import Opponent, next_opponent
from game.core.records import OUTCOMES, Records
from game.core.title import AnyTitle
from game.core.words import tr
from game.screens import places
from game.screens.career.parts import columns, dashed
from game.screens.labels import kind_label
from game.screens.shell import Shell
from game.titles.catalogue import TITLES
from game.ui import theme, widgets
from game.ui.canvas import Canvas, Spot
from game.ui.portraits import portrait
from game.ui.table_view import look_of
from game.ui.widgets import Action

NAME = 244
FACE = 68


def draw_opponents(canvas: Canvas, area: FRect, shell: Shell, records: Records) -> None:
    pitch = (area.height + theme.GRID) / len(TITLES)
    for row, title in enumerate(TITLES.values()):
        card = FRect(area.left, area.top + row * pitch, area.width, pitch - theme.GRID)
        suggested = next_opponent(title, records)
        canvas.box(card, theme.PANEL)
        _draw_suggestion(canvas, card.move_to(width=NAME).inflate(-32, -24), title, suggested, shell)
        faces = FRect(card.left + NAME, card.top + 8, card.width - NAME - 8, card.height - 16)
        for cell, character in zip(
            columns(faces, *[1] * len(title.characters)), title.characters, strict=False
        ):
            is_next = character == suggested.character
            _draw_character(canvas, cell, title, character, records, is_next=is_next)
            play = partial(
                shell.go, places.NewMatch(title, opponent=suggested._replace(character=character).kind)
            )
            tip = look_of(title).label("character", character).tip
            canvas.add(Spot(f"{title.id} {character}", cell, play, tip=tip))


def _draw_suggestion(canvas: Canvas, area: FRect, title: AnyTitle, suggested: Opponent, shell: Shell) -> None:
    canvas.text(look_of(title).name(), (area.left, area.top + 12), theme.STRONG, room=area.width)
    name = title.characters.get(suggested.character) or tr("Computer")
    label = tr("Next: {name}, {level}", name=name, level=kind_label(title, suggested.level).words)
    play = partial(shell.go, places.NewMatch(title, opponent=suggested.kind))
    tip = tr("A level above the strongest that you have beaten, or one below after three losses in a row.")
    button = area.move_to(height=theme.BUTTON_HEIGHT, bottom=area.bottom)
    widgets.button(
        canvas, button, Action(label, play, tip, primary=True), f"{title.id} Next", theme.SMALL_STRONG
    )


def _draw_character(
    canvas: Canvas, cell: FRect, title: AnyTitle, character: str, records: Records, *, is_next: bool
) -> None:
    met = records.characters[title.id, character]
    fill = theme.LINE if canvas.is_hovered(cell) else theme.RAISED
    canvas.box(cell.inflate(-4, -4), fill, 9, outline=theme.ACCENT if is_next else None)
    canvas.sprite(portrait(title.id, character, canvas.px(FACE)), (cell.left + 12 + FACE / 2, cell.centery))
    left = cell.left + FACE + 24
    room = cell.right - left - 8
    width = canvas.text(title.characters[character], (left, cell.centery - 22), theme.STRONG, room=room)
    if met["won"]:
        canvas.icon("crown", (left + width + 14, cell.centery - 22), 15, theme.ACCENT)
    style = look_of(title).label("character", character).words
    canvas.text(style, (left, cell.centery), theme.SMALL, theme.QUIET, room=room)
    if met.total():
        canvas.text(dashed([met[outcome] for outcome in OUTCOMES]), (left, cell.centery + 22), theme.LABEL)
    else:
        canvas.text(tr("Not played yet"), (left, cell.centery + 22), theme.FINE, theme.QUIET)
