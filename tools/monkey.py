"""Seeded clicks, double clicks, bursts, drags, keys and resizes.

    python tools/run.py monkey [TITLE, viewer, challenges, editor, career or network]... [--events 20000]

It needs no display. An exception or a stuck screen ends the run, and the same seed leads there again as far as the
timing of the bot process allows.
"""

import argparse
import os
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ |= {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

import pygame
from pygame import Vector2

from game.core.collection import stock_challenge, stock_ids
from game.core.home import Home
from game.core.sketch import copy_of
from game.core.words import tr
from game.screens import places
from game.screens.editor.screen import Editor
from game.screens.table import Table
from game.screens.watching.viewer import Viewer
from game.titles.catalogue import TITLES
from tools import tour
from tools.friend import Friend
from tools.hand import Hand
from tools.network_stops import host
from tools.sample_career import fill_career

# Each with the screen that it is about.
PLACES = {
    **dict.fromkeys(TITLES, "Table"),
    "viewer": "Viewer",
    "challenges": "Browser",
    "editor": "Editor",
    "career": "CareerScreen",
    "network": "SharedTable",
}
BOUT = 100  # events, after which it checks that the screen still answers, and starts somewhere else
STRAY = 12  # events on other screens, after which it is led back
SIZES = ((800, 500), (1024, 640), (1280, 720), (1367, 769), (1600, 700), (900, 1000))
KEYS = [
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_HOME, pygame.K_END, pygame.K_TAB),
    *(
        pygame.K_SPACE,
        pygame.K_RETURN,
        pygame.K_ESCAPE,
        pygame.K_BACKSPACE,
        pygame.K_n,
        pygame.K_b,
        pygame.K_PERIOD,
    ),
    *(pygame.K_l, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_z, pygame.K_y, pygame.K_r),
    *(pygame.K_d, pygame.K_f, pygame.K_t, pygame.K_s, pygame.K_PLUS, pygame.K_MINUS, pygame.K_DELETE),
]


class Monkey:
    def __init__(self, hand: Hand, place: str, seed: int) -> None:
        self._hand, self._place, self._chance = hand, place, Random(seed)
        titles = TITLES.values() if place == "viewer" else [TITLES[key] for key in TITLES if key == place]
        self._matches = [match for title in titles for match in tour.matches_of(title)]
        self.screens: Counter[str] = Counter()  # the events that each got
        self._friend: Friend | None = None
        if place == "career":
            fill_career(hand.shell)

    def run(self, events: int) -> None:
        with patch("game.core.desktop.open_folder", lambda folder: False), ExitStack() as parting:
            parting.callback(self._see_friend_off)
            for _ in range(-(-events // BOUT)):
                self._begin()
                away = 0
                for _ in range(BOUT):
                    if not self._hand.app.scenes or away > STRAY:  # it found Quit, or has lost its way
                        self._begin()
                    screen = type(self._hand.scene).__name__
                    away = 0 if screen == PLACES[self._place] else away + 1
                    self.screens[screen] += 1
                    self._fumble()
                    self._let_friend_fumble()
                self._check()

    def _begin(self) -> None:
        if self._matches:
            self._begin_match()
        elif self._place == "career":
            self._hand.shell.go(places.Career())
        elif self._place == "network":
            self._begin_with_friend()
        else:
            self._begin_challenge()
        self._hand.wait(0)

    def _begin_with_friend(self) -> None:
        hand = self._hand
        title = self._chance.choice(list(TITLES.values()))
        others = self._chance.choices(("human", "easy"), k=self._chance.choice(title.seat_counts) - 2)
        kinds = ["human", "guest", *others]
        self._chance.shuffle(kinds)
        self._see_friend_off()
        hand.shell.go(places.Menu())
        hand.release()
        invitation = host(hand, title, kinds, tr("Allow hints"))
        self._friend = Friend.joining(Home(hand.shell.home.root / "friend"), "Beetle", invitation)
        hand.wait_until(lambda: isinstance(hand.scene, Table))

    def _let_friend_fumble(self) -> None:
        friend = self._friend
        if friend is None or friend.visit.seen.link != "open":
            return
        driver = friend.driver
        proposal = driver.status.proposal if driver.status else None
        deeds: list[tuple[float, Callable[[], object]]] = [
            (60, friend.move),
            (5, partial(driver.undo, driver.seats[0])),
            (5, partial(friend.visit.say, "ü{0} " * self._chance.randrange(70))),
            (20, partial(driver.vote, proposal, self._chance.random() < 0.7) if proposal else friend.move),
            (2, driver.ask_for_rematch),
            (0.5, partial(driver.resign, driver.seats[0])),
            (0.5, friend.leave),
        ]
        self._chance.choices([deed for _, deed in deeds], [weight for weight, _ in deeds])[0]()

    def _see_friend_off(self) -> None:
        if self._friend:
            self._friend.leave()

    def _begin_challenge(self) -> None:
        shell = self._hand.shell
        titles = [title for title in TITLES.values() if title.layouts or self._place != "editor"]
        title, chosen = self._chance.choice([(one.id, key) for one in titles for key in stock_ids(one.id)])
        if self._place == "editor":
            shell.go(places.Editor(copy_of(stock_challenge(TITLES, title, chosen))))
        else:
            shell.go(places.Challenges(chosen))

    def _begin_match(self) -> None:
        match, shell = self._chance.choice(self._matches), self._hand.shell
        if self._place == "viewer":
            self._hand.to_viewer(match.replay)
        elif self._chance.random() < 0.15:
            shell.teach(match.title, 0, self._chance.randrange(5))
        else:
            self._hand.to_table(tour.cut_to(match, self._chance.randint(0, len(match.replay.steps))))

    def _somewhere(self) -> Vector2:
        """Mostly on the table, often on something that answers, and now and then outside the window."""
        canvas, chance, scene = self._hand.app.canvas, self._chance, self._hand.scene
        area, luck = canvas.rect.inflate(40, 40), chance.random()
        if luck < (0.15 if isinstance(scene, Table) else 0.6) and canvas.spots:
            area = chance.choice(canvas.spots).rect
        elif luck < 0.9 and isinstance(scene, Table | Viewer):
            area = scene.frame.camera.viewport
        elif luck < 0.8 and isinstance(scene, Editor) and canvas.pieces:
            area = chance.choice(canvas.pieces)
        return Vector2(chance.uniform(area.left, area.right), chance.uniform(area.top, area.bottom))

    def _fumble(self) -> None:
        hand, chance, at = self._hand, self._chance, self._somewhere()
        button = chance.choices((1, 2, 3), (8, 1, 1))[0]
        deeds = [
            (30, partial(hand.click, at)),
            (6, partial(self._double_click, at)),
            (3, partial(hand.burst, at, chance.randint(3, 6), chance.choice((0.1, 0.3, 0.6)))),
            (
                12,
                partial(
                    hand.drag,
                    at,
                    at + Vector2(chance.uniform(0, 250), 0).rotate(chance.uniform(0, 360)),
                    button,
                ),
            ),
            (6, partial(hand.press, at, button)),
            (6, partial(hand.release, at, button, lost=chance.random() < 0.3)),
            (12, partial(hand.move, at)),
            (
                14,
                partial(
                    hand.key,
                    chance.choice(KEYS),
                    chance.choice((0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL)),
                ),
            ),
            (
                4,
                partial(
                    hand.send, pygame.MOUSEWHEEL, y=0, precise_y=chance.choice((-3, -1, -0.2, 0.2, 1, 3))
                ),
            ),
            (1, partial(hand.type, chance.choice(("a", "ü{0}", "🐞", "\0")))),
            (1, partial(hand.send, chance.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE)))),
            (1, partial(hand.resize, chance.choice(SIZES))),
        ]
        chance.choices([deed for _, deed in deeds], [weight for weight, _ in deeds])[0]()
        hand.wait(chance.choice((0.0, 0.02, 0.1, 0.6)))

    def _double_click(self, at: Vector2) -> None:
        """It may make one move, and no more. A shortcut's two count as one."""
        table = self._hand.scene
        gap = self._chance.choice((0.05, 0.2, 0.4))
        if not (isinstance(table, Table) and table.is_local):
            self._hand.burst(at, 2, gap)
            return
        with patch.object(table, "_play", wraps=table._play) as play:
            self._hand.burst(at, 2, gap)
        made = []
        sequel = None
        for call in play.call_args_list:
            _, move, follows = call.args
            if move != sequel:
                made.append(move)
            sequel = follows
        if len(made) > 1:
            raise RuntimeError(f"a double click made the moves {made}")

    def _check(self) -> None:
        """Escape gets out of every dialog, a table comes round to a person or a result, and a replay plays."""
        hand = self._hand
        if not hand.app.scenes:
            return
        hand.send(pygame.WINDOWFOCUSLOST)
        for _ in range(len(hand.app.scenes) - 1):
            hand.key(pygame.K_ESCAPE)
        if len(hand.app.scenes) > 1 or not any(spot.click for spot in hand.app.canvas.spots):
            raise TimeoutError(f"{type(hand.scene).__name__} is stuck")
        scene = hand.scene
        if isinstance(scene, Table) and scene.is_local and not (hand.match.replay.result or scene.is_held):
            steps = hand.match.next_step
            hand.click(*filter(hand.spot, [tr("Go on")]))
            scene.playback.seek(steps)
            hand.wait_until(
                lambda: scene.controls or scene.behind_curtain is not None or hand.match.next_step > steps
            )
        elif isinstance(scene, Viewer) and len(scene.frame.story):
            scene.transport.seek(0)
            scene.transport.toggle()
            hand.wait_until(lambda: scene.playback.moment.step)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("places", nargs="*", metavar="PLACE", help=", ".join(PLACES))
    parser.add_argument("--events", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if unknown := set(arguments.places) - set(PLACES):
        parser.error(f"there is no place called {unknown.pop()!r}")
    for place in arguments.places or PLACES:
        with tempfile.TemporaryDirectory() as home:
            hand = Hand(Home(Path(home)))
            monkey = Monkey(hand, place, arguments.seed)
            try:
                monkey.run(arguments.events)
            finally:
                hand.close()
        screens = ", ".join(f"{screen} {count}" for screen, count in monkey.screens.most_common())
        print(f"{place}: {monkey.screens.total()} events without a fault: {screens}", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
