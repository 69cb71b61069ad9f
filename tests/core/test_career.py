"""The career file loses nothing: not to a kill, a second window, a full disk or an editor."""

import errno
import subprocess
import sys
from datetime import date, timedelta
from unittest.mock import patch

import pytest

from game.core.campaign import Streak, next_stop, streak_of
from game.core.career import Best, Career, CareerFile, Feat, damaged_careers, read_career
from game.core.collection import Chapter, daily_id
from game.core.title import Shot

GOLD = Best("gold", 1)
BRONZE = Best("bronze", 5)
DAY = date(2026, 3, 1)
FULL = OSError(errno.ENOSPC, "No space left on device")

# It names each medal once that is awarded. With a number, it stops for good in the middle of that write.
WINNER = """
import os, sys, time
from game.core import files
from game.core.career import Best, CareerFile
from game.core.home import find_home

def stall(file):
    os.ftruncate(file, 20)
    print("writing", flush=True)
    time.sleep(600)

files.LOCK_WAIT = 600  # however busy the machine is
career = CareerFile(find_home(), sys.exit)
for number in range(12):
    if sys.argv[2:] == [str(number)]:
        os.fsync = stall
    career.award(f"{sys.argv[1]}-{number}", Best("gold", 1))
    print(f"{sys.argv[1]}-{number}", flush=True)
"""


def opened(home):
    complaints = []
    return CareerFile(home, complaints.append), complaints


def winner(project, *words):
    return subprocess.Popen(
        [sys.executable, "-c", WINNER, *words], cwd=project, stdout=subprocess.PIPE, text=True
    )


def test_a_medal_is_kept_and_never_made_worse(home):
    career, complaints = opened(home)
    for best in (BRONZE, Best("silver", 3), Best("bronze", 2)):
        career.award("one", best)
    assert read_career(home).challenges == {"one": Best("silver", 2)}
    assert complaints == []


def test_a_program_that_is_killed_while_it_writes_loses_no_medal(home, project):
    with winner(project, "a", "5") as program:
        awarded = [program.stdout.readline().strip() for _ in range(6)]
        program.kill()
    assert awarded.pop() == "writing"
    career, complaints = opened(home)
    assert list(career.values.challenges) == awarded
    career.award("later", GOLD)
    assert list(read_career(home).challenges) == [*awarded, "later"]
    assert complaints == []


def test_two_programs_at_once_keep_each_other_s_medals(home, project):
    with winner(project, "a") as one, winner(project, "b") as other:
        awarded = one.stdout.read().split() + other.stdout.read().split()
    assert len(awarded) == 24
    assert set(read_career(home).challenges) == set(awarded)


def test_two_windows_add_up_their_shots_and_keep_the_better_score(home):
    one, other = opened(home)[0], opened(home)[0]
    one.change(lambda career: career.with_shots(DAY, "practice", [Shot(True, 100)]))
    other.change(lambda career: career.with_shots(DAY, "practice", [Shot(False, 200, True)]))
    one.keep({"a": Feat(DAY, 9)})
    other.keep({"a": Feat(DAY, 7)})
    one.reload()
    assert [sitting.shots for sitting in one.values.sittings] == ["+100 -200w"]
    assert one.values.feats == {"a": Feat(DAY, 9)}


def test_a_full_disk_keeps_the_old_file_and_the_new_medal_is_written_later(home):
    career, complaints = opened(home)
    career.award("one", GOLD)
    with patch("os.fsync", side_effect=FULL):
        career.award("two", GOLD)
        career.change(lambda values: values.with_shots(DAY, "practice", [Shot(True, 100)]))
        career.reload()
    assert len(complaints) == 1 and "no space left" in complaints[0]
    assert list(read_career(home).challenges) == ["one"]
    assert career.values.medal_of("two") == "gold"
    career.save()
    assert list(read_career(home).challenges) == ["one", "two"]
    assert read_career(home).sittings[0].shots == "+100"
    assert career.saving_problem is None
    assert {path.name for path in home.root.iterdir()} == {"career.json", "locks"}


@pytest.mark.parametrize(
    "damage",
    [
        b"",
        b"\0" * 64,
        b'{"challenges": {"one": {"medal": "go',
        b'{"challenges": {"one": {"medal": "platinum", "spent": 1}}}',
        b'{"medals": {}}',
        b'{"format": 0}',
        b'{"sittings": [{"day": "2026-02-30", "ground": "practice", "shots": ""}]}',
        b"\xe4\xf6",
        b"[" * 100_000,
    ],
    ids=lambda damage: repr(damage[:30]),
)
def test_a_damaged_file_is_kept_and_named(home, damage):
    home.root.mkdir()
    for name in ("career-damaged.json", "career-damaged-2.json"):
        home.career.write_bytes(damage)
        career, complaints = opened(home)
        career.award("new", GOLD)
        assert len(complaints) == 1 and name in complaints[0]
        assert (home.root / name).read_bytes() == damage
        assert list(read_career(home).challenges) == ["new"]
    assert len(damaged_careers(home)) == 2


def test_a_file_that_is_damaged_while_the_game_runs_is_written_anew(home):
    career, complaints = opened(home)
    career.award("one", GOLD)
    home.career.write_text("oops")
    career.reload()
    career.save()
    assert list(read_career(home).challenges) == ["one"]
    assert "career-damaged.json" in complaints[0]


def test_a_newer_file_is_left_alone(home):
    home.root.mkdir()
    home.career.write_text(text := '{"format": 2, "trophies": []}')
    career, complaints = opened(home)
    career.award("one", GOLD)
    assert home.career.read_text() == text and damaged_careers(home) == []
    assert "newer Flickbox" in complaints[0] and "not being saved" in complaints[1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_file_that_an_editor_saved_again_is_read(home, encoding):
    career, _ = opened(home)
    career.award("one", GOLD)
    career.keep({"a": Feat(DAY, 9)})
    home.career.write_text(home.career.read_text(), encoding=encoding, newline="\r\n")
    again, complaints = opened(home)
    assert (again.values, complaints) == (career.values, [])


def test_a_higher_score_beats_a_quicker_one_and_a_tie_stays_with_the_first():
    later = DAY + timedelta(days=1)
    assert Feat(later, 8, 30).beats(Feat(DAY, 7, 10))
    assert Feat(later, 8, 20).beats(Feat(DAY, 8, 21))
    assert not Feat(later, 8, 21).beats(Feat(DAY, 8, 21))
    assert not Feat(DAY, 8, 21).beats(Feat(DAY, 8, 21))


@pytest.mark.parametrize(
    ("days_ago", "streak"),
    [
        ((), (0, 0)),
        ((0, 1, 2), (3, 3)),
        ((1, 2), (2, 2)),
        ((2, 3), (0, 2)),
        ((0, 2, 3, 4), (1, 3)),
        ((-1, -2), (0, 0)),
    ],
)
def test_a_streak_lasts_until_a_day_has_gone_by_unsolved(days_ago, streak):
    solved = [*(daily_id(DAY - timedelta(days=ago)) for ago in days_ago), "daily-grind", "own-2026-03-01"]
    assert streak_of(Career(challenges=dict.fromkeys(solved, BRONZE)), DAY) == Streak(*streak)


def test_the_next_challenge_is_the_first_unsolved_and_then_the_first_without_gold():
    def after(**medals):
        with patch(
            "game.core.campaign.chapters_of", lambda title: [Chapter(name="A", challenges=tuple(title))]
        ):
            stop = next_stop(Career(challenges=medals), ["ab", "c"])
        return stop and stop.challenge

    assert after() == "a"
    assert after(a=BRONZE, b=GOLD) == "c"
    assert after(a=GOLD, b=BRONZE, c=BRONZE) == "b"
    assert after(a=GOLD, b=GOLD, c=GOLD) is None
