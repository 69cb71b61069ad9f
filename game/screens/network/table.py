"""The table of a match in a room: the others' pulls, who is missing, the chat, and a call when it is your turn."""

from dataclasses import replace
from typing import Any

from pygame import FRect

from game.core.content import load_content
from game.core.steps import Result, Step
from game.core.words import tr
from game.network import company
from game.network.driver import GuestDriver
from game.network.reasons import declined
from game.screens import places
from game.screens.network.chat import Chat
from game.screens.network.notes import room_note
from game.screens.network.parts import copy_invitation
from game.screens.network.result import SharedResult
from game.screens.note import Note
from game.screens.pause import Pause, match_choices
from game.screens.shell import Shell
from game.screens.table import Table
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Prompt
from game.ui.inputs import Input
from game.ui.scene import Scene
from game.ui.table_view import Moment, ShowsIntent
from game.ui.widgets import Action

MOST_MISSED = 40  # steps


class SharedTable(Table):
    is_local = False

    def __init__(self, shell: Shell, place: places.SharedTable) -> None:
        self.guest: GuestDriver[Any] = GuestDriver(place.visit, place.game, shell.matches.recording_of)
        super().__init__(shell, self.guest)
        self.chat = Chat(place.visit, company.names_in(self._story.setup), self.guest.seats)
        self._declined = self.guest.seen.declined
        self._watched_pull = 0  # the step whose pull has been on show
        self._has_waited = False  # for somebody else, since the last call
        self._proposal = 0  # the last that has been called out
        self._has_news = False
        self.playback.moment = Moment(self._last_seen())
        shell.app.chores.append(self._keep_watch)
        if not self._story and self._story.setup.content != load_content(self._story.title, shell.home)[0]:
            shell.app.notify(
                tr("The host's pieces or cards differ from yours, and theirs are used."), is_good=True
            )

    def close(self) -> None:
        self._shell.app.chores.remove(self._keep_watch)
        super().close()

    def update(self, seconds: float) -> bool:
        guest = self.guest
        before = guest.seen
        if self.controls and self._decision:
            guest.show_aim(self._decision, self.controls.aimed)
        has_moved = super().update(seconds)
        if guest.is_rematch_agreed:
            self._go_on()
        if guest.their_aim and self.show.is_over:
            self._watched_pull = len(self._story) + 1
        self.frame.side_panel.remarks = self._seat_remarks()
        has_news = self._has_news
        self._has_news = False
        return self.chat.update(seconds) or has_moved or has_news or guest.seen is not before

    def handle(self, action: Input) -> None:
        if not self.chat.handle(action):
            super().handle(action)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        view = self.frame.view
        intent = self.guest.made_move or self.guest.their_aim
        is_in_sight = self.show.is_over and self.behind_curtain is None and not self.controls
        if intent and is_in_sight and isinstance(view, ShowsIntent):
            with canvas.clipped(self.frame.camera.viewport):
                view.draw_intent(canvas, self.frame.camera, *intent)

    def _last_seen(self) -> int:
        """Whoever comes back is shown what has happened since their own last move."""
        story = self._story
        recent = range(len(story), max(0, len(story) - MOST_MISSED), -1)
        own = (number for number in recent if self._is_own(story.step(number)))
        return next(own, recent.stop) if self.guest.seats else len(story)

    def _is_own(self, step: Step[Any]) -> bool:
        return step.seat in self.guest.seats and not step.by_stand_in

    def _keep_watch(self, seconds: float) -> None:
        """Also behind a dialog, and while the window is out of sight."""
        app = self._shell.app
        seen = self.guest.visit.seen
        is_on_top = app.scenes[-1:] == [self]
        for line in self.chat.take_news():
            self._has_news = True
            if line.seat not in self.guest.seats:
                app.speaker.play("message")
                if not is_on_top:
                    app.notify(company.words_of(line, company.names_in(self._story.setup)), is_good=True)
        if seen.declined is not self._declined:
            self._declined = seen.declined
            if (
                seen.declined and seen.declined.reason != "late"
            ):  # that happens after a drop, and mends itself
                app.notify(declined(seen.declined.reason))
        status = seen.status
        if status is None:
            return
        own = set(self.guest.seats)
        if (
            status.proposal
            and status.proposal.number != self._proposal
            and own.intersection(status.proposal.undecided)
        ):
            self._proposal = status.proposal.number
            app.call_attention()
        if own.isdisjoint(status.awaited):
            self._has_waited = True
        elif self._has_waited and (self.controls or self.behind_curtain is not None or not is_on_top):
            self._has_waited = False
            app.call_attention()

    def _has_seen_pull(self, step: int) -> bool:
        return step == self._watched_pull or super()._has_seen_pull(step)

    def _seat_remarks(self) -> dict[int, str]:
        status = self.guest.status
        words = {"missing": tr("Missing"), "stood-in": tr("The computer plays")}
        presences = enumerate(status.presences) if status and self.guest.seen.link == "open" else ()
        return {seat: words[presence] for seat, presence in presences if presence in words}

    def _header(self, moment: Moment) -> list[Action]:
        return [self.chat.action(), *super()._header(moment)]

    def _hint_action(self) -> Action:
        if self.guest.allows_hints:
            return super()._hint_action()
        return Action(tr("Hint"), None, tr("The host has not allowed hints in this match."))

    def _undo_action(self) -> Action:
        return replace(
            super()._undo_action(), tip=tr("Ctrl+Z asks the others to let you take back your last move.")
        )

    def _redo_action(self) -> Action:
        return replace(super()._redo_action(), tip=tr("What the others let you take back, you play anew."))

    def _note(self) -> Note | None:
        note = room_note(self._shell, self.guest)
        is_pressing = note is not None and note.ink == theme.ACCENT
        return note if is_pressing else super()._note() or note

    def _draw_beside(self, canvas: Canvas, area: FRect, moment: Moment) -> None:
        height = self.chat.height(canvas, area)
        super()._draw_beside(
            canvas, area.move_to(height=area.height - (height and height + theme.GRID)), moment
        )
        self.chat.draw(canvas, area)

    def _waiting_prompt(self) -> Prompt:
        guest = self.guest
        status = guest.status
        words, detail = self.frame.status(self.playback.moment)
        names = [
            self._story.names[seat] for seat in (status.awaited if status else ()) if seat not in guest.seats
        ]
        if self._story.result:
            return Prompt(words, detail)
        if guest.made_move and guest.seen.link != "open":
            return Prompt(tr("Your move is made"), tr("It goes out as soon as the host is back."))
        if guest.their_aim:
            return Prompt(tr("{name} takes aim", name=self._story.names[guest.their_aim[0]]))
        if names:
            return Prompt(
                tr("Waiting for {names}", names=company.listed(names)),
                "" if guest.seats else tr("You are watching."),
            )
        return Prompt(tr("Your move is made") if guest.made_move else words)

    def _result_dialog(self, result: Result) -> Scene:
        return SharedResult(self._shell, self.guest, self.frame, result, self.scorekeeper, self._go_on)

    def _go_on(self) -> None:
        status = self.guest.seen.status
        if status:
            self._shell.go(places.SharedTable(self.guest.visit, status.game))

    def _pause(self) -> None:
        restart, resign, _ = match_choices(
            self._shell, self._story, self._restart_action(), self._resigning()
        )
        invite = Action(tr("Copy the invitation"), self._copy_invitation, tr("Whoever has it can watch."))
        about = tr("Continue takes this match up again.")
        if self.guest.seen.is_serving:
            about = tr("If you leave, the others wait until you continue.")
        self._shell.app.push(Pause(self._shell, self.driver, [restart, resign, invite], about=about))

    def _copy_invitation(self) -> None:
        if copy_invitation(self._shell, self.guest.seen.invitation):
            self._shell.app.notify(tr("The invitation has been copied."), is_good=True)
