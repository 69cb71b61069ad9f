"""The screens of network play, with a friend at the other end of a real connection."""

import socket
from functools import partial
from unittest.mock import Mock

import pygame
import pytest
from pygame import Vector2

from game.bots.thinking import decide
from game.core.home import Home
from game.core.reader import read_replay
from game.core.records import gather
from game.core.saves import saved_matches
from game.core.series import Series
from game.core.title import Budget
from game.network.approaches import knocking
from game.network.invitation import read_invitation
from game.screens import places
from game.screens.network.join import Join
from game.screens.network.lobby import Lobby
from game.screens.network.result import SharedResult
from game.screens.network.table import SharedTable
from game.titles.catalogue import TITLES
from game.titles.duell.moves import Bid
from game.titles.micro_mutants.moves import Flick, Pass
from tests.matches import MICRO_MUTANTS, mouse_of
from tests.screens.driver import Driver
from tests.titles.micro_mutants.mouse import on_screen
from tools.friend import Friend
from tools.network_stops import host, nearby, network_stops, wait_for_own_turn
from tools.slow_line import SlowLine

DUELL = TITLES["duell"]
CRASH = TITLES["crash-by-crash"]


@pytest.fixture
def friends(tmp_path):
    """Makes them, each with a data folder of their own, and sees them off."""
    made = []

    def friend(make, name, *arguments, **options):
        made.append(make(Home(tmp_path / name), name, *arguments, **options))
        return made[-1]

    yield friend
    for one in made:
        one.leave()


def join(player, invitation, button="Join"):
    player.shell.go(places.Join())
    player.wait(0)
    player.type(invitation)
    player.click(button)
    player.wait_until(lambda: isinstance(player.scene, SharedTable))


def picture(player):
    player.send(pygame.WINDOWEXPOSED)
    table = player.app.canvas.pixel_rect(player.camera.viewport)
    return pygame.image.tobytes(player.app.window.get_surface().subsurface(table), "RGB")


def move_by_mouse(player, title):
    driver = player.scene.driver
    decision = driver.decisions[0]
    mouse_of(title)(player, decide(driver.question(decision, "normal", decision.step), Budget()))
    player.wait_until(lambda: len(driver.story) >= decision.step)


def bid(player, card):
    driver = player.scene.driver
    driver.submit(driver.decisions[0], Bid(card))


@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
def test_a_guest_plays_by_mouse_and_ends_with_the_whole_replay_in_the_career(player, home, friends, title):
    friend = friends(Friend.hosting, "Beetle", title, ["guest", "human"], seed=4)
    join(player, friend.visit.seen.invitation)
    for _ in range(10):
        wait_for_own_turn(player, friend)
        move_by_mouse(player, title)
    (path,) = saved_matches(home)
    assert read_replay(path, TITLES).is_redacted
    friend.driver.resign(1)
    player.wait_until(lambda: isinstance(player.scene, SharedResult), pace=1)
    assert player.sees("You win!")
    player.wait_until(lambda: not read_replay(path, TITLES).is_redacted)
    assert read_replay(path, TITLES).seed == 4
    assert gather(home, TITLES, None, lambda share: None).outcomes == {(title.id, "guest", "won"): 1}


def test_a_friends_pull_is_seen_as_they_aim_and_not_shown_again(player, friends):
    friend = friends(Friend.hosting, "Beetle", MICRO_MUTANTS, ["human", "guest"])
    join(player, friend.visit.seen.invitation)
    table = player.scene

    def their_flick():
        for decision in (*friend.driver.decisions, *table.driver.decisions):
            flicks = [move for move in decision.moves if isinstance(move, Flick)]
            if decision.seat == 0 and flicks:
                return decision, Flick(flicks[0].bug, 0.3, 150.0)
            (table.driver if decision.seat else friend.driver).submit(decision, Pass())
        return None

    player.wait_until(their_flick)
    decision, flick = their_flick()
    player.wait_until(lambda: table.show.is_over and player.sees("Waiting for Beetle"), pace=1)
    before = picture(player)
    friend.driver.show_aim(decision, flick)
    player.wait_until(lambda: player.sees("Beetle takes aim"))
    assert picture(player) != before
    friend.driver.show_aim(decision, None)
    player.wait_until(lambda: player.sees("Waiting for Beetle"))
    assert picture(player) == before
    friend.driver.show_aim(decision, flick)
    player.wait_until(lambda: player.sees("Beetle takes aim"))
    friend.driver.submit(decision, flick)
    friend.until(lambda: len(table.driver.visit.seen.copy.views[0].steps) == decision.step)
    player.wait(0)
    assert table.playback.moment == (decision.step, table.frame.view.script(decision.step).lead_in)
    assert table.playback.moment.time > 0


def test_ones_own_pull_goes_out_and_stays_on_show_until_the_host_answers(player, friends):
    friend = friends(Friend.hosting, "Beetle", MICRO_MUTANTS, ["guest", "human"])
    invitation = read_invitation(friend.visit.seen.invitation)
    line = SlowLine(invitation.way.addresses[0])
    join(player, str(invitation._replace(way=invitation.way._replace(addresses=(line.address,)))))
    wait_for_own_turn(player, friend)
    player.click("Ready")
    wait_for_own_turn(player, friend)
    (decision,) = player.scene.driver.decisions
    bug = next(move.bug for move in decision.moves if isinstance(move, Flick))
    chip = on_screen(player, decision.observation.bugs[bug])
    player.press(chip)
    player.move(chip - Vector2(60, 0))
    player.wait_until(lambda: friend.driver.their_aim == (0, player.scene.controls.aimed))
    line.freeze()
    player.release()
    assert player.sees("Your move is made")
    assert (len(player.scene.driver.story), player.scene.driver.made_move[1].bug) == (decision.step - 1, bug)
    line.thaw()
    line.cut()
    player.wait_until(lambda: len(player.scene.driver.story) == decision.step)
    line.close()


def test_a_turn_is_called_once_and_a_waiting_table_draws_nothing(player, friends):
    friend = friends(Friend.hosting, "Beetle", CRASH, ["human", "guest"])
    join(player, friend.visit.seen.invitation)
    if player.scene.driver.decisions:
        wait_for_own_turn(player)
        move_by_mouse(player, CRASH)
    player.wait_until(lambda: player.sees("Waiting for Beetle"), pace=1)
    player.wait_until(lambda: not player.wait(1))
    assert not any(player.wait(1) for _ in range(5))
    player.app.speaker.heard.clear()
    window = player.app.window
    player.app.window = Mock(wraps=window, focused=False, size=window.size, id=window.id)
    wait_for_own_turn(player, friend)
    for _ in range(5):
        player.wait(1)
    assert player.app.speaker.heard.count("turn") == 1
    player.app.window.flash.assert_called_once()


def test_two_people_at_the_hosts_screen_each_see_their_own_cards_alone(player, friends):
    friend = friends(Friend.joining, "Beetle", host(player, CRASH, ["human", "human", "guest", "easy"]))
    seen = set()
    while seen != {0, 1}:
        wait_for_own_turn(player, friend)
        story = player.scene.driver.story
        (decision,) = player.scene.driver.decisions
        hands = story.state_after(len(story)).hands
        if story.seat is not None and hands[0]:
            assert [seat for seat, hand in enumerate(hands) if "hidden" not in hand] == [decision.seat]
            seen.add(decision.seat)
        player.scene.driver.submit(decision, decision.moves[-1])
        player.wait(0)


def test_an_undo_waits_for_the_friend_and_hints_for_the_host(player, friends):
    friend = friends(Friend.joining, "Beetle", host(player, DUELL, ["human", "guest"]))
    wait_for_own_turn(player)
    assert not player.can_press("Hint")
    bid(player, 3)
    player.wait_until(lambda: player.can_press("Undo"), pace=1)
    for agrees, words, steps in ((False, "Beetle said no", 1), (True, "A move was taken back", 0)):
        player.key(pygame.K_z, pygame.KMOD_LCTRL)
        player.wait_until(lambda: player.sees("Waiting for Beetle to agree"))
        friend.until(lambda: friend.driver.status.proposal)
        friend.driver.vote(friend.driver.status.proposal, agrees)
        player.wait_until(lambda: player.sees(words) and not player.sees("Undo?"))  # noqa: B023
        assert len(player.scene.driver.story) == steps
    wait_for_own_turn(player)
    friends(Friend.joining, "Moth", host(player, DUELL, ["human", "guest"], "Allow hints"))
    wait_for_own_turn(player)
    player.click("Hint")
    player.wait_until(lambda: player.scene.driver.hint)
    assert player.scene.driver.hint.move in player.scene.driver.decisions[0].moves


def test_the_chat_takes_the_keys_and_its_words_stay_text(player, friends):
    friend = friends(Friend.joining, "Beetle {0}", host(player, DUELL, ["human", "guest"]))
    wait_for_own_turn(player)
    friend.visit.say("{name} %s \x1b[31m\0 \u202eeht")
    player.wait_until(lambda: player.sees("Beetle {0}: {name} %s [31m eht"))
    assert player.spot("Chat (1)")
    player.key(pygame.K_t)
    player.key(pygame.K_l)
    player.type("l")
    player.key(pygame.K_RETURN)
    friend.until(lambda: friend.visit.seen.chat[-1].words == "l")
    assert not player.scene.frame.side_panel.log.is_large
    player.key(pygame.K_ESCAPE)
    assert isinstance(player.scene, SharedTable) and not player.scene.chat.is_open and player.spot("Chat")


def test_a_missing_friend_is_shown_stood_in_for_and_welcomed_back(player, friends):
    invitation = host(player, DUELL, ["human", "guest"])
    friends(Friend.joining, "Beetle", invitation).leave()
    player.wait_until(lambda: player.sees("Beetle is missing"))
    player.click("note Let the computer play", "Let it play")
    wait_for_own_turn(player)
    bid(player, 3)
    player.wait_until(lambda: len(player.scene.driver.story) >= 2)
    assert player.scene.driver.story.step(2).by_stand_in and player.sees("The computer plays")
    assert friends(Friend.joining, "Beetle", invitation).driver.seats == (1,)
    player.wait_until(lambda: player.sees("Beetle is back."))


def test_continue_takes_the_match_up_on_either_side_and_nothing_listens_between(player, tmp_path):
    invitation = host(player, DUELL, ["human", "guest"])
    guest = Driver(Home(tmp_path / "guest"))
    join(guest, invitation)
    wait_for_own_turn(guest)
    bid(guest, 5)
    guest.wait_until(
        lambda: guest.sees("Waiting for Player 1") and not guest.scene.driver.status.awaited.get(1)
    )
    player.shell.go(places.Menu())
    player.shell.visit.wait()
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(read_invitation(invitation).way.addresses[0])
    guest.wait_until(lambda: guest.sees("The host is missing"))
    guest.shell.go(places.Menu())
    guest.click("Continue")
    guest.wait_until(lambda: isinstance(guest.scene, Lobby) and guest.sees("Flickbox keeps calling"))
    player.click("Continue")
    wait_for_own_turn(player)
    bid(player, 2)
    guest.wait_until(lambda: isinstance(guest.scene, SharedTable) and len(guest.scene.driver.story) == 2)
    assert guest.scene.driver.story.step(2).move == Bid(5)
    guest.close()


def test_an_unfinished_copy_can_be_watched_but_not_analysed_or_played_on(player, home, friends):
    friend = friends(Friend.hosting, "Beetle", MICRO_MUTANTS, ["human", "guest"])
    join(player, friend.visit.seen.invitation)
    wait_for_own_turn(player, friend)
    player.shell.watch(saved_matches(home)[0])
    player.click("More")
    assert player.sees("Trails of flights")
    assert not (player.sees("Play on from here") or player.can_press("Analysis"))


@pytest.mark.parametrize("series", [None, Series()], ids=["rematch", "series"])
def test_the_next_match_begins_when_both_want_it_or_the_series_does(player, friends, series):
    friend = friends(Friend.hosting, "Beetle", DUELL, ["human", "guest"], series=series)
    join(player, friend.visit.seen.invitation)
    friend.driver.resign(0)
    player.wait_until(lambda: player.can_press("Next game" if series else "Rematch"), pace=1)
    player.key(pygame.K_RETURN)
    if not series:
        player.wait_until(lambda: player.sees("Waiting for Beetle to agree."))
        friend.driver.ask_for_rematch()
    player.wait_until(lambda: isinstance(player.scene, SharedTable) and player.scene.driver.game == 2)
    assert player.sees("Game 2 of 3") == bool(series)
    assert len(saved_matches(player.shell.home)) == 2


def test_an_onlooker_sees_no_hand_and_takes_no_seat(player, friends):
    friend = friends(Friend.hosting, "Beetle", CRASH, ["human", "guest"])
    player.shell.go(places.Join())
    player.wait(0)
    player.type(friend.visit.seen.invitation)
    player.click("Only watch")
    player.wait_until(lambda: isinstance(player.scene, Lobby) and player.sees("Waiting for a friend"))
    other = friends(Friend.joining, "Moth", friend.visit.seen.invitation)
    player.wait_until(lambda: isinstance(player.scene, SharedTable))
    story = player.scene.driver.story
    player.wait_until(lambda: friend.move() or other.move() or len(story) > 12, pace=1)
    assert {card for hand in story.state_after(len(story)).hands for card in hand} == {"hidden"}
    assert player.scene.controls is None


def test_whoever_knocks_waits_until_the_host_lets_them_in(player, friends):
    door = partial(knocking, nearby(host(player, DUELL, ["human", "guest"]), DUELL, "Red"))
    for name, answer in (("Moth", "Turn away"), ("Beetle", "Let in")):
        friend = friends(Friend, name, door)
        player.wait_until(lambda: player.sees(f"{name} asks to join"))  # noqa: B023
        assert friend.visit.seen.status is None
        player.click(next(spot.key for spot in player.app.canvas.spots if spot.key.endswith(answer)))
        player.wait_until(lambda: friend.visit.seen.link != "calling")  # noqa: B023
        assert friend.visit.seen.link == ("open" if answer == "Let in" else "ended")
    player.wait_until(lambda: isinstance(player.scene, SharedTable) and player.sees("Beetle"))


def test_a_match_that_is_called_off_leaves_nothing_to_continue(player, home):
    invitation = host(player, DUELL, ["human", "guest"])
    player.click("Call the match off", "Call it off")
    player.wait_until(lambda: player.spot("Join a friend"))
    assert (saved_matches(home), list(home.rooms.iterdir())) == ([], [])
    player.click("Join a friend")
    for text, words in ((invitation[:-9], "cut short"), (invitation[-9:], "Nobody answers at")):
        player.type(text)
        player.click("Join")
        player.wait_until(lambda: player.sees(words))  # noqa: B023
        assert isinstance(player.scene, Join) and player.can_press("Join")


def test_no_text_is_clipped(player):
    for _ in network_stops(player):
        player.assert_tidy()
