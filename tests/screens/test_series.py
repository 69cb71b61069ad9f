"""Best of three, from the set-up screen to the cup."""

from unittest.mock import patch

import pygame
import pytest
from msgspec.structs import replace

from game.core.audit import audit
from game.core.errors import FileError
from game.core.match import Match
from game.core.reader import read_replay
from game.core.recorder import Recorder
from game.core.records import gather
from game.core.saves import branch_match, deal, saved_matches
from game.core.series import Series
from game.core.steps import Result
from game.screens import places
from game.screens.result import ResultDialog
from game.titles.catalogue import TITLES
from tests.matches import play_randomly, setup_for
from tests.screens import keys
from tests.screens.driver import Driver

DUELL = TITLES["duell"]


def give_up(player, seat):
    player.wait_for_turn()
    player.scene.driver.resign(seat)
    player.wait(0)
    player.wait_for_turn()
    assert isinstance(player.scene, ResultDialog)


@pytest.mark.parametrize(
    ("winners", "is_over", "leader"),
    [
        ([(0,)], False, 0),
        ([(0, 2), (0, 2)], True, 0),
        ([(0,), (1,)], False, None),
        ([(0,), (1,), (1, 3)], True, 1),
        ([(1,), ()], False, 1),
        ([(1,), (), (0, 1)], True, 1),
        ([(1,), (), (0,)], True, None),
    ],
)
def test_a_series_ends_when_it_cannot_be_turned_or_after_three_games(winners, is_over, leader):
    series = Series()
    for seats in winners:
        series = series.after(Result(seats, "any"))
    assert (series.is_over, series.leader) == (is_over, leader)


@pytest.mark.parametrize(
    "title", [one for one in TITLES.values() if not one.also_due], ids=lambda one: one.id
)
def test_the_sides_open_a_game_each_and_the_deal_still_follows_from_the_seed(title):
    openers = set()
    for seed in range(12):
        first = deal(title, replace(setup_for(title), series=Series()), seed)
        series = first.setup.series.after(Result((0,), "any"))
        second = deal(title, replace(first.setup, series=series), seed)
        assert {Match(first).to_move, Match(second).to_move} == {0, 1}
        assert not audit(second)
        openers.add(Match(first).to_move)
    assert openers == {0, 1}


def test_a_series_is_played_to_its_end_across_a_restart(player, home):
    player.shell.change_settings(names=("North", "South"))
    player.shell.go(places.NewMatch(DUELL))
    for key in ("seat 2: Person", "length: Best of three", "Start"):
        keys.press_button(player, key)
    assert player.sees("Game 1 of 3")
    give_up(player, 0)
    assert player.sees("South wins") and not player.sees("series")
    player.assert_tidy()
    player.key(pygame.K_RETURN)
    assert player.sees("Game 2 of 3  ·  0 – 1")
    player.scene.driver.resign(1)
    player.wait(0)  # and the program is gone before the result is shown

    again = Driver(home)
    player.app.quit()
    again.shell.go(places.Menu())
    again.wait(0)
    assert again.sees("Game 3  ·  1 – 1")
    again.click("Continue")
    give_up(again, 1)
    assert again.sees("North wins the series")
    assert again.wait(0.1) and again.wait(0.1)  # the confetti
    again.assert_tidy()
    assert len(saved_matches(home)) == 3
    again.click("Rematch")
    assert again.sees("Game 1 of 3") and again.match.setup.series.winners == ()
    again.close()


def test_a_lost_series_is_in_the_record_and_gets_no_confetti(player, home):
    player.shell.start(DUELL, ["human", "easy"], {}, Series())
    give_up(player, 0)
    player.click("Next game")
    give_up(player, 0)
    assert player.sees("Computer wins the series") and not player.wait(0.1)
    found = gather(home, TITLES, None, lambda share: None)
    assert (found.series, found.outcomes.total()) == ({("duell", "lost"): 1}, 2)


def test_a_series_goes_on_although_the_disk_is_full(player, home):
    with patch.object(Recorder, "_write", side_effect=OSError(28, "No space left on device")):
        player.shell.start(DUELL, ["human", "human"], {}, Series())
        give_up(player, 0)
        player.click("Next game")
        assert player.sees("Game 2 of 3")
    player.shell.saving.retry()
    assert len(saved_matches(home)) == 2


@pytest.mark.parametrize(
    ("title", "choices", "is_offered"),
    [
        ("duell", ["players: 3 players"], False),
        ("duell", ["Practice match"], False),
        ("crash-by-crash", ["players: 2 teams of 2"], True),
        ("on-mars", ["seat 2: Lacerda"], False),
    ],
)
def test_a_series_needs_two_sides_that_play_in_earnest(player, title, choices, is_offered):
    player.shell.go(places.NewMatch(TITLES[title]))
    player.click("seat 2: Person", "length: Best of three", *choices)
    assert player.can_press("length: Best of three") == is_offered
    player.click("Start")
    assert (player.match.setup.series is not None) == is_offered


def test_playing_on_from_a_replay_is_no_game_of_its_series(home):
    match = play_randomly(Match(deal(DUELL, replace(setup_for(DUELL), series=Series((0,), 0)), 1)))
    branch = branch_match(home, match.replay, 4, 0)
    branch.close()
    assert read_replay(branch.recorder.path, TITLES).setup.series is None


@pytest.mark.parametrize("winners", ["[0,0]", "[0,1,0]", "[2]", "[0,1,null,1]"])
def test_a_file_whose_series_cannot_be_is_refused(tmp_path, winners):
    line = deal(DUELL, replace(setup_for(DUELL), series=Series((1,), 0)), 1).line(0).decode()
    path = tmp_path / "a.flick"
    path.write_text(line.replace('"winners":[1]', f'"winners":{winners}'))
    with pytest.raises(FileError, match=r"line 1: .*series"):
        read_replay(path, TITLES)
