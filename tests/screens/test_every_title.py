"""What the shared screens must do for every title."""

import re

import pytest

from game.screens import places
from game.titles.catalogue import TITLES
from game.ui.canvas import Canvas
from game.ui.phrasebook import COMMON
from game.ui.table_view import look_of
from tests.matches import new_match, play_randomly
from tests.screens.driver import Driver

every_title = pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)


@pytest.mark.sweep
@every_title
@pytest.mark.parametrize("size", [(1280, 720), (1367, 769)])
def test_no_text_is_cut_and_no_button_is_lost_at_any_point_of_a_match(home, title, size):
    player = Driver(home, size)
    player.shell.go(places.NewMatch(title))
    player.assert_tidy()
    for seats in (title.seat_counts[0], title.seat_counts[-1]):
        whole = play_randomly(new_match(title, ("human",) * seats, 3), 150).replay.steps
        for steps in range(0, len(whole), 7):
            match = new_match(title, ("human",) * seats, 3)
            match.replay.steps += whole[:steps]
            player.sit_at(match)
            player.assert_tidy()
    if player.spot("Cards"):
        player.click("Cards")
        player.assert_tidy()
    player.close()


@every_title
def test_each_page_of_the_rules_fits_its_dialog(player, title, monkeypatch):
    bottoms, paragraph = [], Canvas.paragraph

    def measured(canvas, words, area, *arguments, **keywords):
        height = paragraph(canvas, words, area, *arguments, **keywords)
        bottoms.append(area.top + height)
        return height

    player.shell.go(places.Rules(title))
    close = player.spot("Close")
    monkeypatch.setattr(Canvas, "paragraph", measured)
    for page in [spot.key for spot in player.app.canvas.spots if spot is not close]:
        player.click(page)
        player.assert_tidy()
    assert 0 < max(bottoms) <= close.rect.bottom


@every_title
def test_every_message_that_the_code_names_has_its_words(project, title):
    folder = project / "game/titles" / title.id.replace("-", "_")
    code = "".join(path.read_text(encoding="utf-8") for path in folder.rglob("*.py"))
    keys = set(re.findall(r'Message\(\s*"([a-z-]+)"', code))
    assert keys and keys <= {*look_of(title).messages, *COMMON}
