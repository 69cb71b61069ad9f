"""A tour of the screens of network play. Each stop is a name, given while that screen is on show."""

from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial

import pygame

from game.core.home import Home
from game.core.title import AnyTitle
from game.core.words import tr
from game.network.approaches import knocking
from game.network.invitation import read_invitation, room_id
from game.network.nearby import Nearby
from game.screens import places
from game.screens.network.lobby import Lobby
from game.screens.network.table import SharedTable
from game.titles.catalogue import TITLES
from tools.friend import Friend
from tools.hand import Hand


def host(hand: Hand, title: AnyTitle, kinds: list[str], *choices: str) -> str:
    """As far as the lobby. Returns the invitation."""
    hand.shell.start(title, kinds, {})
    hand.click(*choices, tr("Get the invitation"))
    hand.wait_until(lambda: isinstance(hand.scene, Lobby) and hand.scene.seen.status)
    return str(hand.scene.seen.invitation)


def nearby(invitation: str, title: AnyTitle, name: str) -> Nearby:
    """As the local network would list it."""
    room = read_invitation(invitation)
    return Nearby(room_id(room.secret), title.id, name, room.way)


def wait_for_own_turn(hand: Hand, *friends: Friend) -> None:
    """Or for the result."""

    def is_there() -> bool:
        for friend in friends:
            friend.move()
        hand.click_any(tr("Show my cards"), tr("Go on"))
        return not isinstance(hand.scene, Lobby | SharedTable) or bool(getattr(hand.scene, "controls", None))

    hand.wait_until(is_there, pace=1)


def network_stops(hand: Hand) -> Iterator[str]:
    hand.shell.change_settings(names=("Han",))
    with ExitStack() as leaving:
        yield from _way_in(hand, TITLES["duell"], leaving)
        for title in TITLES.values():
            yield from (f"{title.id}-{stop}" for stop in _table(hand, title, leaving))


def _home_of(hand: Hand, name: str) -> Home:
    return Home(hand.shell.home.root / "friends" / name)


def _way_in(hand: Hand, title: AnyTitle, leaving: ExitStack) -> Iterator[str]:
    hand.shell.go(places.Join())
    hand.click(tr("Join"))
    yield "join"
    hand.shell.start(title, ["human", "guest"], {})
    yield "hosting"
    hand.click(f"where: {tr('On a server')}", tr("Get the invitation"))
    yield "server"
    invitation = host(hand, title, ["human", "guest", "hard", "guest"])
    knocker = Friend(_home_of(hand, "door"), "Yoda", partial(knocking, nearby(invitation, title, "Han")))
    leaving.callback(knocker.leave)
    hand.wait_until(lambda: hand.scene.seen.status.knockers)
    yield "lobby"
    hand.click(tr("Call the match off"))
    yield "call-off"
    hand.shell.go(places.Join())
    hand.scene.lookout.found = (nearby(invitation, title, "Han"),)
    hand.wait(0)
    yield "nearby"


def _table(hand: Hand, title: AnyTitle, leaving: ExitStack) -> Iterator[str]:
    friend = Friend.joining(_home_of(hand, title.id), "Leia", host(hand, title, ["guest", "human"]))
    leaving.callback(friend.leave)
    while not (isinstance(hand.scene, SharedTable) and hand.scene.controls and friend.driver.can_undo(0)):
        wait_for_own_turn(hand, friend)
        if not friend.driver.can_undo(0):  # so the first move is ours
            decision = hand.scene.driver.decisions[0]
            hand.scene.driver.submit(decision, decision.moves[-1])
    friend.visit.say(tr("Play over the network."))
    friend.driver.undo(0)
    hand.wait_until(lambda: hand.sees(tr("Undo?")))
    yield "undo"
    hand.click(f"note {tr('No')}")
    friend.leave()
    hand.wait_until(lambda: hand.spot(f"note {tr('Let the computer play')}"))
    hand.key(pygame.K_t)
    yield "missing"
    hand.click(tr("Menu"))
    yield "menu"
    hand.click(tr("Resign"), tr("Give up the match"))
    hand.wait_until(lambda: hand.spot(tr("Rematch")), pace=1)
    yield "result"
