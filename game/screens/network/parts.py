"""What the screens of network play have in common."""

from contextlib import suppress
from functools import partial

import pygame
from pygame import FRect

from game.core.words import tr
from game.screens.naming import Naming
from game.screens.shell import Shell
from game.ui import theme, widgets
from game.ui.canvas import Canvas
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


def copy_invitation(shell: Shell, invitation: str) -> bool:
    try:
        pygame.scrap.put_text(invitation)
    except pygame.error:
        shell.app.notify(tr("This desktop has no clipboard. The invitation is {text}", text=invitation))
        return False
    return True


def clipboard() -> str:
    with suppress(pygame.error, ValueError):
        return pygame.scrap.get_text()
    return ""
