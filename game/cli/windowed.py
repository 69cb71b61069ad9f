"""The commands that open a window. Arguments and files are checked before it opens."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.challenges import wished_challenge
from game.cli.output import warn
from game.core.content import load_content
from game.core.home import Home, find_home
from game.core.reader import read_replay
from game.core.saves import resume_match
from game.core.setups import make_setup
from game.screens import places
from game.screens.launch import run_window
from game.screens.shell import Shell
from game.titles.catalogue import TITLES, find_title
from game.ui.window import open_display

if TYPE_CHECKING:  # the menu opens sooner without it
    from game.network.visit import Visit

FirstScreen = Callable[[Shell], None]


def run(arguments: Namespace) -> int:
    home = find_home()
    prepare = {"play": _play, "watch": _watch, "open": _open}.get(arguments.command)
    run_window(home, prepare(arguments, home) if prepare else lambda shell: shell.go(places.Menu()))
    return 0


def _play(arguments: Namespace, home: Home) -> FirstScreen:
    if arguments.challenge is not None:
        challenge, kind = wished_challenge(arguments, home)
        return lambda shell: shell.go(places.Try(challenge, kind, arguments.seed))
    title, wishes = find_title(arguments.title), dict(arguments.set)
    content, problem = load_content(title, home)
    usual = ["human"] if title.preset_for(wishes) else title.usual_seats
    setup = make_setup(title, arguments.seats or usual, wishes, content)
    if problem:
        warn(f"{problem}; using the usual values")

    def show(shell: Shell) -> None:
        shell.play(title, setup, arguments.seed)
        if problem:
            shell.complain_of_content(problem)

    return show


def check_display() -> None:
    open_display()


def show_match(home: Home, path: Path) -> None:
    match = resume_match(home, path, TITLES)
    run_window(home, lambda shell: shell.go(places.Table(shell.matches.take_up(match, path))))


def show_visit(home: Home, visit: "Visit") -> None:
    run_window(home, lambda shell: shell.go(places.Lobby(visit)))


def _watch(arguments: Namespace, home: Home) -> FirstScreen:
    replay = read_replay(arguments.file, TITLES)
    return lambda shell: shell.go(places.Viewer(shell.matches.recording_of(replay)))


def _open(arguments: Namespace, home: Home) -> FirstScreen:
    """There may be no terminal, so it is the window that says what is wrong with the file."""

    def show(shell: Shell) -> None:
        shell.go(places.Menu())
        shell.take_dropped(arguments.file)

    return show
