"""Each place where the recommended game departs from the written one, under both; and the final count."""

import pygame
import pytest

from game.titles.duell.moves import Bid
from game.titles.duell.state import DROID
from game.titles.duell.view import layout
from game.ui.table_view import Moment
from tests.titles.duell.positions import Table

under_both = pytest.mark.parametrize("house", ["on", "off"])


@under_both
def test_the_last_bidder_keeps_the_droid_only_as_written(house):  # DM-9
    table = Table("maul", rebels=[(3, 5), ()], house=house)
    assert table.refusal(Bid(DROID)) == {"on": "alone", "off": None}[house]


@under_both
def test_what_is_spent_and_what_is_left_is_shown_only_by_the_house_rule(player, house):  # DM-11
    is_open = house == "on"
    lanes = set()
    for spent in (7, 8):
        player.sit_at(Table("maul", "jabba", kinds=("human", "easy"), house=house).bid(1, spent).match)
        lane = player.camera.area_of(layout.Layout(2).lanes[1])
        lanes.add(pygame.image.tobytes(player.app.canvas.sheet.surface.subsurface(lane), "RGB"))
    player.move(player.camera.to_screen(layout.DECK.centre))
    assert (len(lanes) == 2, player.sees("32 cards"), player.sees("Computer bid 8")) == (is_open,) * 3
    assert ("Still in the deck" in player.app.canvas.tip) == is_open


def test_the_end_counts_up_the_sets(player):  # DM-10
    table = Table("maul", rebels=[(3,), ()], won=[("jabba", "jabba", "maul"), (-4,)]).bid(3)
    player.to_table(table.match)
    duration = player.scene.frame.view.script(1).duration
    totals = []
    for before_the_end in (2.01, 1.51, 0.1):
        player.scene.playback.moment = Moment(1, duration - before_the_end)
        player.send(pygame.WINDOWEXPOSED)
        totals.append({"+14", "+26"}.intersection(player.app.canvas.written))
    assert totals == [{"+14"}, {"+26"}, set()]
