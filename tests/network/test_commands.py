"""What the network commands say to bad input: one line, and a status."""

from dataclasses import replace as changed

import pytest
from msgspec.structs import replace

from game.cli.main import main
from game.cli.visiting import Reporter
from game.network.addresses import Address, listen
from game.network.invitation import Invitation, Way
from tests.network.harness import LOOPBACK

WAY = Way((Address("127.0.0.1", 1),), bytes(20))  # only read, and never called
ROOM = str(Invitation(WAY, "0" * 32))
SERVER = str(Invitation(WAY, "0" * 32, "server"))
HOST = "host duell --seats guest,guest"


@pytest.fixture
def refusal(capsys, home):
    def run(command, expected=1):
        try:
            status = main(command.split())
        except SystemExit as exit:
            status = exit.code
        out, err = capsys.readouterr()
        assert (status, out, err.count("\n"), home.logs.exists()) == (expected, "", 1, False), err
        return err

    return run


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("host chess --seats guest,guest", "chess"),
        ("host duell --seats easy,easy", "one of the seats must be guest"),
        ("host duell --seats guest", "takes 2 to 4 seats"),
        ("host duell --seats guest,friend", "'friend' is not a seat"),
        ("host micro-mutants --seats guest --set mode=targets", "can have no guest"),
        (f"{HOST} --set hints=maybe", "hints cannot be 'maybe'"),
        (f"{HOST} --listen 28517", "not of the form HOST:PORT"),
        (f"{HOST} --listen 127.0.0.1:99999", "not of the form HOST:PORT"),
        (f"{HOST} --listen a..b:0", "no name that a computer can have"),
        (f"{HOST} --public http://games.example", "not of the form HOST:PORT"),
        (f"{HOST} --public :80", "lacks a host or a port"),
        (f"{HOST} --server {SERVER} --public games.example:1", "cannot go with --server"),
        (f"{HOST} --server {ROOM}", "and not a server's address"),
        (f"{HOST} --server games.example", "no server's address"),
        ("join hello --bot easy", "no invitation"),
        (f"join {ROOM[:-1]} --bot easy", "cut short or mistyped"),
        (f"join {SERVER} --bot easy", "not an invitation to a match"),
        ("serve --listen ::1", "not of the form HOST:PORT"),
        ("serve --public :80", "lacks a host or a port"),
        ("simulate duell --seats guest,easy", "guest"),
        ("resume", "no unfinished match"),
    ],
    ids=lambda value: value[:40],
)
def test_bad_input_gets_one_line(refusal, home, command, words):
    assert words in refusal(command)
    assert not home.rooms.exists()


@pytest.mark.parametrize(
    "command",
    [
        "host duell",
        f"{HOST} --listen 127.0.0.1:0 --server x",
        "join",
        "join x --bot clever",
        "join x --bot easy --watch",
        "join x --patience -1",
    ],
)
def test_bad_flags_get_one_line(refusal, command):
    assert "--help" in refusal(command, 2)


@pytest.mark.parametrize("command", [HOST, "serve"])
def test_a_port_in_use_gets_one_line(refusal, command):
    with listen(LOOPBACK) as other:
        port = other.getsockname()[1]
        line = refusal(f"{command} --listen 127.0.0.1:{port}")
    assert line == f"flickbox: Port {port} is in use by another program.\n"


@pytest.mark.parametrize("command", [HOST, "serve", f"join {ROOM} --bot easy"], ids=["host", "serve", "join"])
def test_a_data_folder_that_cannot_be_written_gets_one_line(refusal, home, command):
    home.root.write_text("a file")
    assert str(home.root) in refusal(command)


@pytest.mark.parametrize("name", ["certificate.pem", "key.json"])
def test_a_servers_damaged_file_gets_one_line(refusal, home, name):
    home.network.mkdir(parents=True)
    (home.network / name).write_text("{")
    assert f"{name}: is damaged" in refusal("serve")


def test_a_wrong_key_a_full_match_and_a_stopped_host_get_one_line_each(refusal, net, site):
    wrong = site.invitation._replace(secret="0" * 32)
    assert "did not accept the key" in refusal(f"{HOST} --server {wrong}")
    host, _ = net.pair(server=site.invitation)
    assert "Every seat" in refusal(f"join {host.invitation} --bot easy")
    site.stop()
    assert "Nobody answers" in refusal(f"join {host.invitation} --bot easy")


def test_the_terminal_says_once_that_the_hosts_disk_is_full(net, capsys):
    seen = net.host().seen
    full = changed(seen, status=replace(seen.status, cannot_save=True))
    reporter = Reporter()
    for sight in (seen, full, full):
        reporter.report(sight)
    assert capsys.readouterr().err.count("cannot write to its disk") == 1
