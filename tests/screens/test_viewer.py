"""Watching a replay, by mouse and keyboard."""

import re
from itertools import pairwise

import pygame
import pytest

from game.core.audit import audit
from game.core.reader import read_replay
from game.screens import places
from game.screens.still import Sight, Studio
from game.screens.table import Table
from game.titles.catalogue import TITLES
from game.ui import reel
from game.ui.reel import Shot
from game.ui.table_view import look_of
from tests.matches import MICRO_MUTANTS, new_match, play_randomly, released

every_title = pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)


def watch(player, title):
    player.shell.watch(released(title))
    while player.scene.update(0) and player.scene.transport.direction:
        player.click("Pause")
    while player.scene.update(0):
        pass
    return player.scene


def choose(player, words):
    player.click("More")
    rows = [spot for spot in player.app.canvas.spots if spot.key.startswith("choice ")]
    player.click(rows[player.app.canvas.written[-len(rows) :].index(words)].key)


def table_of(player):
    player.move((2, 2))
    area = player.app.canvas.pixel_rect(player.camera.viewport)
    return pygame.image.tobytes(player.app.window.get_surface().subsurface(area), "RGB")


def test_the_viewer_plays_pauses_steps_and_seeks(player):
    player.to_viewer(play_randomly(new_match(), 30).replay)
    playback = player.scene.playback
    for _ in range(6):
        player.wait(0.2)
    player.click("Pause")
    paused = playback.moment
    player.wait(5)
    assert playback.moment == paused != (0, None)

    player.click("timeline")
    assert playback.position == pytest.approx(15, abs=0.1)
    player.click("To the end", "One move back", "One move back")
    assert playback.moment == (28, None)
    player.click("One move on")
    for _ in range(20):
        player.wait(1)
    assert playback.moment == (29, None)
    player.key(pygame.K_HOME)
    assert player.sees("Move 0 of 30")
    player.key(pygame.K_END)
    player.key(pygame.K_LEFT)
    assert playback.moment == (29, None)


def test_it_plays_from_a_tenth_to_eight_times_the_speed_and_backwards(player):
    viewer = watch(player, MICRO_MUTANTS)
    step = min(viewer.transport.marks)
    viewer.transport.seek(step)
    player.click("move", *["Slower"] * 3)
    middle = viewer.playback.moment.time
    assert middle == pytest.approx(viewer.frame.view.script(step).duration / 2, abs=0.02)
    assert player.sees("0.1×") and not player.spot("Slower").click
    player.key(pygame.K_SPACE)
    player.wait(1.0)
    assert viewer.playback.moment == (step, pytest.approx(middle + 0.1))
    player.click(*["Faster"] * 6, "Play backwards")
    player.wait(0.05)
    assert player.sees("8×") and viewer.playback.moment == (step, pytest.approx(middle - 0.3))
    for _ in range(3 * step):
        player.wait(1.0)
    assert viewer.playback.moment == (0, None) and player.spot("Play")


@every_title
def test_a_moment_looks_the_same_played_up_to_or_sought_from_either_side(player, title):
    viewer = watch(player, title)
    transport, step = viewer.transport, sorted(viewer.transport.marks)[1]
    transport.seek(step - 3)
    player.click("Play")
    while (transport.playback.moment.step, transport.playback.moment.time or 0) < (step, 0.3):
        player.wait(0.11)
    moment, played = transport.playback.moment, table_of(player)
    for side in ("To the end", "To the start"):
        player.click(side)
        assert table_of(player) != played
        transport.jump(moment)
        assert table_of(player) == played
    fresh = Studio(read_replay(released(title), TITLES), (1280, 720))
    assert pygame.image.tobytes(fresh.table(Shot(moment)), "RGB") == played


@every_title
def test_the_highlights_show_turning_points_alone_and_slow_them_down(player, title):
    viewer = watch(player, title)
    player.click("Highlights")
    shown, zooms, was_low = [], set(), False
    while viewer.transport.is_showing_highlights:
        viewer.update(0.05)
        shown.append(viewer.playback.moment)
        zooms.add(player.camera.zoom)
        was_low |= player.camera.is_low
    steps = {moment.step for moment in shown[:-1]} - {len(viewer.frame.story)}
    assert 0 < len(steps) <= reel.MOST_HIGHLIGHTS and steps <= set(viewer.transport.marks)
    gaps = {round(b.time - a.time, 3) for a, b in pairwise(shown) if a.time and b.time}
    assert was_low == look_of(title).has_low_view
    assert round(0.05 * (reel.SLOWEST_FLIGHT if was_low else reel.SLOW), 3) in gaps
    marks = [viewer.transport.marks[step] for step in steps]
    assert (reel.CLOSE in zooms) == any(mark.place and mark.launch is None for mark in marks)
    assert (player.camera.zoom, player.camera.is_low) == (1, False)
    player.assert_tidy()


def test_a_mark_says_what_happened_and_a_line_of_the_log_leads_there(player):
    viewer = watch(player, MICRO_MUTANTS)
    step, track = min(viewer.transport.marks), player.spot("timeline").rect
    player.move((track.left + track.width * (step - 0.5) / len(viewer.frame.story), track.top))
    assert player.app.canvas.tip == viewer.transport.marks[step].words != ""
    player.click("To the end")
    player.click(next(spot.key for spot in player.app.canvas.spots if re.fullmatch(r"log \d+ \d+", spot.key)))
    moment = viewer.playback.moment
    assert 0 < moment.step < len(viewer.frame.story)
    assert moment.time in [line.time for line in viewer.frame.view.script(moment.step).log]


def test_trails_show_the_flights_so_far(player):
    viewer = watch(player, MICRO_MUTANTS)
    start = table_of(player)
    viewer.transport.seek(min(viewer.transport.marks))
    plain = table_of(player)
    choose(player, "Trails of flights")
    assert table_of(player) != plain
    player.click("To the start")
    assert table_of(player) == start


def test_a_match_is_watched_as_one_seat_saw_it_or_with_all_hands_open(player):
    story = watch(player, TITLES["crash-by-crash"]).frame.story

    def hands_seen():
        player.wait(0)
        return ["hidden" not in hand for hand in story.state_after(30).hands]

    assert hands_seen() == [False, False]
    choose(player, "As Computer 2 saw it")
    assert hands_seen() == [False, True]
    choose(player, "All hands open")
    assert hands_seen() == [True, True]


def test_the_one_person_of_a_match_is_offered_it_as_you_saw_it(player):
    replay = play_randomly(new_match(title=TITLES["duell"], seats=("human", "normal")), 200).replay
    player.to_viewer(replay)
    choose(player, "All hands open")
    choose(player, "As you saw it")
    assert (player.scene.sight.seat, player.scene.sight.is_open) == (0, False)


def test_a_match_that_goes_on_keeps_its_secrets(player):
    player.to_viewer(play_randomly(new_match(TITLES["duell"], ("human", "easy")), 9).replay)
    player.click("More")
    assert player.sees("Play on from here") and not player.sees("All hands open")
    assert player.scene.sight == Sight(0)


@every_title
def test_playing_on_starts_a_practice_match_and_leaves_the_replay_as_it_is(player, home, title):
    before = released(title).read_bytes()
    watch(player, title).transport.seek(12)
    choose(player, "Play on from here")
    assert isinstance(player.scene, Table)
    match = player.match
    assert match.replay.steps == read_replay(released(title), TITLES).steps[:12]
    assert match.setup.practice and any(seat.is_person for seat in match.setup.seats)
    (path,) = home.replays.iterdir()
    assert read_replay(path, TITLES).id != read_replay(released(title), TITLES).id
    assert released(title).read_bytes() == before


def test_a_match_that_was_played_on_still_passes_the_check(player, home):
    recording = player.shell.matches.recording_of(play_randomly(new_match(TITLES["ashussk"]), 20).replay)
    player.shell.go(places.Table(recording.play_on(11, 0)))
    play_randomly(player.match, 8)
    replay = read_replay(next(home.replays.iterdir()), TITLES)
    assert (len(replay.steps), audit(replay)) == (19, None)


def test_a_replay_that_is_dropped_on_the_window_opens(player, tmp_path):
    player.shell.go(places.Menu())
    (tmp_path / "junk.flick").write_text("junk")
    player.send(pygame.DROPFILE, file=str(tmp_path / "junk.flick"))
    assert player.sees("is not a Flickbox replay")
    player.send(pygame.DROPFILE, file=str(released(MICRO_MUTANTS)))
    assert player.sees("Move ")


def test_the_analysis_shows_its_progress_and_then_draws_the_better_move(player):
    player.to_viewer(play_randomly(new_match(TITLES["duell"], ("human", "easy"))).replay)
    player.click("Pause", "Analysis")
    assert player.sees("Going through the moves") and player.sees("estimates")
    player.wait_until(lambda: player.spot("mistake 1"))
    player.assert_tidy()
    mistake = player.scene.analysis.job.result.mistakes[0]
    player.scene.transport.seek(mistake.step - 1)
    plain = table_of(player)
    player.click("To the start", "mistake 1")
    assert player.scene.playback.moment == (mistake.step - 1, None) and table_of(player) != plain
    player.click("graph")
    assert player.scene.playback.position == pytest.approx(len(player.scene.frame.story) / 2, abs=1)


def test_the_better_move_can_be_watched_and_tried(player):
    played = play_randomly(new_match(TITLES["duell"], ("human", "easy"))).replay
    player.to_viewer(played)
    viewer = player.scene
    player.click("Pause", "Analysis")
    player.wait_until(lambda: player.spot("mistake 1"))
    mistake = viewer.analysis.job.result.mistakes[0]
    player.click("mistake 1")
    assert player.sees(f"a chance of {round(100 * mistake.better_chance)}% to win")
    player.click("Show me")
    shown = player.scene
    assert shown.playback.moment == (mistake.step - 1, None)
    player.wait_until(lambda: shown.playback.is_at_end, pace=1)
    player.assert_tidy()
    assert shown.frame.story.step(mistake.step).move == mistake.better.move
    player.key(pygame.K_ESCAPE)
    assert player.scene is viewer
    player.click("All mistakes", "mistake 1", "Try it")
    player.wait_for_turn()
    assert player.steps == played.steps[: mistake.step - 1] and player.match.setup.practice
    assert player.scene.driver.decisions[0].step == mistake.step
