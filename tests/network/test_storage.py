"""Rooms and tickets on disk: a disk that refuses, rooms that are put away or swept, and damaged files."""

import errno
import os
import time
from pathlib import Path
from random import Random

import pytest

from game.core.errors import FileError
from game.core.reader import read_replay
from game.core.recorder import Recorder
from game.network import limits, private_files, room, tickets, visit
from game.network import messages as m
from game.network.identity import identity_of, server_key
from game.network.invitation import room_id
from game.network.proceedings import Proceedings
from game.titles.catalogue import TITLES
from tests.network.harness import folder_of, plan_for, play, stored_game
from tests.network.mutation import mutated
from tests.network.waiting import until


@pytest.fixture
def full(monkeypatch):
    """The folders that take no more bytes."""
    folders = []

    def refusing(write, path_of):
        def guarded(target, data):
            if any(path_of(target).is_relative_to(folder) for folder in folders):
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            write(target, data)

        return guarded

    monkeypatch.setattr(Recorder, "_write", refusing(Recorder._write, lambda recorder: recorder.path))
    monkeypatch.setattr(private_files, "write_atomically", refusing(private_files.write_atomically, Path))
    monkeypatch.setattr(room, "RETRY_EVERY", 0.02)
    monkeypatch.setattr(visit, "SAVE_EVERY", 0.02)
    return folders


def room_in_memory(site, invitation):
    return site.run(site.server.rooms.find(room_id(invitation.secret)))


def tidy_twice(site):
    for _ in range(2):
        site.run(site.server.rooms.put_away_idle())


def test_nobody_sees_a_step_that_is_not_on_disk(net, site, full):
    host, guest = net.pair(server=site.invitation)
    full.append(site.home.rooms)
    for player in (host, guest):
        player.submit(until(lambda player=player: player.driver.decisions)[0])
    until(lambda: host.status.cannot_save and guest.status.cannot_save)
    returned = net.join(host.invitation)
    assert host.steps == returned.steps == stored_game(site.home, host.invitation).steps == []
    assert net.follow(host.invitation, "Moth").farewell() == "The host cannot write to its disk."
    assert len([line for line in site.log if str(site.home.rooms) in line]) == 1
    full.clear()
    play(host, returned, steps=2)
    assert len(stored_game(site.home, host.invitation).steps) == 2
    assert not host.status.cannot_save


def test_a_newcomer_who_is_turned_away_by_a_full_disk_holds_no_seat(net, site, full):
    host = net.host(server=site.invitation)
    full.append(site.home.rooms)
    assert net.follow(host.invitation, "Moth").farewell() == "The host cannot write to its disk."
    full.clear()
    host.ask(m.Kept(0))
    assert host.status.presences == ("present", "free")


def test_a_full_disk_opens_no_room(net, site, full):
    full.append(site.home.rooms)
    assert net.open(plan_for(server=site.invitation)).farewell() == "The host cannot write to its disk."


def test_a_guest_whose_own_disk_is_full_plays_on_and_confirms_the_replay_only_once_it_is_kept(net, full):
    host, guest = net.pair()
    full.append(guest.home.replays)
    play(host, guest)
    until(lambda: host.status.lacking == (1,))
    assert str(guest.home.replays) in guest.seen.saving_problem
    full.clear()
    until(lambda: host.status.lacking == () and guest.seen.saving_problem is None)
    assert read_replay(guest.seen.copy.path, TITLES).steps == host.whole.steps


def test_an_idle_room_is_put_away_and_loaded_again(net, site):
    host, guest = net.pair(server=site.invitation)
    play(host, guest, steps=2)
    bid = guest.move()
    guest.ask(m.Say(1, "your turn"))
    loaded = room_in_memory(site, host.invitation)
    tidy_twice(site)
    assert room_in_memory(site, host.invitation) is loaded
    host.close()
    guest.close()
    until(lambda: loaded.is_idle)
    tidy_twice(site)
    assert room_in_memory(site, host.invitation) is not loaded
    host = net.join(host.invitation, "Red")
    assert (host.seen.copy.seats, host.status.is_owner, host.seen.chat[0].words) == ((0,), True, "your turn")
    host.move()
    assert stored_game(site.home, host.invitation).steps[3].move == bid


def test_only_rooms_that_ended_long_ago_are_swept(net, site):
    rooms = {}
    for is_over, is_old in [(True, True), (True, False), (False, True)]:
        invitation = site.room()
        callers = [net.enter(invitation), net.enter(invitation)]
        if is_over:
            callers[1].ask(m.GiveUp(1, 1))
        for caller in callers:
            caller.close()
        rooms[is_over, is_old] = folder_of(site.home, invitation)
    site.stop()
    for (_, is_old), folder in rooms.items():
        moment = time.time() - limits.KEPT_ROOM + (-3600 if is_old else 3600)
        os.utime(folder.game_path(1), (moment, moment))
    (site.home.rooms / "notes.txt").write_text("not a room")
    site.start()
    site.run(site.server.rooms.sweep())
    assert [folder.path.exists() for folder in rooms.values()] == [False, True, True]


def test_two_servers_never_hold_one_room(net, site):
    invitation = site.room()
    net.enter(invitation)
    second = net.site()
    assert net.greet(invitation._replace(way=second.way)).dismissal() == "held"


def test_a_step_that_a_crash_tore_is_made_again(net, site):
    host, guest = net.pair(server=site.invitation)
    play(host, guest, steps=2)
    site.stop()
    with folder_of(site.home, host.invitation).game_path(1).open("ab") as file:
        file.write(b'{"step":3,"seat":0,"mo')
    site.start()
    play(host, guest, steps=4)
    stored = stored_game(site.home, host.invitation)
    assert (len(stored.steps), stored.was_cut) == (4, False)


def test_a_fault_ends_one_room_and_loses_nothing(net, site, monkeypatch):
    invitation = site.room()
    caller = net.enter(invitation, token="0" * 32)
    neighbour = net.enter(site.room())
    with monkeypatch.context() as patch:
        patch.setattr(Proceedings, "say", None)
        assert caller.send(m.Say(1, "hi")).dismissal() == "failed"
    (log,) = site.home.logs.iterdir()
    assert str(log) in site.log[-1]
    log.unlink()
    assert neighbour.ask(m.Say(1, "hi")) is None
    assert net.enter(invitation, token="0" * 32).status.presences == ("present", "free")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("room.json", ""),
        ("room.json", '{"format":99}'),
        ("room.json", '{"format":1}'),
        ("1.flick", "x"),
        ("1.flick", None),
    ],
)
def test_a_damaged_room_is_named_in_the_servers_log_and_left_as_it_is(net, site, name, text):
    invitation = site.room()
    folder = folder_of(site.home, invitation)
    if text is None:
        (folder.path / name).unlink()
    else:
        (folder.path / name).write_text(text)
    before = {path: path.read_bytes() for path in folder.path.iterdir()}
    assert net.follow(invitation).farewell().endswith("its log has the details.")
    assert str(folder.path) in site.log[-1]
    assert {path: path.read_bytes() for path in folder.path.iterdir()} == before


def test_a_mutated_room_is_loaded_or_refused(net, site):
    host, guest = net.pair(server=site.invitation)
    guest.move()
    guest.ask(m.Say(1, "hi"))
    source = folder_of(site.home, host.invitation)
    chance = Random(1)
    answers = set()
    for _ in range(40):
        invitation = site.room()
        record = source.record_path.read_bytes().replace(
            host.invitation.secret.encode(), invitation.secret.encode()
        )
        folder_of(site.home, invitation).record_path.write_bytes(mutated(record, chance))
        caller = net.greet(invitation)
        answers.add(type(caller.wait_for(m.Status | m.Dismissed)))
        caller.close()
    assert answers == {m.Status, m.Dismissed}


@pytest.mark.parametrize("damage", [{"token": "x"}, {"invitation": "flickbox://"}, {"listen": ":::"}])
def test_a_damaged_ticket_is_named(net, damage):
    host = net.host()
    host.close()
    (path,) = host.home.tickets.iterdir()
    path.write_bytes(m.encode(m.decode(path.read_bytes(), dict) | damage))
    assert net.follow(host.invitation, "Red").farewell().startswith(f"{path}: is damaged")
    assert tickets.left_open_by(host.home, TITLES, "") is None


def test_a_certificate_and_a_key_are_made_once(home):
    assert identity_of(home).fingerprint == identity_of(home).fingerprint
    assert server_key(home) == server_key(home)


@pytest.mark.parametrize("kept", [0, 100, -100])
def test_a_damaged_certificate_is_named_and_not_replaced(home, kept):
    identity_of(home)
    path = home.network / "certificate.pem"
    damaged = path.read_bytes()[:kept]
    path.write_bytes(damaged)
    with pytest.raises(FileError, match=r"certificate\.pem: is damaged"):
        identity_of(home)
    assert path.read_bytes() == damaged


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_the_folder_with_the_secrets_is_its_owners_alone(net):
    assert [player.home.network.stat().st_mode & 0o777 for player in net.pair()] == [0o700, 0o700]
