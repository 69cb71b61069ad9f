"""The guided first matches and the rules pages."""

from itertools import zip_longest

import pygame
import pytest

from game.core.audit import audit
from game.core.reader import read_replay
from game.core.saves import saved_matches
from game.screens import figures, places
from game.screens.help import is_house_rule, read_pages
from game.titles.catalogue import TITLES
from game.titles.duell.moves import Bid
from game.ui.table_view import look_of
from tests.matches import mouse_of

every_title = pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)


LESSONS = [
    pytest.param(title, number, id=f"{title.id}-{number}")
    for title in TITLES.values()
    for number in range(look_of(title).lesson_count)
]


def follow_the_guide(player, title):
    for _ in range(4):
        player.wait_for_turn(pace=2)
        if not player.scene.is_held:
            mouse_of(title)(player, player.scene.example)
    player.wait_for_turn(pace=2)


@pytest.mark.parametrize(("title", "number"), LESSONS)
def test_whoever_makes_the_marked_moves_learns_each_idea_in_its_own_position(player, home, title, number):
    player.shell.go(places.Menu())
    player.click(f"{title.id} Learn more" if number else f"{title.id} Learn")
    ideas = look_of(title).lesson(number).ideas
    for idea, following in zip_longest(ideas, ideas[1:]):
        player.wait_for_turn()
        assert player.sees(idea.heading) and not player.steps
        player.assert_tidy()
        follow_the_guide(player, title)
        assert player.sees("Well done!"), idea.heading
        assert player.sees(f"Next: {following.heading}" if following else "That was the last step.")
        assert audit(read_replay(player.match.recorder.path, TITLES)) is None
        player.click("note Next")
    assert player.sees("You know the basics") and player.match.setup.practice
    player.click("note Got it")
    assert not player.sees("You know the basics") and len(saved_matches(home)) == 1


def test_an_idea_that_is_missed_can_be_tried_again_or_skipped(player):
    duell = TITLES["duell"]
    player.shell.teach(duell, 0, 1)
    player.wait_for_turn()
    mouse_of(duell)(player, Bid(8))
    player.wait_for_turn()
    mouse_of(duell)(player, Bid(7))
    player.wait_for_turn()
    assert not player.sees("Well done!")
    player.click("note Again")
    assert player.sees("Each card wins once") and not player.steps
    player.click("note Skip")
    assert player.sees("Collect sets") and player.sees("3 of 6")


@every_title
def test_a_lesson_goes_on_after_continue(player, title):
    player.shell.teach(title, 0, 2)
    player.shell.go(places.Menu())
    player.click("Continue")
    assert player.sees(look_of(title).lesson(0).ideas[2].heading)
    follow_the_guide(player, title)
    assert player.sees("Well done!")


@every_title
def test_each_page_of_the_rules_has_a_picture_of_its_own_and_house_rules_are_marked(player, title):
    pages = read_pages(title.id)
    pictures = {
        pygame.image.tobytes(figures.picture(title.id, page.figure, 372, "en"), "RGB") for page in pages
    }
    assert len(pictures) == len(pages)
    points = [point for page in pages for point in page.points]
    assert (
        [point for point in points if "house rule" in point.lower()]
        == list(filter(is_house_rule, points))
        != []
    )
    player.shell.go(places.Rules(title))
    assert player.sees("A house rule is our own") and player.sees(pages[0].caption)
