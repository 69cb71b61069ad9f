"""What the screens of network play have in common."""

from functools import partial

import pygame
from pygame import FRect

from game.core.words import tr
from game.network import messages as m
from game.network.visit import Visit
from game.screens.naming import Naming
from game.screens.shell import Shell
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.inputs import Key
from game.ui.text_field import TextField
from game.ui.widgets import Action

LONGEST_LINK = 1000


def draw_own_name(canvas: Canvas, row: FRect, shell: Shell) -> None:
    """It is the first of the names in the settings."""
    name, *others = shell.settings.values.names or ("",)

    def keep(new: str) -> None:
        shell.change_settings(names=(new, *others))

    canvas.text(tr("Your name"), row.midleft)
    ask = partial(shell.app.push, Naming(shell, tr("Your name"), name, keep))
    action = Action(name or tr("Give a name"), ask, tr("The others see it, and the career goes by it."))
    widgets.button(
        canvas,
        FRect(row.right - 260, row.centery - theme.BUTTON_HEIGHT / 2, 260, theme.BUTTON_HEIGHT),
        action,
        "own name",
    )


def about_knock(knocker: m.Knocker) -> str:
    return tr("{name} asks to join", name=knocker.name or tr("Somebody"))


def door_actions(visit: Visit, knocker: m.Knocker) -> list[Action]:
    return [
        Action(tr("Turn away"), partial(visit.ask, m.Admit(knocker.number, agrees=False))),
        Action(tr("Let in"), partial(visit.ask, m.Admit(knocker.number, agrees=True)), primary=True),
    ]


def copy_invitation(shell: Shell, invitation: str) -> bool:
    try:
        pygame.scrap.put_text(invitation)
    except pygame.error:
        shell.app.notify(tr("This desktop has no clipboard. The invitation is {text}", text=invitation))
        return False
    return True


def pasted_field() -> TextField:
    """With what the clipboard holds, in place of whatever was typed."""
    field = TextField("", LONGEST_LINK)
    field.handle(Key("ctrl+v"))
    return field
