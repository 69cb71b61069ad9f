"""What the dialogs have in common."""

from game.screens.shell import Shell
from game.ui.inputs import Input, Key
from game.ui.scene import Scene


class Dialog(Scene):
    is_dialog = True

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def handle(self, action: Input) -> None:
        if action == Key("escape"):
            self.shell.app.pop()
