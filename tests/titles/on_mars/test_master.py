"""The master's planning and memory, the characters, and the chance of winning."""

from random import Random

import pytest

from game.bots.odds import Odds
from game.bots.thinking import decide, question_for
from game.core.audit import audit
from game.core.reader import read_replay
from game.core.title import Budget
from game.titles.catalogue import TITLES
from game.titles.on_mars.bot.agenda import IMPOSSIBLE
from game.titles.on_mars.bot.clock import deadline
from game.titles.on_mars.bot.deep_search import DeepSearch, Memory
from game.titles.on_mars.bot.foresight import Foresight
from game.titles.on_mars.bot.levels import Skill
from game.titles.on_mars.bot.search import Line, Search
from game.titles.on_mars.bot.worths import Worths
from game.titles.on_mars.content import Need
from game.titles.on_mars.moves import Declare, Done, Refill
from game.titles.on_mars.rules.game import Game
from game.titles.on_mars.rules.play import chore
from game.titles.on_mars.state import Deal, Turn
from tests.matches import new_match
from tests.titles.on_mars.positions import CONTENT, ON_MARS, SOLO, Table
from tests.titles.on_mars.test_bot import ranking, turn_of


def work(table, need):
    return Foresight(CONTENT, Worths(), table.state, 0, [need]).aims(table.state).work_for(need)


def chance(table, seat=0):
    return Odds(ON_MARS, table.match.setup).chance(table.match.observe(seat), seat)


def test_each_step_towards_a_complex_contract_leaves_less_work():
    need = Need("contracts", what="complex")
    table = Table(seats=SOLO, contracts=("shelters",))
    works = [work(table, need)]
    works.append(work(table.put("shelter", (1, -1), owner=0), need))
    works.append(work(table.you(plans=("casino",)), need))
    works.append(work(table.change(offers=("shelters", *[None] * 5), contracts=()), need))
    works.append(work(table.change(offers=(None,) * 6).you(deals=(Deal("shelters"),)), need))
    assert works == sorted(set(works), reverse=True)


def test_what_lacerda_has_taken_is_known_to_be_lost():
    need = Need("tech-level", 6, "greenhouse")
    assert work(Table(seats=SOLO), need) < IMPOSSIBLE
    assert work(Table(seats=SOLO).lab(1, greenhouse=(1, 1)), need) == IMPOSSIBLE


def test_it_puts_a_contract_on_offer_that_the_level_asks_for():
    table = Table(seats=SOLO, solo_level="4", offers=(None, "biochemist", *["minerals"] * 4))
    table.change(queue=(chore(0, "refill"), chore(0, "round")), turn=Turn())
    assert ranking(table.match, "master")[0].move in (Refill("greenhouses"), Refill("plants"))


def test_against_lacerda_it_does_not_hasten_the_end_by_declaring_a_contract():
    deal = Deal("minerals", ("mineral",) * 4)
    table = Table(seats=SOLO).missions(bots=0, research=0, contracts=1).you(deals=(deal,))
    assert ranking(table.match, "hard")[0].move == Declare("minerals")
    assert Declare("minerals") not in [one.move for one in turn_of(table, "master")]


def test_of_two_plans_that_end_alike_the_one_that_gains_sooner_has_more_merit():
    def merit(*worths):
        line = Line(0.0, None)
        for worth in worths:
            line = line._replace(worth=worth).banking(0.25)
        return line.merit

    assert merit(8, 8, 8) == pytest.approx(8)
    assert merit(8, 8, 8) > merit(0, 8, 8) > merit(0, 0, 8) > merit(0, 0, 0)


@pytest.mark.parametrize(("urgency", "is_discounted"), [(0.5, True), (0.0, False)])
def test_the_search_settles_a_share_of_a_plans_merit_at_the_end_of_each_turn(urgency, is_discounted):
    table = Table("orbit")
    outlook = Foresight(CONTENT, Worths(urgency=urgency), table.state, 0, ())
    skill = Skill(simulations=5000, turns=2, lines=20)
    search = DeepSearch(Game(table.match.setup), outlook, skill, table.state, Budget())
    furthest = search.verdicts(table.state)[0]
    turns = furthest.stage[0] - table.state.round + 1
    assert turns == 2
    assert furthest.line.open_share == (1 - urgency) ** turns
    assert (furthest.line.merit < furthest.line.worth) == is_discounted


def test_a_mission_that_runs_down_brings_the_deadline_nearer():
    early, late = (Table(seats=SOLO).missions(bots=3, research=left, discoveries=2) for left in (4, 3))
    assert deadline(CONTENT, late.state) < deadline(CONTENT, early.state)


def test_what_it_remembers_saves_steps_and_changes_no_answer(monkeypatch):
    steps = []
    take_step = Search._next_decision
    monkeypatch.setattr(Search, "_next_decision", lambda *step: steps.append(1) or take_step(*step))
    table = Table(seats=SOLO)
    table.play(ranking(table.match, "master")[0].move)

    steps.clear()
    remembered = ranking(table.match, "master")
    with_memory = len(steps)

    steps.clear()
    monkeypatch.setattr(Memory, "_latest", None)
    assert ranking(table.match, "master") == remembered
    assert with_memory < len(steps)


def test_it_compares_lines_that_end_the_game_with_lines_that_go_on():
    table = Table("orbit").missions(bots=0, research=0, blueprints=1)
    assert table.match.refusal(ranking(table.match, "master", share=0.2)[0].move) is None


def test_a_kept_bot_game_shows_that_level_4_can_be_won(project):
    replay = read_replay(project / "tests/replays/on-mars-level-4.flick", TITLES)
    assert audit(replay) is None
    assert (replay.setup.options["level"], replay.setup.content, replay.setup.scenario) == (
        "4",
        CONTENT,
        None,
    )
    assert (replay.result.winners, replay.result.reason) == ((0,), "goals-met")


@pytest.fixture(scope="module")
def counts():
    """What each character has after eight rounds against a plain opponent, over two bot games."""
    counts = {}
    for character in ON_MARS.characters:
        tiles = buildings = promises = 0
        for seed in range(2):
            match = new_match(ON_MARS, (f"normal/{character}", "easy"), seed)
            while match.replay.state.round <= 8:
                match.play(decide(question_for(match), Budget(share=0.2)), match.next_step)
            player = match.replay.state.players[0]
            tiles += len(player.found)
            buildings += len(match.replay.state.buildings)
            promises += len(player.deals) + len(player.plans) + len(player.built)
        counts[character] = {"raider": tiles, "builder": buildings, "gambler": promises}
    return counts


@pytest.mark.parametrize("character", ON_MARS.characters)
def test_each_character_has_the_most_of_what_it_likes(counts, character):
    others = [count[character] for other, count in counts.items() if other != character]
    assert counts[character][character] > max(others)


def test_against_lacerda_a_character_plays_as_its_level_does():
    plain, styled = (new_match(ON_MARS, (kind, "lacerda")) for kind in ("normal", "normal/gambler"))
    ranks = [
        ON_MARS.bot(one.setup).rank(one.observe(0), 0, "normal", Random(1), Budget())
        for one in (plain, styled)
    ]
    assert ranks[0] == ranks[1]


def test_a_lead_counts_for_more_as_the_end_nears():
    early, late = Table().you(points=10), Table(last_round=1).you(points=10)
    assert 0.5 < chance(early) < chance(late)
    assert chance(late) + chance(late, 1) == pytest.approx(1)


def test_a_higher_solo_level_is_less_likely_to_be_won():
    first, second, _, fourth = (chance(Table(seats=SOLO, solo_level=level)) for level in "1234")
    assert first > second > fourth


@pytest.mark.parametrize(("tech", "points", "is_won"), [(6, 40, True), (3, 40, False), (6, 0, False)])
def test_against_lacerda_the_chance_does_not_jump_at_the_end(tech, points, is_won):
    table = Table(seats=SOLO, last_round=1, level=3).lab(rover=(tech, 2 if tech == 6 else 1)).rival(points=35)
    table.you(points=points, achieved="planner", deals=(Deal("minerals", is_done=True),))
    table.change(queue=(chore(0, "turn"), chore(0, "shuttle")), turn=Turn(0, is_open=True, has_acted=True))
    assert chance(table) == pytest.approx(float(is_won), abs=0.1)
    assert (table.play(Done()).result.winners == (0,)) == is_won


def test_a_condition_that_the_last_turn_can_meet_counts_before_it_is_met():
    table = Table("orbit", SOLO, last_round=1, level=3).lab(rover=(5, 1))
    table.you(points=60, achieved="planner", deals=(Deal("minerals", is_done=True),))
    assert chance(table) > 0.9
    assert chance(table.you(stock=(0,) * 6)) < 0.6
