"""The low camera, the shot that is shown once more, highlights and sound."""

import math
from random import Random

import numpy as np
import pygame
import pytest

from game.core.steps import Step
from game.screens.result import ResultDialog
from game.titles.micro_mutants.events import Eliminated, Flew
from game.titles.micro_mutants.moves import Flick
from game.titles.micro_mutants.view.lens import Lens
from game.titles.micro_mutants.view.merit import merit
from game.titles.micro_mutants.view.sounds import impacts
from game.ui import soundtrack
from game.ui.camera import Camera
from game.ui.synth import RATE
from game.ui.table_view import Cue
from tests.matches import MICRO_MUTANTS, released
from tests.titles.micro_mutants.mouse import make, match_at
from tests.titles.micro_mutants.positions import PURPLE, YELLOW, Table, base, bug


@pytest.fixture
def lens():
    flat = Camera((760, 500))
    flat.viewport = pygame.FRect(0, 0, 900, 600)
    return Lens(flat, (300, 250, 0), 0.0, 200)


def test_the_low_camera_has_perspective_and_height(lens):
    near, far = (lens.seen(x, 261, 0).distance_to(lens.seen(x, 239, 0)) for x in (250, 500))
    assert near / far == pytest.approx(lens.depth(500, 250) / lens.depth(250, 250))
    assert near > 2 * far
    assert lens.seen(300, 250, 30).y < lens.seen(300, 250, 0).y == pytest.approx(300)


def test_the_ground_is_drawn_where_the_pieces_are(lens):
    at = lens.seen(420, 190, 0)
    assert np.ravel(lens.ground(np.array(at.x), np.array(at.y))) == pytest.approx((420, 190))


def win(player):
    """Plays until the winning flick has landed. Says whether it was then shown once more."""
    table = Table(bug("drone", 200), base(PURPLE, 350, damaged=True), base(PURPLE, 700, destroyed_by=YELLOW))
    player.sit_at(match_at(table))
    screen = player.scene
    make(player, Flick(0, 0, 150))
    while player.scene is screen and not screen.show.encore:
        player.wait(0.1)
    return player.sees("Once more")


def test_the_winning_shot_is_shown_once_more_and_a_click_skips_it(player):
    assert win(player)
    player.click(player.camera.viewport.center)
    assert not player.sees("Once more")
    player.wait_for_turn()
    assert isinstance(player.scene, ResultDialog) and player.sees("The best shot")
    player.assert_tidy()


def test_reduced_motion_shows_no_shot_twice(player):
    player.shell.change_settings(reduced_motion=True)
    assert not win(player)
    assert player.scene.best.is_over


def test_a_tap_in_is_shown_once(player):
    player.sit_at(
        match_at(Table(bug("drone", 200), bug("drone", 100), bug("worker", 240), bug("worker", 600)))
    )
    make(player, Flick(0, 0, 40))
    while not player.scene.controls:
        player.wait(0.1)
        assert not player.scene.show.encore
    assert player.steps[0].state.bugs[2].pose is None


def test_the_viewer_has_the_low_camera_also_for_a_format_1_match(player):
    player.shell.watch(released(MICRO_MUTANTS))
    player.wait(4)
    player.key(pygame.K_SPACE)
    flat = pygame.surfarray.array3d(player.app.canvas.sheet.surface).astype(int)
    player.key(pygame.K_c)
    assert player.camera.is_low
    assert np.abs(pygame.surfarray.array3d(player.app.canvas.sheet.surface) - flat).mean() > 3


def merit_of(table, flick=None, events=()):
    before = table.state
    events = table.play(flick).events if flick else events
    return merit(before, Step(1, YELLOW, flick, tuple(events), table.state, (0, 0)))


def test_hard_and_decisive_shots_outrank_tap_ins():
    def capture(distance):
        return merit_of(Table(bug("drone", 200), bug("worker", 200 + distance)), Flick(0, 0, distance))

    def on_a_base(distance):
        return merit_of(Table(bug("drone", 200), base(PURPLE, 200 + distance)), Flick(0, 0, distance))

    victims = Table(bug("drone", 200), bug("worker", 400), bug("worker", 500))
    meteors = merit_of(victims, events=[Eliminated(number, None, "meteor") for number in (1, 2)])
    assert meteors > capture(230) > on_a_base(60) > capture(40)


def landing(x, distance, seed=0):
    table = Table(bug("drone", x))
    before = table.state
    (flew,) = table.play(Flick(0, math.pi / 2, distance), Random(seed)).told(Flew)
    return impacts(table.rules.mat, before, flew)[1]


def test_a_landing_is_as_loud_as_it_was_hard_and_heard_where_it_was():
    assert landing(380, 200).loudness > 1.5 * landing(380, 30).loudness
    left, right = (np.abs(soundtrack.stereo(landing(x, 100))).max(axis=0) for x in (60, 700))
    assert left[0] > 2 * left[1] and right[1] > 2 * right[0]


def test_no_two_landings_sound_alike():
    assert len({landing(380, 100, seed).pitch for seed in range(20)}) == 20


def test_a_soundtrack_has_each_cue_at_its_time_also_across_a_full_second():
    cue = Cue(0.99, "thud")
    samples = np.frombuffer(b"".join(soundtrack.mix([cue], 2.5)), "<i2").reshape(-1, 2)
    start = round(0.99 * RATE)
    alone = soundtrack.as_bytes(soundtrack.stereo(cue))
    assert (len(samples), samples[:start].any()) == (2.5 * RATE, False)
    assert samples[start:].tobytes().startswith(alone)
