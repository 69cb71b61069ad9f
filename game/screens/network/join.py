"""Getting into a friend's match: with their invitation, or by knocking at one on the local network."""

from functools import partial

from pygame import FRect

from game.core.errors import FlickboxError
from game.core.words import tr
from game.network.addresses import usual_address
from game.network.approaches import Approach, invited, knocking
from game.network.invitation import read_invitation
from game.network.messages import Wish
from game.network.nearby import Lookout, Nearby
from game.network.visit import Manner, Visit
from game.screens import places
from game.screens.network.parts import LONGEST_LINK, draw_own_name, pasted_field
from game.screens.shell import Shell
from game.titles.catalogue import TITLES
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key
from game.ui.scene import Scene
from game.ui.table_view import look_of
from game.ui.text_field import TextField
from game.ui.widgets import Action

PAGE = (800, 640)
ROW = 56
ROWS = 4


class Join(Scene):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.field = TextField("", LONGEST_LINK)
        self.lookout = Lookout(usual_address().host)
        self._listed: tuple[Nearby, ...] = ()
        self._visit: Visit | None = None  # while the host has yet to answer
        self._waiting = ""  # what it waits for
        self._problem = ""

    def close(self) -> None:
        self.lookout.close()

    def update(self, seconds: float) -> bool:
        self.field.update(seconds)
        listed = self._listed
        self._listed = tuple(match for match in self.lookout.found if match.title in TITLES)
        visit = self._visit
        if visit and visit.seen.link == "ended":
            self._problem = visit.seen.problem
            self._visit = None
            self._shell.app.speaker.play("refuse")
            return True
        if visit and visit.seen.status:
            self._shell.go(places.Lobby(visit))
        return listed != self._listed

    def handle(self, action: Input) -> None:
        if action == Key("escape"):
            self._go_back()

    def draw(self, canvas: Canvas) -> None:
        page = canvas.centred(PAGE)
        canvas.text(tr("Join a friend"), (page.left, page.top + 24), theme.TITLE)
        draw_own_name(canvas, FRect(page.right - 360, page.top + 4, 360, 40), self._shell)
        self._draw_invitation(canvas, FRect(page.left, page.top + 68, page.width, 208))
        self._draw_nearby(canvas, FRect(page.left, page.top + 288, page.width, 288))
        back = Action(tr("Cancel") if self._visit else tr("Back"), self._go_back)
        widgets.button(canvas, FRect(page.left, page.bottom - 48, 120, 48), back, "Back", theme.STRONG)
        words = tr("To host a match yourself, choose a game and give a seat to “A friend”.")
        canvas.text(words, (page.right, page.bottom - 24), theme.SMALL, theme.QUIET, align=1)

    def _draw_invitation(self, canvas: Canvas, card: FRect) -> None:
        canvas.box(card, theme.PANEL)
        inside = card.inflate(-48, -32)
        canvas.text(
            tr("Paste the invitation that you were sent"), (inside.left, inside.top + 12), theme.STRONG
        )
        self.field.draw(canvas, FRect(inside.left, inside.top + 36, inside.width - 128, 44))
        widgets.button(
            canvas, FRect(inside.right - 120, inside.top + 36, 120, 44), Action(tr("Paste"), self._paste)
        )
        is_free = self._visit is None
        actions = [
            Action(
                tr("Only watch"), partial(self._follow, "watch") if is_free else None, tr("You take no seat.")
            ),
            Action(
                tr("Join"),
                partial(self._follow, "either") if is_free else None,
                primary=True,
                is_default=True,
            ),
        ]
        widgets.button_row(canvas, (inside.right, inside.bottom - 18), actions)
        words, ink = (self._problem, theme.DANGER) if is_free else (self._waiting, theme.GOOD)
        canvas.paragraph(words, FRect(inside.left, inside.top + 92, inside.width, 0), theme.SMALL, ink)

    def _draw_nearby(self, canvas: Canvas, card: FRect) -> None:
        canvas.box(card, theme.PANEL)
        inside = card.inflate(-48, -32)
        canvas.text(tr("On your network"), (inside.left, inside.top + 12), theme.STRONG)
        if not self._listed:
            words = tr("A match with a free seat appears here a moment after a friend has opened it.")
            if not self.lookout.has_network:
                words = tr("This computer is on no local network.")
            canvas.text(words, inside.center, colour=theme.QUIET, align=0.5, room=inside.width)
        for place, match in enumerate(self._listed[:ROWS]):
            row = FRect(inside.left, inside.top + 36 + place * ROW, inside.width, ROW - 6)
            title = TITLES[match.title]
            look = look_of(title)
            canvas.box(row, theme.GROUND, 10)
            canvas.sprite(look.emblem(title.sides.values[0], canvas.px(32)), (row.left + 28, row.centery))
            canvas.text(look.name(), (row.left + 56, row.centery), theme.STRONG)
            canvas.text(match.host or match.way.addresses[0].host, (row.left + 260, row.centery), room=300)
            ask = None if self._visit else partial(self._knock, match)
            action = Action(tr("Ask to join"), ask, tr("The host has to let you in."))
            widgets.button_row(canvas, (row.right - 8, row.centery), [action], key=f"{match.room} ")

    def _paste(self) -> None:
        self.field = pasted_field()
        self._problem = ""

    def _follow(self, wish: Wish) -> None:
        try:
            invitation = read_invitation(self.field.text)
        except FlickboxError as error:
            self._problem = str(error)
            self._shell.app.speaker.play("refuse")
            return
        self._call(partial(invited, invitation), wish, tr("Calling the host…"))

    def _knock(self, match: Nearby) -> None:
        self._call(partial(knocking, match), "either", tr("Waiting for the host to let you in…"))

    def _call(self, approach: Approach, wish: Wish, waiting: str) -> None:
        self._visit = self._shell.set_out(approach, Manner(wish))
        self._waiting = waiting
        self._problem = ""

    def _go_back(self) -> None:
        if self._visit:
            self._visit.close()
            self._visit = None
        else:
            self._shell.go(places.Menu())
