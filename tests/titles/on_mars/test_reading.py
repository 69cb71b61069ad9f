"""What the table, the log and the bar tell a player."""

import re

import pytest

from game.core.story import Story
from game.screens import places
from game.titles.on_mars import events as ev
from game.titles.on_mars import moves as mv
from game.titles.on_mars import terms
from game.titles.on_mars.state import Deal
from game.titles.on_mars.view.chronicle import TIES
from game.titles.on_mars.view.layout import Layout
from game.titles.on_mars.view.look import LOOK
from game.titles.on_mars.view.names import card_name
from game.titles.on_mars.view.phrases import gist
from game.titles.on_mars.view.things import Thing
from game.titles.on_mars.view.timeline import MarsTimeline
from tests.matches import new_match, play_randomly
from tests.titles.on_mars.mouse import place
from tests.titles.on_mars.positions import CONTENT, ON_MARS, SOLO, Table


def test_the_side_that_you_act_on_is_large_and_the_other_keeps_all_its_things():
    def layout(table):
        return Layout(table.match.setup, table.state)

    orbit = layout(Table("orbit", SOLO))
    colony = layout(Table("colony", SOLO))
    assert (orbit.plan.large, colony.plan.large, set(orbit.things)) == ("orbit", "colony", set(colony.things))
    assert layout(Table("orbit", SOLO).you(crystal=2).play(mv.Execute(5))).plan.large == "colony"
    assert layout(Table("orbit", SOLO).rival(space=6).turn_of(1)).plan.large == "orbit"


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("cards", [terms.BLUEPRINTS[:12], terms.BLUEPRINTS[12:]])
def test_each_blueprint_of_a_full_display_shows_its_name_and_effect(player, cards, language):
    player.shell.change_settings(language=language)
    player.sit_at(Table("orbit", display=cards).match)
    for card in cards:
        assert player.sees(card_name(CONTENT, card)) and player.sees(gist(CONTENT.blueprints[card].does[:1]))
    player.assert_tidy()


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("offers", [terms.SCIENTISTS, terms.CONTRACTS[:6], terms.CONTRACTS[6:]])
def test_so_does_each_offer(player, offers, language):
    player.shell.change_settings(language=language)
    player.sit_at(Table(offers=offers).match)
    assert all(player.sees(card_name(CONTENT, offer)) for offer in offers)
    player.assert_tidy()


def test_a_larger_window_shows_more_of_a_card(player):
    player.sit_at(Table("orbit", display=terms.BLUEPRINTS[12:]).match)
    assert not player.sees("The bots collect as a rover does. For: Oxygen condenser.")
    player.resize((1920, 1080))
    assert player.sees("The bots collect as a rover does. For: Oxygen condenser.")


def test_goals_and_contracts_show_their_progress_and_no_figure_is_a_riddle(player):
    table = Table(seats=SOLO).you(goals=("landlord",), deals=(Deal("waters", ("water",) * 2),), waiting=5)
    player.sit_at(table.match)
    assert player.sees("1 of 3 Landlord Shelters") and player.sees(
        "2 of 5 Water delivery 1 water + 2 minerals"
    )
    assert player.sees("5 to come") and player.sees("4 behind")
    assert not [words for words in player.app.canvas.written if re.search(r"\d ?[/+] ?\d", words)]


def test_the_small_map_is_shown_large_under_the_pointer(player):
    player.sit_at(Table("orbit").match)
    player.move(place(player, Thing("hex", 40)))
    player.wait(0)
    assert player.app.canvas.on_top and player.app.canvas.written.count("Level 1") == 2


@pytest.mark.parametrize(
    ("tab", "words"),
    [("Private goals", "Landlord"), ("Discoveries", "Construct: Mine."), ("Missions", "Learn techs")],
)
def test_cards_lists_goals_discoveries_and_missions(player, tab, words):
    player.sit_at(Table(seats=SOLO).match)
    player.click("Cards", f"sheet: {tab}")
    assert player.sees(words)
    player.assert_tidy()


def test_his_discards_can_be_seen(player):
    player.sit_at(Table(seats=SOLO).automa(deck=tuple(range(2, 12))).match)
    player.move(place(player, Thing("solo-card", seat=1)))
    assert "His discards: A1, A2." in player.app.canvas.tip
    player.click("Cards", "sheet: Lacerda")
    assert player.app.canvas.written.count("Discarded") == 2


def test_the_log_has_a_line_for_every_payment_gain_delivery_tile_and_mission_step():
    told = (ev.Paid, ev.Gained, ev.Delivered, ev.Laid, ev.Collected, ev.Counted, ev.Wasted, ev.TieBroken)
    story = Story(play_randomly(new_match(ON_MARS, SOLO, 3)).replay, 0)
    met = set()
    for number in range(1, len(story) + 1):
        timeline = MarsTimeline(story, number)
        timeline.lay_out()
        for clip in (clip for clip in timeline.clips if isinstance(clip.event, told)):
            met.add(type(clip.event))
            assert timeline.lines(clip)
    assert met >= set(told) - {ev.Delivered}
    assert set(TIES) == {*ev.Tied.__args__, None}


def log_of(table):
    return [
        line.words
        for line in LOOK.view(Story(table.match.replay, 0)).script(len(table.match.replay.steps)).log
    ]


def test_production_and_deliveries_are_called_so():
    table = (
        Table().put("mine", (4, 0), (-4, 4), miner=0).you(deals=(Deal("waters"),)).end_round().play(mv.Ride())
    )
    assert log_of(table) == ["Produced 1 mineral", "Delivered 1 mineral: Water delivery"]


def test_a_tie_says_what_it_was_between():
    assert any(words.startswith("6 equally good scientists") for words in log_of(Table(seats=SOLO).draws(3)))


def test_the_ride_says_who_comes_home_and_who_stays(player):
    table = Table("orbit").you(quarters=1, working=1, workers=("blueprint", "construct", "research"))
    player.sit_at(table.end_round().match)
    assert player.sees("The ride is free. 2 colonists come home. 2 stay on their actions.")


@pytest.mark.parametrize("crystals", [0, 2])
def test_an_executive_action_is_offered_only_if_one_can_be_paid(player, crystals):
    player.sit_at(
        Table("orbit", SOLO).you(crystal=crystals).play(mv.Act("resupply"), mv.Take("water"), mv.Done()).match
    )
    assert player.sees("You may still take an executive action") == bool(crystals)


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_set_up_lists_the_goals_of_the_level(player, language):
    player.shell.go(places.NewMatch(ON_MARS))
    player.click("level: A Martian Potato")
    assert player.sees("Hired: Biochemist") and player.sees("Lead by 30 points")
    player.shell.change_settings(language=language)
    player.assert_tidy()
