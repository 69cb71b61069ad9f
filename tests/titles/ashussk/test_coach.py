"""The reasons and the chance of winning in Ashussk."""

from collections import Counter

import pytest

from game.bots.odds import Odds
from game.bots.thinking import question_for, think
from game.core.title import Budget, Ranked
from game.core.words import Message
from game.titles.ashussk.bot.reasons import with_step
from game.titles.ashussk.moves import Attack, Build, EndTurn, March, Promote, Train
from game.titles.ashussk.rules.fights import fight_for
from game.titles.ashussk.state import income
from game.titles.ashussk.view.reasons import REASONS, STEPS
from game.titles.ashussk.view.words import Words
from tests.matches import new_match
from tests.titles.ashussk.positions import ASHUSSK, FIELD, HOME, LEFT, THEIR_HOME, Table
from tools.blunders.ashussk import blunder

VERBS = {
    Build: ("Build", "Upgrade"),
    Train: "Train",
    Promote: "Upgrade",
    March: "Move",
    Attack: "Attack",
    EndTurn: "End",
}
FIGHTS = ("fell-unit", "fell-guard", "clear-tunnel", "thin-garrison")
WALLS = [("spear", 2, HOME)] * 4
THEIR_WALLS = [("spear", 2, THEIR_HOME)] * 4


def test_the_reasons_of_a_bot_game_are_true_of_their_moves():
    match = new_match(ASHUSSK, ("master", "hard", "normal"), 2, **{"fair-start": "on"})
    content = match.setup.content
    checked = Counter()
    while match.to_move is not None and match.replay.state.round < 17:
        before = match.replay.state
        best = think(question_for(match), Budget(share=0.3))
        match.play(best.move, match.next_step)
        after = match.replay.state
        values = best.reason.values
        assert Words.say(best.reason).startswith(VERBS[type(best.move)])
        if isinstance(best.move, Build):
            assert values["income"] == 10 * income(content, before, before.seat)
            assert values["raised"] == 10 * income(content, after, before.seat)
            checked["income"] += 1
        elif isinstance(best.move, Attack) and best.reason.key in FIGHTS:
            fight = fight_for(content, before, before.unit(best.move.unit), best.move)
            assert values["percent"] == pytest.approx(100 * fight.chance, abs=1)
            assert values.get("victim") in (None, fight.defence[0][0].kind)
            checked["odds"] += 1
        elif best.reason.key == "promote":
            unit = after.unit(best.move.unit)
            rank = content.rank(unit.kind, unit.level)
            assert (values["least"], values["most"]) == (1 + rank.plus, rank.sides + rank.plus)
    assert checked["income"] > 20
    assert checked["odds"] > 3


@pytest.mark.parametrize("key", REASONS)
def test_no_reason_is_long(key):
    numbers = ("percent", "before", "after", "price", "least", "most", "fields", "all")
    values = dict.fromkeys(numbers, 10) | dict.fromkeys(("income", "raised", "ours", "theirs"), 105)
    step = max(STEPS, key=lambda step: len(STEPS[step]))
    assert len(Words.say(Message(key, values | {"step": step, "victim": "spear"}))) <= 140


def contrast(table, played, better):
    reason = with_step(table.state, better, Message("raise-troops"))
    return ASHUSSK.bot(table.match.setup).contrast(table.state, 0, played, Ranked(better, 1.0, reason))


def test_a_better_move_never_reads_as_the_one_that_was_made():
    table = Table([("spear", 1, 0), ("spear", 1, 2), *WALLS], THEIR_WALLS)
    assert Words.say(contrast(table, March(0, 4), March(0, 5))).startswith("Move it to another cell")
    assert Words.say(contrast(table, Promote(0), Promote(1))).startswith("Upgrade another unit")


def test_the_contrast_names_a_bared_fortress_and_a_long_shot():
    table = Table([("spear", 3, HOME)], [("knife", 1, 0)], home=(1,) * 7)
    table.clan(1, home=(1,) * 7)
    bared = contrast(table, March(0, 2), Train("spear"))
    assert bared.key == "bared-fortress"
    table = Table([("knife", 2, HOME)], [("spear", 3, 0)])
    gamble = contrast(table, Attack(0, 0, enters=True), Train("spear"))
    assert (gamble.key, gamble.values["percent"], gamble.values["price"]) == ("long-odds", 6, 6)


def chance(table):
    return Odds(ASHUSSK, table.match.setup).chance(table.state, 0)


def rich(ours, theirs, **more):
    """Seat 0 has spent its turn."""
    table = Table(ours, theirs, points=0, home=(2,) * 7, round=12, **more)
    table.clan(1, home=(2,) * 7)
    return table


def test_the_chance_of_winning_sees_a_threat_to_the_fortress():
    theirs = [("knife", 1, 0), *THEIR_WALLS]
    away = [("spear", 2, cell) for cell in (3, 4, 8, 9)]
    assert chance(rich(WALLS, theirs)) > chance(rich(away, theirs)) + 0.25


def test_the_chance_of_winning_sees_an_unguarded_field():
    theirs = [("knife", 1, 0), *THEIR_WALLS]
    guarded = rich([("spear", 3, LEFT), *WALLS], theirs, fields={FIELD: (0, 3)})
    bare = rich([("spear", 3, 9), *WALLS], theirs, fields={FIELD: (0, 3)})
    assert chance(guarded) > chance(bare) + 0.03


def test_a_beaten_seat_has_no_chance():
    table = Table([], [], [], seats=3)
    table.clan(1, is_out=True)
    assert Odds(ASHUSSK, table.match.setup).chance(table.state, 1) < 0.01


def test_the_planted_blunders_throw_away_a_unit_or_a_turn():
    table = Table([("knife", 2, HOME)], [("spear", 3, 0)])
    assert blunder(table.match.setup, table.state, 0, Build(2)) == Attack(0, 0, enters=True)
    table = Table(points=4)
    assert blunder(table.match.setup, table.state, 0, Build(2)) == EndTurn()
