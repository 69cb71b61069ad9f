"""Fights, fortresses and guards."""

from fractions import Fraction

import pytest

from game.titles.ashussk.board import board_for
from game.titles.ashussk.events import Fought
from game.titles.ashussk.moves import Attack, EndTurn, March
from game.titles.ashussk.rules.fights import fight_for
from game.titles.ashussk.rules.odds import chance_to_win
from game.titles.ashussk.state import Field
from tests.titles.ashussk.positions import FIELD, HOME, LEFT, OURS, RIGHT, THEIR_HOME, THEIRS, Table

DICE = {"d2-1": (2, -1), "d2": (2, 0), "d4": (4, 0), "d4+2": (4, 2), "d8": (8, 0)}
ODDS = {
    "d2-1": "1/4 0 0 0 0",
    "d2": "3/4 1/4 1/8 0 1/16",
    "d4": "7/8 5/8 3/8 1/16 3/16",
    "d4+2": "1 1 13/16 3/8 7/16",
    "d8": "15/16 13/16 11/16 7/16 7/16",
}


def mustered(table, attack):
    """Each side's units with their dice."""
    fight = fight_for(table.match.setup.content, table.state, table.state.unit(attack.unit), attack)
    names = {die: name for name, die in DICE.items()}
    return [
        {unit.id: names[rank.sides, rank.plus] for unit, rank in side}
        for side in (fight.attack, fight.defence)
    ]


@pytest.mark.parametrize("attacker", DICE)
def test_the_odds_table(attacker):  # AS-8
    chances = [chance_to_win((DICE[attacker],), (defender,)) for defender in DICE.values()]
    assert chances == [Fraction(odds) for odds in ODDS[attacker].split()]


@pytest.mark.parametrize(
    ("kind", "levels"),
    [
        ("archer", [("d2-1", 3), ("d2", 4), ("d4", 5)]),
        ("spear", [("d2", 1), ("d4", 1), ("d4+2", 2)]),
        ("knife", [("d2", 0), ("d4", 0), ("d8", 0)]),
    ],
)
def test_each_units_die_and_range(kind, levels):  # AS-6
    ranks = Table().match.setup.content.units[kind].levels
    assert [((rank.sides, rank.plus), rank.range) for rank in ranks] == [
        (DICE[die], reach) for die, reach in levels
    ]


def test_the_dice_come_out_as_often_as_the_odds_say():  # AS-8
    table, attack, wins = (
        Table([("knife", 3, 0), ("archer", 2, 1)], [("spear", 3, 6)]),
        Attack(0, 6, enters=True),
        0,
    )
    chance = fight_for(table.match.setup.content, table.state, table.state.unit(0), attack).chance
    for table.match.replay.seed in range(600):
        table.match.replay.steps.clear()
        wins += not table.play(attack).cells(1)
    assert wins / 600 == pytest.approx(chance, abs=0.05)


def test_an_attack_is_free_and_needs_range_which_units_do_not_block():  # AS-8, AS-3
    table = Table(
        [("archer", 1, OURS[3]), ("spear", 1, OURS[2])], [("knife", 1, OURS[0]), ("knife", 1, 0)], points=0
    )
    assert [table.refusal(move) for move in (Attack(0, 0), Attack(1, OURS[0]), Attack(0, OURS[1]))] == [
        "out-of-range",
        "out-of-range",
        "no-enemy",
    ]
    assert table.refusal(Attack(0, OURS[0])) is None


def test_everybody_with_the_cell_in_range_joins_and_third_parties_stay_out():  # AS-9
    table = Table(
        [("spear", 2, 1), ("archer", 1, 2), ("knife", 3, 3), ("spear", 1, board_for(3).approaches[0][1])],
        [("knife", 2, 0), ("spear", 3, 5), ("knife", 3, 6)],
        [("archer", 3, 8)],
        seats=3,
    )
    assert mustered(table, Attack(0, 0)) == [{0: "d4", 1: "d2-1"}, {50: "d4", 51: "d4+2"}]
    assert mustered(table, Attack(0, 0, left_out=(1,)))[0] == {0: "d4"}
    assert table.match.refusal(Attack(0, 0, left_out=(2,))).key == "not-a-joiner"


def test_only_a_knife_enters_and_pays_its_steps():  # AS-9
    table = Table([("knife", 1, OURS[1]), ("spear", 1, 2)], [("knife", 1, 0)], points=2)
    assert (table.refusal(Attack(1, 0, enters=True)), table.refusal(Attack(0, 0))) == (
        "only-knives-enter",
        "out-of-range",
    )
    assert table.play(Attack(0, 0, enters=True)).state.points == 0
    assert (
        Table([("knife", 1, OURS[1])], [("knife", 1, 0)], points=1).refusal(Attack(0, 0, enters=True))
        == "too-dear"
    )


def test_a_unit_joins_one_attack_a_turn_but_defends_again_and_again():  # AS-9
    table = Table([("archer", 1, 1), ("archer", 1, 2), ("archer", 1, 3)], [("knife", 3, 0)])
    table.fight(Attack(0, 0, left_out=(2,)), -1)
    assert [table.refusal(Attack(unit, 0)) for unit in range(3)] == ["has-fought", "has-fought", None]
    assert mustered(table, Attack(2, 0)) == [{2: "d2-1"}, {50: "d8"}]
    assert table.play(EndTurn(), EndTurn()).refusal(Attack(0, 0)) is None


def test_a_won_attack_fells_the_target_alone_and_a_knife_stays_in_the_cell():  # AS-10
    table = Table([("knife", 3, 1)], [("spear", 1, 0), ("spear", 1, 6)]).fight(Attack(0, 0, enters=True), 4)
    assert (table.cells(0), table.cells(1)) == ({0: 0}, {51: 6})


@pytest.mark.parametrize(
    ("leader", "defenders", "survives"),
    [
        (("knife", 2, 1), [("knife", 2, 0)], False),
        (("spear", 2, 1), [("knife", 2, 0)], True),
        (("spear", 2, 1), [("spear", 2, 0)], False),
        (("archer", 3, OURS[1]), [("spear", 2, 0)], True),
        (("archer", 3, OURS[1]), [("spear", 2, 0), ("archer", 1, 6)], False),
    ],
)
def test_a_tie_fails_and_the_leader_falls_if_it_entered_or_is_in_a_defenders_range(
    leader, defenders, survives
):  # AS-10, AS-8
    table = Table([leader, ("archer", 1, 2)], defenders).fight(Attack(0, 0, enters=leader[0] == "knife"), 0)
    assert (set(table.cells(0)), len(table.cells(1))) == ({0, 1} if survives else {1}, len(defenders))


def test_a_garrison_takes_the_better_role_in_a_fight_outside():  # AS-11
    garrison = [("knife", 3, HOME), ("spear", 3, HOME), ("archer", 2, HOME)]
    assert mustered(Table(garrison, [("knife", 1, OURS[3])]), Attack(0, OURS[3]))[0] == {
        0: "d2-1",
        1: "d4+2",
        2: "d2",
    }
    assert mustered(Table(garrison, [("knife", 1, OURS[2])]), Attack(2, OURS[2]))[0] == {
        0: "d2-1",
        1: "d2-1",
        2: "d2",
    }


def test_the_strongest_holds_the_gate_and_the_margin_fells_so_many_while_the_knife_steps_back():  # AS-11
    garrison = [("spear", 1, THEIR_HOME), ("spear", 2, THEIR_HOME), ("archer", 2, THEIR_HOME)]
    table, attack = (
        Table([("knife", 3, THEIRS[2]), ("knife", 1, THEIRS[4])], garrison),
        Attack(0, THEIR_HOME, enters=True),
    )
    assert mustered(table, attack)[1] == {51: "d4", 50: "d2-1", 52: "d2-1"}
    table.fight(attack, 2)
    assert (table.cells(1), table.cells(0)[0], table.result) == ({52: THEIR_HOME}, THEIRS[3], None)


def test_an_emptied_fortress_falls_only_when_somebody_is_in_it():  # AS-12
    table = Table([("spear", 3, THEIRS[4])], [("spear", 1, THEIR_HOME)]).fight(Attack(0, THEIR_HOME), 3)
    assert (table.cells(1), table.result) == ({}, None)
    assert table.play(March(0, THEIR_HOME)).result.winners == (0,)


def test_a_beaten_players_units_leave_and_their_fields_lie_waste():  # AS-12
    fortress = board_for(3).fortresses[1]
    table = Table([("knife", 3, 0)], [("spear", 1, fortress), ("archer", 3, 9)], fields={4: (1, 3)}, seats=3)
    table.fight(Attack(0, fortress, enters=True), 1)
    assert (table.cells(1), table.state.fields[4], table.state.levels_of(1), table.result) == (
        {},
        Field(),
        {},
        None,
    )
    assert (len(table.state.levels_of(0)), table.play(EndTurn()).match.to_move) == (7, 2)


def test_a_guard_on_either_cell_must_be_beaten_first():  # AS-13
    table = Table([("spear", 1, 0), ("knife", 3, 1)], [("spear", 1, RIGHT)], fields={FIELD: (1, 2)}).play(
        March(0, LEFT)
    )
    assert table.state.fields[FIELD] == Field(1, 2)
    assert table.fight(Attack(1, RIGHT, enters=True), 1).state.fields[FIELD] == Field(0, 2)
    assert len(table.events(Fought)) == 1


def test_a_field_goes_to_whoever_waits_beside_it_when_its_guard_walks_off():  # AS-13
    table = Table([("spear", 1, LEFT)], [("spear", 1, RIGHT)], fields={FIELD: (0, 2)})
    assert table.play(March(0, 0)).state.fields[FIELD] == Field(1, 2)


def test_a_puzzle_refuses_an_attack_that_could_fail():  # AS-20
    table = Table([("spear", 3, 0), ("spear", 3, 2)], [("knife", 2, 1)]).change(forbids_gambles=True)
    assert table.refusal(Attack(0, 1)) is None
    assert table.match.refusal(Attack(0, 1, left_out=(1,))).values == {"lowest": 3, "highest": 4}
    alone = Table([("spear", 3, 0)], [("knife", 2, 1)]).change(forbids_gambles=True)
    assert alone.refusal(Attack(0, 1)) == "a-gamble"
