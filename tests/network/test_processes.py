"""`host`, `join`, `serve` and `resume` as processes, which are also killed."""

import json
import os
import signal

import pytest

from game.core.audit import audit
from game.core.reader import read_replay
from game.network import messages as m
from game.titles.catalogue import TITLES
from tests.network.harness import play, stored_game
from tests.network.processes import Command
from tests.network.waiting import until

HOST = "host duell --seats guest,guest --seed 5 --listen 127.0.0.1:0"

needs_signals = pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")


def test_bots_finish_a_match_and_print_the_line_that_simulate_gives(net):
    host = Command(net, "Host", "host duell --seats guest,random,guest --seed 5")
    guests = [Command(net, name, f"join {host.invitation()} --bot random --json") for name in ("One", "Two")]
    assert [command.status() for command in (*guests, host)] == [0, 0, 0]
    assert host.output == f"{host.invitation()}\n"
    simulated = Command(net, "Other", "simulate duell --seats random,random --json")
    assert simulated.status() == 0
    (path,) = guests[0].home.replays.iterdir()
    replay = read_replay(path, TITLES)
    line = json.loads(guests[0].output)
    assert list(line) == list(json.loads(simulated.output))
    assert line == {
        "seed": 5,
        "winners": list(replay.result.winners),
        "scores": list(replay.steps[-1].scores),
        "rounds": replay.title.model.round(replay.state),
        "steps": len(replay.steps),
        "ended": replay.result.reason,
    }
    assert guests[1].output == guests[0].output
    assert audit(replay) is None


@pytest.mark.parametrize("again", [HOST, "resume"], ids=["same-command", "resume"])
def test_the_host_is_killed_and_has_every_step_and_seat_when_it_is_started_again(net, again):
    host = Command(net, "Host", HOST)
    invitation = host.invitation()
    first = net.join(invitation)
    second = net.join(invitation, "Moth")
    play(first, second, steps=2)
    early_bid = second.move()
    before = stored_game(host.home, invitation).steps
    host.kill()
    until(lambda: first.seen.link == second.seen.link == "lost")
    host = Command(net, "Host", again)
    assert host.invitation() == invitation
    until(lambda: first.seen.link == second.seen.link == "open")
    assert (first.seen.copy.seats, second.seen.copy.seats) == ((0,), (1,))
    assert second.status.awaited == {0: 3}
    play(first, second)
    assert first.whole.steps[:2] == before
    assert first.whole.steps[3].move == early_bid
    assert audit(first.whole) is None
    first.close()
    second.close()
    assert host.status() == 0


def test_the_host_is_killed_on_a_server_and_so_are_the_server_and_a_guest(net):
    server = Command(net, "Server", "serve")
    address = server.invitation("server")
    hosting = f"host duell --seats guest,guest --server {address}"
    host = Command(net, "Host", hosting)
    invitation = host.invitation()
    person = net.join(invitation)
    joining = f"join {invitation} --bot random"
    bot = Command(net, "Bot", joining)
    play(person, steps=4)
    bot.kill()
    host.kill()
    person.sees("present", "missing")
    bot = Command(net, "Bot", joining)
    host = Command(net, "Host", hosting)
    assert host.invitation() == invitation
    play(person, steps=8)
    seen = list(person.steps)
    server.kill()
    until(lambda: "the host is missing" in bot.errors)
    server = Command(net, "Server", f"serve --listen {address.way}")
    assert server.invitation("server") == address
    play(person)
    assert person.steps[: len(seen)] == seen
    assert bot.status() == 0
    assert "the host is back" in bot.errors
    assert bot.output.startswith("The match is over; its replay is ")


def test_a_host_without_a_window_does_not_wait_for_ever_and_can_let_the_computer_stand_in(net):
    host = Command(net, "Host", f"{HOST} --patience 0")
    invitation = host.invitation()
    stayer = net.join(invitation)
    net.enter(invitation, "Moth").close()
    assert host.status() == 1
    assert host.errors.splitlines()[-1].startswith("flickbox: Moth has been missing for 0 s")
    stayer.close()
    host = Command(net, "Host", f"{HOST} --patience 0 --stand-in")
    assert host.status() == 0
    steps = stored_game(host.home, invitation).steps
    assert steps[-1].result
    assert all(step.by_stand_in for step in steps)


def test_a_bot_does_not_wait_for_ever_for_its_host(net):
    host = net.host()
    bot = Command(net, "Bot", f"join {host.invitation} --bot random --patience 0")
    play(host, steps=2)
    until(lambda: "Red is here" in bot.errors)
    host.close()
    assert bot.status() == 1
    assert bot.errors.splitlines()[-1].startswith("flickbox: the host has been missing for 0 s")


@needs_signals
def test_ctrl_c_ends_each_command_quietly_and_keeps_the_match(net):
    server = Command(net, "Server", "serve")
    host = Command(net, "Host", HOST)
    bot = Command(net, "Bot", f"join {host.invitation()} --bot random")
    until(lambda: "Random bot is here" in host.errors)
    server.invitation("server")
    for command in (bot, host, server):
        command.process.send_signal(signal.SIGINT)
        assert command.status() == 130
        assert all(line.startswith("flickbox: ") for line in command.errors.splitlines())
    assert stored_game(host.home, host.invitation()).setup.seats[0].name == "Random bot"


@needs_signals
def test_a_service_manager_stops_the_server_cleanly(net):
    server = Command(net, "Server", "serve")
    host = net.host(server=server.invitation("server"))
    host.ask(m.Say(1, "back soon"))
    server.process.terminate()
    assert server.status() == 0
    until(lambda: host.seen.link == "lost")
    assert "back soon" not in server.errors
    assert host.invitation.secret not in server.errors
