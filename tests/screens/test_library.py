"""The library of replays, by mouse."""

import os
import shutil
import sys
import time
from pathlib import Path

import pygame
import pytest

from game.core.library import Note, change_note, delete, note_path, read_note
from game.core.match import begin
from game.core.saves import latest_unfinished, start_match
from game.screens import places
from game.screens.table import Table
from game.titles.catalogue import TITLES
from tests.matches import MICRO_MUTANTS, new_match, play_randomly, released, setup_for

DUELL = TITLES["duell"]


@pytest.fixture
def library(player, home):
    """One finished match of each title. The list's order is that of the titles."""
    home.replays.mkdir(parents=True)
    for age, title in enumerate(TITLES.values()):
        os.utime(shutil.copy(released(title), home.replays / f"{title.id}.flick"), (1e9 - age, 1e9 - age))
    player.shell.go(places.Menu())
    player.click("Replays")
    return player.scene


def titles_listed(player):
    player.wait(0)
    return [Path(spot.tip).stem for spot in player.app.canvas.spots if "file" in spot.key]


def test_it_lists_every_match_with_a_thumbnail_and_filters_by_game(player, home, library):
    assert titles_listed(player) == list(TITLES) and player.sees("Lacerda wins") and player.sees("59 moves")
    player.wait_until(lambda: not library.thumbnails.is_busy)
    pictures = [library.thumbnails.picture(path, (40, 25)) for path in home.replays.iterdir()]
    assert len({pygame.image.tobytes(picture, "RGB") for picture in pictures}) == len(TITLES)
    player.assert_tidy()
    player.click("show: Ashussk")
    assert titles_listed(player) == ["ashussk"]
    player.click("0 Watch", "List")
    assert titles_listed(player) == ["ashussk"]


def test_it_opens_despite_a_bad_file_and_pages(player, home):
    for seed in range(8):
        play_randomly(start_match(home, begin(DUELL, setup_for(DUELL), seed))).close()
    (home.replays / "zz.flick").write_text("junk")
    player.shell.go(places.Library())
    assert player.sees("is not a Flickbox replay") and player.sees("1 to 6 of 9")
    player.click("Older", "1 Watch")
    assert player.sees("Move ")


def test_an_unfinished_match_is_continued_from_the_list(player, home, library):
    play_randomly(start_match(home, begin(MICRO_MUTANTS, setup_for(), 1)), 7).close()
    player.shell.go(places.Library())
    player.click("0 Continue")
    assert isinstance(player.scene, Table) and len(player.steps) == 7


def test_the_menu_finds_the_unfinished_match_behind_finished_ones(home, library):
    assert latest_unfinished(home, TITLES, pytest.fail) is None
    play_randomly(new_match(path=home.replays / "old.flick"), 5)
    os.utime(home.replays / "old.flick", (1, 1))
    assert latest_unfinished(home, TITLES, pytest.fail).name == "old.flick"


@pytest.mark.parametrize("name", ["Jörg's 🐞", '../{0}/%s"]', "W" * 200])
def test_a_name_and_a_favourite_are_kept_beside_the_file(player, home, library, name):
    player.click("2 Rename")
    player.type(name + "x" * (len(name) < 200))
    for _ in range(len(name) < 200):
        player.key(pygame.K_BACKSPACE)
    player.key(pygame.K_RETURN)
    player.click("2 Favourite", "show: Favourites")
    assert titles_listed(player) == ["duell"] and player.sees(name[:6])
    assert read_note(home.replays / "duell.flick") == Note(name, favourite=True)
    assert (home.replays / "duell.flick").read_bytes() == released(DUELL).read_bytes()
    player.click("0 No favourite")
    assert titles_listed(player) == []


def test_a_note_that_cannot_be_read_is_named_and_kept(player, home, library):
    note = note_path(home.replays / "duell.flick")
    note.write_text("name = ")
    player.shell.go(places.Library())
    assert player.sees("duell.flick.toml")
    player.click("2 Favourite")
    assert note.read_text() == "name = " and player.app.notices


def test_deleting_can_be_undone_with_the_name_and_the_place_in_the_list(player, home, library):
    change_note(home.replays / "duell.flick", name="Mine")
    player.click("2 Delete", "0 Delete")
    assert titles_listed(player) == ["crash-by-crash", "ashussk", "on-mars"]
    player.click("Undo", "Undo")
    assert titles_listed(player) == list(TITLES) and player.sees("Mine") and not player.can_press("Undo")


def test_what_was_deleted_is_kept_for_thirty_days(home, library):
    first, second = (delete(home, home.replays / f"{name}.flick") for name in ("duell", "ashussk"))
    for path, days in ((first, 31), (second, 29)):
        os.utime(path.parent, (time.time() - days * 86400,) * 2)
    delete(home, home.replays / "on-mars.flick")
    assert (first.exists(), second.exists()) == (False, True)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows always has a file manager")
def test_the_folder_is_shown_or_else_named(player, home, library, monkeypatch):
    monkeypatch.setenv("PATH", "")
    player.click("Show the folder")
    assert str(home.replays) in next(iter(player.app.notices))
    started = []
    monkeypatch.setattr("subprocess.Popen", lambda command, **options: started.append(command))
    player.click("Show the folder")
    assert started[0][-1] == home.replays
