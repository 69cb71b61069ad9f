"""Rails, walls and ice: what the rules, the bot and the screen make of them."""

import math
from itertools import product
from random import Random

import msgspec
import pygame
import pytest
from msgspec.structs import replace

from game.core.title import Budget
from game.titles.micro_mutants.content import MATS, Content
from game.titles.micro_mutants.events import BaseHit, Fired, Flew, Placed
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.moves import Flick, Launch, Pass, Place, Use
from game.titles.micro_mutants.state import Ice, Task, Terrain, Wall
from game.titles.micro_mutants.view.feedback import verdict
from game.titles.micro_mutants.view.hints import route_of
from game.titles.micro_mutants.view.sounds import impacts
from game.ui.table_view import Moment
from physics.pieces import gap
from tests.matches import MICRO_MUTANTS, new_match
from tests.titles.micro_mutants.mouse import make, match_at
from tests.titles.micro_mutants.positions import CONTENT, PURPLE, Table, base, bug

RAILS = {"mat": "rails"}
UP = -math.pi / 2
WALL = (Wall(300, 250, math.pi / 2, 200),)
RINK = (Ice(400, 250, 150),)


def returned(table):
    return any(event.why == "returned" for event in table.told(Placed))


@pytest.mark.parametrize("flick", ["skill", "measured"])
def test_a_low_chip_banks_off_the_rail_where_felt_loses_it(flick):  # MM-31
    felt, rails = (Table(bug("drone", 380, 100), options={"flick": flick} | mat) for mat in ({}, RAILS))
    assert returned(felt.play(Flick(0, UP, 140)))
    assert not returned(rails.play(Flick(0, UP, 140)))
    assert 55 < rails.pose(0).y < 75


def test_a_high_chip_flies_out_over_the_rail():  # MM-31
    assert returned(Table(bug("drone", 380, 100), options=RAILS).play(Flick(0, UP, 200, 65)))


def test_a_knocked_bug_comes_back_off_the_rail():  # MM-31
    felt, rails = (Table(bug("drone", 380, 230), bug("worker", 380, 30), options=mat) for mat in ({}, RAILS))
    assert [event.why for event in felt.play(Flick(0, UP, 290, 15)).told(Placed)] == ["edge"]
    assert not rails.play(Flick(0, UP, 290, 15)).told(Placed)
    assert rails.pose(1).y > 17


def test_a_wall_throws_a_skim_back_and_a_lob_clears_it():  # MM-32
    skim, lob = (Table(bug("drone", 220), bug("worker", 380), walls=WALL) for _ in range(2))
    assert skim.play(Flick(0, 0, 160, 25)).pose(0).x < 284
    assert skim.pose(1)
    assert lob.play(Flick(0, 0, 160, 60)).pose(1) is None


@pytest.mark.parametrize("flick", ["skill", "measured"])
def test_nothing_comes_to_rest_in_a_wall_or_between_two(flick):  # MM-32
    pair = (*WALL, replace(WALL[0], x=322))
    for walls, breed, distance in product((WALL, pair), ("drone", "lancer"), range(170, 250, 8)):
        table = Table(bug(breed, 100), walls=walls, options={"flick": flick})
        table.play(Flick(0, 0, distance, 55 if flick == "skill" else 40))
        assert min(abs(table.pose(0).x - wall.x) for wall in walls) > 14.5


def test_no_bug_is_put_down_on_a_wall_or_a_rail():  # MM-31 MM-32
    layout = {"options": RAILS, "turn": {"stage": "deploy", "dice": ()}}
    table = Table(bug("drone", 120, 90), walls=(Wall(200, 95, 0, 60),), **layout)
    assert table.refusal(Place(0, 200, 90)) == table.refusal(Place(0, 80, 13)) == "no-room"
    assert table.refusal(Place(0, 40, 90)) is None


def test_a_bolt_bounces_off_a_wall_and_can_hit_on_the_way_back():  # MM-32
    pieces = bug("lancer", 250, 220, star=True), bug("worker", 335, 270), bug("worker", 265, 272)
    table = Table(*pieces, walls=WALL, turn={"task": Task("bolt", 0)}).play(Launch(0.54, 150))
    assert table.told(Fired)[0].bugs == (2,)
    assert table.pose(1)


def test_a_wall_stops_a_repulsed_bug():  # MM-32
    table = Table(
        bug("repulsor", 220, star=True), bug("worker", 260), walls=WALL, turn={"task": Task("repulse", 0)}
    )
    assert table.play(Use()).pose(1).x < 284


def test_a_shoved_bug_slides_five_times_as_far_on_ice():  # MM-33
    def shoved(**mat):
        pieces = bug("repulsor", 160, star=True), bug("worker", 200)
        return Table(*pieces, turn={"task": Task("repulse", 0)}, **mat).play(Use()).pose(1).x - 200

    assert shoved(ice=(Ice(380, 250, 240),)) == pytest.approx(5 * shoved(), rel=0.02)


@pytest.mark.parametrize("flick", ["skill", "measured"])
def test_a_flick_slides_on_across_ice_and_a_capture_is_as_on_felt(flick):  # MM-33
    table = Table(bug("drone", 150), ice=RINK, options={"flick": flick}).play(Flick(0, 0, 160))
    assert table.pose(0).x > 450
    table = Table(bug("drone", 150), bug("worker", 310), ice=RINK, options={"flick": flick})
    assert table.play(Flick(0, 0, 160)).pose(1) is None


def test_a_knock_carries_an_enemy_across_ice_into_a_pit():  # MM-33
    pit = (Terrain("acid-pit", 580, 250),)
    felt, ice = (Table(bug("drone", 130), bug("worker", 300), terrain=pit, ice=one) for one in ((), RINK))
    assert felt.play(Flick(0, 0, 230, 15)).pose(1)
    assert ice.play(Flick(0, 0, 230, 15)).pose(1) is None


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("kind", MATS)
def test_the_option_lays_out_a_symmetric_mat_that_is_clear_of_every_piece(kind, seats):  # MM-34
    match = new_match(seats=["human"] * seats, mat=kind, terrain="on")
    state, mat = match.replay.state, Mat(match.setup)
    assert (bool(state.walls), bool(state.ice), bool(mat.rails)) == (
        kind == "walls",
        kind == "ice",
        kind == "rails",
    )
    spots = {(round(one.x), round(one.y)) for one in (*state.walls, *state.ice)}
    assert spots == {(x, 500 - y) for x, y in spots}
    assert seats == 3 or spots == {(760 - x, y) for x, y in spots}
    pieces = mat.pieces(replace(state, walls=()))
    assert all(gap(wall, piece) > 15 for wall in mat.walls(state) for piece in pieces)
    assert all(
        math.dist((ice.x, ice.y), (piece.x, piece.y)) > ice.radius + piece.shape.radius
        for ice in state.ice
        for piece in pieces
    )
    assert all(one.pose and not mat.is_wedged(state, mat.chip(one)) for one in state.bugs)


def test_supplies_are_not_left_on_a_wall():  # MM-34
    for seed in range(6):
        match = new_match(seed=seed, seats=["human"] * 4, mat="walls", mode="expert")
        while match.replay.state.turn.stage == "deploy":
            match.play(Pass(), match.next_step)
        state, mat = match.replay.state, Mat(match.setup)
        assert len(state.supplies) == 20
        assert not any(mat.is_wedged(state, supply) for supply in mat.supplies(state))


def test_content_from_before_the_mats_still_loads():
    older = msgspec.to_builtins(CONTENT)
    del older["fittings"]
    assert msgspec.convert(older, Content).fittings.walls == ((), (), ())


def advice(table):
    bot = MICRO_MUTANTS.bot(table.setup)
    return bot.rank(table.state, table.turn.seat, "hard", Random(1), Budget())[0]


def test_the_bot_lobs_over_a_wall():
    table = Table(bug("drone", 240), bug("worker", 370), walls=WALL)
    best = advice(table)
    assert (best.reason.key, best.move.loft > 40) == ("by-lob", True)
    assert table.play(best.move).pose(1) is None


def test_the_bot_reaches_a_far_base_across_ice():
    table = Table(bug("drone", 100), base(PURPLE, 590, damaged=True), ice=RINK)
    best = advice(table)
    assert best.reason.key == "by-glide"
    assert table.play(best.move).told(BaseHit)


def test_the_bot_banks_a_bolt_round_a_wall():
    pieces = bug("lancer", 345, 45, star=True), bug("worker", 415, 45)
    table = Table(*pieces, walls=(Wall(380, 90, UP, 100),), options=RAILS, turn={"task": Task("bolt", 0)})
    best = advice(table)
    assert best.reason.key == "by-bank"
    assert table.play(best.move).pose(1) is None


@pytest.mark.parametrize(
    ("target", "mat", "move", "words", "sound"),
    [
        (bug("worker", 345), {"walls": WALL}, Flick(0, 0, 125, 25), "Too low for the wall", "clack"),
        (base(PURPLE, 330), {"ice": RINK}, Flick(0, 0, 110, 30), "It slid too far on the ice", "hiss"),
        (
            bug("worker", 260, 20),
            {"options": RAILS},
            Flick(0, UP, 270, 25),
            "It banked off the rail",
            "twang",
        ),
    ],
)
def test_a_miss_is_put_down_to_the_mat_and_is_heard(target, mat, move, words, sound):
    table = Table(bug("drone", 220), target, **mat)
    before = table.state
    (flew,) = table.play(move).told(Flew)
    assert verdict(table.rules.mat, before, flew) == words
    assert [cue.effect for cue in impacts(table.rules.mat, before, flew)].count(sound) == 1


def test_pointing_explains_a_wall_a_rail_and_ice(player):
    player.sit_at(match_at(Table(bug("drone", 100), walls=WALL, ice=(Ice(500, 250, 60),), options=RAILS)))
    for place, name in (((300, 200), "Wall"), ((500, 250), "Ice"), ((380, 494), "Rail"), ((380, 400), "")):
        player.move(player.camera.to_screen(place))
        assert player.app.canvas.tip.partition("\n")[0] == name


@pytest.mark.parametrize("is_low", [False, True], ids=["from above", "low"])
@pytest.mark.parametrize(
    "mat", [{"walls": WALL}, {"ice": RINK}, {"options": RAILS}], ids=["walls", "ice", "rails"]
)
def test_both_cameras_show_what_is_on_the_mat(player, mat, is_low):
    def picture(**details):
        player.sit_at(match_at(Table(bug("drone", 220), **details)))
        make(player, Flick(0, 0, 20))
        player.camera.is_low = is_low
        canvas = player.app.canvas
        player.scene.frame.view.draw(canvas, player.camera, Moment(1, 0.8), explain=False)
        return pygame.surfarray.array3d(
            canvas.sheet.surface.subsurface(canvas.pixel_rect(player.camera.viewport))
        )

    assert (picture() != picture(**mat)).any(axis=2).mean() > 0.005


def test_a_hint_shows_where_a_bank_shot_turns_and_ends():
    table = Table(bug("drone", 380, 100), options=RAILS)
    mat, state, chip = table.rules.mat, table.state, table.chip(0)
    move = Flick(0, -0.9, 250, 20)
    _, turn, end = route_of(mat, state, chip, move)
    assert turn[1] == pytest.approx(17)
    assert end == (table.play(move).pose(0).x, table.pose(0).y)
    assert route_of(mat, state, chip, Flick(0, 0, 100)) == []
