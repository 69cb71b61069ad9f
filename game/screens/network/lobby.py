"""A room before its match: the invitation, and who has come."""

from functools import partial

from pygame import FRect

from game.core.words import tr
from game.network import company
from game.network import messages as m
from game.network.copies import Copy
from game.screens import places
from game.screens.labels import kind_label
from game.screens.network.parts import about_knock, copy_invitation, door_actions
from game.screens.question import Question, Wording
from game.screens.shell import Shell
from game.ui import theme, widgets
from game.ui.canvas import Canvas
from game.ui.inputs import Input, Key
from game.ui.scene import Scene
from game.ui.table_view import look_of
from game.ui.widgets import Action

PAGE = (800, 656)
SEAT = 64
CODE = theme.Type(15)


class Lobby(Scene):
    def __init__(self, shell: Shell, place: places.Lobby) -> None:
        self._shell = shell
        self._visit = place.visit
        self._back = place.back
        self.seen = place.visit.seen
        self._is_copied = False
        self._is_leaving = False

    def update(self, seconds: float) -> bool:
        before = self.seen
        seen = self.seen = self._visit.seen
        if seen is before and not (seen.status and seen.status.has_begun):
            return False
        if seen.status and before.status and _heads(seen.status) > _heads(before.status):
            self._shell.app.call_attention()
        if seen.link == "ended" and self._is_leaving:
            self._shell.go(places.Menu())
        elif seen.status and seen.status.has_begun and seen.link != "ended":
            self._shell.go(places.SharedTable(self._visit, seen.status.game))
        return True

    def handle(self, action: Input) -> None:
        if action == Key("escape"):
            self._go_back()
        elif action == Key("ctrl+c") and self.seen.invitation:
            self._copy()

    def draw(self, canvas: Canvas) -> None:
        seen = self.seen
        page = canvas.centred(PAGE)
        if seen.link == "ended" or seen.status is None or seen.copy is None:
            self._draw_call(canvas)
            return
        look = look_of(seen.copy.views[0].title)
        width = canvas.text(look.name(), (page.left, page.top + 24), theme.TITLE)
        words, ink = tr("The match begins when every seat is taken."), theme.QUIET
        if seen.link == "lost":
            words, ink = tr("The host is missing. Flickbox keeps calling."), theme.DANGER
        canvas.text(words, (page.left + width + 16, page.top + 28), theme.BODY, ink)
        self._draw_invitation(canvas, FRect(page.left, page.top + 64, page.width, 152), seen.status)
        for seat in range(len(seen.status.presences)):
            row = FRect(page.left, page.top + 228 + seat * (SEAT + theme.GRID), page.width, SEAT)
            self._draw_seat(canvas, row, seat, seen.status, seen.copy)
        self._draw_door(canvas, FRect(page.left, row.bottom + theme.GRID, page.width, SEAT), seen.status)
        picture = FRect(page.left, row.bottom + SEAT + 2 * theme.GRID, page.width, 0)
        picture.height = page.bottom - 60 - picture.top
        if picture.height > 2 * SEAT:
            canvas.sprite(look.cover(canvas.pixel_rect(picture).size), picture.center)
            canvas.round_off(picture, theme.GROUND)
        self._draw_foot(canvas, FRect(page.left, page.bottom - 48, page.width, 48), seen.status, seen.copy)

    def _draw_call(self, canvas: Canvas) -> None:
        seen = self.seen
        inside = widgets.dialog(canvas, (640, 260))
        headings = {"lost": tr("The host is missing"), "ended": tr("No match")}
        canvas.text(headings.get(seen.link, tr("One moment…")), (inside.left, inside.top + 16), theme.TITLE)
        used = canvas.paragraph(
            seen.problem, inside.move(0, 52), colour=theme.DANGER if seen.link == "ended" else theme.TEXT
        )
        if seen.link == "lost":
            words = tr("Flickbox keeps calling. The match goes on when the host takes it up again.")
            canvas.paragraph(words, inside.move(0, 60 + used), colour=theme.QUIET)
        back = Action(tr("Back"), self._go_back, primary=seen.link == "ended", is_default=True)
        widgets.button_row(canvas, (inside.right, inside.bottom - 18), [back])

    def _draw_invitation(self, canvas: Canvas, card: FRect, status: m.Status) -> None:
        canvas.box(card, theme.PANEL)
        inside = card.inflate(-48, -32)
        heading = tr("Send this invitation to your friends") if status.is_owner else tr("The invitation")
        canvas.text(heading, (inside.left, inside.top + 12), theme.STRONG)
        box = FRect(inside.left, inside.top + 32, inside.width - 148, 64)
        canvas.box(box, theme.GROUND, 9)
        lines = canvas.wrap(self.seen.invitation, CODE, box.width - 24)
        shown = lines if len(lines) <= 3 else (*lines[:2], "…")
        for row, line in enumerate(shown):
            canvas.text(
                line, (box.left + 12, box.centery + 19 * (row - (len(shown) - 1) / 2)), CODE, theme.GOOD
            )
        label = tr("Copied") if self._is_copied else tr("Copy")
        copy = Action(
            label,
            self._copy,
            primary=status.is_owner and not self._is_copied,
            is_default=True,
            repeat="steady",
        )
        widgets.button(
            canvas, FRect(inside.right - 136, box.top, 136, box.height), copy, "Copy", theme.STRONG
        )
        words = tr(
            "They choose “Join a friend” on the menu, and paste it there. Whoever has it can sit down or watch."
        )
        canvas.text(words, (inside.left, box.bottom + 18), theme.SMALL, theme.QUIET, room=inside.width)

    def _draw_seat(self, canvas: Canvas, row: FRect, seat: int, status: m.Status, copy: Copy) -> None:
        replay = copy.views[0]
        chair = replay.setup.seats[seat]
        presence = status.presences[seat]
        is_free = presence == "free"
        look = look_of(replay.title)
        canvas.box(row, theme.PANEL)
        canvas.sprite(
            look.emblem(chair.side, canvas.px(40)), (row.left + 40, row.centery), 0.4 if is_free else 1
        )
        name = tr("Waiting for a friend") if is_free else company.names_in(replay.setup)[seat]
        canvas.text(
            name,
            (row.left + 76, row.top + 22),
            theme.STRONG,
            theme.QUIET if is_free else theme.TEXT,
            room=420,
        )
        canvas.text(
            look.label("side", chair.side).words, (row.left + 76, row.top + 44), theme.SMALL, theme.QUIET
        )
        right = row.right - 24, row.centery
        if is_free and status.is_owner:
            action = Action(tr("Give it to the computer"), partial(self._visit.ask, m.HandOver(seat)))
            widgets.button_row(canvas, right, [action], key=f"seat {seat + 1} ")
        elif presence == "computer":
            canvas.text(kind_label(replay.title, chair.kind).words, right, theme.LABEL, theme.QUIET, align=1)
        elif presence == "present":
            canvas.text(
                tr("You") if seat in copy.seats else tr("Here"), right, theme.LABEL, theme.GOOD, align=1
            )
        elif not is_free:
            canvas.text(tr("Missing"), right, theme.LABEL, theme.DANGER, align=1)

    def _draw_door(self, canvas: Canvas, row: FRect, status: m.Status) -> None:
        """The first who knocks, or else those who watch."""
        if not status.knockers:
            canvas.text(
                company.onlooker_words(status),
                (row.left + 24, row.top + 20),
                theme.SMALL,
                theme.QUIET,
                room=row.width - 48,
            )
            return
        knocker = status.knockers[0]
        canvas.box(row.inflate(-4, -4), theme.PANEL, outline=theme.ACCENT)
        canvas.text(about_knock(knocker), (row.left + 24, row.centery), theme.STRONG, theme.ACCENT, room=440)
        answers = door_actions(self._visit, knocker)
        widgets.button_row(canvas, (row.right - 24, row.centery), answers, key=f"knock {knocker.number} ")

    def _draw_foot(self, canvas: Canvas, foot: FRect, status: m.Status, copy: Copy) -> None:
        later = Action(tr("Later"), self._go_back, tr("Continue on the menu brings you back here."))
        widgets.button(canvas, foot.move_to(width=120), later, style=theme.STRONG)
        if status.is_owner or copy.seats:
            label = tr("Call the match off") if status.is_owner else tr("Give up my seat")
            leave = Action(label, partial(self._ask_to_leave, status) if self.seen.link == "open" else None)
            widgets.button(canvas, foot.move_to(width=220, right=foot.right), leave, style=theme.STRONG)

    def _copy(self) -> None:
        self._is_copied = copy_invitation(self._shell, self.seen.invitation)

    def _ask_to_leave(self, status: m.Status) -> None:
        if not status.is_owner:
            self._leave()
            return
        reason = tr("The invitation will no longer work.")
        wording = Wording(tr("Call the match off?"), reason, tr("Keep waiting"), tr("Call it off"))
        self._shell.app.push(Question(self._shell.app, wording, self._leave))

    def _leave(self) -> None:
        self._is_leaving = True
        self._visit.ask(m.Leave())

    def _go_back(self) -> None:
        has_failed = self.seen.status is None
        self._shell.go(self._back if self._back and has_failed else places.Menu())


def _heads(status: m.Status) -> int:
    return status.presences.count("present") + len(status.knockers)
