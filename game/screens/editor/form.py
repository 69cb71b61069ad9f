"""All of a challenge but its position: its words, its goal, its opponent and its medals."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.core.challenge import HIGHEST_LIMIT, LONGEST_NAME, LONGEST_TEXT, MEDALS
from game.core.scenario import VICTORY
from game.core.sketch import Sketch
from game.core.words import later, tr
from game.screens.editor.writing import Writing
from game.screens.labels import kind_label
from game.screens.shell import Shell
from game.ui import theme, widgets
from game.ui.canvas import Canvas, Spot
from game.ui.medals import draw_medal, medal_name
from game.ui.table_view import Label, look_of
from game.ui.widgets import Action

Value = TypeVar("Value")

ROW = 36
STEP = 30  # points, the side of a small button
LINE = 18


class Field(NamedTuple):
    key: str
    label: str
    when_empty: str
    longest: int
    lines: int


FIELDS = (
    Field("name", later("Name"), "", LONGEST_NAME, 1),
    Field("about", later("Description"), later("What is to be done?"), LONGEST_TEXT, 3),
    Field("hint", later("Hint"), later("For a player who is stuck."), LONGEST_TEXT, 1),
)


class Form:
    def __init__(self, shell: Shell, sketch: Sketch) -> None:
        self._shell = shell
        self._sketch = sketch
        self._look = look_of(sketch.title)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        top = area.top
        for field in FIELDS:
            box = FRect(area.left, top, area.width, 32 + field.lines * LINE)
            self._draw_field(canvas, box, field)
            top = box.bottom + theme.GRID
        row = FRect(area.left, top + 4, area.width, ROW)
        self._draw_opponent(canvas, row)
        self._draw_goal(canvas, row.move(0, 1.3 * ROW))
        self._draw_medals(canvas, row.move(0, 4.45 * ROW))

    def _draw_field(self, canvas: Canvas, box: FRect, field: Field) -> None:
        words = " ".join(getattr(self._sketch.file.words, field.key).split())
        canvas.box(box, theme.RAISED if canvas.is_hovered(box) else theme.GROUND, 9)
        inside = box.inflate(-20, 0)
        canvas.text(tr(field.label), (inside.left, box.top + 14), theme.FINE, theme.QUIET)
        canvas.icon("pencil", (box.right - 15, box.top + 15), 15, theme.QUIET)
        lines = list(canvas.wrap(words or tr(field.when_empty), theme.SMALL, inside.width))
        lines[field.lines - 1 :] = [" ".join(lines[field.lines - 1 :])]
        ink = theme.TEXT if words else theme.mix(theme.QUIET, theme.GROUND, 0.25)
        for number, line in enumerate(filter(None, lines)):
            canvas.text(
                line, (inside.left, box.top + 34 + number * LINE), theme.SMALL, ink, room=inside.width
            )
        canvas.add(Spot(field.key, box, partial(self._write, field, words), tip=words))

    def _write(self, field: Field, words: str) -> None:
        def keep(typed: str) -> None:
            if typed or field.when_empty:
                self._sketch.reword(field.key, typed)

        self._shell.app.push(Writing(self._shell, tr(field.label), words, field.longest, keep))

    def _draw_opponent(self, canvas: Canvas, row: FRect) -> None:
        sketch = self._sketch
        level = next(iter(sketch.file.opponents), None)
        nobody = Label(tr("Nobody"), tr("The enemy lies still, and your turns follow each other."))
        label = kind_label(sketch.title, level) if level else nobody
        canvas.text(tr("Opponent"), row.midleft, theme.SMALL, theme.QUIET)
        dial = row.move_to(width=180, right=row.right)
        _draw_cycle(canvas, dial, "opponent", label, [None, *sketch.title.levels], level, sketch.play_against)

    def _draw_goal(self, canvas: Canvas, row: FRect) -> None:
        sketch = self._sketch
        file = sketch.file
        _draw_heading(canvas, row, tr("To be done"))
        measures = [*sketch.title.measures, VICTORY] if file.opponents else list(sketch.title.measures)
        row = row.move(0, 0.75 * ROW)
        label = self._look.label("measure", file.measure)
        _draw_cycle(canvas, row, "measure", label, measures, file.measure, sketch.count)
        row = row.move(0, ROW)
        canvas.text(tr("How many"), row.midleft, theme.SMALL, theme.QUIET)
        most = 1 if file.measure == VICTORY else HIGHEST_LIMIT
        _draw_number(canvas, row, "goal", file.goal, most, lambda goal: sketch.change("goal", goal=goal))

    def _draw_medals(self, canvas: Canvas, row: FRect) -> None:
        file = self._sketch.file
        _draw_heading(canvas, row, tr("{unit}, at most", unit=self._look.label("unit", file.unit).words))
        for place, medal in enumerate(reversed(MEDALS)):
            line = row.move(0, (0.75 + place) * ROW)
            name = tr("Bronze, and the limit") if medal == "bronze" else medal_name(medal)
            draw_medal(canvas, medal, (line.left + 12, line.centery), 24)
            canvas.text(name, (line.left + 32, line.centery), theme.SMALL)
            _draw_number(
                canvas, line, medal, file.allows(medal), HIGHEST_LIMIT, partial(self._sketch.allow, medal)
            )


def _draw_heading(canvas: Canvas, row: FRect, words: str) -> None:
    canvas.box(FRect(row.left, row.top - 4, row.width, 1), theme.LINE, 0)
    canvas.text(words, (row.left, row.top + 12), theme.SMALL_STRONG, theme.ACCENT)


def _draw_number(
    canvas: Canvas, row: FRect, key: str, number: int, most: int, take: Callable[[int], object]
) -> None:
    fewer = Action(tr("Fewer"), partial(take, max(1, number - 1)), icon="minus", repeat="rapid")
    more = Action(tr("More"), partial(take, min(most, number + 1)), icon="plus", repeat="rapid")
    _draw_stepper(canvas, row.move_to(width=100, right=row.right), key, Label(str(number)), fewer, more)


def _draw_cycle(
    canvas: Canvas,
    row: FRect,
    key: str,
    label: Label,
    values: Sequence[Value],
    value: Value,
    take: Callable[[Value], object],
) -> None:
    place = values.index(value) if value in values else 0
    back = Action(tr("The one before"), partial(take, values[place - 1]), icon="left", repeat="rapid")
    on = Action(
        tr("The next one"), partial(take, values[(place + 1) % len(values)]), icon="right", repeat="rapid"
    )
    _draw_stepper(canvas, row, key, label, back, on)


def _draw_stepper(canvas: Canvas, row: FRect, key: str, label: Label, down: Action, up: Action) -> None:
    button = FRect(0, 0, STEP, STEP)
    middle = row.inflate(-2 * STEP - 4, 0)
    canvas.text(label.words, row.center, theme.LABEL, align=0.5, room=middle.width)
    canvas.add(Spot(key, middle, tip=label.tip))
    widgets.button(canvas, button.move_to(midleft=row.midleft), down, f"{key} down")
    widgets.button(canvas, button.move_to(midright=row.midright), up, f"{key} up")
