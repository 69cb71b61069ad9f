"""What each evolution card does (MM-21). Every test plays the same moves without the card, and with it."""

import math

import pytest
from msgspec.structs import replace

from game.titles.micro_mutants.choices import full_pull
from game.titles.micro_mutants.content import Card
from game.titles.micro_mutants.mat import Mat
from game.titles.micro_mutants.moves import Flick, Launch, Place, Use
from tests.titles.micro_mutants.positions import (
    BLUE,
    CONTENT,
    PURPLE,
    SEAT_OF,
    Shaky,
    Table,
    base,
    bug,
    expert,
)

pytestmark = pytest.mark.usefixtures("also_by_mouse")


def without_and_with(effect, breed, *pieces, **details):
    """Bug 0 is of the breed, and its army's last base could hold the card."""
    seat = SEAT_OF[breed]
    wings = CONTENT.evolutions[list(CONTENT.armies)[seat]]
    wing = "left" if Card(effect, breed) in wings.left else "right"
    index = getattr(wings, wing).index(Card(effect, breed))
    return [
        expert(bug(breed, 200), *pieces, base(seat, 300, 350, wing=wing, cards=cards), seats=4, **details)
        for cards in ((), (index,))
    ]


def attacked(table, *, star):
    """Bug 1, a Drone, lands on bug 0."""
    victim = table.state.bugs[0]
    bugs = (replace(victim, pose=replace(victim.pose, star=star)), *table.state.bugs[1:])
    table.state = replace(table.state, bugs=bugs, turn=Table(bug("drone", 0)).turn)
    table.land(1, 200)
    return [bool(table.pose(number)) for number in (0, 1)]


def test_no_two_armies_share_a_card():  # MM-21
    effects = [card.effect for wings in CONTENT.evolutions.values() for card in (*wings.left, *wings.right)]
    assert len(set(effects)) == len(effects) == 16


def test_boost_lengthens_a_full_pull_by_a_third():  # MM-21
    plain, evolved = without_and_with("boost", "drone")
    assert plain.refusal(Flick(0, 0, 301)) == evolved.refusal(Flick(0, 0, 401)) == "strength"
    assert evolved.play(Flick(0, 0, 400)).pose(0).x == pytest.approx(600, abs=3)


def test_awakened_offers_the_power_on_the_plain_side_too():  # MM-21
    plain, evolved = (table.land(0, 300) for table in without_and_with("awakened", "hornet"))
    assert (plain.turn.task, evolved.turn.task.kind) == (None, "dash")


def test_salvo_fires_twice():  # MM-21
    tables = without_and_with("salvo", "lancer", bug("worker", 390), bug("worker", 300, 160))
    plain, evolved = (table.land(0, 300, star=True).play(Launch(0, 90)) for table in tables)
    evolved.play(Launch(-math.pi / 2, 90))
    assert (plain.turn.task, evolved.turn.task, evolved.pose(1), evolved.pose(2)) == (None,) * 4


def test_reach_doubles_the_ruler():  # MM-21
    tables = without_and_with("reach", "repulsor", bug("worker", 520))
    plain, evolved = (table.land(0, 300, star=True) for table in tables)
    assert plain.turn.task is None
    assert evolved.play(Use()).pose(1).x > 580


def test_swarm_brings_in_a_worker_in_place_of_a_dies_move():  # MM-21
    plain, evolved = without_and_with("swarm", "worker", bug("worker"))
    assert plain.refusal(Place(1, 350, 350)) == "no-reinforcement"
    evolved.play(Place(1, 350, 350))
    assert [die.used for die in evolved.turn.dice] == [True, False]
    assert evolved.refusal(evolved.aim(1, 400)) == "already-moved"


def test_brood_keeps_the_larva():  # MM-21
    tables = without_and_with("brood", "larva", bug("spider"))
    plain, evolved = (table.land(0, 300, star=True).play(Use(1)) for table in tables)
    assert (plain.pose(0), bool(plain.pose(1)), bool(evolved.pose(1))) == (None, True, True)
    assert not evolved.pose(0).star


def test_venom_makes_a_web_deadly():  # MM-21
    tables = without_and_with("venom", "spider", bug("drone", 400))
    plain, evolved = (table.land(0, 300, star=True).play(Launch(0, 100)) for table in tables)
    assert (plain.state.is_webbed(1), evolved.pose(1)) == (True, None)


def test_corrosion_lets_acid_hit_a_base():  # MM-21
    tables = without_and_with("corrosion", "acid-spitter", base(BLUE, 400), bug("drone", 600, 330))
    hit = [table.land(0, 300, star=True).play(Launch(0, 90)).state.bases[0].damaged for table in tables]
    assert hit == [False, True]


@pytest.mark.parametrize("star", [False, True])
def test_a_dug_in_trooper_cannot_be_captured_with_its_star_up(star):  # MM-21
    tables = without_and_with("dug-in", "trooper", bug("drone", 100))
    assert [attacked(table, star=star) for table in tables] == [[False, True], [star, True]]


def test_repair_mends_the_base_that_is_landed_on():  # MM-21
    tables = without_and_with("repair", "sergeant", base(BLUE, 320, damaged=True))
    assert [table.land(0, 320).state.bases[0].damaged for table in tables] == [True, False]


def test_ram_eliminates_the_enemies_that_are_knocked():  # MM-21
    tables = without_and_with("ram", "tank-beetle", bug("drone", 380), options={"flick": "skill"})
    plain, evolved = (table.land(0, 420, loft=15) for table in tables)
    assert (plain.pose(1).x > 390, evolved.pose(1)) == (True, None)


def test_a_warhead_destroys_a_large_base_at_once():  # MM-21
    tables = without_and_with("warhead", "rocketeer", base(PURPLE, 390))
    bases = [table.land(0, 300, star=True).play(Launch(0, 90)).state.bases[0] for table in tables]
    assert [one.destroyed_by for one in bases] == [None, BLUE]


def test_a_warhead_doubles_the_range_of_a_missile():  # MM-21
    tables = without_and_with("warhead", "rocketeer", base(PURPLE, 390))
    plain, evolved = (full_pull(Mat(table.setup), table.land(0, 300, star=True).state) for table in tables)
    assert evolved == pytest.approx(2 * plain, abs=0.1)


@pytest.mark.parametrize("star", [False, True])
def test_a_martyr_takes_its_captor_along_with_its_star_up(star):  # MM-21
    tables = without_and_with("martyr", "comrade", bug("drone", 100))
    assert [attacked(table, star=star) for table in tables] == [[False, True], [False, not star]]


def test_fumes_take_the_enemies_within_a_centimetre():  # MM-21
    tables = without_and_with("fumes", "poisoner", bug("drone", 300, 280), bug("drone", 300, 215))
    left = [
        [bool(table.pose(n)) for n in (1, 2)] for table in (one.land(0, 300, star=True) for one in tables)
    ]
    assert left == [[True, True], [False, True]]


def test_a_wrecker_destroys_a_large_base_at_once():  # MM-21
    tables = without_and_with("wrecker", "carrier", base(PURPLE, 350))
    assert [len(table.land(0, 350).state.bases_of(PURPLE)) for table in tables] == [3, 2]


def test_precision_spares_the_bombers_own_bugs():  # MM-21
    tables = without_and_with("precision", "bomber", bug("comrade", 300, 200), bug("drone", 350))
    plain, evolved = (table.land(0, 300, star=True).play(Use()) for table in tables)
    assert [bool(table.pose(n)) for table in (plain, evolved) for n in (1, 2)] == [False, False, True, False]


def test_steady_which_older_content_has_still_halves_the_scatter():  # MM-21
    plain, evolved = without_and_with("salvo", "lancer", options={"flick": "measured"})
    wings = replace(CONTENT.evolutions["flyborgs"], right=(Card("steady", "lancer"),) * 2)
    evolved.change_content(evolutions=CONTENT.evolutions | {"flyborgs": wings})
    rests = [table.play(Flick(0, 0, 120), Shaky()).pose(0) for table in (plain, evolved)]
    misses = [math.dist((rest.x, rest.y), (320, 250)) for rest in rests]
    assert misses[1] == pytest.approx(misses[0] / 2, rel=0.12)
