"""Undo, saving and resuming."""

import math
import os

import pytest

from game.core.errors import FileError
from game.core.match import Refused, begin
from game.core.reader import read_replay
from game.core.saves import latest_unfinished, resume_match, start_match
from game.titles.catalogue import TITLES
from game.titles.micro_mutants.moves import Flick, Pass, Place
from tests.matches import MICRO_MUTANTS, new_match, play_randomly, setup_for


def play(match, *moves):
    for move in moves:
        match.play(move, match.next_step)
    return match


def test_undo_takes_back_a_move_and_shortens_the_file(tmp_path):
    match = new_match(seed=3, path=tmp_path / "m.flick")
    before = (tmp_path / "m.flick").read_bytes()
    assert play(match, Place(0, 105, 250)).undo(0)
    assert ((tmp_path / "m.flick").read_bytes(), match.replay.state) == (before, match.replay.first)
    assert not match.undo(0)


def test_undo_stops_at_a_roll_and_at_another_persons_move():
    assert not play(new_match(seed=3), Pass(), Place(12, 655, 250)).can_undo(0)
    assert not play(new_match(seed=3), Pass(), Pass()).can_undo(1)
    assert play(new_match(seats=("human", "easy"), seed=3), Pass(), Place(12, 655, 250)).can_undo(0)


def test_a_practice_match_undoes_flicks_and_says_so_in_its_file(tmp_path):
    match = play(new_match(seed=3, path=tmp_path / "m.flick", practice="on"), Pass(), Pass())
    flick = match.moves()[0]
    first_try = play(match, flick).replay.state
    assert match.undo(0)
    assert play(match, flick).replay.state == first_try  # undoing never rerolls
    assert read_replay(tmp_path / "m.flick", TITLES).setup.practice


@pytest.mark.parametrize("move", [Flick(0, math.nan, 100), Flick(-1, 0, 100), Place(0, math.inf, 0), "pass"])
def test_a_move_that_could_not_be_stored_is_refused(move):
    match = play(new_match(seed=3), Pass(), Pass())
    with pytest.raises(Refused):
        match.play(move, 3)
    assert match.next_step == 3


def test_play_goes_on_when_saving_fails_and_nothing_is_lost_once_it_works_again(home):
    home.root.mkdir()
    home.replays.write_text("a file where the folder should be")
    match = play_randomly(start_match(home, begin(MICRO_MUTANTS, setup_for(), 1)), 5)
    assert (match.next_step, str(home.replays) in match.recorder.problem) == (6, True)
    home.replays.unlink()
    play_randomly(match, 1)
    assert (match.recorder.problem, read_replay(match.recorder.path, TITLES)) == (None, match.replay)


def test_a_file_deleted_during_play_is_written_again_whole(tmp_path):
    match = play_randomly(new_match(path=tmp_path / "m.flick"), 3)
    (tmp_path / "m.flick").unlink()
    play_randomly(match, 1)
    assert read_replay(tmp_path / "m.flick", TITLES) == match.replay


def test_a_second_window_plays_a_copy_and_both_files_stay_whole(home):
    first = play_randomly(start_match(home, begin(MICRO_MUTANTS, setup_for(), 1)), 4)
    second = resume_match(home, first.recorder.path, TITLES)
    play_randomly(first, 3), play_randomly(second, 6)
    assert second.recorder.path != first.recorder.path
    assert [len(read_replay(match.recorder.path, TITLES).steps) for match in (first, second)] == [7, 10]
    first.close()
    assert resume_match(home, first.recorder.path, TITLES).recorder.path == first.recorder.path


def test_continue_finds_the_latest_match_that_is_unfinished_and_readable(home):
    older, newer, finished = (start_match(home, begin(MICRO_MUTANTS, setup_for(), seed)) for seed in range(3))
    while finished.to_move is not None:
        play(finished, Pass())
    finished.close()
    (home.replays / "junk.flick").write_text("junk")
    for age, match in enumerate((older, newer, finished)):
        os.utime(match.recorder.path, (1000 + age, 1000 + age))
    assert latest_unfinished(home, TITLES, pytest.fail) == newer.recorder.path
    with pytest.raises(FileError, match="this match is over"):
        resume_match(home, finished.recorder.path, TITLES)
