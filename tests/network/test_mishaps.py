"""What goes wrong for players of other games: dropped lines, stale moves, other versions, wrong invitations."""

from functools import partial

import pytest
from msgspec import Raw
from msgspec.structs import replace

from game import __version__
from game.cli.visiting import Reporter
from game.core.audit import audit
from game.core.content import load_content, stock_content
from game.core.reader import glimpse
from game.network import dialling, limits, server, tickets
from game.network import messages as m
from game.network.addresses import Address, listen
from game.network.approaches import returning
from game.network.invitation import fresh_secret, read_invitation
from game.network.reasons import NetworkError
from game.network.visit import manner_of_return
from game.titles.catalogue import TITLES
from game.titles.duell.moves import Bid
from tests.network.callers import hello
from tests.network.harness import LOOPBACK, plan_for, play, stored_game
from tests.network.waiting import until


def bid(seat, card, *, step=None, game=1, undos=0):
    return m.Play(game, undos, step or seat + 1, seat, Raw(m.encode(Bid(card))))


def two_callers(net, site):
    invitation = site.room()
    first = net.enter(invitation)
    second = net.enter(invitation)
    first.wait_for_status(lambda status: status.has_begun)
    return invitation, first, second


def as_seen(whole, seat):
    return [whole.title.model.redact(step, seat) for step in whole.steps]


def test_a_guest_whose_connection_drops_gets_the_seat_back_and_catches_up(net):
    host = net.host()
    line, invitation = net.line(host.invitation)
    guest = net.join(invitation)
    for steps in (4, 9, 15):
        play(host, guest, steps=steps)
        line.cut()
        host.visit.say(f"after {steps}")
    play(host, guest)
    assert guest.seen.copy.seats == (1,)
    assert guest.whole.steps == host.whole.steps
    assert [line.words for line in guest.seen.chat] == ["after 4", "after 9", "after 15"]


def test_a_guest_whose_laptop_slept_gets_the_seat_back_while_the_old_connection_lingers(net):
    host = net.host()
    line, invitation = net.line(host.invitation)
    asleep = net.join(invitation)
    asleep.move()
    line.freeze()
    host.move()
    assert host.status.presences == ("present", "present")
    awake = net.join(host.invitation)
    assert awake.seen.copy.seats == (1,)
    assert awake.steps == as_seen(stored_game(host.home, invitation), 1)
    assert (len(asleep.steps), len(awake.steps)) == (0, 2)
    play(host, awake)
    assert host.status.onlookers == ()


def test_a_second_window_takes_the_seat_and_the_first_is_told(net):
    host, first = net.pair()
    second = net.join(host.invitation)
    assert first.farewell() == "Your seat was taken up in another window."
    assert second.seen.copy.seats == (1,)


def test_a_move_and_a_line_that_a_drop_swallowed_are_sent_again_and_count_once(net):
    host = net.host()
    line, invitation = net.line(host.invitation)
    guest = net.join(invitation)
    host.move()
    decision = until(lambda: len(guest.steps) == 1 and guest.driver.decisions)[0]
    line.freeze()
    move = guest.submit(decision)
    guest.visit.say("hello?")
    line.thaw()
    line.cut()
    until(lambda: guest.seen.handled == 2 and host.seen.chat)
    assert [step.move for step in stored_game(host.home, invitation).steps][1:] == [move]
    assert [line.words for line in host.seen.chat] == ["hello?"]


def test_after_a_drop_with_no_goodbye_both_sides_say_who_is_missing(net, monkeypatch, capsys):
    monkeypatch.setattr(limits, "PING_EVERY", 0.1)
    monkeypatch.setattr(limits, "PING_PATIENCE", 0.5)
    host = net.host()
    line, invitation = net.line(host.invitation)
    guest = net.join(invitation)
    play(host, guest, steps=4)
    line.freeze()
    host.sees("present", "missing")
    until(lambda: guest.seen.link == "lost")
    Reporter().report(guest.seen)
    assert capsys.readouterr().err.startswith("flickbox: the host is missing")
    line.thaw()
    line.cut()
    host.sees("present", "present")
    play(host, guest, steps=8)


def test_a_drop_with_no_goodbye_is_found_within_twenty_seconds():
    assert limits.PING_EVERY + limits.PING_PATIENCE + limits.CLOSING_TIME < 20
    assert limits.SENDING_TIME + limits.PING_EVERY < 20


def test_continue_takes_a_match_up_on_either_side_days_later(net):
    def continued(player, name):
        match = glimpse(player.seen.copy.path, TITLES)
        manner = manner_of_return(match)
        approach = partial(returning, tickets.ticket_of(player.home, match))
        return net.visit(name, approach, **vars(manner))

    host, guest = net.pair()
    play(host, guest, steps=6)
    guest.close()
    host.close()
    guest = continued(guest, "Beetle")
    until(lambda: guest.seen.link == "lost")
    host = continued(host, "Red").arrived()
    guest.arrived()
    assert (len(host.steps), len(guest.steps)) == (6, 6)
    play(host, guest)
    assert audit(guest.whole) is None
    assert len(list(guest.home.replays.iterdir())) == 1


def test_a_move_that_is_sent_twice_counts_once(net, site):
    invitation, first, second = two_callers(net, site)
    assert [second.ask(bid(1, 3)), second.ask(bid(1, 3)), second.ask(bid(1, 4))] == [None, "late", "late"]
    assert [first.ask(bid(0, 2)), first.ask(bid(0, 2))] == [None, "late"]
    assert [step.move for step in stored_game(site.home, invitation).steps] == [Bid(2), Bid(3)]


@pytest.mark.parametrize(
    ("request_", "reason"),
    [
        (bid(0, 2, step=3), "late"),
        (bid(0, 2, game=2), "late"),
        (bid(0, 2, undos=1), "late"),
        (bid(1, 2), "not-yours"),
        (bid(1, 2, step=1), "not-yours"),
        (m.GiveUp(1, 1), "not-yours"),
        (m.AskUndo(1, 0, 1, 0), "not-yours"),
        (m.Play(1, 0, 1, 0, Raw(b'{"do":"give","to":0}')), "illegal"),
        (m.Play(1, 0, 1, 0, Raw(b'{"do":"resign"}')), "illegal"),
    ],
)
def test_a_move_that_is_late_illegal_or_for_another_seat_is_refused(net, site, request_, reason):
    invitation, first, _ = two_callers(net, site)
    assert first.ask(request_) == reason
    assert stored_game(site.home, invitation).steps == []


def test_a_move_from_before_an_undo_is_late_although_its_step_is_due_again(net, site):
    _, first, second = two_callers(net, site)
    first.ask(bid(0, 2))
    first.ask(m.AskUndo(1, 0, 0, 0))
    second.ask(m.Vote(first.status.proposal.number, agrees=True))
    assert first.ask(bid(0, 2)) == "late"
    assert first.ask(bid(0, 2, undos=1)) is None


def test_no_move_is_taken_before_every_seat_is(net, site):
    assert net.enter(site.room()).ask(bid(0, 2)) == "late"


@pytest.mark.parametrize("change", [{"protocol": m.PROTOCOL + 1}, {"rules": {"duell": 999}}, {"rules": {}}])
def test_with_other_versions_both_are_named(net, site, monkeypatch, change):
    monkeypatch.setattr(server, "__version__", "77.1")
    send = dialling.wire.send

    def send_as_another_version(connection, message):
        return send(connection, replace(message, **change) if isinstance(message, m.Hello) else message)

    monkeypatch.setattr(dialling.wire, "send", send_as_another_version)
    words = net.follow(site.room()).farewell()
    assert "Flickbox 77.1" in words
    assert f"Flickbox {__version__}" in words


def test_a_later_versions_greeting_may_hold_anything_else(net, site):
    caller = net.call(site.way).send({"protocol": m.PROTOCOL + 1, "version": "77.1", "wishes": [1, 2]})
    assert caller.hear() == m.Dismissed("version", __version__)


def test_other_rules_for_another_title_do_not_matter(net, site):
    errand = m.Enter(site.room().secret, fresh_secret())
    caller = net.call(site.way).send(hello(errand, rules={"duell": TITLES["duell"].rules_version}))
    assert isinstance(caller.hear(), m.Dealt)


def test_with_other_content_overrides_the_hosts_content_is_used(net):
    title = TITLES["duell"]

    def overridden(name, text):
        home = net.home(name)
        home.content.mkdir(parents=True)
        (home.content / "duell.toml").write_text(text)
        content, problem = load_content(title, home)
        assert problem is None
        assert content != stock_content(title)
        return content

    hosts = overridden("Red", "sets = [11, 22, 33]")
    assert overridden("Beetle", "sets = [1, 2, 3]") != hosts
    host, guest = net.pair(content=hosts)
    assert guest.driver.story.setup.content == hosts
    play(host, guest)
    assert guest.whole.setup.content == hosts
    assert audit(guest.whole) is None


def test_a_port_in_use_is_one_sentence(net):
    with listen(LOOPBACK) as other:
        address = Address(*other.getsockname())
        host = net.open(plan_for(listen=address))
        assert host.farewell() == f"Port {address.port} is in use by another program."


def test_the_usual_port_in_use_gives_way_to_any_other(net, monkeypatch):
    with listen(LOOPBACK) as other:
        address = Address(*other.getsockname())
        monkeypatch.setenv("FLICKBOX_LISTEN", str(address))
        host, _ = net.pair()
    assert host.invitation.way.addresses != (address,)


def test_a_wrong_invitation_is_one_sentence(net, site):
    invitation = site.room()
    other_secret = invitation._replace(secret=fresh_secret())
    assert net.follow(other_secret).farewell().startswith("The host has no such match:")
    other_host = invitation._replace(way=invitation.way._replace(fingerprint=bytes(20)))
    assert "is not the host that you were given" in net.follow(other_host).farewell()
    assert net.enter(invitation, wish="watch").status.presences == ("free", "free")


def test_a_cut_invitation_is_one_sentence(site):
    text = str(site.room())
    for length in range(len(text)):
        with pytest.raises(NetworkError, match=r"^That (is no invitation|text is cut short)"):
            read_invitation(text[:length])


def test_an_old_invitation_is_one_sentence(net):
    host, guest = net.pair()
    guest.resign()
    assert (
        net.follow(host.invitation, "Moth").farewell() == "That invitation is an old one: its match is over."
    )
    host.close()
    assert net.follow(host.invitation, "Moth").farewell().startswith("Nobody answers at 127.0.0.1:")


def test_an_invitation_serves_by_whichever_of_its_addresses_answers(net, site):
    invitation = site.room()
    line, _ = net.line(invitation)
    line.freeze()
    way = invitation.way._replace(addresses=(line.address, site.address))
    assert net.join(invitation._replace(way=way)).seen.copy.seats == (0,)


def test_a_player_who_never_comes_back_is_handed_to_a_bot(net):
    host, guest = net.pair()
    play(host, guest, steps=4)
    assert host.ask(m.HandOver(1)) == "not-missing"
    guest.close()
    host.sees("present", "missing")
    assert host.ask(m.HandOver(1)) is None
    assert host.status.presences == ("present", "stood-in")
    play(host)
    assert all(step.by_stand_in == (step.seat == 1 and step.number > 4) for step in host.whole.steps)
    assert audit(host.whole) is None


def test_guests_can_hand_over_a_host_who_never_comes_back_to_a_server(net, site):
    host, guest = net.pair(server=site.invitation)
    onlooker = net.join(host.invitation, "Moth")
    host.close()
    guest.sees("missing", "present")
    assert onlooker.ask(m.HandOver(0)) == "not-yours"
    assert guest.ask(m.HandOver(0)) is None
    play(guest, onlooker)
    assert onlooker.whole.result == guest.whole.result
