"""The master of Ashussk, and the characters."""

from random import Random

import pytest

from game.bots.thinking import question_for, think
from game.core.title import Budget
from game.titles.ashussk.bot.breakthrough import Breakthrough
from game.titles.ashussk.bot.teams import Muster
from game.titles.ashussk.events import Fought
from game.titles.ashussk.moves import Attack
from game.titles.ashussk.view.words import Words
from tests.matches import new_match, setup_for
from tests.titles.ashussk.positions import ASHUSSK, BOARD, FIELD, HOME, THEIR_HOME, THEIRS, Table
from tests.titles.ashussk.test_bot import turn_of

GUARDS = [("spear", 1, HOME)] * 3
BESIDE = THEIRS[0] + 1  # on the ring, next to the mouth of their tunnel


def test_a_team_never_costs_more_than_the_points_nor_shares_a_cell():
    table = Table([("spear", 1, 0), ("spear", 2, BESIDE), ("knife", 1, HOME)], [("spear", 3, THEIR_HOME)])
    teams = Muster(table.match.setup.content, table.state, 0).teams(THEIR_HOME, 45)
    assert len(teams[-1].parts) >= 2
    for team in teams:
        assert team.cost <= 45
        assert len({part.cell for part in team.parts}) == len(team.parts)


def test_the_search_multiplies_the_chances_of_the_attacks_on_the_way():
    table = Table([("spear", 3, THEIRS[0])], [("knife", 2, THEIRS[3])])
    search = Breakthrough(table.match.setup.content, 1, 50)
    assert search.best(table.state, 5)[:2] == (pytest.approx(13 / 16), 5)  # d4+2 against d4
    assert search.best(table.state, 4).chance == 0


def test_it_clears_the_tunnel_and_takes_the_fortress_in_one_turn():
    ours = [("spear", 3, THEIRS[0]), ("spear", 3, BESIDE), *GUARDS]
    table = Table(ours, [("knife", 1, THEIRS[3]), ("archer", 1, THEIR_HOME)], points=9, home=(1,) * 7)
    assert think(question_for(table.match, "master"), Budget()).reason.key == "storm"
    turn_of(table, "master")
    assert table.result.reason == "conquest"


def test_it_shuts_the_mouth_of_the_enemys_tunnel():
    ours = [("spear", 3, 0), ("spear", 3, BESIDE), *GUARDS]
    table = Table(ours, [("spear", 1, THEIR_HOME)] * 8, points=3, home=(1,) * 7)
    turn_of(table, "master")
    assert THEIRS[0] in table.cells(0).values()


def test_it_keeps_a_helper_for_a_second_attack():
    theirs = [("knife", 1, 3), ("knife", 1, 9), *[("spear", 1, THEIR_HOME)] * 3]
    table = Table([("spear", 3, 0), ("spear", 3, 2), *GUARDS], theirs, points=0)
    attacks = [move for move in turn_of(table, "master") if isinstance(move, Attack)]
    assert {attack.cell for attack in attacks} == {3, 9}


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (2, {"house": "off", "goal": "conquest"}),
        (2, {"fair-start": "on", "saving": "on"}),
        (3, {"goal": "dominion", "fair-start": "on"}),
        (4, {}),
    ],
)
def test_it_plays_legal_moves_with_reasons_at_any_table(seats, options):
    kinds = ("master", "master/gambler", "master/raider", "master/builder")[:seats]
    match = new_match(ASHUSSK, kinds, 3, **options)
    while match.to_move is not None and match.replay.state.round < 13:
        best = think(question_for(match), Budget(share=0.2))
        assert len(Words.say(best.reason)) <= 140
        match.play(best.move, match.next_step)
    assert any(isinstance(event, Fought) for step in match.replay.steps for event in step.events)


def wishes(table, level, character):
    """The worth of each thing that the character would spend the turn on, by its reason."""
    kind = f"{level}/{character}" if character else level
    bot = ASHUSSK.bot(setup_for(ASHUSSK, (kind, "human")))
    return {one.reason.key: one.value for one in bot.rank(table.state, 0, level, Random(1), Budget())}


@pytest.mark.parametrize("level", ASHUSSK.levels)
def test_the_raider_prizes_an_unguarded_field_more(level):
    ours = [("knife", 1, BOARD.neighbours[BOARD.touching[FIELD][0]][0]), *GUARDS]
    table = Table(ours, fields={FIELD: (1, 2)}, points=1)
    assert wishes(table, level, "raider")["raid-field"] > 1.3 * wishes(table, level, "")["raid-field"]


@pytest.mark.parametrize("level", ASHUSSK.levels)
def test_the_builder_prizes_income_more(level):
    table = Table(GUARDS, [("spear", 3, THEIR_HOME)] * 6, points=4)
    assert wishes(table, level, "builder")["earn"] > 1.2 * wishes(table, level, "")["earn"]


@pytest.mark.parametrize("level", ASHUSSK.levels)
def test_the_gambler_attacks_at_odds_that_the_others_pass_up(level):
    table = Table([("spear", 1, 0)], [("spear", 2, 3)], [], seats=3, points=0)
    assert "fell-unit" not in wishes(table, level, "")
    assert "fell-unit" in wishes(table, level, "gambler")
