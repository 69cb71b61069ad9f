"""Commands whose terminal is missing, full, closed or interrupted."""

import errno
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.cli.main import main
from game.core.errors import cause_of
from tests.matches import MICRO_MUTANTS, released

FLICKBOX = [sys.executable, "-m", "game"]
SIMULATE = ["simulate", "duell", "--seats", "easy,easy"]
COMMANDS = [["--version"], ["check", str(released(MICRO_MUTANTS))], SIMULATE, [*SIMULATE, "--json"]]

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")


def test_with_no_console_the_window_quits_and_commands_end_well(monkeypatch, home):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr("game.cli.windowed.run_window", lambda home, first_screen: None)
    assert [main(words) for words in ([], *COMMANDS[1:], ["check", "nothing"])] == [0, 0, 0, 0, 1]
    assert not home.logs.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("words", COMMANDS, ids=range(4))
def test_a_full_stdout_is_named(project, words):
    with Path("/dev/full").open("w") as full:
        run = subprocess.run([*FLICKBOX, *words], cwd=project, stdout=full, stderr=subprocess.PIPE, text=True)
    assert run.returncode == 1
    assert run.stderr == "flickbox: the output could not be written: no space left on device\n"


def test_a_reader_that_has_had_enough_ends_the_command_quietly(project):
    words = [*FLICKBOX, *SIMULATE, "--json", "--games", "100000"]
    with subprocess.Popen(words, cwd=project, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        run.stdout.readline()
        run.stdout.close()
        assert (run.stderr.read(), run.wait()) == (b"", 1)


@posix_only
@pytest.mark.parametrize("delay", [0.0, 0.1, 0.2, 0.3, 0.5])
def test_ctrl_c_is_quiet_from_the_first_moment(project, delay):
    program = (
        # A test run in a shell's background would hand down that Ctrl-C is ignored.
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "import sys; from game.cli.main import main; print(flush=True); sys.exit(main())"
    )
    words = [sys.executable, "-c", program, *SIMULATE, "--games", "100000"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(words, cwd=project, start_new_session=True, **pipes) as run:
        run.stdout.readline()
        time.sleep(0.02 + delay)
        os.killpg(run.pid, signal.SIGINT)
        try:
            complaints = run.communicate(timeout=60)[1]
        finally:
            run.kill()
        assert (complaints, run.returncode) == (b"", 130)


@posix_only
def test_a_home_of_no_user_is_one_line(monkeypatch, capsys):
    monkeypatch.setenv("FLICKBOX_HOME", "~nouser/x")
    assert main(SIMULATE) == 1
    assert (
        capsys.readouterr().err == "flickbox: FLICKBOX_HOME is ~nouser/x, but that user has no home folder\n"
    )


def test_a_cause_is_known_by_its_number_whatever_the_system_calls_it():
    assert (
        cause_of(OSError(errno.ENOSPC, "There is not enough space on the disk.")) == "no space left on device"
    )
    assert cause_of(OSError(errno.EIO, "The drive D: is not ready.")) == "the drive D: is not ready"
