"""The coach's words: that they are true of the move, and tell it from the one that was made."""

from random import Random

import pytest
from msgspec.structs import replace

from game.core.outcomes import Simulated
from game.core.title import Budget, Ranked
from game.core.words import Message
from game.titles.micro_mutants.events import BaseHit, Eliminated
from game.titles.micro_mutants.moves import Pass
from game.titles.micro_mutants.state import Task
from game.titles.micro_mutants.view.words import Words
from tests.matches import MICRO_MUTANTS
from tests.titles.micro_mutants.positions import PURPLE, YELLOW, Table, base, bug

AS_A_HINT = Budget(share=0.03, hand="normal")


def advice(table):
    return MICRO_MUTANTS.bot(table.setup).rank(table.state, table.turn.seat, "master", Random(1), AS_A_HINT)[
        0
    ]


def contrasted(table, played, better):
    return MICRO_MUTANTS.bot(table.setup).contrast(table.state, YELLOW, played, better)


def share_of(table, move, kind, tries=150):
    """In percent, by the rules and with a person's hand."""
    bot = MICRO_MUTANTS.bot(table.setup)
    dice = Random(3)
    hits = 0
    for _ in range(tries):
        made = bot.perform(table.state, move, "normal", dice)
        _, events = table.rules.apply(table.state, made, dice, Simulated(dice, tracks=False))
        hits += any(isinstance(event, kind) for event in events)
    return 100 * hits / tries


@pytest.mark.parametrize(
    ("pieces", "key", "kind"),
    [
        ((bug("worker", 400, 300),), "capture-odds", Eliminated),
        ((base(PURPLE, 460, 300),), "damage-odds", BaseHit),
        ((base(PURPLE, 460, 300, damaged=True),), "destroy-odds", BaseHit),
        ((base(PURPLE, 460, 300, damaged=True), base(PURPLE, 700, destroyed_by=0)), "win-odds", BaseHit),
    ],
)
def test_the_odds_of_an_attack_are_those_of_the_rules(pieces, key, kind):
    table = Table(bug("drone", 160, 300), *pieces)
    best = advice(table)
    assert best.reason.key == key
    assert best.reason.values["chance"] == pytest.approx(share_of(table, best.move, kind), abs=10)


def test_a_quiet_move_names_the_threat_that_it_leaves():
    berets = bug("green-beret", 520, star=True), bug("green-beret", 740, 480, star=True)
    table = Table(
        bug("drone", 300), bug("drone", 20, 20), *berets, *far_bases(3), seats=3, turn={"moved": (1,)}
    )
    best = advice(table)
    assert Words.say(best.reason).startswith(
        "Get the Drone away from the Green Beret: its risk of capture falls"
    )
    assert best.reason.values["risk"] < best.reason.values["before"]
    pose = table.play(best.move).pose(0)
    assert abs(complex(pose.x - 520, pose.y - 250)) > 330


def far_bases(seats):
    return [base(seat, 2000) for seat in range(1, seats) for _ in range(3)]


def test_a_quiet_move_names_the_shot_that_it_prepares():
    table = Table(bug("drone", 60, 400))
    best = advice(table)
    assert best.reason.key == "prepares-base"
    table.play(best.move)
    table.state = replace(table.state, turn=Table(bug("drone", 0)).turn)
    assert share_of(table, advice(table).move, BaseHit) == pytest.approx(best.reason.values["chance"], abs=20)


def test_a_blast_says_what_each_side_loses():
    crowd = bug("drone", 300, 210), bug("drone", 300, 290), bug("drone", 340), bug("comrade", 260)
    turn = {"task": Task("blast", 0), "stage": "extra", "spent": True}
    table = Table(bug("bomber", 300, star=True), *crowd, seats=4, turn=turn)
    assert Words.say(advice(table).reason) == "Use Blast. Bugs lost: 3 of the enemy's, 1 of yours."


@pytest.mark.parametrize(
    ("x", "y", "loft", "words"),
    [
        (360, 250, 40, "Send it 4 cm further."),
        (450, 250, 40, "Send it 5 cm less far."),
        (396, 290, 40, "Aim 12° further left."),
        (396, 210, 40, "Aim 12° further right."),
        (400, 250, 15, "Raise the loft to 40°."),
    ],
)
def test_at_the_same_target_it_says_what_differs_and_both_chances(x, y, loft, words):
    table = Table(bug("repulsor", 200), bug("worker", 400))
    better = Ranked(table.aim(0, 400), 0.0, Message("attack-bug", {"breed": "repulsor", "target": "worker"}))
    message = contrasted(table, table.aim(0, x, y, loft), better)
    assert Words.say(message).startswith(f"{words} On the same target")
    assert message.values["was"] < 20
    assert message.values["chance"] == pytest.approx(share_of(table, better.move, Eliminated, 60), abs=15)


def test_it_tells_two_bugs_of_a_breed_apart_and_two_targets():
    table = Table(bug("drone", 200), bug("drone", 330, 300), bug("worker", 400), bug("worker", 400, 150))
    better = Ranked(table.aim(1, 400), 0.0, Message("attack-bug", {"breed": "drone", "target": "worker"}))
    assert Words.say(contrasted(table, table.aim(0, 400), better)).startswith("Use another Drone.")
    assert Words.say(contrasted(table, table.aim(1, 400, 150), better)).startswith("Pick another target.")


def test_it_says_what_was_wrong_with_the_move_that_was_made():
    table = Table(bug("drone", 200, 400), bug("hornet", 100), bug("worker", 250), dice=("drone", "hornet"))
    better = Ranked(table.aim(1, 250), 0.0, Message("attack-bug", {"breed": "hornet", "target": "worker"}))
    endings = {
        table.aim(0, 200, 600): "Yours leaves the mat in 99%.",
        table.aim(0, 240, 295): "Your chance was 0%.",
        Pass(): "Passing gave that up.",
    }
    for played, ending in endings.items():
        assert Words.say(contrasted(table, played, better)).endswith(ending)


@pytest.mark.parametrize("seed", range(3))
def test_every_move_of_a_game_has_short_words(seed):
    table = Table(bug("drone", 0), seats=2 + seed, options={"mode": "expert", "terrain": "on"})
    dice = Random(seed)
    table.state = table.rules.start(dice)
    bot = MICRO_MUTANTS.bot(table.setup)
    for number in range(40):
        seat = table.rules.to_move(table.state)
        if seat is None:
            break
        played = bot.rank(table.state, seat, "easy", dice, Budget())[0].move
        if number % 4 == 0:
            best = bot.rank(table.state, seat, "master", dice, Budget(share=0.002))[0]
            assert len(Words.say(best.reason)) <= 140
            assert len(Words.say(bot.contrast(table.state, seat, played, best))) <= 160
        table.state, _ = table.rules.apply(table.state, played, dice, Simulated(dice, tracks=False))
