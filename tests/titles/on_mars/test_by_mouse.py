"""On Mars through the input layer."""

from random import Random

import pytest

from game.core.reader import read_replay
from game.core.story import Story
from game.screens import places
from game.screens.still import Studio
from game.titles.catalogue import TITLES
from game.titles.on_mars import moves as mv
from game.titles.on_mars.events import Reason
from game.titles.on_mars.view.chronicle import SAYINGS
from game.titles.on_mars.view.layout import Layout
from game.titles.on_mars.view.look import LOOK
from game.titles.on_mars.view.things import Thing
from game.ui.reel import Shot
from game.ui.table_view import Moment
from tests.matches import new_match, play_randomly, released
from tests.titles.on_mars.mouse import make, place
from tests.titles.on_mars.positions import ON_MARS, SOLO, Table, at


def point(player, *thing):
    player.move(place(player, Thing(*thing)))


def test_a_whole_solo_game_from_the_menu_to_its_replay(player):
    match = player.play_through(ON_MARS, make, "level: Next Generation")
    assert [seat.kind for seat in match.setup.seats] == ["human", "lacerda"]
    assert match.setup.options["level"] == "2"
    assert match.replay.result.reason in ("goals-met", "goals-missed")
    made = {type(step.move) for step in match.replay.steps if step.seat == 0}
    assert made >= {mv.Act, mv.Stand, mv.Ride, mv.Lay, mv.Build, mv.Develop, mv.Done}


def test_the_set_up_screen_has_one_lacerda_and_asks_for_a_level_only_with_him(player):
    player.shell.go(places.NewMatch(ON_MARS))
    player.click("seat 2: Hard")
    assert not player.spot("level: Hunky Dory")
    player.click("seat 2: Lacerda", "level: Hunky Dory", "seat 1: Lacerda", "Start")
    assert [seat.kind for seat in player.match.setup.seats] == ["lacerda", "human"]


def rich():
    table = Table().you(mineral=2, crystal=3, goals=("pioneer",), quarters=2, working=1, workers=("upgrade",))
    return table.change(level=3)


@pytest.mark.parametrize(
    ("table", "moves"),
    [
        (rich, [mv.Claim("pioneer", its_own=True), mv.Drive(at(3, 0))]),
        (rich, [mv.Discard("pioneer"), mv.Execute(6), mv.Take("water")]),
        (lambda: rich().advanced("aqueduct"), [mv.Use("aqueduct"), mv.Recall("working")]),
        (lambda: rich().advanced("eco-resort"), [mv.Use("eco-resort"), mv.RecallSide("colony")]),
        (
            lambda: rich().advanced("trade-market"),
            [mv.Use("trade-market"), mv.Give("mineral"), mv.Take("plant")],
        ),
        (rich, [mv.Act("welcome"), mv.Welcome(2, with_bot=True, pay=("mineral", "plant"))]),
    ],
)
def test_the_rarer_moves_are_made_by_mouse(player, table, moves):
    player.sit_at(table().match)
    for move in moves:
        make(player, move)
        player.wait_for_turn()
    assert [step.move for step in player.steps] == moves


def test_a_cost_is_shown_before_it_is_paid(player):
    player.sit_at(Table().play(mv.Act("construct")).match)
    site = next(move for move in player.match.moves() if getattr(move, "kind", "") == "generator")
    player.click(place(player, Thing("kind", "generator")))
    point(player, "hex", site.at)
    assert player.sees("Costs 1 mineral  ·  Brings 1 battery")
    assert len(player.steps) == 1


@pytest.mark.parametrize(
    ("thing", "words"),
    [
        (("action", "upgrade"), "You have no blueprint to build"),
        (("action", "resupply"), "That is on the other side"),
        (("depot", 5, 0), "it costs 2 crystals"),
        (("offer", "hydrologist"), "it costs 2 batteries"),
        (("kind", "generator"), "it costs 1 mineral"),
        (("display", "casino"), "That is on the other side"),
    ],
)
def test_what_is_unavailable_says_what_is_missing(player, thing, words):
    player.sit_at(Table().you(mineral=0).match)
    point(player, *thing)
    assert player.sees(words)
    player.click(place(player, Thing(*thing)))
    assert player.sees(words) and not player.steps and "refuse" in player.app.speaker.heard


def test_a_card_on_the_small_side_enlarges_under_the_pointer(player):
    player.sit_at(Table("orbit").match)
    assert not player.sees("Hydrologist")
    point(player, "offer", "hydrologist")
    assert player.sees("Hydrologist") and player.sees("Costs 2 batteries")


def test_the_parts_of_the_score_are_a_click_away(player):
    player.sit_at(Table().match)
    player.click("score 1")
    assert player.sees("If the game ended now") and player.sees("Scientists")
    player.click("score sheet")
    assert not player.sees("If the game ended now")


def test_a_half_made_move_is_given_up_with_the_right_button_and_a_whole_one_is_undone(player):
    player.sit_at(Table().play(mv.Act("construct")).match)
    player.click(place(player, Thing("kind", "mine")))
    assert player.spot("Cancel")
    player.drag((600, 300), (600, 300), button=3)
    assert not player.spot("Cancel")
    player.click("Undo")
    assert not player.steps


def test_the_checklist_follows_the_game():
    def checklist(table):
        goals = LOOK.view(Story(table.match.replay, 0)).checklists(Moment(0))[0]
        return {entry.words: (entry.value, entry.is_done) for entry in goals.entries}

    assert checklist(Table(seats=SOLO))["Colony level"] == ("1 of 3", False)
    assert checklist(Table(seats=SOLO, level=3))["Colony level"] == ("3 of 3", True)


def test_lacerda_shows_his_card_and_says_why(player):
    table = Table("orbit", SOLO).lab(1, rover=(1, 1), ship=(1, 3)).draws(2)
    player.sit_at(table.match)
    assert player.sees("Turned up card") and player.sees("“No room in my lab, so I move")
    assert set(SAYINGS) == set(Reason.__args__)


@pytest.mark.parametrize("level", "1234")
def test_everything_on_a_full_table_explains_itself_and_fits(player, level):
    match = play_randomly(new_match(ON_MARS, SOLO, int(level), level=level), 110)
    player.sit_at(match)
    things = list(Layout(match.setup, match.replay.state).things)
    for thing in Random(level).sample(things, 40):
        player.move(place(player, thing))
        assert player.app.canvas.tip or player.app.canvas.on_top or player.scene.controls.is_dragging
        player.assert_tidy()


def test_the_result_of_a_solo_game_shows_which_goals_were_missed(player):
    player.sit_at(play_randomly(new_match(ON_MARS, SOLO)))
    assert player.sees("Lacerda wins") and player.sees("Highest tech level")
    player.assert_tidy()


def test_the_parts_that_are_kept_between_frames_never_go_stale():
    replay = read_replay(released(ON_MARS), TITLES)
    kept = Studio(replay, (640, 360))
    for step in range(1, len(replay.steps) + 1, 2):
        for moment in (Moment(step, 0.6 * kept.frame.view.script(step).duration), Moment(step)):
            fresh = Studio(replay, (640, 360)).shoot(Shot(moment))
            assert kept.shoot(Shot(moment)).get_buffer().raw == fresh.get_buffer().raw, moment
