"""What goes wrong for players of such games, over every title.

The mishaps of a flick are in `titles/micro_mutants/test_by_mouse.py` and `physics/test_mechanics.py`, those of files
in `core/`, a missing display in `cli/`, and a bot's blindness to hidden cards in `titles/test_contract.py`.
"""

import multiprocessing
import os
import signal

import pygame
import pytest

from game.bots.thinking import decide, question_for
from game.core.errors import FlickboxError
from game.core.reader import read_replay
from game.core.saves import resume_match
from game.core.title import Budget
from game.screens import places
from game.screens.launch import Rescue
from game.screens.menu import Menu
from game.screens.still import Studio
from game.titles.catalogue import TITLES
from game.ui.controls import Offer
from game.ui.reel import Shot
from game.ui.sound import Speaker
from game.ui.synth import RECIPES
from game.ui.table_view import Moment
from tests.matches import mouse_of, new_match, play_randomly, released, setup_for, under_way
from tests.screens.driver import Driver


@pytest.fixture(params=TITLES.values(), ids=TITLES)
def title(request):
    return request.param


def move_by_mouse(player, title):
    """What the normal bot would do. The result is the move as it was meant."""
    match, done = player.match, len(player.steps)
    move = decide(question_for(match, "normal"), Budget(share=0.2))
    mouse_of(title)(player, move)
    assert type(player.steps[done].move) is type(move)
    player.wait_for_turn()
    return move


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


@pytest.mark.parametrize(
    ("size", "scale"), [((1024, 640), 100), ((1367, 769), 100), ((1920, 1080), 70), ((3840, 2160), 100)]
)
def test_at_any_size_nothing_is_clipped_and_clicks_land(home, title, size, scale):
    player = Driver(home, size)
    player.shell.change_settings(interface_scale=scale)
    player.to_table(under_way(title))
    player.wait_for_turn(pace=9)
    player.assert_tidy()
    move_by_mouse(player, title)
    player.close()


def test_on_a_dense_screen_the_pointer_is_reported_in_larger_units_and_clicks_still_land(player, monkeypatch):
    class Dense:
        size, flip, id = (1280, 720), staticmethod(lambda: None), player.app.window.id
        surface = pygame.Surface((2560, 1440))
        get_surface = staticmethod(lambda: Dense.surface)

    monkeypatch.setattr(player.app, "window", Dense)
    player.shell.go(places.Menu())
    at = player.spot("Settings").rect.center
    player.app.let_settle(1)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        player.send(kind, pos=at, button=1)
    assert player.app.canvas.scale == 2 and player.sees("Language")
    monkeypatch.undo()


def test_nothing_is_drawn_while_nothing_happens(player, title):
    def pause_replay():
        player.shell.watch(released(title))
        player.click("Pause")

    for arrive in (
        lambda: player.shell.go(places.Menu()),
        lambda: player.sit_at(under_way(title)),
        lambda: player.click("Menu"),
        pause_replay,
    ):
        arrive()
        for _ in range(15):
            player.wait(1)
        assert not any(player.wait(1) for _ in range(20))


def test_a_drag_that_loses_the_focus_makes_no_move_and_the_next_one_does(player, title):
    player.sit_at(under_way(title))
    release, done = player.release, len(player.steps)

    def lose_focus(at=None, button=1):
        player.send(pygame.WINDOWFOCUSLOST)
        release(at, button)
        raise InterruptedError

    player.release = lose_focus
    with pytest.raises(InterruptedError):
        move_by_mouse(player, title)
    player.release, made_by_the_press = release, len(player.steps) - done
    player.wait_for_turn()
    player.move((640, 300))
    assert len(player.steps) == done + made_by_the_press and not player.scene.controls.is_busy
    player.key(pygame.K_ESCAPE)
    player.click(*filter(player.spot, ["Back to the game"]))
    move_by_mouse(player, title)


def test_a_forbidden_move_is_answered_with_its_reason(player, title, monkeypatch):
    match, offers = under_way(title), []
    monkeypatch.setattr(
        "game.screens.table.Offer", lambda **parts: offers.append(Offer(**parts)) or offers[-1]
    )
    player.sit_at(match)
    earlier = (step.move for step in read_replay(released(title), TITLES).steps)
    forbidden = next(move for move in earlier if match.refusal(move))
    offers[-1].play(forbidden)
    player.move((2, 2))
    assert player.sees(player.scene.frame.look.say(match.refusal(forbidden))) and len(player.steps) == 12


def test_the_last_move_can_be_watched_again(player, title):
    match = under_way(title)
    player.sit_at(match)
    while not player.can_press("Watch again"):
        move_by_mouse(player, title)
    steps = len(player.steps)
    player.click("Watch again")
    assert player.scene.playback.position < steps
    player.wait_for_turn()
    assert len(player.steps) == steps and player.scene.controls


def test_while_a_bot_thinks_frames_go_on_and_if_its_process_dies_a_move_still_comes(player, title):
    player.to_table(new_match(title, ("normal", "normal")))
    assert (player.wait(0.1), player.sees("Thinking")) == (True, True)
    os.kill(player.scene.driver.thinker.job.pid, signal.SIGTERM)
    player.wait_until(lambda: player.steps)
    assert player.sees("it moves in a hurry")
    player.click("Menu", "Start again")
    player.wait(0.1)
    assert len(multiprocessing.active_children()) == 1
    player.click("Menu", "Quit")
    assert multiprocessing.active_children() == []


def test_a_bot_process_that_cannot_start_is_told_of_once(player, monkeypatch):
    def refuse(serve):
        raise OSError("no more processes")

    monkeypatch.setattr("game.bots.job.Child", refuse)
    player.to_table(new_match(TITLES["duell"], ("normal", "normal")))
    player.wait_until(lambda: player.steps)
    assert player.sees("did not start")
    player.app.notices.clear()
    player.wait_until(lambda: len(player.steps) > 4, pace=1)
    assert not player.app.notices


def test_undo_while_a_bot_thinks_drops_its_answer(player, title):
    match = new_match(title, ("human", "normal"), seed=3, practice="on")
    while not (match.replay.steps and match.replay.steps[-1].seat == 0 and match.to_move == 1):
        play_randomly(match, 1)
    steps = len(match.replay.steps)
    player.to_table(match)
    player.wait(0)
    assert player.scene.driver.is_thinking
    player.click("Undo")
    player.wait_for_turn()
    player.wait_until(lambda: not player.scene.driver.is_thinking)  # where all bid at once, it is asked anew
    assert len(player.steps) == steps - 1


def test_undo_is_not_offered_once_something_was_seen_outside_practice(player, title):
    for practice in ("off", "on"):
        match = new_match(title, title.usual_seats, practice=practice)
        while not (
            match.to_move == 0
            and match.next_step > 9
            and any(one.reveals for one in match.replay.steps[-1].events)
        ):
            play_randomly(match, 1)
        player.sit_at(match)
        assert player.can_press("Undo") == (practice == "on")


def test_a_folder_that_cannot_be_written_gets_a_notice_and_play_goes_on(player, home, title):
    home.root.write_text("a file where the folder should be")
    player.shell.play(title, setup_for(title), 3)
    assert player.sees("not being saved")
    player.wait_for_turn()
    move_by_mouse(player, title)


def test_two_windows_on_one_match_leave_two_whole_files(player, home, title):
    player.shell.play(title, setup_for(title), 3)
    first = play_randomly(player.match, 5)
    second = play_randomly(resume_match(home, first.recorder.path, TITLES), 4)
    play_randomly(first, 2)
    assert [len(read_replay(one.recorder.path, TITLES).steps) for one in (first, second)] == [7, 9]
    second.close()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_replay_that_notepad_saved_is_the_same_replay(tmp_path, title, encoding):
    text = released(title).read_text(encoding="utf-8").replace("\n", "\r\n\r\n")
    (tmp_path / "a.flick").write_bytes(text.encode(encoding))
    assert read_replay(tmp_path / "a.flick", TITLES) == read_replay(released(title), TITLES)


def test_an_empty_cut_foreign_or_newer_replay_is_explained_and_the_list_still_opens(player, home, title):
    data = released(title).read_bytes()
    files = {
        "empty": b"",
        "foreign": b"\x89PNG",
        "newer": data.replace(b'"format":1', b'"format":9'),
        "cut": data[:-40],
    }
    home.replays.mkdir(parents=True)
    for name, content in files.items():
        (home.replays / f"{name}.flick").write_bytes(content)
    player.shell.go(places.Library())
    assert all(map(player.sees, ("is empty", "is not a Flickbox replay", "a newer Flickbox", "Unfinished")))
    player.shell.watch(home.replays / "cut.flick")
    assert player.sees("cut short") and player.sees(f"of {len(data.splitlines()) - 2}")


@pytest.mark.parametrize(
    "names", [("Jörg 🐞", "../{0}/{name}%s"), ("a\0b\nc", "\u200b"), ("W" * 200, "Ü" * 200)]
)
def test_any_name_is_saved_listed_shown_and_exported_as_text(tmp_path, home, title, names):
    player = Driver(type(home)(tmp_path / "ü {0} 🐞" / ("W" * 200)))
    player.shell.change_settings(names=names)
    player.shell.play(title, setup_for(title), 3)
    path = play_randomly(player.match, 20).recorder.path
    player.shell.go(places.Library())
    assert player.sees(names[0][:1])
    player.click("0 Watch", "To the end")
    assert all(player.sees(name[:3]) for name in names)
    replay = read_replay(path, TITLES)
    assert tuple(seat.name for seat in replay.setup.seats) == names
    assert Studio(replay, (640, 360)).shoot(Shot(Moment(20))).get_size() == (640, 360)
    player.close()


def test_an_unexpected_error_is_logged_and_the_match_is_safe(player, home, title):
    player.shell.play(title, setup_for(title), 3)
    steps = list(play_randomly(player.match, 6).replay.steps)
    rescue = Rescue(player.shell)
    rescue(ZeroDivisionError("oops"))
    (log,) = home.logs.iterdir()
    assert "ZeroDivisionError: oops" in log.read_text()
    assert (type(player.scene), str(log) in next(iter(player.app.notices))) == (Menu, True)
    with pytest.raises(FlickboxError, match="the details are in"):
        rescue(ZeroDivisionError("again, before any frame"))
    player.click("Continue")
    assert player.steps == steps
