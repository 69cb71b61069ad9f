"""What a player sees while pulling, and is told afterwards."""

import math
import re

import pygame
import pytest
from msgspec.structs import replace
from pygame import Vector2

from game.screens import places
from game.titles.micro_mutants.events import Flew
from game.titles.micro_mutants.moves import Flick
from game.titles.micro_mutants.state import Terrain
from game.titles.micro_mutants.view.feedback import verdict
from tests.titles.micro_mutants.mouse import make, match_at, on_screen, set_loft
from tests.titles.micro_mutants.positions import Steady, Table, bug
from tools.proofreading import proof_of


def take_up(player, *, assist=False, **options):
    """Holds a Drone, pulled back for a flick at the Worker."""
    table = Table(bug("drone", 300), bug("drone", 200, 400), bug("worker", 450), options=options)
    seats = tuple(replace(seat, aim_assist=assist) for seat in table.setup.seats)
    table.setup = replace(table.setup, seats=seats)
    player.sit_at(match_at(table))
    chip = on_screen(player, table.pose(0))
    player.press(chip)
    player.move(chip - Vector2(118, 0))
    return chip


@pytest.mark.parametrize(("flick", "figures"), [("skill", []), ("measured", ["15 cm"])])
def test_only_a_measured_flick_shows_its_distance(player, flick, figures):
    take_up(player, flick=flick)
    player.wait(0)
    assert re.findall(r"\d+ [cm]m", " ".join(player.app.canvas.written)) == figures


@pytest.mark.parametrize(
    ("flick", "assist", "setting", "shows"),
    [("skill", True, False, True), ("skill", False, True, False), ("measured", False, True, True)],
)
def test_the_cloud_is_for_a_seat_that_took_aim_assist(player, flick, assist, setting, shows):
    player.shell.change_settings(aim_assist=setting)
    take_up(player, assist=assist, flick=flick)
    assert player.sees("about ") == shows


def test_a_seat_takes_aim_assist_at_set_up(player):
    player.shell.go(places.Menu())
    player.click("micro-mutants Play", "seat 1 assist", "Start")
    assert [seat.aim_assist for seat in player.match.setup.seats] == [True, False]
    assert player.sees("Aim assist")


def test_the_wheel_sets_the_loft_in_a_pull_and_it_stays_as_it_was_left(player):
    take_up(player)
    player.send(pygame.MOUSEWHEEL, x=0, y=3, precise_x=0.0, precise_y=3.0)
    assert (player.sees("Lob 55°"), player.camera.zoom) == (True, 1)
    player.release()
    player.wait_for_turn()
    assert (player.steps[0].move.loft, player.sees("Lob 55°")) == (55, True)


def test_one_length_of_pull_is_one_distance_at_every_loft(player):
    distances = set()
    for key in (pygame.K_w, pygame.K_s):
        take_up(player)
        for _ in range(3):
            player.key(key)
        player.release()
        distances.add((player.steps[0].move.distance, player.steps[0].move.loft))
    assert sorted(distances) == [(pytest.approx(150, abs=1), loft) for loft in (25, 55)]


class Unlucky(Steady):
    def gauss(self, mu=0.0, sigma=1.0):
        return mu + 6 * sigma


@pytest.mark.parametrize(
    ("flick", "hand", "words"),
    [
        (Flick(0, 0, 140), Steady(), "Pulled 40 mm short"),
        (Flick(0, 0, 225), Steady(), "Pulled 45 mm too far"),
        (Flick(0, math.radians(10), 180), Steady(), "Aimed 10° to the right"),
        (Flick(0, math.radians(-10), 180), Steady(), "Aimed 10° to the left"),
        (Flick(0, 0, 180, 15), Steady(), "Too flat: it met the rim"),
        (Flick(0, 0, 180), Unlucky(), "Well aimed, and unlucky"),
        (Flick(0, 0, 225), Unlucky(), "Pulled 45 mm too far"),
    ],
)
def test_a_miss_is_blamed_on_the_pull_and_never_on_the_scatter(flick, hand, words):
    table = Table(bug("drone", 200), bug("worker", 380))
    before = table.state
    (flew,) = table.play(flick, hand).told(Flew)
    assert (bool(table.pose(1)), verdict(table.rules.mat, before, flew)) == (True, words)


def test_the_verdict_on_a_miss_covers_no_piece(player):
    crowd = [bug("larva", 330 + 26 * (n % 4), 190 + 26 * (n // 4)) for n in range(8)]
    table = Table(bug("drone", 200), bug("drone", 100), bug("worker", 380), *crowd)
    player.sit_at(match_at(table))
    make(player, Flick(0, 0, 140))
    player.wait_for_turn()
    labels = [area for words, area in proof_of(player).words if words.startswith(("Pulled", "Aimed"))]
    (label,) = filter(player.camera.viewport.contains, labels)
    pieces = player.app.canvas.pieces
    (pill,) = label.collideobjectsall(pieces)
    assert pill.contains(label)
    assert len(pieces) > 10 and pill.collideobjectsall(pieces) == [pill]


def test_a_chip_that_survives_on_terrain_says_why(player):
    table = Table(bug("drone", 200), bug("worker", 440), terrain=(Terrain("acid-pit", 400, 250),))
    player.sit_at(match_at(table))
    player.move(on_screen(player, table.pose(1)))
    player.wait(1)
    player.wait(1)
    assert player.sees("It is safe: its centre is outside the terrain.")


@pytest.mark.parametrize("loft", [30, 40, 50, 60])
def test_the_side_view_shows_the_face_that_comes_up(player, monkeypatch, loft):
    monkeypatch.setattr("game.core.match.generator", lambda *_: Steady())
    chip = take_up(player)
    player.release(chip)
    set_loft(player, loft)
    player.press(chip)
    player.move(chip - Vector2(0, -118))
    was_promised = player.sees("Star up")
    player.release()
    assert player.steps[0].state.bugs[0].pose.star == was_promised


@pytest.mark.parametrize(("x", "is_in_range"), [(420, True), (600, False)])
def test_skipping_a_shot_asks_only_if_an_enemy_is_in_range(player, x, is_in_range):
    table = Table(bug("lancer", 200), bug("worker", x)).land(0, 300, star=True)
    player.sit_at(match_at(table))
    assert player.sees("No enemy is in range") != is_in_range
    player.click("Skip the power")
    assert player.sees("You have not used the power") == is_in_range
