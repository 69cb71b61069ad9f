"""The tour's stops among the challenges and in the editor."""

from collections.abc import Iterator

import pygame

from game.core.career import Best
from game.core.challenge import MEDALS
from game.core.collection import stock_ids
from game.core.words import tr
from game.screens import places
from game.screens.challenges.browser import TABS
from game.titles.catalogue import TITLES
from tools.hand import Hand

SOLVED = 11  # of the campaign


def settle(hand: Hand) -> None:
    """Until the browser has all its pictures."""
    hand.move((2, 2))
    while hand.scene.pictures.is_busy:
        hand.wait(0)


def challenge_stops(hand: Hand) -> Iterator[str]:
    shell = hand.shell
    for title in TITLES.values():
        for number, one in enumerate(stock_ids(title.id)[: SOLVED if title.layouts else 2]):
            shell.career.award(one, Best(MEDALS[number % len(MEDALS)], 4))
    shell.go(places.Challenges())
    for tab, name in TABS.items():
        hand.click(f"tab: {tr(name)}")
        settle(hand)
        yield tab
    hand.click(tr("New challenge"), "own lancer", "enemy base", "acid-pit", "supply", "ice", "wall")
    hand.move((2, 2))
    yield "editor"
    hand.click("about")
    hand.type(tr("After each flick, your bugs return to where they began."))
    yield "editor-words"
    hand.click(tr("Done"), "opponent up")
    yield "editor-fault"
    hand.click(tr("Close"))
    yield "editor-question"
    hand.key(pygame.K_ESCAPE)
    hand.click(tr("Undo"), tr("Save"), tr("Close"))
    (shell.home.challenges / "torn.toml").write_text("name =")
    shell.go(places.Challenges("torn.toml"))
    settle(hand)
    yield "own-files"
