"""Our few widgets. Each draws itself and leaves a spot on the canvas; none keeps state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from pygame import FRect, Vector2

from game.ui import theme
from game.ui.canvas import LINE_SPACING, Canvas, Place, Repeat, Spot
from game.ui.placement import clear_rect
from game.ui.theme import Colour, Type, mix

Value = TypeVar("Value")

TIP_WIDTH = 300


@dataclass(frozen=True)
class Action:
    """What a button says and does. Without `run` it is greyed out, and its tip should say why."""

    label: str
    run: Callable[[], object] | None
    tip: str = ""
    primary: bool = False
    icon: str = ""  # shown in place of the label
    repeat: Repeat = "once"
    is_default: bool = False  # Enter presses it
    slot: int = 0  # its place on a table's bar, counted from the right
    dial: "Dial | None" = None  # which makes it a slider, with its label above


@dataclass(frozen=True)
class Dial:
    key: str
    share: float
    notch: float
    slide: Callable[[float], object]


def _surface(canvas: Canvas, key: str, rect: FRect, colour: Colour, *, live: bool = True) -> None:
    if live and canvas.is_hovered(rect):
        colour = mix(colour, theme.BLACK if canvas.attention.pressed == key else theme.WHITE, 0.13)
    canvas.box(rect, colour, 9)


def button(canvas: Canvas, rect: FRect, action: Action, key: str = "", style: Type = theme.LABEL) -> None:
    key, live = key or action.label, action.run is not None
    if not live:
        fill, ink = mix(theme.RAISED, theme.PANEL, 0.55), mix(theme.QUIET, theme.PANEL, 0.4)
    else:
        fill, ink = (theme.ACCENT, theme.GROUND) if action.primary else (theme.RAISED, theme.TEXT)
    _surface(canvas, key, rect, fill, live=live)
    if action.icon:
        canvas.icon(action.icon, rect.center, 20, ink)
    else:
        canvas.text(action.label, rect.center, style, ink, align=0.5, room=rect.width - 12)
    tip = "\n".join(filter(None, (action.label, action.tip))) if action.icon else action.tip
    canvas.add(Spot(key, rect, action.run, tip=tip, repeat=action.repeat, is_default=action.is_default))


def button_width(canvas: Canvas, action: Action) -> float:
    if action.icon:
        return theme.BUTTON_HEIGHT
    return max(104 if action.primary else 72, canvas.measure(action.label, theme.LABEL) + 32)


def button_row(
    canvas: Canvas, at: Place, actions: Sequence[Action], *, align: float = 1.0, key: str = ""
) -> FRect:
    """Buttons side by side, their middles at the height of `at`. Returns the room they took."""
    widths = [button_width(canvas, action) for action in actions]
    total = sum(widths) + theme.GRID * max(0, len(actions) - 1)
    whole = FRect(at[0] - total * align, at[1] - theme.BUTTON_HEIGHT / 2, total, theme.BUTTON_HEIGHT)
    left = whole.left
    for action, width in zip(actions, widths, strict=True):
        button(canvas, FRect(left, whole.top, width, whole.height), action, key + action.label)
        left += width + theme.GRID
    return whole


def spread_buttons(canvas: Canvas, row: FRect, actions: Sequence[Action]) -> None:
    """Equally wide, and filling the row."""
    pitch = (row.width + theme.GRID) / len(actions)
    for place, action in enumerate(actions):
        button(canvas, FRect(row.left + place * pitch, row.top, pitch - theme.GRID, row.height), action)


def choice(
    canvas: Canvas,
    rect: FRect,
    key: str,
    options: Sequence[tuple[Value, str, str]],
    chosen: Value,
    choose: Callable[[Value], object],
) -> None:
    """One of a few values, each given with its label and its tip."""
    canvas.box(rect, theme.GROUND, 10)
    left = rect.left + 2
    widths = _cell_widths(canvas, rect.width - 4, [label for _, label, _ in options])
    for width, (value, label, tip) in zip(widths, options, strict=True):
        cell = FRect(left, rect.top + 2, width, rect.height - 4).inflate(-2, -2)
        left += width
        name, is_chosen = f"{key}: {label}", value == chosen
        _surface(canvas, name, cell, theme.LINE if is_chosen else theme.GROUND)
        ink = theme.ACCENT if is_chosen else theme.QUIET
        canvas.text(label, cell.center, theme.LABEL, ink, align=0.5, room=cell.width - 4)
        canvas.add(Spot(name, cell, partial(choose, value), tip=tip))


def _cell_widths(canvas: Canvas, room: float, labels: Sequence[str]) -> list[float]:
    """All alike if the longest label allows it, and else each with the same room round its own."""
    needs = [canvas.measure(label, theme.LABEL) for label in labels]
    if max(needs) + 2 * theme.GRID <= room / len(needs) or sum(needs) > room:
        return [room / len(needs)] * len(needs)
    return [need + (room - sum(needs)) / len(needs) for need in needs]


def switch(
    canvas: Canvas, rect: FRect, label: str, tip: str, on: bool, turn: Callable[[bool], object], key: str = ""
) -> None:
    """A label on the left and an on/off switch on the right."""
    track = FRect(rect.right - 46, rect.centery - 13, 46, 26)
    canvas.text(label, rect.midleft, theme.BODY, room=rect.width - 56)
    canvas.box(track, theme.ACCENT if on else theme.LINE, 13)
    knob = FRect(track.right - 23 if on else track.left + 3, track.top + 3, 20, 20)
    canvas.box(knob, theme.GROUND if on else theme.QUIET, 10)
    canvas.add(Spot(key or label, rect.copy(), partial(turn, not on), tip=tip, repeat="steady"))


def slider(
    canvas: Canvas,
    rect: FRect,
    key: str,
    share: float,
    slide: Callable[[float], object],
    tip: str = "",
    notch: float = 0.05,
) -> None:
    track = FRect(rect.left, rect.centery - 3, rect.width, 6)
    canvas.box(track, theme.LINE, 3)
    canvas.box(FRect(track.topleft, (track.width * share, 6)), theme.ACCENT, 3)
    knob = FRect(track.left + track.width * share - 8, rect.centery - 8, 16, 16)
    canvas.box(knob, theme.TEXT, 8)
    canvas.add(Spot(key, rect, slide=slide, share=share, notch=notch, tip=tip, repeat="rapid"))


def progress_bar(canvas: Canvas, rect: FRect, share: float) -> None:
    track = FRect(rect.left, rect.centery - 4, rect.width, 8)
    canvas.box(track, theme.LINE, 4)
    canvas.box(track.move_to(width=max(8, track.width * share)), theme.GOOD, 4)


def scroll_bar(canvas: Canvas, track: FRect, first: float, last: float) -> None:
    """The ends of what is on show, as shares of the whole."""
    height = max(18, (last - first) * track.height)
    room = 1 - (last - first)
    thumb = FRect(
        track.left, track.top + (track.height - height) * (first / room if room else 0), track.width, height
    )
    canvas.box(track, theme.RAISED, 2)
    canvas.box(thumb, theme.QUIET, 2)


def pill(
    canvas: Canvas, words: str, centre: Place, ink: Colour, inside: FRect, style: Type = theme.LABEL
) -> FRect:
    """A short label over the table, nudged to stay inside an area and off the pieces. Returns its place."""
    rect = FRect(0, 0, canvas.measure(words, style) + 22, style.size + 11)
    rect.center = centre[0], centre[1]
    rect.clamp_ip(inside.inflate(-8, -8))
    if rect.collidelist(canvas.pieces) >= 0:
        rect = clear_rect(rect.size, Vector2(centre), inside.inflate(-8, -8), canvas.pieces)
    canvas.box(rect, theme.PANEL, rect.height / 2)
    canvas.text(words, rect.center, style, ink, align=0.5)
    return rect


def tooltip(canvas: Canvas, words: str, pointer: Place) -> None:
    """The first line of several is a heading."""
    heading, _, rest = words.partition("\n")
    rows = [
        (line, theme.SMALL_STRONG if rest else theme.SMALL, theme.TEXT)
        for line in canvas.wrap(heading, theme.SMALL_STRONG, TIP_WIDTH)
    ]
    rows += [(line, theme.SMALL, theme.QUIET) for line in canvas.wrap(rest, theme.SMALL, TIP_WIDTH) if rest]
    pitch = theme.SMALL.size * LINE_SPACING
    size = max(canvas.measure(line, style) for line, style, _ in rows) + 24, len(rows) * pitch + 16
    rect = FRect((pointer[0] + 16, pointer[1] + 22), size)
    if rect.bottom > canvas.rect.bottom - 4:
        rect.bottom = pointer[1] - 16
    rect.clamp_ip(canvas.rect.inflate(-8, -8))
    if canvas.table and canvas.table.collidepoint(pointer):
        rect = clear_rect(size, Vector2(pointer), canvas.table.inflate(-8, -8), canvas.pieces)
    canvas.box(rect, theme.GROUND, 8, outline=theme.LINE)
    for row, (line, style, ink) in enumerate(rows):
        canvas.text(line, (rect.left + 12, rect.top + 8 + (row + 0.5) * pitch), style, ink)


def notice(canvas: Canvas, words: str, top: float, outline: Colour) -> float:
    """A message across the top of the window. Returns where it ends."""
    lines = canvas.wrap(words, theme.BODY, 720)
    width = max(canvas.measure(line, theme.BODY) for line in lines)
    rect = FRect(
        canvas.rect.centerx - width / 2 - 20,
        top,
        width + 40,
        len(lines) * theme.BODY.size * LINE_SPACING + 20,
    )
    canvas.box(rect, theme.RAISED, outline=outline)
    canvas.paragraph(words, FRect(canvas.rect.centerx - 360, top + 10, 720, 0), align=0.5)
    return rect.bottom


def dialog(canvas: Canvas, size: tuple[float, float]) -> FRect:
    """A panel in the middle of the window. Returns the room inside its padding."""
    rect = canvas.centred(size)
    canvas.box(rect, theme.PANEL, 18, outline=theme.LINE)
    return rect.inflate(-64, -56)
