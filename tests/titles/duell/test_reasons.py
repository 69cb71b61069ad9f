"""What hints and the analysis say of a move is true of it."""

from itertools import permutations
from random import Random

import pytest

from game.titles.duell.bot.reasons import Reasons
from game.titles.duell.events import Won
from game.titles.duell.moves import Bid, Give
from game.titles.duell.state import DROID
from game.titles.duell.view.words import MESSAGES, Words
from tests.matches import new_match
from tests.titles.duell.positions import DUELL, Table

REFUSALS = {"give-first", "alone", "not-in-hand"}


def reasons(table):
    seat = table.match.to_move
    return Reasons(table.match.setup.content, table.match.observe(seat), seat)


@pytest.mark.parametrize("card", ["maul", -4])
@pytest.mark.parametrize("rebel", [1, 4, 6, 8])
def test_the_figures_of_a_bid_are_what_the_rules_make_of_it(card, rebel):
    def table():
        return Table(card, rebels=((1, 4, 6, 8), (2, 4, 6, 7)), won=((), ("maul",)))

    def gain(seat, *stakes):
        return abs(table().bid(*stakes).match.replay.steps[-1].scores[seat] - (0, 8)[seat])

    tricks = [table().bid(rebel, theirs).match.replay.steps[-1] for theirs in (2, 4, 6, 7)]
    wins = sum(event.seat == 0 for step in tricks for event in step.events if isinstance(event, Won))
    reason = reasons(table()).why(Bid(rebel))
    assert reason.values == {
        "card": rebel,
        "percent": 25 * wins,
        "points": gain(0, 8, 2),
        "theirs": gain(1, 1, 2),
    }
    assert reason.key.startswith(("low", "low", "high", "high", "sure")[wins])


def test_the_droids_odds_are_counted_from_the_deck():
    reason = reasons(Table("dooku", won=(("jabba",), ()))).why(Bid(DROID))
    assert reason.values["percent"] == round(
        100 * (4 + 4 + 3) / 32
    )  # Mauls, Emperors, and Jabbas for the set
    assert reasons(Table("emperor")).why(Bid(DROID)).key == "stay-out"


def test_a_gift_names_what_either_seat_would_get():
    table = Table("jabba", "maul", seats=3, won=((), ("maul",), ())).bid(DROID, 1, 2)
    assert reasons(table).why(Give(0)).values == {"points": 8, "theirs": 18}
    assert reasons(table).why(Give(2)).values == {"points": 8, "theirs": 8}
    assert reasons(table).contrast(Give(1), Give(2)).values == {"score": 10, "before": 26}


def test_every_reason_is_short_and_none_reads_as_the_move_that_was_played():
    keys = {reasons(Table(-2, rebels=((3,), ()))).why(Bid(3)).key}  # which these games do not come to
    for seed in range(6):
        match = new_match(DUELL, ("human",) * (2 + seed % 2), seed)
        rules = DUELL.rules(match.setup)
        chance = Random(seed)
        while (seat := match.to_move) is not None:
            moves = rules.moves(match.replay.state)
            said = Reasons(match.setup.content, match.observe(seat), seat)
            for played, better in permutations(moves, 2):
                contrast = said.contrast(played, better)
                keys |= {contrast.key, said.why(played).key}
                assert max(len(Words.say(contrast)), len(Words.say(said.why(played)))) <= 140
                assert Words.say(contrast) != Words.say(said.why(played))
            match.play(chance.choice(moves), len(match.replay.steps) + 1)
    assert keys == MESSAGES.keys() - REFUSALS
