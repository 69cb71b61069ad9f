"""The bot's judgement in small positions. Its strength is measured by tools/arena.py."""

from random import Random

import pytest

from game.bots.thinking import decide, question_for
from game.core.title import Budget
from game.core.words import Message
from game.titles.on_mars.bot.clock import final_round
from game.titles.on_mars.bot.levels import SKILLS
from game.titles.on_mars.bot.outlook import Outlook
from game.titles.on_mars.bot.search import Line, Search
from game.titles.on_mars.moves import Act, Claim, Develop, Done, Hire, Lay, Obtain, Ride
from game.titles.on_mars.rules.play import chore
from game.titles.on_mars.state import Deal, Shuttle, Turn
from game.titles.on_mars.view.look import LOOK
from tests.matches import new_match
from tests.titles.on_mars.positions import CONTENT, ON_MARS, SOLO, Table
from tools.tallies import TALLIES, coverage

THOUGHTFUL = ["normal", "hard", "master"]


def ranking(match, level="hard", **budget):
    seat = match.to_move
    budget = {"share": 0.1 if level == "master" else 1.0} | budget
    return ON_MARS.bot(match.setup).rank(match.observe(seat), seat, level, Random(1), Budget(**budget))


def turn_of(table, level):
    """What the bot chose, with its reasons."""
    chosen = []
    while table.match.to_move == 0 and not table.result:
        chosen.append(ranking(table.match, level)[0])
        table.play(chosen[-1].move)
    return chosen


def value_of(table, seat=0):
    return ON_MARS.bot(table.match.setup).value(table.match.observe(seat), seat)


def one_step_on(table, move):
    outlook = Outlook(CONTENT, SKILLS["hard"].worths, table.state, 0, ())
    search = Search(ON_MARS.rules(table.match.setup), outlook, SKILLS["hard"], Random(1), Budget())
    return search.step(Line(0.0, table.state), move).state


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_the_last_turn_builds_a_blueprint_that_would_cost_points(level):
    table = Table(last_round=1).you(plans=("wind-turbines",))
    turn_of(table, level)
    assert table.mine.built == ("wind-turbines",)


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_the_last_turn_takes_no_blueprint(level):
    table = Table("orbit", last_round=1).you(stock=(0,) * 6)
    assert not any(isinstance(one.move, Obtain) for one in turn_of(table, level))


def test_hard_walks_a_bot_to_the_building_that_it_then_upgrades():
    table = Table(last_round=1).you(plans=("private-ship",), crystal=2)
    turn_of(table, "hard")
    assert table.mine.built == ("private-ship",)


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_a_contract_whose_goods_are_in_stock_is_signed(level):
    offers = ("batteries", "minerals", None, None, None, None)
    table = Table(last_round=1, offers=offers, contracts=()).put("shelter", (1, -1), owner=0)
    chosen = turn_of(table.you(battery=3, mineral=2), level)
    hired = next(one for one in chosen if isinstance(one.move, Hire))
    assert (hired.reason.key, hired.reason.values) == (
        "why-sign",
        {"contract": "batteries", "points": 9, "penalty": 4},
    )
    assert table.score().contracts == 9


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_a_private_goal_that_is_met_is_claimed(level):
    table = Table().put("shelter", (1, -1), (-1, 0), owner=0).you(goals=("landlord",))
    assert any(isinstance(one.move, Claim) for one in turn_of(table, level))


@pytest.mark.parametrize("level", THOUGHTFUL)
def test_a_seat_whose_colonists_are_all_spent_takes_the_free_shuttle(level):
    table = Table(shuttle=Shuttle("orbit", 1, has_flown=True)).you(quarters=0, working=3)
    table.change(queue=(chore(0, "ride"), chore(0, "round")), turn=Turn())
    ranked = ranking(table.match, level)
    assert [one.move for one in ranked] == [Ride(), Done()]
    assert ranked[0].reason == Message("why-colonists", {"goods": "colonist colonist colonist"})


@pytest.mark.parametrize("level", ["hard", "master"])
def test_the_hint_follows_the_chosen_solo_level(level):
    table = Table("orbit", SOLO, "4").lab(greenhouse=(3, 1), rover=(3, 3)).you(oxygen=2).play(Act("research"))
    best = ranking(table.match, level)[0]
    assert isinstance(best.move, Develop) and best.move.tech == "greenhouse"
    assert LOOK.say(best.reason) == "It works towards “Greenhouse tech level: 6”, which you need to win."


@pytest.mark.parametrize("level", ON_MARS.levels)
@pytest.mark.parametrize("budget", [{}, {"share": 0.01}, {"deadline": 0.0}])
def test_every_legal_move_is_ranked_once_with_a_reason(level, budget):
    table = Table().play(Act("control"))
    ranked = ranking(table.match, level, **budget)
    assert sorted(map(repr, (one.move for one in ranked))) == sorted(map(repr, table.match.moves()))
    assert [one.value for one in ranked] == sorted((one.value for one in ranked), reverse=True)
    assert all(one.reason.key.startswith("why-") for one in ranked)


@pytest.mark.parametrize("level", ["hard", "master"])
def test_the_backs_below_the_top_of_a_stack_do_not_sway_it(level):
    one, other = (
        Table(stacks=((False, *below),) * 5) for below in [(True, True, False), (False, True, True)]
    )
    assert ranking(one.match, level) == ranking(other.match, level)


def test_the_search_does_not_count_on_the_next_discovery_tile():
    table = Table().change(queue=(chore(0, "lay"), chore(0, "round")))
    assert one_step_on(table, table.options(Lay)[0]).exploration == (None, "find-crystals")


def test_the_search_counts_only_on_the_blueprints_that_a_new_level_is_sure_to_bring():
    table = Table().change(turn=Turn(0, is_open=True, has_acted=True))
    for row, kind in enumerate(("generator", "extractor", "greenhouse", "condenser")):
        table.put(kind, (4, -row))
    after = one_step_on(table, Done())
    assert after.level == 2
    assert [CONTENT.blueprints[card].level for card in after.display if card] == [1] * 6


def test_the_end_is_expected_sooner_as_the_missions_run_down():
    early, late = Table(), Table().missions(bots=0, research=1, discoveries=1)
    assert 2 < final_round(CONTENT, late.state) < final_round(CONTENT, early.state)


def test_the_value_is_one_seats_lead_and_the_others_deficit():
    table = Table().you(points=20, goals=("planner",)).rival(goals=("miner",))
    assert value_of(table) == pytest.approx(20, abs=4)
    assert value_of(table, 1) == pytest.approx(-value_of(table))


def test_against_lacerda_a_lead_is_worth_nothing_without_the_levels_conditions():
    table = Table(seats=SOLO, last_round=1).you(points=40).end_round()
    assert table.result.reason == "goals-missed"
    assert value_of(table) < 0 < value_of(table, 1)

    table = Table(seats=SOLO, last_round=1, level=3).lab(rover=(6, 2))
    table.you(points=40, achieved="planner", deals=(Deal("minerals", is_done=True),)).end_round()
    assert table.result.reason == "goals-met"
    assert value_of(table) == pytest.approx(table.scores[0] - table.scores[1], abs=1)


@pytest.mark.parametrize("seats", [("normal", "lacerda"), ("easy", "normal")])
def test_a_bot_game_ends_by_the_missions_and_is_tallied(seats):
    match = new_match(ON_MARS, seats, 3)
    while match.to_move is not None:
        match.play(decide(question_for(match), Budget(share=0.2)), match.next_step)
    assert match.replay.state.ending == "missions"
    assert match.replay.steps[-1].scores[seats.index("normal")] > 25
    lines = list(coverage([TALLIES["on-mars"](match.replay)]))
    assert any(line.startswith("missions advanced") and "; never " in line for line in lines)
