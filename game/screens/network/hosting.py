"""The last questions before a match with friends is opened."""

from functools import partial

from pygame import FRect

from game.core.errors import FlickboxError
from game.core.setups import with_names
from game.core.words import tr
from game.network.approaches import Plan, opening
from game.network.invitation import read_invitation
from game.network.visit import Manner
from game.screens import places
from game.screens.dialog import Dialog
from game.screens.network.parts import LONGEST_LINK, draw_own_name, pasted_field
from game.screens.shell import Shell
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.text_field import TextField
from game.ui.widgets import Action

SIZE = (680, 460)
ROW = 48


class Hosting(Dialog):
    def __init__(self, shell: Shell, place: places.Hosting) -> None:
        super().__init__(shell)
        self._place = place
        self._allows_hints = False
        self._is_on_server = False
        self._problem = ""
        self.field = TextField(shell.settings.values.server, LONGEST_LINK)

    def update(self, seconds: float) -> bool:
        self.field.update(seconds)
        return False

    def draw(self, canvas: Canvas) -> None:
        inside = widgets.dialog(canvas, SIZE)
        canvas.text(tr("Invite your friends"), (inside.left, inside.top + 16), theme.TITLE)
        rows = [FRect(inside.left, inside.top + 56 + ROW * row, inside.width, 40) for row in range(4)]
        draw_own_name(canvas, rows[0], self.shell)
        tip = tr("Everybody may then ask the computer for a hint.")
        widgets.switch(
            canvas,
            rows[1],
            tr("Allow hints"),
            tip,
            self._allows_hints,
            partial(setattr, self, "_allows_hints"),
        )
        canvas.text(tr("The match is kept"), rows[2].midleft)
        homes = [(False, tr("On this computer"), ""), (True, tr("On a server"), "")]
        choice = rows[2].move_to(width=380, right=inside.right)
        widgets.choice(canvas, choice, "where", homes, self._is_on_server, self._choose_place)
        about = rows[3].move(0, 4)
        if self._is_on_server:
            self.field.draw(canvas, about.move_to(width=about.width - 128, height=44))
            paste = FRect(about.right - 120, about.top, 120, 44)
            widgets.button(canvas, paste, Action(tr("Paste"), self._paste))
            about.top += 56
        canvas.paragraph(
            self._problem or self._about(), about, theme.SMALL, theme.DANGER if self._problem else theme.QUIET
        )
        actions = [
            Action(tr("Cancel"), self.shell.app.pop),
            Action(tr("Get the invitation"), self._open, primary=True, is_default=True),
        ]
        widgets.button_row(canvas, (inside.right, inside.bottom - 18), actions)

    def _about(self) -> str:
        if self._is_on_server:
            return tr(
                "The address that “flickbox serve” printed. On a server, each of you can come and go, "
                "and make a move whenever it suits."
            )
        return tr(
            "Friends on your own network can reach this computer while the match is open; say yes if a firewall asks. "
            "Friends far away need a forwarded port, a private network or a server."
        )

    def _choose_place(self, is_on_server: bool) -> None:
        self._is_on_server = is_on_server
        self._problem = ""

    def _paste(self) -> None:
        self.field = pasted_field()

    def _open(self) -> None:
        shell = self.shell
        title = self._place.title
        try:
            server = read_invitation(self.field.text, "server") if self._is_on_server else None
        except FlickboxError as error:
            self._problem = str(error)
            return
        if server:
            shell.change_settings(server=str(server))
        setup = with_names(self._place.setup, shell.settings.values.names)
        plan = Plan(title, setup, self._place.seed, self._allows_hints, server)
        shell.go(places.Lobby(shell.set_out(partial(opening, plan), Manner()), back=places.NewMatch(title)))
