"""Listening everywhere, IPv6 alone, and multicast: each in a network namespace that leads nowhere."""

import ctypes
import os
import shutil
import socket
import subprocess
import sys
from functools import partial

import pytest

from game.network import approaches, nearby
from game.network import messages as m
from game.network.addresses import USUAL_PORT, Address
from game.network.approaches import knocking
from game.network.invitation import room_id
from game.network.nearby import Lookout
from tests.network.harness import LOOPBACK, by_way_of, plan_for, play
from tests.network.processes import Command
from tests.network.waiting import until

CLONE_NEWNET = 0x40000000
FOUR = "192.0.2.1"  # both are set aside for examples
SIX = "2001:db8::1"


def ip(*commands):
    for command in commands:
        done = subprocess.run(["ip", *command.split()], capture_output=True, text=True)
        if done.returncode:
            cannot(f"ip {command}: {done.stderr}")


def cannot(reason):
    must = os.environ.get("CI") == "true" and sys.platform == "linux" and os.geteuid() == 0
    (pytest.fail if must else pytest.skip)(reason)


@pytest.fixture
def island(monkeypatch):
    """This thread moves there, and the threads and processes that it starts follow it."""
    if sys.platform != "linux" or not shutil.which("ip"):
        cannot("network namespaces need Linux and iproute2")
    libc = ctypes.CDLL(None, use_errno=True)
    mainland = os.open("/proc/thread-self/ns/net", os.O_RDONLY)
    try:
        if libc.unshare(CLONE_NEWNET):
            cannot(f"no network namespace can be made: {os.strerror(ctypes.get_errno())}")
        try:
            ip("link set lo up")
            monkeypatch.delenv("FLICKBOX_LISTEN")
            monkeypatch.setattr(nearby, "ROUND", 0.3)
            monkeypatch.setattr(approaches, "LOOK_EVERY", 0.01)
            yield
        finally:
            monkeypatch.setenv("FLICKBOX_LISTEN", "127.0.0.1:0")
            assert libc.setns(mainland, CLONE_NEWNET) == 0
    finally:
        os.close(mainland)


@pytest.fixture
def net(island, net):
    return net


def add_network(address):
    """A cable with both its ends here."""
    flags = "/64 nodad" if ":" in address else "/24"
    ip(
        "link add name near type veth peer name far",
        f"address add {address}{flags} dev near",
        "link set dev far up",
        "link set dev near up",
    )


def remove_ipv4():
    ip("address del 127.0.0.1/8 dev lo")
    with socket.socket() as probe, pytest.raises(OSError):
        probe.connect(("127.0.0.1", USUAL_PORT))


def lookout_of(net):
    lookout = Lookout("")
    net.stack.callback(lookout.close)
    assert lookout.has_network
    return lookout


def rooms_in(lookout):
    return {one.room for one in lookout.found}


@pytest.mark.parametrize("flags", ["", "--listen [::1]:0", "--listen [::]:0"])
def test_with_ipv6_only_it_hosts_and_joins(net, flags):
    remove_ipv4()
    host = Command(net, "Host", f"host duell --seats guest,guest {flags}")
    players = [net.join(host.invitation(), name) for name in ("Beetle", "Moth")]
    play(*players, steps=2)
    assert "::1" in [address.host for address in host.invitation().way.addresses]


def test_with_ipv6_only_the_invitation_names_the_machines_address(net):
    remove_ipv4()
    add_network(SIX)
    host, guest = net.pair()
    play(host, guest, steps=2)
    assert host.invitation.way.addresses == (Address(SIX, USUAL_PORT),)


def test_an_invitation_names_both_kinds_of_address_and_each_serves(net):
    add_network(FOUR)
    ip(f"address add {SIX}/64 nodad dev near")
    host = net.host("duell", "guest,guest")
    addresses = host.invitation.way.addresses
    assert addresses == (Address(FOUR, USUAL_PORT), Address(SIX, USUAL_PORT))
    for name, address in zip(["Beetle", "Moth"], addresses, strict=True):
        net.join(by_way_of(host.invitation, address), name)
    host.sees("present", "present")


def test_an_address_that_is_not_this_machines_is_one_sentence(net):
    words = net.open(plan_for(listen=Address(FOUR, 0))).farewell()
    assert words.startswith(f"Flickbox cannot listen at {FOUR}:0: ")


@pytest.mark.parametrize("address", [FOUR, SIX])
def test_a_match_is_found_nearby_until_its_seats_are_full(net, address):
    add_network(address)
    host = net.host()
    lookout = lookout_of(net)
    (found,) = until(lambda: lookout.found)
    assert found == (room_id(host.invitation.secret), "duell", "Red", host.invitation.way)
    guest = net.visit("Beetle", partial(knocking, found))
    host.ask(m.Admit(until(lambda: host.status.knockers)[0].number, agrees=True))
    assert guest.arrived().status.has_begun
    until(lambda: not lookout.found)
    assert lookout.has_network


def test_nothing_is_announced_for_loopback_a_server_or_a_host_without_a_window(net, site):
    add_network(FOUR)
    quiet = [plan_for(listen=LOOPBACK), plan_for("duell", "guest,guest"), plan_for(server=site.invitation)]
    for plan in quiet:
        net.open(plan).arrived()
    announced = net.host()
    lookout = lookout_of(net)
    for _ in range(2):  # so that a whole round has begun after all were there
        before = lookout.found
        until(lambda before=before: lookout.found and lookout.found is not before)
    assert rooms_in(lookout) == {room_id(announced.invitation.secret)}


def test_a_lookout_asks_nobody_from_loopback_or_without_a_network(net):
    assert not Lookout("").has_network
    add_network(FOUR)
    assert not Lookout("127.0.0.1").has_network
