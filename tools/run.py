"""Play Flickbox from a clone, or test it, with nothing installed but Python.

    python tools/run.py              play; any further words go to the `flickbox` command
    python tools/run.py test         run the tests; any further words go to pytest
    python tools/run.py bench        run tools/bench.py; likewise the other tools that TOOLS names

The first run sets up `.venv`, and so does the first after `pyproject.toml` has changed.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)

# Each tool, with the extra that it needs.
TOOLS = {
    **dict.fromkeys(("arena", "soak", "balance", "screenshots", "monkey", "window_tour", "wine"), ""),
    **dict.fromkeys(("bench", "ismcts", "openspiel"), "bench"),
    "puzzles": "",
    "campaign": "",
    "coaching": "",
    "duell_training": "",
    "tune": "bench",
    "odds": "bench",
    "crash_weights": "bench",
    "network_tour": "",
    "package": "package",
    "check_download": "",
    "translations": "test",
}
# For each command, that extra and what Python is to run.
COMMANDS = {name: (extra, [str(ROOT / "tools" / f"{name}.py")]) for name, extra in TOOLS.items()}
COMMANDS["test"] = ("test", ["-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile"])


def prepare(extra: str) -> None:
    stamp = VENV / f"installed-{extra or 'game'}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up .venv. This takes a minute, once.", file=sys.stderr, flush=True)
    if (
        not PYTHON.exists()
        or subprocess.run([PYTHON, "-m", "pip", "--version"], capture_output=True).returncode
    ):
        venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
    subprocess.run(
        [str(PYTHON), *install, f".[{extra}]" if extra else "."], cwd=ROOT, check=True, stdout=sys.stderr
    )
    stamp.write_text(wanted)


def main(words: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        print("Flickbox needs Python 3.11 or later.", file=sys.stderr)
        return 1
    is_tool = bool(words) and words[0] in COMMANDS
    extra, program = COMMANDS[words[0]] if is_tool else ("", ["-m", "game"])
    try:
        prepare(extra)
    except (subprocess.CalledProcessError, OSError) as error:
        print(f"Setting up .venv failed: {error}", file=sys.stderr)
        return 1
    return subprocess.run([str(PYTHON), *program, *words[is_tool:]], cwd=ROOT if is_tool else None).returncode


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
