"""Lacerda's cards, and what he chooses in each of his six actions."""

import pytest

from game.titles.on_mars.events import (
    Acted,
    Borrowed,
    Built,
    Drew,
    Executed,
    Launched,
    Obtained,
    OfferedByLot,
    Researched,
    Said,
    Signed,
    TieBroken,
    Upgraded,
    Used,
)
from game.titles.on_mars.moves import Act, Automate, Build, Done, Settle, Take
from game.titles.on_mars.state import Deal, Hired
from game.titles.on_mars.terms import NUMBERED
from tests.titles.on_mars.positions import BOARD, CONTENT, SOLO, Table, at, busy_game

TWO_SCIENTISTS = (Hired("geologist"), Hired("engineer"))


def orbit(**changes):
    return Table("orbit", SOLO, **changes)


def colony(**changes):
    return Table("colony", SOLO, **changes)


@pytest.mark.parametrize(
    ("side", "number", "action", "workers"),
    [
        ("orbit", 1, "blueprint", 1),
        ("orbit", 2, "learn", 0),
        ("orbit", 3, "research", 1),
        ("colony", 1, "construct", 1),
        ("colony", 2, "upgrade", 1),
        ("colony", 3, "hire", 1),
    ],
)
def test_the_number_on_his_card_names_his_action_and_he_handles_no_resources(
    side, number, action, workers
):  # OM-20
    table = Table(side, SOLO).rival(plans=("wind-turbines",)).draws(number)
    assert (table.events(Acted), table.theirs.workers) == ([Acted(1, action)], (action,) * workers)
    assert (table.goods(1), table.theirs.quarters, table.state.to_move) == ({"crystal": 1}, 0, 0)


def test_his_turn_is_one_forced_move_that_cannot_be_undone():  # OM-20
    table = orbit().rival(crystal=3).play(Act("resupply"), Take("water")).end_turn()
    assert (list(table.match.moves()), table.refusal(Done())) == ([Automate()], "not-now")
    assert not table.play(Automate()).match.can_undo(0)


def test_he_goes_through_his_deck_before_he_shuffles_it():  # OM-20
    table, drawn = orbit(), []
    for _ in range(13):
        assert not table.state.automa.is_second_pass
        drawn += [event.card for event in table.turn_of(1).play(Automate()).events(Drew)]
    assert sorted(drawn[:12]) == list(range(12))
    assert (len(table.state.automa.deck), table.state.automa.is_second_pass) == (11, True)
    assert "second-pass" in table.said


@pytest.mark.parametrize(
    ("letter", "left", "crystals"), [("a", [2, 5, 0], 2), ("b", [3, 4, 0], 1), ("c", [3, 5, 0], 0)]
)
def test_from_the_second_pass_each_card_counts_for_its_mission_while_that_runs(
    letter, left, crystals
):  # OM-20
    first = orbit().missions(bots=3, cubes=5, research=0).draws(1, letter)
    assert [track.left for track in first.state.missions] == [3, 5, 0]
    table = orbit().missions(bots=3, cubes=5, research=0).automa(is_second_pass=True).draws(1, letter)
    assert ([track.left for track in table.state.missions], table.theirs.waiting) == (left, crystals)


def test_his_own_deeds_count_for_missions_and_his_crystals_need_room():  # OM-20
    table = orbit().missions(blueprints=10, bots=3, techs=7).rival(crystal=3).draws(1)
    assert (table.state.missions[0].left, table.theirs.waiting) == (9, 1)
    table.turn_of(0).end_turn()
    assert (table.theirs.has("crystal"), table.theirs.waiting) == (3, 0)


def test_he_pays_a_surcharge_in_crystals_only():  # OM-20
    table = orbit().you(workers=("blueprint",)).rival(workers=("blueprint",), crystal=2).draws(1)
    assert (table.theirs.has("crystal"), table.theirs.workers) == (0, ("blueprint",) * 2)


def test_his_colonists_leave_a_full_action_like_anybody_elses():  # OM-20
    table = orbit().rival(workers=("blueprint",) * 3).play(Act("blueprint"))
    assert (table.theirs.workers, table.theirs.working) == ((), 0)
    table = orbit().you(workers=("blueprint",) * 2).rival(workers=("blueprint",)).draws(1)
    assert (table.mine.working, table.theirs.has("crystal")) == (2, 0)


@pytest.mark.parametrize(
    ("display", "scientists", "card", "reason"),
    [
        (("gym", "casino", "biolab", "radar", "library", "aqueduct"), (), "radar", "leftmost"),
        ((None, "casino", "biolab", None, None, "aqueduct"), (), "casino", "leftmost"),
        (("gym", "casino", "radar", "biolab", "library", "biomarket"), TWO_SCIENTISTS, "radar", "favoured"),
        (("radar", "casino", "gym", "biolab", "library", "aqueduct"), TWO_SCIENTISTS, "aqueduct", "favoured"),
        (("gym", "radar", "wind-turbines", "aqueduct", None, "biolab"), TWO_SCIENTISTS, "radar", "favoured"),
    ],
)
def test_he_takes_a_blueprint_that_his_scientists_score_then_leftmost_of_the_fuller_or_lower_row(
    display, scientists, card, reason
):  # OM-20
    table = orbit(display=display).rival(scientists=scientists).draws(1)
    assert (table.events(Obtained), table.said) == ([Obtained(1, card)], [f"{reason}-blueprint"])


@pytest.mark.parametrize(
    ("gone", "tech"), [(0, "mine"), (1, "generator"), (2, "extractor"), (4, "condenser"), (6, "upgrade")]
)
def test_he_learns_the_cheapest_tech_and_of_those_the_leftmost(gone, tech):  # OM-20
    table = orbit()
    table.change(grid=(None,) * gone + table.state.grid[gone:]).draws(2)
    assert (table.events(Researched), table.said) == (
        [Researched(1, tech, 1, 1)],
        ["cheapest-tech", "most-plentiful"],
    )


def test_with_the_upper_space_taken_he_learns_into_the_lower_for_its_crystal():  # OM-20
    table = orbit().lab(1, ship=(1, 1)).draws(2)
    assert (table.events(Researched), table.theirs.waiting) == ([Researched(1, "mine", 1, 3)], 1)


@pytest.mark.parametrize(
    ("before", "after", "kept"),
    [
        ((0, 2, 2, 2, 2, 2), (0, 2, 2, 2, 2, 1), 1),
        ((0, 2, 2, 2, 2, 1), (0, 1, 2, 2, 2, 1), 0),
        ((0, 1, 1, 2, 2, 1), (0, 1, 1, 1, 2, 1), 0),
        ((0,) * 6, (0,) * 6, 0),
    ],
)
def test_from_the_warehouse_he_takes_the_most_plentiful_and_keeps_only_crystals(before, after, kept):  # OM-20
    table = orbit(warehouse=before).draws(2)
    assert (table.state.warehouse, table.theirs.waiting, table.goods(1)) == (after, kept, {"crystal": 1})


def developed(table):
    return [(event.tech, event.level) for event in table.draws(3).events(Researched)]


def test_he_develops_his_highest_tile_and_then_his_lowest():  # OM-20
    table = orbit().lab(1, mine=(3, 1), rover=(1, 3))
    assert developed(table) == [("mine", 4), ("rover", 2)]
    assert table.said == ["highest-tech", "lowest-tech"]


def test_of_equal_tiles_he_develops_the_lower():  # OM-20
    table = orbit().lab(1, mine=(3, 1), rover=(3, 3), ship=(1, 1), generator=(1, 3))
    assert developed(table) == [("rover", 4), ("generator", 2)]


def test_he_pays_the_crystal_for_level_6_and_without_one_takes_the_next_tile():  # OM-20
    table = orbit().lab(1, mine=(5, 1))
    assert (developed(table)[0], table.theirs.has("crystal")) == (("mine", 6), 0)
    assert developed(orbit().lab(1, mine=(5, 1)).rival(crystal=0))[0] == ("shelter", 3)


def test_he_takes_the_bonuses_of_his_lab():  # OM-20
    assert orbit().lab(1, shelter=(2, 4)).draws(3).state.automa.pointer == "generator"
    assert orbit().lab(1, shelter=(4, 4)).draws(3).theirs.plans == ("biomarket",)
    assert orbit().lab(1, shelter=(4, 0)).rival(plans=("gym",)).draws(3).theirs.built == ("gym",)


@pytest.mark.parametrize(("plans", "built", "after"), [(("gym",), ("gym",), ()), ((), (), ("biomarket",))])
def test_his_tech_goes_to_the_upgrade_if_he_holds_a_blueprint_and_else_for_one(plans, built, after):  # OM-22
    table = orbit().lab(1, shelter=(4, 2)).rival(plans=plans).draws(3)
    assert (table.theirs.built, table.theirs.plans, table.events(TieBroken)) == (built, after, [])


def test_he_keeps_the_way_to_the_better_bonus_open():  # OM-22
    table = orbit().lab(1, shelter=(3, 3)).rival(plans=("biolab",)).draws(3)
    assert [(event.level, event.height) for event in table.events(Researched)] == [(4, 2), (5, 1)]


def test_between_equal_spaces_of_the_lab_his_cards_decide():  # OM-22
    tables = [orbit().seeded(seed).draws(3) for seed in range(8)]
    assert {table.events(TieBroken)[0].about for table in tables} == {"lab"}
    assert {table.events(Researched)[0].height for table in tables} == {1, 3}


def test_he_declines_a_bonus_blueprint_while_he_holds_one_but_not_that_of_his_card():  # OM-22
    table = orbit().lab(1, shelter=(4, 4)).rival(plans=("gym",)).draws(3)
    assert (table.theirs.plans, "declines-blueprint" in table.said) == (("gym",), True)
    assert orbit().rival(plans=("gym",)).draws(1).theirs.plans == ("gym", "biomarket")


@pytest.mark.parametrize(
    ("pointer", "following"),
    [
        ("mine", "generator"),
        ("generator", "extractor"),
        ("extractor", "greenhouse"),
        ("greenhouse", "condenser"),
        ("condenser", "mine"),
    ],
)
def test_he_builds_what_his_pointer_shows_and_moves_it_on(pointer, following):  # OM-20
    table = colony().automa(pointer=pointer).draws(1)
    assert [event.kind for event in table.events(Built)] == [pointer]
    assert (table.events(Said)[0], table.state.automa.pointer) == (Said("pointer", pointer), following)


def test_he_skips_what_the_colony_does_not_need_but_never_a_mine():  # OM-20
    def second_of_two(level):
        return (
            colony(level=level).put("generator", (4, 0)).put("extractor", (-4, 4)).automa(pointer="generator")
        )

    table = second_of_two(1).draws(1)
    assert (table.events(Said)[0], table.state.automa.pointer) == (Said("needed", "greenhouse"), "condenser")
    assert second_of_two(2).draws(1).events(Built)[0].kind == "generator"
    mines = (
        colony().put("mine", (4, 0), (-4, 4)).put("condenser", (-4, 0)).automa(pointer="condenser").draws(1)
    )
    assert mines.events(Built)[0].kind == "mine"


def test_he_skips_a_kind_whose_tiles_have_run_out():  # OM-20
    assert colony(stacks=((), *[(False,)] * 4)).draws(1).events(Built)[0].kind == "generator"


def test_his_mine_gets_a_colonist_and_without_tech_stands_two_from_another():  # OM-20
    table = colony().draws(1)
    mine = table.state.buildings[-1]
    assert (mine.miner, BOARD.distances[mine.at][at(0, 0)], table.theirs.quarters) == (1, 2, 0)


@pytest.mark.parametrize(
    ("owner", "space", "size"), [(1, (1, 1), 2), (1, (2, 0), 3), (1, (3, 1), 4), (0, (3, 1), 4)]
)
def test_he_makes_the_largest_complex_that_any_tech_allows(owner, space, size):  # OM-20
    table = colony().put("mine", (2, -2), (3, -2)).lab(owner, mine=space).draws(1)
    assert (table.events(Built)[0].size, table.theirs.cubes) == (size, ("mine",))
    assert table.events(Borrowed) == [Borrowed(1, "mine")] * (owner == 0)


def test_his_use_of_your_tech_earns_you_the_usual_oxygen():  # OM-20
    assert colony().lab(mine=(1, 1)).draws(1).play(Take("oxygen")).mine.has("oxygen") == 2


@pytest.mark.parametrize(("space", "level"), [((1, 1), 2), ((5, 1), 6), ((6, 2), 6)])
def test_your_use_of_his_tech_develops_it_for_nothing_if_it_can_move(space, level):  # OM-20
    table = colony().lab(1, mine=space).play(Act("construct"), Build("mine", at(1, -1), borrow=True), Done())
    if space[0] < 6:
        assert table.play(Automate()).said == ["free-tech"]
    assert (table.theirs.level("mine"), table.goods(1), table.task) == (level, {"crystal": 1}, "turn")


def test_he_builds_on_no_tile_if_another_site_is_as_good_and_your_bot_makes_way():  # OM-20
    table = colony().lab(1, mine=(1, 1)).you(bots=(at(1, 0),))
    for tile, place in zip(("find-tech", "find-hire", "build-any"), ((1, -1), (-1, 0), (-1, 1)), strict=True):
        table.tile(tile, place)
    assert table.draws(1).events(Built)[0].at == at(1, 0)
    assert table.state.to_move == 0
    assert table.options(Settle)


@pytest.mark.parametrize(("workers", "reason", "crystals"), [(("hire",), "recall", 0), ((), "crystal", 1)])
def test_as_his_extra_he_recalls_his_colonist_from_hiring_or_takes_a_crystal(
    workers, reason, crystals
):  # OM-20
    table = colony().rival(workers=workers).automa(pointer="generator").draws(1)
    assert (table.said[-1], table.theirs.workers, table.theirs.waiting) == (reason, ("construct",), crystals)


@pytest.mark.parametrize(("reward", "points"), [("colonists", 6), ("bots", 4), ("mines", 2)])
def test_rewards_count_his_quarters_as_full_and_the_bots_on_his_board(reward, points):  # OM-20
    table = colony(rewards=(reward,) * 4).rival(shelters=2, idle_bots=2).put("mine", (4, 0), miner=1)
    assert table.automa(pointer="generator").draws(1).theirs.points == 2 + points


def upgraded(table):
    return [event.card for event in table.draws(2).events(Upgraded)]


def test_he_upgrades_anywhere_first_what_his_scientists_score_and_then_the_dearer_card():  # OM-20
    def holding(*plans):
        return colony().put("mine", (1, 0), (2, 0)).rival(plans=plans, scientists=TWO_SCIENTISTS)

    favoured = holding("biolab", "wind-turbines")
    assert (upgraded(favoured), favoured.said) == (["wind-turbines"], ["favoured-upgrade"])
    other = holding("biomarket", "biolab")
    assert (upgraded(other), other.said) == (["biolab"], ["any-upgrade"])


@pytest.mark.parametrize(("owner", "space", "count"), [(1, (1, 1), 2), (1, (2, 0), 3), (0, (2, 0), 3)])
def test_he_upgrades_as_often_as_the_upgrade_tech_allows(owner, space, count):  # OM-20
    table = (
        colony().rival(plans=("gym", "biomarket", "wind-turbines", "concentrator")).lab(owner, upgrade=space)
    )
    assert (len(upgraded(table)), len(table.events(Borrowed))) == (count, owner == 0)


def test_when_he_upgrades_he_spares_his_miners_and_keeps_complexes_for_level_3_cards():  # OM-20
    table = colony().put("mine", (1, 0), (2, 0)).put("mine", (4, -3), miner=1).put("mine", (-4, 4))
    assert table.rival(plans=("metal-deposit",)).draws(2).events(Upgraded)[0].at == at(-4, 4)


def test_his_radar_takes_the_left_discovery():  # OM-20
    table = colony(exploration=("find-crystals", "find-tech")).put("generator", (0, -3), (0, -4))
    table.rival(plans=("radar",)).draws(2)
    assert (table.state.radar, table.theirs.waiting) == ("find-crystals", 3)


def test_he_hires_the_scientist_for_whom_both_players_hold_the_most_blueprints():  # OM-20
    table = colony().you(plans=("biomarket",)).advanced("eco-resort").rival(plans=("gym",)).draws(3)
    assert (table.events(Signed), table.said) == ([Signed(1, "hydrologist")], ["best-scientist"])
    assert table.events(TieBroken) == []


def test_the_gap_that_he_leaves_gets_a_contract_by_lot():  # OM-20
    tables = [colony().seeded(seed).draws(3) for seed in range(4)]
    assert not any(None in table.state.offers for table in tables)
    assert len({table.events(OfferedByLot)[0] for table in tables}) > 1


def test_with_two_scientists_he_buys_the_dearest_contract_which_counts_as_done():  # OM-20
    table = colony(offers=("hydrologist", "waters", "mines", *[None] * 3), contracts=())
    table.rival(scientists=TWO_SCIENTISTS).missions(contracts=2, bots=3, techs=7).draws(3)
    assert (table.said, table.theirs.deals) == (["best-contract"], (Deal("mines", is_done=True),))
    assert (table.theirs.has("crystal"), table.score(1).contracts, table.state.missions[0].left) == (0, 12, 1)


def test_with_no_scientist_left_he_takes_a_contract_sooner():  # OM-20
    table = colony(offers=("waters", *[None] * 5), contracts=()).draws(3)
    assert (table.said, table.events(Signed)) == (["last-offer"], [Signed(1, "waters")])


def test_between_equal_options_he_draws_cards_until_a_number_fits_and_shuffles_them_back():  # OM-20
    chosen, threes = set(), tuple(card for card, one in enumerate(CONTENT.solo.deck) if one.number == 3)
    for seed in range(12):
        table = colony(offers=("geologist", "engineer", *[None] * 4), contracts=()).seeded(seed)
        table.automa(deck=(0, 1, *threes)).turn_of(1).play(Automate())
        if table.events(Signed):
            *passed, last = (CONTENT.solo.deck[card].number for card in table.events(TieBroken)[0].cards)
            assert (set(passed) <= {3}, len(table.state.automa.deck)) == (True, 4)
            chosen.add((last, table.events(Signed)[0].offer))
    assert chosen == {(1, "geologist"), (2, "engineer")}


def test_among_more_than_three_equal_options_the_lot_decides():  # OM-20
    threes = tuple(card for card, one in enumerate(CONTENT.solo.deck) if one.number == 3)
    tables = [colony().seeded(seed).automa(deck=threes).turn_of(1).play(Automate()) for seed in range(6)]
    ties = [tie for table in tables for tie in table.events(TieBroken)]
    assert {(tie.options, tie.cards, tie.about) for tie in ties} == {(6, (), "scientist")}
    assert len({table.theirs.scientists for table in tables}) > 1


def ready_to_grow(level=1):
    table = colony(level=level)
    for kind, q in (("generator", -4), ("extractor", -3), ("greenhouse", 3), ("condenser", 4)):
        table.put(kind, *((q, r) for r in (1, 0, -1, -2 if q > 0 else 2)[:level]))
    return table


def test_when_the_level_rises_he_adds_a_shelter_a_ship_and_a_bot():  # OM-20
    table = ready_to_grow().end_turn().play(Automate())
    assert (table.said, table.events(Built)[0].size) == (["grows"], 2)
    assert (table.theirs.shelters, table.theirs.hangar, table.theirs.depot) == (2, 1, 4)
    assert (table.theirs.idle_bots, table.theirs.bots, table.state.missions[0].left) == (1, (), 2)


def test_he_uses_your_ship_tech_for_his_ship_and_you_get_your_oxygen():  # OM-20
    table = ready_to_grow().lab(ship=(1, 1)).end_turn().play(Automate())
    assert table.events(Borrowed) == [Borrowed(1, "ship")]
    assert table.play(Take("oxygen")).mine.has("oxygen") == 2


def test_he_has_three_bots_besides_his_pointer():  # OM-20
    assert ready_to_grow(4).rival(idle_bots=3).end_turn().play(Automate()).theirs.idle_bots == 3


@pytest.mark.parametrize(("shelters", "points"), [(1, 3), (3, 10), (5, 21)])
def test_at_the_end_the_beds_that_his_shelters_give_count_as_full(shelters, points):  # OM-20
    assert colony().rival(shelters=shelters).score(1).colonists == points


def test_he_takes_no_executive_action_and_never_the_pod_or_resupply():  # OM-20
    events = [event for seed in range(3) for _, told, _ in busy_game(SOLO, seed) for event in told]
    his = [event for event in events if getattr(event, "seat", None) == 1]
    assert {event.action for event in his if isinstance(event, Acted)} == {
        *NUMBERED["orbit"],
        *NUMBERED["colony"],
    }
    assert not any(isinstance(event, Executed | Used | Launched) for event in his)
