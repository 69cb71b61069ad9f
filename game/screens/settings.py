"""The player's preferences."""

from functools import partial
from typing import Any

from pygame import FRect

from game.core.steps import MOST_SEATS
from game.core.tuples import put
from game.core.words import LANGUAGES, tr
from game.screens.dialog import Dialog
from game.screens.naming import Naming
from game.screens.shell import Shell
from game.ui import theme, widgets
from game.ui.canvas import Canvas, Spot
from game.ui.widgets import Action

ROW = 48
LABELS = 220


def _draw_switch(canvas: Canvas, row: FRect, shell: Shell, key: str, label: str, tip: str) -> None:
    is_on = getattr(shell.settings.values, key)
    widgets.switch(canvas, row, label, tip, is_on, lambda on: shell.change_settings(**{key: on}))


class SettingsDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        shell.reload_settings()

    def draw(self, canvas: Canvas) -> None:
        inside, shell = widgets.dialog(canvas, (740, 176 + 8 * ROW)), self.shell
        canvas.text(tr("Settings"), (inside.left, inside.top + 16), theme.TITLE)
        rows = [FRect(inside.left, inside.top + 56 + ROW * index, inside.width, 40) for index in range(8)]
        languages = [("system", tr("Automatic")), *LANGUAGES.items()]
        self._draw_choice(
            canvas, rows[0], "language", tr("Language"), languages, tr("Automatic is the system's.")
        )
        canvas.text(tr("Volume"), rows[1].midleft)
        track = _control(rows[1]).inflate(-16, 0)
        widgets.slider(canvas, track, "volume", shell.settings.values.volume / 100, self._set_volume)
        sizes = [(size, f"{size}%") for size in (70, 85, 100, 110, 120)]
        tip = tr(
            "Smaller words leave more room for the table. Larger ones are used on every screen that has room for them."
        )
        self._draw_choice(canvas, rows[2], "interface_scale", tr("Interface size"), sizes, tip)
        speeds = [(0.5, tr("Slow")), (1.0, tr("Normal")), (2.0, tr("Fast")), (4.0, tr("Very fast"))]
        self._draw_choice(canvas, rows[3], "animation_speed", tr("Animation speed"), speeds, "")
        self._draw_names(canvas, rows[4])
        _draw_switch(canvas, rows[5], shell, "full_screen", tr("Full screen"), tr("F11 does this too."))
        tip = tr("No shaking, sparks, tumbling dice or zooming. Pieces still travel.")
        _draw_switch(canvas, rows[6], shell, "reduced_motion", tr("Reduced motion"), tip)
        tip = tr("Where a game has it, every person in a new match begins with it.")
        _draw_switch(canvas, rows[7], shell, "aim_assist", tr("Aim assist"), tip)
        done = Action(tr("Done"), shell.app.pop, primary=True, is_default=True)
        widgets.button(canvas, FRect(inside.left, inside.bottom - 44, inside.width, 44), done)

    def _draw_choice(
        self, canvas: Canvas, row: FRect, key: str, label: str, values: list[tuple[Any, str]], tip: str
    ) -> None:
        canvas.text(label, row.midleft, room=LABELS - 8)
        canvas.add(Spot(key, row.move_to(width=LABELS), tip=tip))
        options, chosen = (
            [(value, words, tip) for value, words in values],
            getattr(self.shell.settings.values, key),
        )
        widgets.choice(
            canvas,
            _control(row),
            key,
            options,
            chosen,
            lambda value: self.shell.change_settings(**{key: value}),
        )

    def _draw_names(self, canvas: Canvas, row: FRect) -> None:
        canvas.text(tr("Players' names"), row.midleft, room=LABELS - 8)
        names, pitch = (
            (*self.shell.settings.values.names, *[""] * MOST_SEATS)[:MOST_SEATS],
            (_control(row).width + 6) / MOST_SEATS,
        )
        for index, name in enumerate(names):
            player = tr("Player {number}", number=index + 1)
            ask = Naming(self.shell, player, name, partial(self._set_name, names, index))
            action = Action(
                name or player,
                partial(self.shell.app.push, ask),
                tr("New matches give these to the people, in order."),
            )
            rect = FRect(row.left + LABELS + index * pitch, row.top + 2, pitch - 6, 36)
            widgets.button(canvas, rect, action, f"name {index + 1}")

    def _set_name(self, names: tuple[str, ...], index: int, name: str) -> None:
        self.shell.change_settings(names=put(names, index, name))

    def _set_volume(self, share: float) -> None:
        if (volume := 5 * round(share * 20)) != self.shell.settings.values.volume:
            self.shell.change_settings(volume=volume)
            self.shell.app.speaker.play("click")


def _control(row: FRect) -> FRect:
    return row.move_to(width=row.width - LABELS, right=row.right)
