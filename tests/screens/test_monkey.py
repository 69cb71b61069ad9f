"""A short run of `tools/monkey.py`, and the tour of `tools/screenshots.py` in English."""

import pytest

from game.screens.dialog import Dialog
from game.titles.catalogue import TITLES
from tools import tour
from tools.monkey import BOUT, PLACES, Monkey


@pytest.mark.sweep
@pytest.mark.parametrize("place", PLACES)
def test_fumbling_raises_nothing_and_leaves_no_screen_stuck(player, place):
    monkey = Monkey(player, place, seed=1)
    bouts = 1 if place in ("challenges", "editor", "career", "network") else 3
    monkey.run(bouts * BOUT)
    assert monkey.screens[PLACES[place]] > bouts * BOUT / 3


def test_the_monkey_notices_a_dialog_that_cannot_be_left(player, monkeypatch):
    monkeypatch.setattr(Dialog, "handle", lambda self, action: None)
    monkeypatch.setattr(Monkey, "_fumble", lambda self: len(player.app.scenes) > 1 or player.click("Menu"))
    with pytest.raises(TimeoutError, match="Pause is stuck"):
        Monkey(player, "duell", seed=1).run(1)


def test_no_text_is_clipped_on_the_shared_screens(player):
    for _ in tour.shared_stops(player):
        player.assert_tidy()


@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
def test_no_text_is_clipped_on_the_screens_of_a_title(player, title):
    for _ in tour.title_stops(player, title, *tour.matches_of(title)):
        player.assert_tidy()
