"""The commands that open a window. Arguments and files are checked before it opens."""

from argparse import Namespace
from collections.abc import Callable

from game.cli.challenges import wished_challenge
from game.cli.output import warn
from game.core.content import load_content
from game.core.errors import FlickboxError
from game.core.home import Home, find_home
from game.core.reader import read_replay
from game.core.saves import latest_unfinished, resume_match
from game.core.setups import make_setup
from game.screens import places
from game.screens.launch import run_window
from game.screens.shell import Shell
from game.titles.catalogue import TITLES, find_title

FirstScreen = Callable[[Shell], None]


def run(arguments: Namespace) -> int:
    home = find_home()
    prepare = {"play": _play, "resume": _resume, "watch": _watch}.get(arguments.command)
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


def _resume(arguments: Namespace, home: Home) -> FirstScreen:
    passed_over: list[str] = []
    path = arguments.file or latest_unfinished(home, TITLES, passed_over.append)
    for complaint in passed_over:
        warn(complaint)
    if path is None:
        raise FlickboxError(f"there is no unfinished match in {home.replays}")
    match = resume_match(home, path, TITLES)
    return lambda shell: shell.go(places.Table(shell.matches.take_up(match, path)))


def _watch(arguments: Namespace, home: Home) -> FirstScreen:
    replay = read_replay(arguments.file, TITLES)
    return lambda shell: shell.go(places.Viewer(shell.matches.recording_of(replay)))
