"""The guided first matches and the rules pages."""

import pygame
import pytest

from game.bots.thinking import decide, question_for
from game.core.title import Budget
from game.screens import figures
from game.screens.help import is_house_rule, read_pages
from game.titles.catalogue import TITLES
from game.titles.duell.moves import Bid
from game.titles.duell.state import DROID
from game.ui.table_view import look_of
from tests.matches import mouse_of

every_title = pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)


@pytest.mark.parametrize(
    ("title", "number"),
    [
        pytest.param(title, number, id=f"{title.id}-{number}")
        for title in TITLES.values()
        for number in range(look_of(title).lesson_count)
    ],
)
def test_whoever_follows_the_guide_meets_every_idea_within_a_few_turns(player, title, number):
    make = mouse_of(title)
    player.shell.to_menu()
    player.click(f"{title.id} Learn more" if number else f"{title.id} Learn")
    coach, match, met = player.scene.coach, player.scene.match, set()
    for _ in range(45):
        player.wait_for_turn(pace=2)
        if not coach.waiting:
            break
        if idea := coach.idea:
            assert player.sees(idea.heading)
            player.assert_tidy()
            met.add(idea.heading)
        if idea and not idea.move:
            player.click("lesson Got it")
        else:
            make(player, coach.suggestion or decide(question_for(match, "normal"), Budget()))
    assert met == {idea.heading for idea in look_of(title).lesson(number).ideas}
    assert player.sees("You know the basics") and match.setup.practice
    player.click("lesson Got it")
    assert not player.spot("lesson")


def test_an_idea_waits_for_its_move_and_can_be_skipped(player):
    player.shell.teach(TITLES["duell"])
    player.wait_for_turn()
    first = player.scene.coach.idea
    mouse_of(TITLES["duell"])(player, Bid(DROID))
    assert first in player.scene.coach.waiting
    player.wait_for_turn()
    player.click("Undo")
    player.wait_for_turn()
    player.click("lesson Skip")
    assert first not in player.scene.coach.waiting and player.sees("Idea 2 of")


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
    player.shell.open_help(title)
    assert player.sees("A house rule is our own") and player.sees(pages[0].caption)
