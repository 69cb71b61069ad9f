"""The star map and the other tabs, and challenge files that are dropped on the window."""

from datetime import date

import pygame
import pytest

from game.core.career import Best
from game.core.collection import daily_id, stock_challenge, stock_ids, stock_words
from game.screens import places
from game.screens.challenges import entries
from game.screens.challenges.browser import LOOK_EVERY, Browser
from game.screens.challenges.table import TryTable
from game.titles.catalogue import TITLES
from game.ui.inputs import Key
from tests.core.test_challenge_faults import SOUND
from tests.screens.test_german import foreign_words
from tools.challenge_tour import challenge_stops, settle

CAMPAIGN = stock_ids("micro-mutants")


def chosen(player):
    return player.scene.region.chosen.key


def drop(player, path, text):
    path.write_text(text, encoding="utf-8")
    player.send(pygame.DROPFILE, file=str(path))


def test_the_map_opens_on_the_first_unsolved_and_enter_plays_it(player):
    for one in (CAMPAIGN[0], CAMPAIGN[2]):
        player.shell.career.award(one, Best("silver", 7))
    player.shell.go(places.Challenges())
    assert player.sees("Not solved yet")
    player.key(pygame.K_RETURN)
    assert player.scene.challenge.id == CAMPAIGN[1]


def test_a_click_shows_a_star_and_a_double_click_plays_even_the_last(player):
    player.shell.career.award(CAMPAIGN[3], Best("silver", 7))
    player.shell.go(places.Challenges())
    player.click(f"challenge {CAMPAIGN[3]}")
    assert player.sees(stock_words("micro-mutants", CAMPAIGN[3]).name)
    assert player.sees("Silver  ·  Flicks: 7")
    player.burst(f"challenge {CAMPAIGN[-1]}", 2, 0.15)
    assert player.scene.challenge.id == CAMPAIGN[-1]


@pytest.mark.parametrize("tab", ["Campaign", "Puzzles", "Daily challenge"])
def test_the_arrow_keys_reach_every_challenge_of_a_tab(player, tab):
    player.shell.go(places.Challenges())
    player.click(f"tab: {tab}")
    player.wait(0)
    region = player.scene.region
    reached = [region.chosen]
    for start in reached:
        for key in ("left", "right", "up", "down"):
            region.choose(start)
            player.scene.handle(Key(key))
            if region.chosen not in reached:
                reached.append(region.chosen)
    assert set(reached) == set(region.entries)


@pytest.mark.parametrize("language", ["en", "de"])
def test_what_is_said_of_each_of_our_challenges_fits_the_panel(player, language):
    player.shell.change_settings(language=language)
    for title in TITLES:
        for one in stock_ids(title):
            player.shell.go(places.Challenges(one))
            player.scene.pictures.update = lambda: False
            assert player.sees(stock_words(title, one).words.name), one
            assert [words for words in player.app.canvas.written if words.endswith("…")] == []


def test_the_first_frame_reads_one_challenge_and_paints_no_picture(player, monkeypatch):
    read = []
    monkeypatch.setattr(entries, "stock_challenge", lambda *wish: read.append(wish) or stock_challenge(*wish))
    player.shell.go(places.Challenges())
    player.wait(0)
    assert len(read) == 1
    assert player.scene.pictures.is_busy
    settle(player)
    player.wait(0)
    assert not player.wait(0)


def test_the_daily_tab_begins_with_today(player):
    player.shell.go(places.Challenges())
    player.key(pygame.K_PAGEDOWN)
    player.key(pygame.K_PAGEDOWN)
    assert chosen(player) == daily_id(date.today())


def test_a_dropped_file_is_copied_and_offered_and_its_words_stay_text(player, home, tmp_path):
    player.shell.go(places.Menu())
    drop(player, tmp_path / "Gift.TOML", SOUND.replace("Käfer", "[b]{0}%s\\u0000\\u001b<i>"))
    assert [path.name for path in home.challenges.iterdir()] == [chosen(player)]
    assert player.sees("[b]{0}%s")
    player.key(pygame.K_RETURN)
    assert isinstance(player.scene, TryTable)
    assert player.sees("[b]{0}%s")
    player.click("Menu", "Leave the challenge")
    assert chosen(player) == "b-0-s-i.toml"


def test_a_faulty_dropped_file_is_named_and_not_copied(player, home, tmp_path):
    player.shell.go(places.Menu())
    drop(player, tmp_path / "gift.toml", SOUND.replace("200", "-5"))
    assert player.sees("gift.toml: the piece at [-5, 250] is off the mat")
    assert not isinstance(player.scene, Browser)
    assert not home.challenges.exists()


def test_a_faulty_file_in_the_folder_is_listed_with_its_fault_after_many_sound_ones(player, home):
    home.challenges.mkdir(parents=True)
    for number in range(14):
        (home.challenges / f"{number:02}.toml").write_text(SOUND, encoding="utf-8")
    (home.challenges / "wrong.toml").write_text(SOUND.replace("goal = 1", "goal = 2"), encoding="utf-8")
    player.shell.go(places.Challenges("00.toml"))
    assert not player.spot("challenge wrong.toml")
    player.click("Next page", "challenge wrong.toml")
    assert player.sees("the goal is 2, but no more than 1 can be had")
    assert not player.can_press("Play")
    (home.challenges / "wrong.toml").write_text(f"{SOUND}# mended", encoding="utf-8")
    player.wait(LOOK_EVERY)
    assert (chosen(player), player.can_press("Play")) == ("wrong.toml", True)


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_screen_fits(player, language):
    player.shell.change_settings(language=language)
    for stop in challenge_stops(player):
        player.assert_tidy()
        if language == "de" and stop.startswith("editor"):
            assert foreign_words(player) == set(), stop
