"""`flickbox export`: a picture or a film of a replay."""

from argparse import Namespace

from rich.console import Console
from rich.progress import Progress

from game.cli.output import say, warn
from game.core import words
from game.core.errors import FileError, FlickboxError, cause_of
from game.core.home import find_home
from game.core.reader import read_replay
from game.core.settings import SettingsFile
from game.core.story import only_person
from game.screens.still import Sight
from game.screens.watching.export import SUFFIXES, Order, export
from game.titles.catalogue import TITLES
from game.ui.table_view import look_of


def run(arguments: Namespace) -> int:
    out, is_still = arguments.out, arguments.out.suffix.lower() == ".png"
    if out.suffix.lower() not in SUFFIXES:
        raise FlickboxError(f"{out}: the name must end in {', '.join(SUFFIXES[:-1])} or {SUFFIXES[-1]}")
    if is_still and arguments.highlights:
        raise FlickboxError(f"{out}: the highlights are a film; end the name in .gif, .webp or .mp4")
    settings = SettingsFile(find_home())
    for complaint in settings.complaints:
        warn(complaint)
    words.set_language(settings.values.language)
    replay = read_replay(arguments.file, TITLES)
    steps = len(replay.steps)
    for end in arguments.steps:
        if end is not None and end > steps:
            raise FlickboxError(f"{arguments.file}: has no step {end}; its last is {steps}")
    first, last = arguments.steps[0] or 0, steps if arguments.steps[1] is None else arguments.steps[1]
    try:
        if out.exists() and out.samefile(arguments.file):
            raise FileError(f"{out}: is the replay itself; choose another name")
    except OSError as error:
        raise FileError(f"{out}: {cause_of(error)}") from error
    if arguments.low and not look_of(replay.title).has_low_view:
        raise FlickboxError(f"{arguments.file}: {replay.title.id} has no low camera")
    sight = Sight(only_person(replay.setup), is_low=arguments.low)
    order = Order(
        out, arguments.size, None if arguments.highlights else (first, last), None, sight, arguments.bare
    )
    terminal = Console(stderr=True)
    with Progress(console=terminal, transient=True, disable=is_still or not terminal.is_terminal) as progress:
        task = progress.add_task("Drawing", total=1)
        seconds = export(replay, order, lambda share: progress.update(task, completed=share))
    what = "the highlights" if arguments.highlights else f"steps {first} to {last}"
    say(f"{out}: the table after step {last}" if is_still else f"{out}: {what}, {seconds:.1f} s")
    return 0
