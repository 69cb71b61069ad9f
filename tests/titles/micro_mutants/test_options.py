"""The two kinds of flick, the loft, and the house rules that can be switched off (MM-27 to MM-30)."""

import math
import shutil
from random import Random

import pytest

from game.core.audit import audit
from game.core.errors import SetupError
from game.core.reader import read_replay
from game.core.saves import resume_match
from game.titles.catalogue import TITLES
from game.titles.micro_mutants.events import Eliminated, Shielded
from game.titles.micro_mutants.moves import Flick, Launch
from game.titles.micro_mutants.state import Terrain
from tests.matches import new_match, play_randomly, setup_for
from tests.titles.micro_mutants.positions import PURPLE, Table, base, bug

PIT = (Terrain("acid-pit", 400, 250),)


def test_a_new_match_has_the_skill_flick_which_scatters_far_less():  # MM-27
    def mean_miss(flick):
        tables = (Table(bug("drone", 100), options={"flick": flick}) for _ in range(60))
        rests = [table.play(Flick(0, 0, 180), Random(seed)).pose(0) for seed, table in enumerate(tables)]
        return sum(math.dist((rest.x, rest.y), (280, 250)) for rest in rests) / len(rests)

    assert setup_for().options["flick"] == "skill"
    assert mean_miss("skill") < mean_miss("measured") / 3


def test_a_format_1_match_goes_on_as_measured(project, home, tmp_path):  # MM-27
    kept = project / "tests/replays/format-1/unfinished/skip-the-power.flick"
    path = shutil.copy(kept, tmp_path / "old.flick")
    match = resume_match(home, path, TITLES)
    assert (match.setup.options["flick"], match.setup.options["house"]) == ("measured", "on")
    play_randomly(match, 30).recorder.close()
    before = read_replay(kept, TITLES)
    after = read_replay(path, TITLES)
    assert (after.setup, after.steps[: len(before.steps)]) == (before.setup, before.steps)
    assert len(after.steps) > len(before.steps) + 10
    assert not audit(after)


def test_aim_assist_belongs_to_a_persons_seat_and_is_recorded(tmp_path):  # MM-27
    match = new_match(seats=("human", "human", "easy"), assist="off,on,on", path=tmp_path / "n.flick")
    play_randomly(match, 1)
    seats = read_replay(tmp_path / "n.flick", TITLES).setup.seats
    assert [seat.aim_assist for seat in seats] == [False, True, False]
    with pytest.raises(SetupError, match="assist names 3 for 2 seats"):
        setup_for(assist="on,on,off")


@pytest.mark.parametrize(("loft", "longest"), [(15, 360), (40, 300), (65, 210)])
def test_a_skim_reaches_furthest_and_a_lob_least(loft, longest):  # MM-28
    table = Table(bug("drone", 100))
    assert [table.refusal(Flick(0, 0, way, loft)) for way in (longest, longest + 1)] == [None, "strength"]


def test_a_measured_flick_and_a_bolt_have_no_loft():  # MM-28
    assert Table(bug("drone", 100), options={"flick": "measured"}).refusal(Flick(0, 0, 90, 55)) == "no-loft"
    table = Table(bug("lancer", 200), bug("worker", 390)).land(0, 300, star=True)
    assert (table.refusal(Launch(0, 90, 55)), table.refusal(Launch(0, 90))) == ("no-loft", None)


def test_a_skim_knocks_an_enemy_into_terrain_for_the_extra_shot():  # MM-13, MM-23, MM-28
    pieces = bug("drone", 200), bug("worker", 355), bug("warper", 100), bug("larva", 600)
    table = Table(*pieces, terrain=(Terrain("gravity", 400, 250),)).land(0, 380, loft=15)
    assert [(told.bug, told.cause) for told in table.told(Eliminated)] == [(1, "knock")]
    assert (table.turn.task, table.turn.stage) == (None, "extra")


@pytest.mark.parametrize(("house", "refusal"), [("on", "strength"), ("off", None)])
def test_without_house_rules_a_flick_reaches_across_the_mat(house, refusal):  # MM-29
    table = Table(bug("drone", 20, 20), options={"house": house})
    assert table.refusal(table.aim(0, 740, 480)) == refusal


@pytest.mark.parametrize("flick", ["skill", "measured"])
@pytest.mark.parametrize(
    ("x", "house", "falls"), [(357, "on", False), (357, "off", True), (350, "off", False)]
)
def test_without_house_rules_terrain_takes_a_bug_on_any_overlap(x, house, falls, flick):  # MM-29
    table = Table(bug("drone", 200), terrain=PIT, options={"house": house, "flick": flick})
    assert (table.land(0, x).pose(0) is None) == falls


@pytest.mark.parametrize("mode", ["basic", "expert"])
def test_without_house_rules_the_lone_army_is_whole(mode):  # MM-29
    state = new_match(seats=["human"] * 3, house="off", mode=mode).replay.state
    assert all(one.pose for one in state.bugs)
    assert not any(one.damaged for one in state.bases)
    assert max(one.x for one in state.bases) == 700


@pytest.mark.parametrize(
    ("seats", "house", "round_", "is_safe"),
    [(3, "on", 1, True), (4, "on", 1, True), (4, "on", 2, False), (2, "on", 1, False), (4, "off", 1, False)],
)
def test_a_crowded_match_begins_with_a_truce_for_the_bases(seats, house, round_, is_safe):  # MM-30
    pieces = (
        bug("drone", 200),
        base(PURPLE, 350),
        bug("worker", 350, 280),
        bug("worker", 600),
        bug("hornet", 100),
    )
    table = Table(*pieces, seats=seats, options={"house": house}, round=round_, truce=1).land(
        0, 350, 268, loft=60
    )
    assert (bool(table.told(Shielded)), table.state.bases[0].damaged) == (is_safe, not is_safe)
    assert (table.pose(1), table.state.turn.extra_shot) == (None, not is_safe)
