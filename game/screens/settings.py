"""The player's preferences."""

from pygame import FRect

from game.core.words import tr
from game.screens.dialog import Dialog
from game.screens.shell import Shell
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.widgets import Action


def draw_aim_assist(canvas: Canvas, row: FRect, shell: Shell) -> None:
    tip = tr("While you pull, a cloud shows where the chip is likely to land.")
    is_on = shell.settings.values.aim_assist
    widgets.switch(canvas, row, tr("Aim assist"), tip, is_on, lambda on: shell.change_settings(aim_assist=on))


def draw_preferences(canvas: Canvas, row: FRect, shell: Shell) -> None:
    """Two rows, from `row` down."""

    def set_volume(share: float) -> None:
        if (volume := 5 * round(share * 20)) != shell.settings.values.volume:
            shell.change_settings(volume=volume)
            shell.app.speaker.play("click")

    canvas.text(tr("Volume"), row.midleft)
    track = FRect(row.centerx - 20, row.top, row.width / 2 + 12, row.height)
    widgets.slider(canvas, track, "volume", shell.settings.values.volume / 100, set_volume)
    draw_aim_assist(canvas, row.move(0, 44), shell)


class SettingsDialog(Dialog):
    def draw(self, canvas: Canvas) -> None:
        inside = widgets.dialog(canvas, (420, 268))
        canvas.text(tr("Settings"), (inside.left, inside.top + 16), theme.TITLE)
        draw_preferences(canvas, FRect(inside.left, inside.top + 56, inside.width, 40), self.shell)
        done = Action(tr("Done"), self.shell.app.pop, primary=True)
        widgets.button(canvas, FRect(inside.left, inside.bottom - 44, inside.width, 44), done)
