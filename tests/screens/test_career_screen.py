"""What play adds to the career, how that is shown, and what the menu makes of it."""

import math
import subprocess
import sys
from datetime import date, timedelta
from unittest.mock import patch

import pygame

from game.core import records
from game.core.accuracy import read_shots
from game.core.career import Best, Feat, read_career
from game.core.collection import daily_id, stock_ids
from game.core.title import Ranked
from game.core.words import Message
from game.screens import places
from game.screens.challenges.table import TryTable
from game.titles.catalogue import TITLES
from game.titles.micro_mutants.moves import Flick
from game.titles.micro_mutants.state import pose_of
from tests.matches import MICRO_MUTANTS, play_randomly, stored_match
from tests.screens import keys
from tests.screens.driver import Driver

DUELL = TITLES["duell"]
MAT = "micro-mutants/targets"


def open_career(player, page):
    player.shell.go(places.Career(page))
    player.wait_until(lambda: not player.scene.is_reading)


def flick_at_enemy(player):
    """Straight at the first. The table takes note, but shows nothing."""
    table = player.scene
    state = player.match.replay.state
    bug = state.bugs_of(0)[0]
    start, end = pose_of(bug), pose_of(state.enemies_of(0)[0])
    distance, degrees = pygame.Vector2(end.x - start.x, end.y - start.y).as_polar()
    table.driver.submit(table.driver.decisions[0], Flick(bug.id, math.radians(degrees), distance))
    table.update(0.0)


def play_the_mat(player):
    with patch("game.drivers.matches.fresh_seed", lambda: 4):
        player.shell.start_preset(MICRO_MUTANTS, MICRO_MUTANTS.presets[0])
    flick_at_enemy(player)


def finish_the_mat(player):
    while not player.match.replay.result:
        flick_at_enemy(player)


def stored_shots(home):
    return {(one.ground, one.is_helped): read_shots(one.shots) for one in read_career(home).sittings}


def test_the_practice_mat_s_score_and_flicks_are_on_disk_before_the_end_is_shown(player, home):
    play_the_mat(player)
    finish_the_mat(player)
    flicks = len(player.steps)
    targets = player.steps[-1].scores[0]
    best = read_career(home).feats[MAT]
    assert (best.score, best.spent) == (targets, flicks)
    (shots,) = stored_shots(home).values()
    assert len(shots) == flicks and 0 < sum(shot.has_hit for shot in shots) <= targets
    assert shots[0].distance == 81 and list(stored_shots(home)) == [("practice", False)]
    player.scene.show.jump_to_end()
    player.wait_for_turn(pace=5)
    assert player.sees(f"A new best: {targets} targets in {flicks} flicks")
    player.assert_tidy()
    open_career(player, "medals")
    assert player.sees(f"{targets} targets in {flicks} flicks")
    player.click("page: Your aim")
    assert player.sees(f"{40 - flicks} more flicks")


def test_a_run_with_undo_is_a_best_with_help_and_no_flick_counts_twice(player, home):
    play_the_mat(player)
    player.wait_for_turn(pace=5)
    player.click("Undo")
    player.wait_for_turn(pace=5)
    player.click("Redo")
    finish_the_mat(player)
    assert list(read_career(home).feats) == [f"{MAT}/helped"]
    assert len(stored_shots(home)["practice", False]) == len(player.steps)


def test_flicks_with_aim_assist_are_kept_apart_and_a_run_that_is_left_keeps_its_flicks(player, home):
    player.shell.change_settings(aim_assist=True)
    play_the_mat(player)
    player.shell.go(places.Menu())
    assert {pool: len(shots) for pool, shots in stored_shots(home).items()} == {("practice", True): 1}
    assert read_career(home).feats == {}


def test_a_new_best_in_a_match_is_kept_at_once_and_named(player, home):
    player.shell.career.keep({"duell/easy": Feat(date.today(), -99)})
    player.shell.start(DUELL, ["human", "easy"], {})
    score = play_randomly(player.match).replay.steps[-1].scores[0]
    player.scene.driver.start_afresh()
    player.wait(0)
    assert read_career(home).feats["duell/easy"].score == score
    player.scene.show.jump_to_end()
    player.wait_for_turn()
    assert player.sees(f"A new best: {score} points")


def test_a_best_score_outlives_a_replay_that_the_career_never_saw(player, home):
    score = stored_match(home, DUELL, ("human", "hard"), 1).replay.steps[-1].scores[0]
    player.shell.go(places.Library())
    player.click("0 Delete", "Career")
    player.wait_until(lambda: not player.scene.is_reading)
    assert player.scene.records.outcomes.total() == 0
    assert f"Your best: {score} points" in player.spot("duell Hard").tip


def test_every_page_is_reached_by_keys_and_shows_the_stored_matches(player, home):
    won = sum(
        0 in stored_match(home, DUELL, ("human", "hard"), seed).replay.result.winners for seed in range(3)
    )
    stored_match(home, DUELL, ("human", "human"), 4, ("{North}", "South " * 80))
    player.shell.go(places.Menu())
    keys.press_button(player, "Career")
    player.wait_until(lambda: not player.scene.is_reading)
    player.key(pygame.K_PAGEDOWN)
    assert player.sees(f"{won} – 0 – {3 - won}")
    keys.press_button(player, "page: Head to head")
    assert player.sees("{North}")
    player.key(pygame.K_ESCAPE)
    assert player.spot("Career")
    assert "duell/hard" in read_career(home).feats


def test_a_large_library_is_read_batch_by_batch(player, home):
    first = stored_match(home, DUELL, ("human", "hard"), 1).recorder.path
    for seed in range(2, records.BATCH + 3):
        (home.replays / f"{seed}.flick").write_text(first.read_text().replace('"seed":1,', f'"seed":{seed},'))
    open_career(player, "record")
    assert player.scene.records.outcomes.total() == records.BATCH + 2


def test_the_career_goes_on_naming_a_damaged_file(home):
    home.root.mkdir()
    home.career.write_text("{")
    player = Driver(home)
    player.shell.go(places.Menu())
    assert player.sees("career-damaged.json")
    player.click("Career")
    assert not player.app.notices and player.sees("career-damaged.json")
    player.close()


def test_closing_asks_before_a_medal_is_lost(player, home):
    player.shell.go(places.Menu())
    with patch("os.fsync", side_effect=OSError(28, "No space left on device")):
        player.shell.career.award("one", Best("gold", 1))
        player.send(pygame.WINDOWCLOSE)
        assert player.sees("Your career is not saved")
    player.click("Stay open", "Quit")
    assert not player.app.scenes and read_career(home).medal_of("one") == "gold"


def test_enter_on_the_menu_teaches_a_newcomer_and_later_continues(player):
    player.shell.go(places.Menu())
    player.key(pygame.K_RETURN)
    assert player.scene.coach is not None
    player.shell.go(places.Menu())
    assert player.sees("Micro Mutants  ·  Lesson") and not player.spot("Start here")
    assert player.spot("Continue").is_default


def test_the_menu_offers_today_s_challenge_with_the_streak_at_stake(player, home):
    today = date.today()
    for ago in (1, 2):
        player.shell.career.award(daily_id(today - timedelta(days=ago)), Best("bronze", 3))
    player.shell.go(places.Menu())
    assert player.sees("Make it 3 days in a row") and not player.spot("Start here")
    player.click("Today's challenge")
    assert isinstance(player.scene, TryTable) and player.scene.challenge.id == daily_id(today)


def test_the_menu_s_first_frame_loads_no_rules_no_physics_engine_and_no_numpy(home, project):
    stored_match(home, DUELL, ("human", "hard"), 1)
    program = (
        "import sys; from game.cli.main import main; from game.ui.sound import Speaker\n"
        "Speaker.open = lambda self: sys.exit(print(*sys.modules))\n"
        "main([])"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=project, text=True).split()
    assert "game.screens.menu" in loaded
    assert [name for name in loaded if name in ("numpy", "pymunk", "filelock") or ".rules" in name] == []


def test_the_menu_leads_through_the_campaign_and_a_try_s_flicks_count(player, home):
    first, second, *_ = stock_ids(MICRO_MUTANTS.id)
    player.shell.go(places.Menu())
    player.click("First challenge")
    assert player.scene.challenge.id == first
    flick_at_enemy(player)
    player.wait_for_turn(pace=5)
    player.scene.driver.hint = Ranked(player.steps[0].move, 0.0, Message("at-random"))
    player.wait(0)
    flick_at_enemy(player)
    player.shell.career.award(first, Best("bronze", 9))
    player.shell.go(places.Menu())
    counts = {pool: len(shots) for pool, shots in stored_shots(home).items()}
    assert counts == {("challenges", False): 1, ("challenges", True): 1}
    player.click("Next challenge")
    assert player.scene.challenge.id == second
