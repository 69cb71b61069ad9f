"""Few clicks for the usual move, and a question before one that throws the game away."""

import pytest

from game.titles.on_mars import moves as mv
from game.titles.on_mars.content import Need
from game.titles.on_mars.reach import is_out_of_reach
from game.titles.on_mars.scoring import Standing
from game.titles.on_mars.state import Deal
from game.titles.on_mars.view.things import Thing
from tests.titles.on_mars.mouse import place
from tests.titles.on_mars.positions import CONTENT, SOLO, Table, at


def click(player, *things):
    """Returns the moves so far."""
    for thing in things:
        player.click(thing if isinstance(thing, str) else place(player, Thing(*thing)))
        player.wait_for_turn()
    return [step.move for step in player.steps]


@pytest.mark.parametrize(
    ("side", "things", "moves"),
    [
        ("orbit", [("display", "casino")], [mv.Act("blueprint"), mv.Obtain("casino")]),
        ("orbit", [("ware", "water")], [mv.Act("resupply"), mv.Take("water")]),
        (
            "orbit",
            [("grid", "extractor"), ("lab", (1, 3), 0)],
            [mv.Act("learn"), mv.Learn("extractor", 3, ("battery",))],
        ),
        (
            "colony",
            [("offer", "hydrologist")],
            [mv.Act("hire"), mv.Hire("hydrologist", ("battery", "mineral"))],
        ),
        (
            "colony",
            [("kind", "mine"), ("hex", at(1, -2))],
            [mv.Act("construct"), mv.Build("mine", at(1, -2))],
        ),
        ("colony", [("rover", None, 0), ("hex", at(2, 0))], [mv.Act("control"), mv.Drive(at(2, 0))]),
    ],
)
def test_click_a_card_tile_or_piece_and_its_action_follows(player, side, things, moves):
    player.sit_at(Table(side, SOLO).match)
    assert click(player, *things) == moves


def test_a_shortcut_shows_the_cost_of_both_its_moves_and_can_be_given_up(player):
    player.sit_at(Table(seats=SOLO).rival(workers=("construct",)).match)
    click(player, ("kind", "mine"))
    player.move(place(player, Thing("hex", at(1, -2))))
    assert player.sees("Costs 1 crystal + 2 colonists")
    assert click(player, "Cancel") == []


def test_developing_twice_and_ending_the_turn_takes_three_clicks(player):
    player.sit_at(Table("orbit", SOLO).you(oxygen=2).match)
    moves = click(player, ("lab", (3, 1), 0), ("lab", (4, 2), 0), "End turn")
    developed = [mv.Develop("shelter", 1, ("oxygen",)), mv.Develop("shelter", 2, ("oxygen",))]
    assert moves[:5] == [mv.Act("research"), *developed, mv.Done(), mv.Done()]


def test_a_click_on_a_space_of_the_other_side_travels_there(player):
    player.sit_at(Table("orbit", SOLO).match)
    assert click(player, ("space", 5))[:2] == [mv.Act("pod"), mv.Stand(5)]

    player.sit_at(Table("colony").you(hangar=1).end_round().match)
    assert click(player, ("space", 1))[-2:] == [mv.Ride(), mv.Stand(1)]


@pytest.mark.parametrize(
    ("thing", "action"), [(("space", 6), "Landing pod"), (("display", "casino"), "Take a blueprint")]
)
def test_the_bar_names_the_action_that_a_shortcut_would_take(player, thing, action):
    player.sit_at(Table("orbit", SOLO).match)
    player.move(place(player, Thing(*thing)))
    assert player.scene.controls.prompt().words == action


def test_a_hex_that_only_one_piece_can_reach_takes_one_click_unless_another_is_picked(player):
    table = Table().you(crystal=0, bots=(at(-4, 0),), rover=at(3, 0)).play(mv.Act("control"))
    player.sit_at(table.match)
    before = click(player)
    assert click(player, ("hex", at(-4, 0)), ("hex", at(4, 0))) == before
    assert click(player, "Cancel", ("hex", at(4, 0)))[len(before)] == mv.Drive(at(4, 0))


def test_another_payment_is_one_button_away(player):
    player.sit_at(Table("orbit", SOLO).play(mv.Act("research")).match)
    assert click(player, "Pay otherwise", ("lab", (3, 1), 0))[-1].pay == ("mineral",)


def test_the_tile_under_the_rover_has_a_button_and_leaving_it_asks(player):
    player.sit_at(
        Table(seats=SOLO).tile("find-water", (1, 0)).play(mv.Act("control"), mv.Drive(at(1, 0))).match
    )
    player.click("Done")
    assert player.sees("Your rover stands on a tile that you could take.")
    assert click(player, "Keep playing", "Take the tile")[-1] == mv.Collect()


def test_the_last_turn_does_not_end_unasked_with_a_goal_to_claim(player):
    table = (
        Table(seats=SOLO, level=3, last_round=1).you(goals=("pioneer",)).play(mv.Act("control"), mv.Done())
    )
    player.sit_at(table.match)
    player.click("End turn")
    assert player.sees("This is your last turn, and you have met a private goal.")


def test_giving_up_the_last_private_goal_asks_first(player):
    player.sit_at(Table(seats=SOLO).you(goals=("admiral", "pioneer")).match)
    assert len(click(player, ("goal", 0, 0), "choice 1")) == 1
    assert len(click(player, ("goal", 0, 0), "choice 1")) == 1
    assert player.sees("After this you can no longer meet: Private goal done.")
    assert len(click(player, "Make it anyway")) == 2


def test_so_does_the_wrong_tech_on_level_6_even_by_a_shortcut(player):
    player.sit_at(Table("orbit", SOLO, "4").lab(shelter=(5, 1)).match)
    assert click(player, ("lab", (6, 2), 0)) == [mv.Act("research")]
    assert player.sees("no longer meet: Greenhouse tech level: 6.")


def test_so_does_calling_the_end_with_goals_missing(player):
    table = Table("orbit", SOLO).you(goals=("pioneer",)).missions(blueprints=1, bots=0, techs=0)
    player.sit_at(table.match)
    click(player, ("display", "casino"))
    assert player.sees("This calls the end") and player.sees("Colony level: 3")


def test_so_does_spending_in_the_last_round_what_a_contract_needs(player):
    table = Table("orbit", SOLO, level=3, last_round=1).lab(shelter=(6, 2), mine=(2, 0))
    deal = Deal("oxygens", ("mineral", "mineral", "oxygen", "oxygen"))
    player.sit_at(table.you(achieved="pioneer", deals=(deal,), points=20, mineral=0).match)
    click(player, ("lab", (3, 1), 0))
    assert player.sees("You meet every goal now. After this you would miss: Contracts done.")


@pytest.mark.parametrize(
    ("need", "spoil"),
    [
        (Need("scientists", what="biochemist"), lambda table: table.change(offers=(None,) * 6)),
        (Need("contracts", what="plants"), lambda table: table.rival(deals=(Deal("plants", is_done=True),))),
        (Need("tech-level", 6, "greenhouse"), lambda table: table.lab(1, greenhouse=(1, 1))),
        (Need("advanced", 3, "greenhouse"), lambda table: table.you(plans=("gym", "casino", "radar") * 2)),
        (Need("research", 2), lambda table: table.change(tiles=table.state.tiles[:2])),
        (Need("enlarged", 5, "greenhouse"), lambda table: table.change(stacks=((False,) * 3,) * 5)),
    ],
)
def test_a_goal_is_out_of_reach_only_when_nothing_could_meet_it(need, spoil):
    assert not is_out_of_reach(Standing(CONTENT, Table(seats=SOLO).state, 0), need)
    assert is_out_of_reach(Standing(CONTENT, spoil(Table(seats=SOLO)).state, 0), need)
