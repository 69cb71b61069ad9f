"""The star powers and projectiles (MM-16, MM-17)."""

import math

import pytest

from game.titles.micro_mutants.events import Fired, PowerUsed
from game.titles.micro_mutants.moves import Flick, Free, Launch, Pass, Place, Use
from game.titles.micro_mutants.state import Web
from physics.pieces import gap
from tests.titles.micro_mutants.positions import BLUE, CONTENT, GREEN, PURPLE, YELLOW, Table, base, bug

pytestmark = pytest.mark.usefixtures("also_by_mouse")


def starred(*pieces, x=300, **details):
    """The position after bug 0 was flicked to `x` and landed star side up."""
    return Table(*pieces, seats=4, **details).land(0, x, star=True)


def reach(power):
    return CONTENT.powers.rulers[power] * CONTENT.sizes.ruler


def test_an_active_power_is_offered_only_after_landing_star_side_up_and_may_be_declined():  # MM-16
    assert Table(bug("hornet", 200)).land(0, 300).turn.seat == PURPLE
    table = starred(bug("hornet", 200), bug("hornet", 200, 350))
    assert (table.turn.task.kind, table.refusal(table.aim(1, 300))) == ("dash", "not-a-target")
    assert table.refusal(Use()) == "task-first"
    assert table.play(Pass()).refusal(table.aim(1, 300)) is None


def test_a_bug_that_left_the_mat_has_no_power_even_with_its_star_up():  # MM-16
    assert Table(bug("hornet", 700, star=True)).land(0, 790, star=True).turn.seat == PURPLE


def test_dash_flicks_the_bug_again_and_does_not_chain():  # MM-16
    table = starred(bug("hornet", 200), bug("worker", 360))
    assert table.refusal(Flick(0, 0, CONTENT.full_pull(2))) == "strength"
    table.land(0, 360, star=True)
    assert (table.pose(1), table.turn.seat) == (None, PURPLE)


def test_teleport_puts_another_bug_on_free_mat_within_the_ruler():  # MM-16
    table = starred(bug("warper", 200), bug("drone", 100, 400, star=True))
    edge = 325 + reach("teleport")
    refused = Place(1, edge + 2, 250), Place(1, 310, 250), Place(0, 340, 250)
    assert [table.refusal(move) for move in refused] == ["beyond-ruler", "no-room", "not-a-target"]
    assert (table.play(Place(1, edge - 2, 250)).pose(1).x, table.pose(1).star) == (edge - 2, True)


def test_repulse_shoves_enemies_within_the_ruler_outwards_in_the_physics():  # MM-16
    far = 330 + reach("repulse")
    table = starred(
        bug("repulsor", 200),
        bug("worker", 300, 200),
        bug("worker", far),
        bug("drone", 300, 300),
        bug("worker", 260),
        bug("drone", 215),
    )
    table.play(Use())
    assert table.pose(1).y == pytest.approx(200 - CONTENT.powers.shove, abs=1)
    assert (table.pose(2).x, table.pose(3).y) == (far, 300)
    assert table.pose(5).x < 215  # knocked on by a shoved bug, and not captured


def test_hatch_swaps_the_bug_for_one_from_the_reserve():  # MM-16
    table = starred(
        bug("larva", 200), bug("worker"), bug("spider"), bug("larva", 200, 400), dice=("larva", "spider")
    )
    assert table.refusal(Use(3)) == "not-a-target"
    table.play(Use(2))
    assert (table.pose(0), round(table.pose(2).x), table.pose(2).star) == (None, 300, False)
    assert table.turn.seat == BLUE  # the new bug has had its move


def test_sting_eliminates_one_enemy_within_the_ruler_and_earns_the_extra_shot():  # MM-13, MM-16
    table = starred(
        bug("exterminator", 200),
        bug("drone", 300, 285),
        bug("drone", 300, 215),
        bug("drone", 420),
        bug("worker", 600),
    )
    assert table.refusal(Use(3)) == "not-a-target"
    table.play(Use(1))
    assert ([bool(table.pose(n)) for n in (1, 2, 3)], table.turn.stage) == ([False, True, True], "extra")


def test_a_power_with_nothing_in_reach_is_not_offered():  # MM-16
    assert starred(bug("exterminator", 200), bug("drone", 500)).turn.seat == BLUE


def test_rally_flicks_an_unmoved_bug_within_the_ruler_and_does_not_chain():  # MM-16
    table = Table(
        bug("sergeant", 200),
        bug("sergeant", 300, 330),
        bug("trooper", 200, 200),
        bug("trooper", 600),
        seats=4,
        dice=("sergeant", "trooper"),
    )
    table.land(2, 300, 200).land(0, 300, star=True)
    assert [table.refusal(table.aim(n, 400)) for n in (2, 3)] == ["not-a-target"] * 2
    assert table.land(1, 350, 300, star=True).turn.seat == GREEN


def test_blast_eliminates_every_other_bug_of_any_side_within_the_ruler():  # MM-16
    edge = 325 + reach("blast")
    table = starred(
        bug("bomber", 200),
        bug("drone", edge - 2),
        bug("comrade", 300, 300),
        bug("drone", 300, 250 - edge + 298),
    )
    assert [bool(table.play(Use()).pose(0)), *(bool(table.pose(n)) for n in (1, 2, 3))] == [
        True,
        False,
        False,
        True,
    ]


def test_carry_brings_up_to_two_bugs_from_where_the_flick_began():  # MM-16
    riders = [bug("comrade", 200, y) for y in (215, 285)] + [bug("comrade", 160)]
    table = starred(bug("carrier", 200), *riders, bug("comrade", 400, 330), x=420)
    assert table.refusal(Use(4)) == "not-a-target"
    table.play(Use(1))
    assert table.refusal(Use(1)) == "not-a-target"
    table.play(Use(3))
    assert all(0 < gap(table.chip(0), table.chip(n)) < 6 for n in (1, 3))
    assert (table.pose(2).x, table.turn.seat) == (200, YELLOW)


@pytest.mark.parametrize("star", [True, False])
def test_sabotage_destroys_an_undamaged_base_if_the_star_is_up(star):  # MM-16
    table = Table(bug("saboteur", 200), base(YELLOW, 350), seats=4).land(0, 350, star=star)
    assert len(table.state.bases_of(YELLOW)) == 3 - star


@pytest.mark.parametrize("star", [True, False])
def test_camouflage_saves_a_starred_bug_from_a_landing_and_sets_the_attacker_beside_it(star):  # MM-16
    table = Table(bug("drone", 200), bug("green-beret", 300, star=star), seats=4).land(0, 300)
    assert (bool(table.pose(1)), table.pose(0).x < 278) == (star, star)


def test_guard_takes_the_first_hit_on_a_base_within_the_ruler():  # MM-16
    guards = bug("tank-beetle", 400, 310, star=True), bug("tank-beetle", 560, star=True)
    table = Table(bug("drone", 200), bug("drone", 400, 100), *guards, base(BLUE, 400), seats=4).land(0, 400)
    assert (table.state.bases[0].damaged, table.pose(2).star, table.told(PowerUsed)) == (
        False,
        False,
        [PowerUsed(2, "guard")],
    )
    assert (table.land(1, 400).state.bases[0].damaged, table.pose(3).star) == (True, True)


@pytest.mark.parametrize("star", [True, False])
def test_poison_eliminates_the_captor_too(star):  # MM-16
    table = Table(bug("drone", 200), bug("poisoner", 300, star=star), seats=4).land(0, 300)
    assert (table.pose(1), table.pose(0) is None) == (None, star)


def test_a_missile_eliminates_enemies_that_it_overlaps_hits_bases_and_spares_friends():  # MM-17
    table = starred(
        bug("rocketeer", 200), bug("drone", 385, 236), bug("trooper", 385, 264), base(YELLOW, 412)
    )
    table.play(Launch(0, 85))
    assert (table.pose(1), bool(table.pose(2)), table.state.bases[0].damaged) == (None, True, True)
    assert (round(table.pose(0).x), table.turn.stage) == (300, "extra")


def test_acid_eliminates_enemies_within_its_splash_and_camouflage_is_no_help():  # MM-17
    edge = 19 + CONTENT.powers.splash
    victims = (
        bug("green-beret", 400, 252 - edge, star=True),
        bug("drone", 400, 252 + edge),
        bug("worker", 425),
    )
    table = starred(bug("acid-spitter", 200), *victims, base(YELLOW, 400)).play(Launch(0, 99))
    assert ([bool(table.pose(n)) for n in (1, 2, 3)], table.state.bases[0].damaged) == (
        [False, True, True],
        False,
    )


def test_a_bolt_skims_past_friends_and_eliminates_the_first_enemy_that_it_touches():  # MM-17
    table = starred(bug("lancer", 200), bug("drone", 340), bug("worker", 375, 267), bug("worker", 405))
    table.play(Launch(0, 110))
    assert [bool(table.pose(n)) for n in (1, 2, 3)] == [True, False, True]
    assert {frame[3] for frame in table.told(Fired)[0].fall.frames} == {0}


def test_a_projectile_that_leaves_the_mat_does_nothing():  # MM-17
    table = starred(bug("acid-spitter", 600), bug("drone", 752), x=700).play(Launch(0, 65))
    assert table.pose(1)


def test_a_web_holds_a_bug_until_a_die_is_spent_on_freeing_it():  # MM-17
    table = starred(bug("spider", 200), bug("trooper", 400)).play(Launch(0, 100))
    assert (table.state.webs, table.turn.seat) == ((Web((1,)),), BLUE)

    table = Table(bug("drone", 200), bug("drone", 200, 350), webs=(Web((0,)),))
    assert [table.refusal(move) for move in (Flick(0, 0, 100), Free(1))] == ["webbed", "not-webbed"]
    table.play(Free(0))
    assert (table.state.webs, table.pose(0).x, table.refusal(Flick(0, 0, 100))) == ((), 200, "already-moved")


def test_a_fourth_web_replaces_the_oldest():  # MM-17
    stuck = [bug("drone", 100, y) for y in (150, 200, 300)]
    table = starred(
        bug("spider", 200), *stuck, bug("drone", 300, 350), webs=tuple(Web((n,)) for n in (1, 2, 3))
    )
    assert [web.bugs for web in table.play(Launch(math.pi / 2, 100)).state.webs] == [(2,), (3,), (4,)]


@pytest.mark.parametrize(("beyond", "standing"), [(-2, 2), (2, 3)])
def test_sabotage_reaches_the_nearest_base_within_the_ruler_and_no_other(beyond, standing):  # MM-16
    apart = 24.25 + 11 + reach("sabotage") + beyond
    table = starred(bug("saboteur", 300, 100), base(YELLOW, 300 + apart), base(YELLOW, 299.5 - apart))
    assert len(table.state.bases_of(YELLOW)) == standing
    assert table.state.is_standing(table.state.bases[1])
