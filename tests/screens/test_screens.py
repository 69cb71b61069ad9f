"""The screens round the table, by mouse."""

import multiprocessing

import msgspec
import pygame
import pytest

from game.core.errors import FlickboxError
from game.core.match import Match, begin
from game.core.reader import read_replay
from game.core.recorder import Recorder
from game.core.saves import start_match
from game.core.settings import SettingsFile
from game.screens.launch import Rescue
from game.screens.menu import Menu
from game.screens.still import render_still
from game.titles.catalogue import TITLES
from game.titles.micro_mutants.moves import Pass
from game.ui.sound import Speaker
from game.ui.synth import RECIPES
from game.ui.table_view import Moment
from tests.matches import MICRO_MUTANTS, new_match, play_randomly, setup_for
from tests.screens.driver import Driver


def passed_out(match):
    while match.to_move is not None:
        match.play(Pass(), match.next_step)
    return match


def test_the_set_up_screen_starts_the_match_that_was_chosen(player):
    player.shell.to_menu()
    player.click(
        "micro-mutants Play",
        "players: 3 players",
        "seat 2: Person",
        "seat 3: Easy",
        "seat 1: usarthropods",
        "Practice match",
        "Start",
    )
    setup = player.scene.match.setup
    assert [(seat.kind, seat.side) for seat in setup.seats] == [
        ("human", "usarthropods"),
        ("human", "chitinians"),
        ("easy", "flyborgs"),
    ]
    assert setup.practice


def test_continue_takes_up_the_last_match(player, home):
    player.shell.to_menu()
    assert player.spot("Continue").click is None
    match = play_randomly(start_match(home, MICRO_MUTANTS, setup_for(), 4), 30)
    match.close()
    player.shell.to_menu()
    player.click("Continue")
    assert player.scene.match.replay == match.replay


def test_nothing_is_drawn_while_nothing_happens(player):
    for arrive in (player.shell.to_menu, lambda: player.sit_at(new_match()), lambda: player.click("Menu")):
        arrive()
        for _ in range(3):
            player.wait(1)
        assert not any(player.wait(1) for _ in range(20))


def test_while_a_bot_thinks_frames_go_on_and_leaving_ends_its_process(player):
    player.shell.to_table(new_match(seats=("normal", "normal")))
    assert (player.wait(0.1), player.sees("Thinking")) == (True, True)
    assert len(multiprocessing.active_children()) == 1
    player.click("Menu", "Main menu")
    assert multiprocessing.active_children() == []


def test_undo_while_a_bot_thinks_drops_its_answer(player):
    player.sit_at(new_match(seats=("human", "normal"), seed=3))
    player.click("Ready", "Undo")
    player.wait_for_turn()
    assert (player.steps, player.scene.worker.is_asked, player.sees("Line up")) == ([], False, True)


def test_a_folder_that_cannot_be_written_gets_a_notice_and_play_goes_on(player, home):
    home.root.write_text("a file where the folder should be")
    player.shell.start(MICRO_MUTANTS, ["human", "human"], {})
    player.wait_for_turn()
    assert player.sees("not being saved")
    player.click("Ready")
    assert len(player.steps) == 1


def test_the_result_leads_to_a_rematch(player):
    match = passed_out(new_match())
    player.sit_at(match)
    assert player.sees("A draw")
    player.click("Look at the table", "Result", "Rematch")
    assert (player.scene.match.setup, player.steps) == (match.setup, [])


def test_settings_persist_and_work_by_keyboard(player, home):
    player.shell.to_menu()
    player.click("Settings", "volume")
    player.key(pygame.K_TAB)
    player.key(pygame.K_RETURN)
    stored = SettingsFile(home.settings).values
    assert (stored.volume, stored.aim_assist, player.app.speaker.volume) == (50, True, 0.5)


def test_zoom_and_pan_have_buttons_and_stay_on_the_table(player):
    player.sit_at(new_match())
    player.click("Zoom in", "Zoom in")
    while player.spot("Look left"):
        player.click("Look left")
    assert player.camera.to_world(player.camera.viewport.midleft).x == pytest.approx(0, abs=0.01)
    player.drag((600, 300), (500, 300), button=2)
    assert player.camera.to_world(player.camera.viewport.midleft).x > 30
    player.click("Show the whole table")
    assert player.camera.zoom == 1


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720), (1367, 769), (2560, 1080), (900, 1200)])
def test_on_every_screen_no_text_is_cut_and_no_button_is_lost_or_overlapped(home, size):
    player = Driver(home, size)
    shell, four = player.shell, ["human"] * 4
    visits = [
        shell.to_menu,
        lambda: player.click("micro-mutants Play", "players: 4 players"),
        lambda: player.click("Rules"),
        lambda: player.sit_at(new_match()),
        lambda: player.sit_at(play_randomly(new_match(seats=four), 90)),
        lambda: player.click("Menu"),
        lambda: player.sit_at(passed_out(new_match(seats=four))),
        lambda: player.click("Watch replay", "timeline"),
        shell.to_replays,
    ]
    for visit in visits:
        visit()
        player.assert_tidy()
    player.close()


@pytest.mark.parametrize("name", ["Jörg 🐞", "../{0}/{name}%s", "a\0b\nc", "\u200b", "W" * 200])
def test_any_name_is_saved_listed_shown_and_exported_as_text(player, home, name):
    setup = setup_for()
    setup = msgspec.structs.replace(
        setup, seats=tuple(msgspec.structs.replace(seat, name=name) for seat in setup.seats)
    )
    path = home.replays / "ü {0}.flick"
    play_randomly(Match(begin(MICRO_MUTANTS, setup, 1), Recorder(path)), 30)
    player.shell.to_replays()
    assert player.sees(name[:4])
    player.click("0 Watch", "To the end")
    assert player.sees(name[:4])
    assert render_still(read_replay(path, TITLES), Moment(30), (640, 360)).get_size() == (640, 360)


def test_an_unexpected_error_is_logged_and_the_player_is_told_where(player, home):
    player.shell.start(MICRO_MUTANTS, ["human", "human"], {})
    rescue = Rescue(player.shell)
    rescue(ZeroDivisionError("oops"))
    (log,) = home.logs.iterdir()
    assert "ZeroDivisionError: oops" in log.read_text()
    assert (type(player.scene), str(log) in next(iter(player.app.notices))) == (Menu, True)
    with pytest.raises(FlickboxError, match="the details are in"):
        rescue(ZeroDivisionError("again, before any frame"))
    assert player.spot("Continue").click


def test_every_sound_is_audible_and_without_a_device_the_game_is_silent(monkeypatch, capfd):
    assert all(0.05 < abs(recipe()).max() < 2 for recipe in RECIPES.values())
    for driver, is_heard in (("no-such-device", False), ("dummy", True)):
        monkeypatch.setenv("SDL_AUDIODRIVER", driver)
        speaker = Speaker(1.0)
        speaker.open()
        speaker.play("win")
        assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == is_heard
    pygame.mixer.quit()
    assert capfd.readouterr().err == ""
