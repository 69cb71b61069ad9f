"""The real commands, each in a process and a data folder of its own."""

import os
import subprocess
import sys
from itertools import count
from pathlib import Path

from game.network.invitation import read_invitation
from tests.network.waiting import PATIENCE, until

PROJECT = Path(__file__).parent.parent.parent

# It also fails a command that has loaded pygame, and lets Ctrl-C work although the tests may be run ignoring it.
FLICKBOX = """
import signal, sys
from game.cli.main import main
signal.signal(signal.SIGINT, signal.default_int_handler)
status = main(sys.argv[1:])
sys.exit("pygame was loaded" if "pygame" in sys.modules else status)
"""

_numbers = count(1)


class Command:
    def __init__(self, net, name, words):
        self.home = net.home(name)
        number = next(_numbers)
        self._out = net.folder / f"{number}.out"
        self._err = net.folder / f"{number}.err"
        with self._out.open("wb") as out, self._err.open("wb") as err:
            self.process = subprocess.Popen(
                [sys.executable, "-c", FLICKBOX, *words.split()],
                cwd=PROJECT,
                env=os.environ | {"FLICKBOX_HOME": str(self.home.root), "PYTHONUTF8": "1"},
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
            )
        net.stack.callback(self.kill)

    @property
    def output(self):
        return self._out.read_text(encoding="utf-8")

    @property
    def errors(self):
        return self._err.read_text(encoding="utf-8")

    def invitation(self, kind="room"):
        until(lambda: "\n" in self.output or self.process.poll() is not None)
        assert self.output, self.errors
        return read_invitation(self.output.splitlines()[0], kind)

    def status(self):
        return self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait()
