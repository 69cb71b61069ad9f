"""Two real windows play each other by mouse: `python tools/run.py network_tour [TITLE]... [--guest COMMAND...]`.

The guest's line adds 200 ms each way and is cut twice, and the host is killed once. After every move both windows must
show the table that the host's file holds. It needs Xvfb and xdotool, and says how quickly the windows answer.
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ |= {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

import numpy as np
from msgspec.structs import replace
from pygame import FRect, Vector2

from game.bots.thinking import decide, question_for
from game.core.audit import audit
from game.core.match import Match
from game.core.reader import has_ended, read_replay
from game.core.replay import Replay
from game.core.saves import saved_matches
from game.core.steps import Move
from game.core.title import GUEST, Budget
from game.drivers.driver import Decision
from game.drivers.local import LocalDriver
from game.network.invitation import read_invitation
from game.network.private_files import read_private
from game.network.tickets import Ticket
from game.screens import places
from game.screens.table import Table
from game.titles.catalogue import TITLES
from game.titles.duell.moves import Bid, Give
from game.titles.duell.view.layout import Layout, hand_lies
from game.titles.micro_mutants.moves import Flick
from tools.display import virtual_display
from tools.real_window import CORNER, DESKTOP, TILE, RealWindow, differs
from tools.slow_line import SlowLine

# Terrain brings throws that cannot be passed.
CHOICES = {"micro-mutants": ["terrain: None"], "duell": []}
DELAY = 0.2  # s
CUTS = (5, 14)  # before which of its moves, counted over both
KILL = 9
OUTAGE = 2.0  # s for which the guest's window is watched after each
FAINT = 2  # of 255: a tile has changed at all


class OneSeat(LocalDriver[Any]):
    """For a twin: what is asked of a guest is not asked here."""

    @property
    def decisions(self) -> Sequence[Decision[Any]]:
        return [one for one in super().decisions if self.match.setup.seats[one.seat].is_here]


class Tour:
    def __init__(self, title: str, host: RealWindow, guest: RealWindow) -> None:
        self._title = title
        self._windows = host, guest  # by seat
        self._answers: dict[str, list[float]] = {
            "own pull": [],
            "pull seen opposite": [],
            "button in an outage": [],
        }

    def run(self) -> None:
        invitation = read_invitation(self._invite())
        with closing(SlowLine(invitation.way.addresses[0], DELAY)) as line:
            self._join(str(invitation._replace(way=invitation.way._replace(addresses=(line.address,)))))
            replay = self._play(line)
            for window in self._windows:
                _check_replay(window, replay)
        print(f"{self._title}: two windows finished a match of {len(replay.steps)} moves.")
        for what, times in self._answers.items():
            if times:
                usual, longest = 1000 * statistics.median(times), 1000 * max(times)
                print(f"  {what}: median {usual:.0f} ms, longest {longest:.0f} ms, of {len(times)}")

    def _invite(self) -> str:
        host = self._windows[0]
        host.twin.shell.go(places.Menu())
        host.expect("the menu")
        host.click(f"{self._title} Play", "seat 2: A friend", *CHOICES[self._title], "Invite")
        host.press(host.centre("Get the invitation"))
        host.until("a room", lambda: saved_matches(host.home))
        return read_private(next(host.home.tickets.glob("*.json")), Ticket).invitation

    def _join(self, invitation: str) -> None:
        guest = self._windows[1]
        guest.twin.shell.go(places.Menu())
        guest.expect("the menu")
        guest.click("Join a friend")
        guest.focus()
        guest.xdotool("type", "--delay", 40, invitation)
        guest.press(guest.centre("Join"))
        guest.until("a seat", lambda: saved_matches(guest.home))

    def _play(self, line: SlowLine) -> Replay[Any]:
        host, guest = self._windows
        while True:
            match = Match(self._replay())
            if match.replay.result:
                return match.replay
            if match.next_step == KILL:
                host.kill_and_start_again()
                self._watch_outage(guest)
                self._continue(host)
            for seat in range(len(self._windows)):
                self._expect_table(seat, match.replay)
            if match.next_step in CUTS:
                line.cut()
                self._watch_outage(guest)
            self._move(match)

    def _continue(self, host: RealWindow) -> None:
        shell = host.twin.shell
        shell.go(places.Menu())
        where = host.centre("Start here")  # Continue stands there now
        host.expect("the menu again", host.twin.spot(f"{self._title} Play").rect.inflate(TILE, TILE))  # type: ignore[union-attr]
        host.press(where)

    def _expect_table(self, seat: int, replay: Replay[Any]) -> None:
        """The twin has the match as this seat's own copy names it."""
        window = self._windows[seat]
        own = replay.copy()
        seats = (
            replace(one, kind="human" if index == seat else GUEST)
            for index, one in enumerate(replay.setup.seats)
        )
        own.setup = replace(replay.setup, seats=tuple(seats))
        window.twin.shell.go(places.Table(OneSeat(Match(own))))
        window.twin.wait(0)
        window.expect(f"the table of seat {seat + 1} after move {len(replay.steps)}", self._table(window))

    def _move(self, match: Match[Any]) -> None:
        """The bot's flicks and bids. Whatever else there is to do in Micro Mutants is passed."""
        done = len(match.replay.steps)
        seat = match.to_move or 0
        window = self._windows[seat]
        move: Move = decide(question_for(match, "normal"), Budget())
        camera = window.twin.scene.frame.camera
        window.expect("the turn", self._bar(window))
        if isinstance(move, Flick):
            chip, hand = window.prepare_flick(match, move)
            window.press(chip, lambda: self._pull(seat, chip, hand))
        elif isinstance(move, Bid):
            window.press(
                camera.to_screen(
                    hand_lies(match.replay.state.players[seat])[move.card].centre - Vector2(10, 0)
                )
            )
        elif isinstance(move, Give):
            window.press(camera.to_screen(Layout(len(self._windows)).lanes[move.to].center))
        else:
            window.pass_by(self._table(window))
        window.until("the move", lambda: len(self._replay().steps) > done)

    def _pull(self, seat: int, chip: Vector2, hand: Vector2) -> None:
        """Both windows must show it while the button is still down."""
        own, other = self._windows[seat], self._windows[1 - seat]
        around = FRect(0, 0, 3 * TILE, 3 * TILE).move_to(center=chip).clamp(self._table(own))
        before = [np.asarray(window.screenshot()) for window in (own, other)]
        began = time.monotonic()
        own.point(hand)
        for window, picture, what in zip(
            (own, other), before, ("own pull", "pull seen opposite"), strict=True
        ):
            self._await_change(window, picture, around, what, began)

    def _watch_outage(self, window: RealWindow) -> None:
        """A button lights up under the pointer, and goes out again."""
        button = FRect(0, 0, TILE, TILE).move_to(center=window.centre("Menu"))
        end = time.monotonic() + OUTAGE
        while time.monotonic() < end:
            for place in (button.center, CORNER):
                picture = np.asarray(window.screenshot())
                began = time.monotonic()
                window.point(place)
                self._await_change(window, picture, button, "button in an outage", began)

    def _await_change(self, window: RealWindow, before: Any, area: FRect, what: str, began: float) -> None:
        window.until(what, lambda: differs(np.asarray(window.screenshot()), before, area, FAINT), pause=0.0)
        self._answers[what].append(time.monotonic() - began)

    def _table(self, window: RealWindow) -> FRect:
        table = next(scene for scene in window.twin.app.scenes if isinstance(scene, Table))
        return table.frame.camera.viewport

    def _bar(self, window: RealWindow) -> FRect:
        table = self._table(window)
        return FRect(table.left, table.bottom + 16, table.width, TILE)

    def _replay(self) -> Replay[Any]:
        return read_replay(next(self._windows[0].home.rooms.glob("*/1.flick")), TITLES)


def _check_replay(window: RealWindow, played: Replay[Any]) -> None:
    path = saved_matches(window.home)[0]
    window.until("the whole replay", lambda: has_ended(path))
    kept = read_replay(path, TITLES)
    if kept.steps != played.steps or audit(kept) or window.home.logs.exists():
        raise RuntimeError("a replay is not the host's, or an error was logged")


def take_tour(
    title: str, guest_command: Sequence[str], environment: Mapping[str, str], output: int | None = None
) -> None:
    """`environment` is the guest's, with a display of the size DESKTOP. The host is this Python, on another."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        display = stack.enter_context(virtual_display(DESKTOP))
        host = stack.enter_context(
            closing(RealWindow([sys.executable, "-m", "game"], os.environ | display, folder / "host"))
        )
        guest = stack.enter_context(closing(RealWindow(guest_command, environment, folder / "guest", output)))
        Tour(title, host, guest).run()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("titles", nargs="*", metavar="TITLE", help=", ".join(CHOICES))
    parser.add_argument(
        "--guest", nargs=argparse.REMAINDER, help="what starts the guest; default: this Python"
    )
    arguments = parser.parse_args()
    if unknown := set(arguments.titles) - set(CHOICES):
        parser.error(f"there is no tour of {unknown.pop()!r}")
    for title in arguments.titles or CHOICES:
        with virtual_display(DESKTOP) as display:
            take_tour(title, arguments.guest or [sys.executable, "-m", "game"], os.environ | display)


if __name__ == "__main__":
    main()
