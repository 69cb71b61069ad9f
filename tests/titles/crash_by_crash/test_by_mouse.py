"""Crash by Crash through the input layer."""

import pygame
import pytest
from pygame import FRect

from game.core.content import stock_content
from game.screens import places
from game.titles.crash_by_crash.moves import EndTurn, Play, Push, Take, Walk
from game.titles.crash_by_crash.view.layout import SPOTS
from game.titles.crash_by_crash.view.preview import Preview
from game.titles.crash_by_crash.view.words import Words, card_face, card_name
from tests.matches import new_match
from tests.titles.crash_by_crash.mouse import make, on_screen, pulled_back
from tests.titles.crash_by_crash.positions import CRASH, EAST, Table, cell, push


def test_a_whole_game_against_the_computer_from_the_menu_to_its_replay(player):
    player.play_through(CRASH, make, "seat 2: Easy")
    assert {"bump", "bell", "tick"} <= set(player.app.speaker.heard)


@pytest.mark.parametrize("batteries", range(3))
def test_the_length_of_the_pull_picks_the_force_and_nothing_happens_before_the_release(player, batteries):
    table, move = Table(blue=[(18, 6)], values={(16, 6): 2, (18, 6): 3}), push((16, 6), EAST, batteries)
    player.sit_at(table.match)
    player.press(on_screen(player, move.cell))
    player.move(pulled_back(player, move) + pygame.Vector2(0, 9))
    assert player.sees(f"Force {batteries + 1}") and player.sees("yours 0 → 2, theirs 3 → 0")
    assert (player.sees("Points: you +2"), player.steps) == (batteries == 2, [])
    player.release()
    assert player.steps[0].move == move


def test_ghosts_stand_where_the_scooters_then_end():
    table = Table(blue=[(8, 6), (12, 6)], blue_magnet=(20, 6))
    ends = Preview(table.match.setup, table.state, push((6, 6), EAST, 2)).ends
    table.play(push((6, 6), EAST, 2))
    assert ends == {scooter: SPOTS[table.state.scooters[scooter]] for scooter in (1, 11, 12)}
    assert table.blue == {(10, 6), (18, 6), (20, 6)}


def test_clicks_alone_can_push(player):
    player.sit_at(Table(blue=[(12, 6), (11, 7)]).match)
    player.click(on_screen(player, cell((10, 6))), "Force 2", on_screen(player, cell((11, 7))))
    assert player.steps[0].move == push((10, 6), 1, 1)


def test_a_long_pull_uses_no_more_batteries_than_there_are(player):
    player.sit_at(Table(blue=[(12, 6)], batteries=(1, 4)).match)
    make(player, push((10, 6), EAST, 2))
    assert player.steps[0].move == push((10, 6), EAST, 1)


@pytest.mark.parametrize("how", ["right-click", "escape", "back", "focus"])
def test_a_pull_can_be_given_up(player, how):
    player.sit_at(Table(blue=[(12, 6)]).match)
    start = on_screen(player, cell((10, 6)))
    player.press(start)
    player.move(start - (60, 0))
    {
        "right-click": lambda: player.drag(start, start, button=3),
        "escape": lambda: player.key(pygame.K_ESCAPE),
        "back": lambda: player.move(start),
        "focus": lambda: player.send(pygame.WINDOWFOCUSLOST),
    }[how]()
    player.release()
    assert (player.steps, player.sees("First action")) == ([], True)


def test_what_is_refused_says_why(player):  # CC-16
    player.sit_at(Table(blue=[(6, 6)], bells=[(8, 6)], turn=2, hand=("jackpot", "swap", "spin")).match)
    make(player, push((4, 6)))
    assert player.sees("No bell may ring before")
    for target, words in (
        (on_screen(player, cell((14, 6))), "Press on a lit cell"),
        (on_screen(player, cell((6, 6))), "press on a free cell beside it"),
        (player.scene.controls.target(("hand", 1)).area.center, "Swap needs two scooters"),
    ):
        player.click(target)
        assert player.sees(words)
    assert player.steps == []


def test_undo_goes_back_within_the_turn_but_not_past_a_drawn_card_or_its_end(player):
    table = Table(blue=[(12, 6)], hand=("flying-dutchman",) * 3)
    player.sit_at(table.match)
    for move in (push((10, 6)), Play("flying-dutchman", cell((4, 6))), EndTurn()):
        make(player, move)
        player.wait_for_turn()
    for _ in range(3):
        player.click("Undo")
        player.wait_for_turn()
    assert (player.steps, player.can_press("Undo")) == ([], False)
    table.play(Play("flying-dutchman", cell((4, 6))), EndTurn(), Take())
    assert not table.match.can_undo(0)
    assert not Table().play(Walk(EAST), EndTurn()).match.can_undo(0)


def test_people_who_share_the_screen_both_watch_the_floor_and_look_at_their_own_cards(player):
    table = Table(hand=("turbo",) * 3)
    table.change(hands=(table.state.hands[0], ("spin",) * 3))
    theirs = card_name("spin")
    player.sit_at(table.match)
    hand = player.scene.controls.target(("hand", 0)).area.center
    assert (
        player.sees("Player 1: point here") and not player.sees("Turbo") and not player.sees("Pass the mouse")
    )
    player.move(hand)
    assert player.sees("Turbo")
    table.match.play(Walk(EAST), 1)
    table.match.play(EndTurn(), 2)
    player.scene.driver.start_afresh()
    player.wait(1)
    player.wait_for_turn()
    open_cards = map(card_name, table.state.display)
    assert player.sees("Player 2: point here") and not player.sees("Turbo")
    assert theirs not in open_cards and not player.sees(theirs)
    player.move((5, 5))
    player.move(hand)
    assert player.sees(theirs)


def test_the_bell_that_is_about_to_ring_by_itself_is_marked(player):  # CC-17
    pictures = []
    for quiet in (0, 8):
        player.sit_at(Table(bells=[(8, 6)], attendant=(10, 6), turn=20, quiet=quiet).match)
        spots = (
            player.app.canvas.sheet.surface.subsurface(
                FRect(0, 0, 30, 30).move_to(center=on_screen(player, cell(bell)))
            )
            for bell in ((8, 6), (19, -1))
        )
        pictures.append([pygame.image.tobytes(spot, "RGB") for spot in spots])
    assert [one != other for one, other in zip(*pictures, strict=True)] == [True, False]


def test_parking_needs_no_curtain_and_the_set_up_screen_seats_two_teams(player):
    player.shell.go(places.NewMatch(CRASH))
    player.click(
        "players: 2 teams of 2", "seat 2: Person", "seat 3: Person", "seat 4: Person", "seat 3: blue", "Start"
    )
    player.wait(1)
    assert [seat.side for seat in player.match.setup.seats] == ["blue", "red", "blue", "red"]
    make(player, player.match.moves()[0])
    player.wait_for_turn()
    assert player.sees("the other gets +8") and not player.sees("Pass the mouse")


def test_a_scoring_counts_up_scooter_by_scooter(player):  # CC-15
    table = Table(
        red=[(2, 10), (4, 10)], blue=[(6, 6)], bells=[(8, 6)], values={(2, 10): 3, (4, 10): 2, (4, 6): 1}
    )
    player.sit_at(table.match)
    make(player, push((4, 6)))
    shown = []
    while not player.scene.playback.is_at_end:
        player.wait(0.05)
        shown.append(
            player.scene.frame.view.seat_card(player.scene.playback.moment, 0, details=False).stats[0].value
        )
    assert list(dict.fromkeys(shown)) == ["0", "3", "5", "6"]


def test_a_hint_shows_a_move_and_its_reason(player):
    match = new_match(CRASH, ("human", "normal"))
    match.replay.first = Table(blue=[(22, 6)], values={(20, 6): 3, (22, 6): 3}).state
    player.sit_at(match)
    player.click("Hint")
    while not player.scene.driver.hint:
        player.wait(0.01)
    assert player.sees(Words.say(player.scene.driver.hint.reason)) and isinstance(
        player.scene.driver.hint.move, Push
    )
    assert match.refusal(player.scene.driver.hint.move) is None


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_open_card_shows_what_it_does(player, language):
    player.shell.change_settings(language=language)
    content = stock_content(CRASH)
    cards = list(content.cards)
    for first in range(0, len(cards), 3):
        shown = tuple((cards * 2)[first : first + 3])
        player.sit_at(Table().change(display=shown).match)
        written = " ".join(player.app.canvas.written)
        assert [card for card in shown if card_face(content, card).text not in written] == []


def test_no_placement_of_the_set_up_is_said_to_end_the_game():
    match = new_match(CRASH)
    summaries = []
    while (state := match.replay.state).turn.number is None:
        move = match.moves()[0]
        summaries.append(Preview(match.setup, state, move).summary())
        match.play(move, match.next_step)
    assert summaries and all(summary.startswith("Pips:") for summary in summaries)
