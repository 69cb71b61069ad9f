"""The commands that need no window, and the errors of all."""

import json
import os
import subprocess
import sys

import pygame
import pytest

from game import __version__


def test_version(run):
    assert run("--version") == (0, f"flickbox {__version__}\n", "")


def test_simulate_prints_a_line_a_game_and_game_k_uses_seed_n_plus_k(run):
    _, out, _ = run("simulate micro-mutants --seats easy,random --games 3 --seed 10 --json")
    games = [json.loads(line) for line in out.splitlines()]
    assert [game["seed"] for game in games] == [10, 11, 12]
    assert list(games[0]) == ["seed", "winners", "scores", "rounds", "steps", "ended"]

    status, out, _ = run("simulate micro-mutants --seats easy,random --seed 12 --json --out kept")
    alone = json.loads(out)
    path = alone.pop("file")
    assert (status, alone) == (0, games[2])
    assert run(f"check {path}")[1].endswith(f"the rules agree with its {alone['steps']} steps (finished)\n")


def test_simulate_sums_up_and_never_writes_over_a_replay(run, tmp_path):
    for _ in range(2):
        status, out, _ = run(
            "simulate micro-mutants --seats easy,random --seed 1 --out kept --set armies=sovietopters"
        )
    assert (status, "sovietopters" in out, "Median rounds" in out) == (0, True, True)
    assert len(list((tmp_path / "kept").iterdir())) == 2


def test_check_names_the_step_that_disagrees(run, tmp_path):
    lines = (tmp_path / "m.flick").read_text().splitlines()
    lines[7] = lines[7].replace('"scores":[0,0]', '"scores":[4,0]')
    (tmp_path / "m.flick").write_text("\n".join(lines))
    assert run("check m.flick") == (
        1,
        "",
        "flickbox: m.flick: step 7: the file and the rules differ on the scores\n",
    )


def test_check_says_when_it_could_only_check_the_form(run, tmp_path):
    (tmp_path / "m.flick").write_text((tmp_path / "m.flick").read_text().replace('"rules":2', '"rules":7'))
    status, out, _ = run("check m.flick")
    assert (status, "the moves were not checked" in out) == (0, True)


def test_export_shows_the_last_of_the_chosen_steps_at_the_chosen_size(run):
    for name, steps in (("a", "--steps 2:9"), ("b", "--steps :9"), ("c", "")):
        assert run(f"export m.flick {name}.png --size 801x451 {steps}")[0] == 0
    a, b, c = (pygame.image.load(f"{name}.png") for name in "abc")
    assert a.get_size() == (801, 451)
    assert a.get_buffer().raw == b.get_buffer().raw != c.get_buffer().raw


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("dance", "invalid choice"),
        ("play chess", "no game called 'chess'"),
        ("play micro-mutants --seats human", "2 to 4 seats, not 1"),
        ("play micro-mutants --seats human,wizard", "'wizard' is not a seat"),
        ("play micro-mutants --seed -1", "not a whole number"),
        ("play micro-mutants --set colour=red", "no option 'colour'"),
        ("play micro-mutants --set mode", "KEY=VALUE"),
        ("play micro-mutants --set mode=silly", "mode cannot be 'silly'"),
        ("play micro-mutants --set armies=flyborgs,flyborgs", "must differ"),
        ("play micro-mutants --set mode=targets --seats human,easy", "is for one seat"),
        ("resume", "no unfinished match"),
        ("resume gone.flick", "no such file"),
        ("watch .", "is not a file"),
        ("simulate micro-mutants", "--seats"),
        ("simulate micro-mutants --seats human,easy", "no seat can be human"),
        ("simulate micro-mutants --seats easy,easy --games 0", "not a whole number"),
        ("simulate micro-mutants --seats random,random --out m.flick", "m.flick: "),
        ("export m.flick out.bmp", "must end in"),
        ("export m.flick out.png --highlights", "are a film"),
        ("export m.flick out.gif --highlights --steps 1:2", "not allowed with"),
        ("export m.flick out.mp4 --size 801x451", "even width and height"),
        ("export m.flick m.flick/out.gif --steps 1:1", "out.gif: "),
        ("export m.flick out.png --steps 9:2", "ends before it begins"),
        ("export m.flick out.png --steps 1:99", "has no step 99"),
        ("export m.flick out.png --size 5x5", "not a size"),
        ("export m.flick m.flick/out.png", "out.png: "),
    ],
)
def test_a_bad_argument_gets_one_line_that_names_the_cause(run, command, cause):
    status, out, error = run(command)
    assert (status != 0, out, error.count("\n")) == (True, "", 1)
    assert cause in error


def test_simulate_and_check_never_load_pygame(run, project):
    program = (
        "import sys; from game.cli.main import main\n"
        "assert main('simulate micro-mutants --seats easy,random'.split()) == main(['check', 'm.flick']) == 0\n"
        "sys.exit('pygame' in sys.modules)"
    )
    environment = os.environ | {"PYTHONPATH": str(project)}
    assert (
        subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True).returncode == 0
    )


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_one_line_names_the_commands_that_need_none(project):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {key: value for key, value in os.environ.items() if key not in hidden}
    done = subprocess.run(
        [sys.executable, "-m", "game"],
        cwd=project,
        env=environment,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.returncode, done.stdout) == (1, "")
    assert (
        done.stderr
        == "flickbox: there is no display to open a window on; simulate, check and export need none\n"
    )


def test_an_unexpected_error_is_one_line_that_names_its_log(run, home, monkeypatch):
    monkeypatch.setattr("game.cli.check.audit", lambda replay: 1 / 0)
    status, _, error = run("check m.flick")
    (log,) = home.logs.iterdir()
    assert (status, error) == (1, f"flickbox: something went wrong; the details are in {log}\n")
    assert "ZeroDivisionError" in log.read_text()


def test_the_help_of_play_names_every_level(run):
    _, out, _ = run("play --help")
    assert all(level in out for level in ("random", "easy", "normal", "hard", "master"))
