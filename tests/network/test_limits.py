"""Past each limit comes a quick, clear refusal, and no other match notices."""

import socket
from dataclasses import replace as changed
from functools import partial
from itertools import count
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from game.network import limits, proceedings, wire
from game.network import messages as m
from game.network.approaches import Base, invited
from game.network.invitation import fresh_secret, room_id
from game.network.limits import Allowance
from game.network.visit import Manner, Visit
from game.titles.catalogue import TITLES
from tests.network.callers import hello
from tests.network.harness import plan_for, play
from tests.network.waiting import PATIENCE, until


@pytest.fixture
def neighbours(net, site):
    """Another match on the same server, which must go on without a break."""
    players = net.pair(server=site.invitation)
    host = players[0]
    watcher = net.enter(host.invitation, wish="watch")
    yield
    play(*players, steps=4)
    watcher.wait_for(m.Stepped)
    assert {status.presences for status in watcher.news(m.Status)} == {("present", "present")}


def test_a_huge_message_closes_that_connection_alone(net, site, neighbours):
    invitation = site.room()
    assert net.enter(invitation).send(b" " * (limits.LARGEST_REQUEST + 1)).dismissal() == "too-large"
    huge = b" " * (limits.LARGEST_GREETING + 1)
    for caller in (net.call(site.way), net.enter(invitation)):
        assert caller.send(huge).closing_code() in (wire.TOO_BIG, None)  # a reset may overtake the code


@pytest.mark.parametrize(
    "data", [b"\xff\xfe", b"[" * 4000, b'{"say":"status"}'], ids=["bytes", "deep", "news"]
)
def test_a_malformed_message_closes_that_connection_alone(net, site, neighbours, data):
    for caller in (net.call(site.way), net.enter(site.room())):
        assert caller.send(data).dismissal() == "malformed"
        assert caller.closing_code() == 1000


@pytest.mark.parametrize("kind", ["requests", "pings", "fragments"])
def test_an_endless_stream_closes_that_connection_alone(net, site, neighbours, monkeypatch, kind):
    monkeypatch.setattr(limits, "MESSAGE_RATE", 0.001)
    caller = net.enter(site.room())
    frame = {"requests": (0x81, m.encode(m.Kept(0))), "pings": (0x89, b""), "fragments": (0x00, b"")}[kind]
    opening = bytes([0x01, 0x80, 0, 0, 0, 0]) if kind == "fragments" else b""
    masked = bytes([frame[0], 0x80 + len(frame[1]), 0, 0, 0, 0]) + frame[1]
    caller.socket.sendall(opening + masked * (limits.MESSAGE_BURST + 1))
    assert caller.dismissal() == "too-fast"


def test_moves_that_are_made_do_not_count_against_the_rate(net, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGE_RATE", 0.001)
    monkeypatch.setattr(limits, "MESSAGE_BURST", 12)
    host, guest = net.pair()
    play(host, guest)
    assert sum(step.seat == 1 for step in guest.steps) > limits.MESSAGE_BURST


def test_a_guest_that_never_reads_is_closed_and_nobody_else_waits(net, site, neighbours, monkeypatch):
    for name in ("CHAT_BURST", "MESSAGE_BURST"):
        monkeypatch.setattr(limits, name, 10**6)
    invitation = site.room()
    talker = net.enter(invitation)
    deaf = net.call(site.way, buffer=1024)
    send = wire.send

    async def send_through_small_buffers(connection, message):
        is_deaf = connection.remote_address == address
        if is_deaf:
            connection.transport.get_extra_info("socket").setsockopt(
                socket.SOL_SOCKET, socket.SO_SNDBUF, 1024
            )
        monkeypatch.setattr(limits, "SENDING_TIME", 0.2 if is_deaf else PATIENCE)
        await send(connection, message)

    address = deaf.socket.getsockname()
    monkeypatch.setattr(wire, "send", send_through_small_buffers)
    deaf.send(hello(m.Enter(invitation.secret, fresh_secret())))
    talker.wait_for_status(lambda status: status.has_begun)
    numbers = count(1)

    def is_dropped():
        assert talker.ask(m.Say(next(numbers), "🎲" * limits.LONGEST_CHAT)) is None
        return talker.status.presences == ("present", "missing")

    until(is_dropped)
    assert next(numbers) > 10


def test_what_is_no_websocket_is_dropped_without_a_word_in_the_log(net, site, neighbours):
    before = list(site.log)
    with socket.create_connection(site.address, PATIENCE) as stranger:
        stranger.sendall(b"GET /\x1b[2J HTTP/1.1\r\n\r\n")
        try:
            while stranger.recv(1024):
                pass
        except ConnectionError:
            pass
    assert site.log == before


def test_a_caller_who_never_greets_is_sent_away(net, site, monkeypatch):
    monkeypatch.setattr(limits, "GREETING_TIME", 0.05)
    assert net.call(site.way).dismissal() == "silent"


def test_the_connections_are_limited(net, site, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", 2)
    invitation = site.room()
    first = net.enter(invitation)
    net.enter(invitation)
    assert net.follow(invitation).farewell() == "The host has too many connections; try again later."
    first.close()
    until(lambda: isinstance(net.greet(invitation).hear(), m.Dealt))


def test_the_callers_from_one_address_that_have_yet_to_greet_are_limited(net, site, monkeypatch):
    monkeypatch.setattr(limits, "MOST_STRANGERS", 2)
    invitation = site.room()
    silent = [net.call(site.way), net.call(site.way)]
    assert net.greet(invitation).dismissal() == "busy"
    silent[0].send(hello(m.Enter(invitation.secret, fresh_secret()))).wait_for(m.Status)
    assert net.enter(invitation).status.has_begun


def test_the_rooms_are_limited_and_one_that_is_called_off_makes_way(net, site, monkeypatch):
    monkeypatch.setattr(limits, "MOST_ROOMS", 1)
    plan = plan_for(server=site.invitation)
    host = net.open(plan).arrived()
    assert net.open(plan).farewell() == "The server has no room for another match."
    host.visit.ask(m.Leave())
    host.farewell()
    assert net.open(plan).arrived().status.is_owner


def test_the_onlookers_are_limited(net):
    host, _ = net.pair()
    tokens = [fresh_secret() for _ in range(limits.MOST_ONLOOKERS)]
    for token in tokens:
        net.enter(host.invitation, token=token)
    assert net.follow(host.invitation, "Moth").farewell().endswith("no room for more onlookers.")
    assert len(net.enter(host.invitation, token=tokens[0]).status.onlookers) == limits.MOST_ONLOOKERS


def test_the_knocks_are_limited(net):
    host = net.host()
    knock = hello(m.Knock(room_id(host.invitation.secret)))
    for _ in range(limits.MOST_KNOCKS):
        net.call(host.invitation.way).send(knock)
    until(lambda: len(host.status.knockers) == limits.MOST_KNOCKS)
    assert net.call(host.invitation.way).send(knock).dismissal() == "too-many-knocks"


def test_chat_is_limited_in_rate(net, site, monkeypatch):
    monkeypatch.setattr(limits, "CHAT_RATE", 0.001)
    caller = net.enter(site.room())
    answers = [caller.ask(m.Say(number, "hi")) for number in range(limits.CHAT_BURST + 1)]
    assert answers == [None] * limits.CHAT_BURST + ["chat-too-fast"]


def test_a_room_keeps_only_its_latest_lines(net, site, monkeypatch):
    monkeypatch.setattr(limits, "CHAT_BURST", 1000)
    invitation = site.room()
    caller = net.enter(invitation)
    for number in range(limits.KEPT_CHAT + 5):
        caller.ask(m.Say(number, "hi"))
    assert [line.id for line in net.enter(invitation).news(m.Said)] == list(range(5, limits.KEPT_CHAT + 5))


def test_a_line_and_a_name_are_limited_in_length(net, site):
    invitation = site.room()
    guest = net.join(invitation)
    guest.visit.say("🎲" * 5000)
    assert until(lambda: guest.seen.chat)[0].words == "🎲" * limits.LONGEST_CHAT
    assert net.enter(invitation).send(m.Say(1, "x" * (limits.LONGEST_CHAT + 1))).dismissal() == "malformed"
    assert net.greet(invitation, "x" * (limits.LONGEST_NAME + 1)).dismissal() == "malformed"


def test_any_name_of_a_host_or_a_guest_is_cut_to_fit(net, site):
    name = "\udcff\x1b" + "x" * 600
    plan = plan_for(server=site.invitation)
    seats = (replace(plan.setup.seats[0], name=name), plan.setup.seats[1])
    host = net.open(changed(plan, setup=replace(plan.setup, seats=seats))).arrived()
    base = Base(net.home("Beetle"), TITLES, name.replace("x", "y"))
    visit = Visit(base, partial(invited, host.invitation), Manner())
    until(lambda: host.status.has_begun or visit.seen.link == "ended")
    visit.close()
    visit.wait(PATIENCE)
    names = [seat.name for seat in host.seen.copy.views[0].setup.seats]
    assert names == ["x" * limits.LONGEST_NAME, "y" * limits.LONGEST_NAME]


def test_the_games_of_a_room_are_limited(net, monkeypatch):
    monkeypatch.setattr(proceedings, "MOST_GAMES", 1)
    host, guest = net.pair()
    guest.resign()
    assert host.ask(m.AskRematch(1)) == "too-many-games"


def test_the_undos_of_a_room_are_limited(net, monkeypatch):
    monkeypatch.setattr(proceedings, "MOST_UNDOS", 1)
    host, guest = net.pair()
    answers = []
    for undos in range(2):
        host.move()
        answers.append(host.ask(m.AskUndo(1, undos, 0, 0)))
        if host.status.proposal:
            guest.ask(m.Vote(host.status.proposal.number, agrees=True))
        until(lambda: host.status.undos == 1)
    assert answers == [None, "no-undo"]


def test_news_that_is_too_large_ends_the_visit(net, site, monkeypatch):
    invitation = site.room()
    monkeypatch.setattr(limits, "LARGEST_NEWS", 100)
    assert "larger than" in net.follow(invitation, is_patient=True).farewell()


def test_an_allowance_fills_up_again_but_only_to_its_burst(monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0.0)
    monkeypatch.setattr(limits, "time", clock)
    allowance = Allowance(rate=2.0, burst=3)
    taken = []
    for now in (0.0, 1.0, 100.0):
        clock.monotonic = lambda now=now: now
        taken.append(sum(allowance.take() for _ in range(10)))
    assert taken == [3, 2, 3]


def test_only_the_servers_key_opens_a_room(net, site):
    plan = plan_for(server=site.invitation._replace(secret=fresh_secret()))
    host = net.open(plan)
    assert host.farewell() == "The server did not accept the key in its address."
    assert not (site.home.rooms.exists() or host.home.tickets.exists())


def test_an_invitation_opens_no_room_on_a_hosts_own_server(net):
    invitation = net.host().invitation
    assert "did not accept the key" in net.open(plan_for(server=invitation)).farewell()


def test_an_order_that_is_sent_again_opens_one_room_and_takes_over_none(net, site):
    order = site.order()
    for _ in range(2):
        assert net.call(site.way).send(hello(order)).hear() == m.Opened()
    assert net.call(site.way).send(hello(replace(order, token=fresh_secret()))).dismissal() == "bad-setup"
    assert len(list(site.home.rooms.iterdir())) == 1
