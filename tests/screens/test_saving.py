"""What is saved opens, and what is not saved is said."""

import errno
import os
import sys
from contextlib import contextmanager
from datetime import UTC, datetime
from unittest.mock import patch

import pygame
import pytest

from game.core import records
from game.core.match import Match, begin
from game.core.reader import read_replay
from game.core.recorder import Recorder
from game.core.settings import SettingsFile
from game.screens import places
from game.screens.saving import RETRY_EVERY
from game.titles.catalogue import TITLES
from tests.matches import MICRO_MUTANTS, new_match, play_randomly, setup_for
from tests.screens.driver import Driver

FULL = OSError(errno.ENOSPC, "Nicht genug Platz.")


@contextmanager
def full_disk():
    with patch.object(Recorder, "_write", side_effect=FULL):
        yield


@pytest.fixture
def match(player):
    """With 11 moves on disk, and 32 that did not fit."""
    player.shell.play(MICRO_MUTANTS, setup_for(), 3)
    match = play_randomly(player.match, 11)
    with full_disk():
        play_randomly(match, 32)
        assert player.sees("no space left on device") and player.sees("Not saved")
    assert on_disk(match) == 11
    return match


def on_disk(match):
    return len(read_replay(match.recorder.path, TITLES).steps)


@pytest.mark.parametrize("clicks", [(), ("Menu",), ("Menu", "Main menu")])
def test_once_there_is_room_the_match_is_written_with_no_further_move(player, match, clicks):
    with full_disk():
        player.click(*clicks)
    player.wait(RETRY_EVERY)
    assert on_disk(match) == 43 and player.sees("every move is on disk")


def test_closing_the_window_tries_once_more(player, match):
    player.send(pygame.WINDOWCLOSE)
    assert on_disk(match) == 43 and not player.app.scenes


def test_closing_asks_before_moves_are_lost(player, match):
    with full_disk():
        player.send(pygame.WINDOWCLOSE)
        assert player.sees("A match is not saved")
        player.click("Stay open", "Menu", "Quit")
        player.assert_tidy()
        player.click("Quit anyway")
    assert not player.app.scenes


def test_a_match_that_was_left_unwritten_is_continued_whole(player, match):
    with full_disk():
        player.click("Menu", "Main menu", "Continue")
        assert len(player.steps) == 43


def test_settings_are_tried_again_too(player, home):
    player.shell.go(places.Menu())
    with patch("game.core.toml_files.write_atomically", side_effect=FULL):
        player.shell.change_settings(volume=5)
        assert player.sees("not being saved")
    player.wait(RETRY_EVERY)
    assert SettingsFile(home).values.volume == 5


def test_continue_passes_over_damaged_newer_and_moveless_matches(player, home):
    for age, (name, steps) in enumerate({"moveless": 0, "damaged": 9, "newer": 8, "good": 7}.items()):
        path = play_randomly(new_match(path=home.replays / f"{name}.flick"), steps).recorder.path
        edit = {"damaged": (b'{"step":4,', b'{"step":4,,'), "newer": (b'"rules":', b'"rules":9')}.get(name)
        path.write_bytes(path.read_bytes().replace(*edit) if edit else path.read_bytes())
        os.utime(path, (1e9 - age, 1e9 - age))
    player.shell.go(places.Menu())
    player.click("Continue")
    assert player.match.recorder.path.stem == "good"
    assert len(player.app.notices) == 2 and player.sees("passed over")


@pytest.mark.parametrize("year", [1, 1969, 1970, 9999])
def test_a_match_that_was_played_by_a_wrong_clock_is_listed_and_goes_on(player, home, year):
    replay = begin(MICRO_MUTANTS, setup_for(), 1)
    replay.date = datetime(year, 1, 1, tzinfo=UTC)
    play_randomly(Match(replay, Recorder(home.replays / "a.flick")), 5)
    player.shell.go(places.Library())
    player.click("0 Continue")
    assert len(player.steps) == 5


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere every name is Unicode")
def test_a_latin_1_file_name_is_listed_counted_and_named(player, home):
    path = home.replays / os.fsdecode(b"M\xe4rz.flick")
    play_randomly(new_match(TITLES["duell"], ("human", "easy"), path=path))
    assert records.gather(home, TITLES, None, lambda share: None).outcomes.total() == 1
    player.shell.go(places.Library())
    player.click("0 Favourite", "0 Watch")
    assert player.sees("Move ")


def test_the_menu_names_what_it_could_not_use(home):
    home.content.mkdir(parents=True)
    home.settings.write_text("volume = 150")
    (home.content / "mutants.toml").write_text("")
    player = Driver(home)
    player.shell.go(places.Menu())
    assert player.sees("Not all of your settings") and player.sees("the games read")
    player.close()
