"""`flickbox export`: a picture of a replay."""

from argparse import Namespace

from game.cli.output import say
from game.core.errors import FileError, FlickboxError, cause_of
from game.core.files import write_atomically
from game.core.reader import read_replay
from game.screens.still import png_after
from game.titles.catalogue import TITLES


def run(arguments: Namespace) -> int:
    out = arguments.out
    if out.suffix.lower() != ".png":
        raise FlickboxError(f"{out}: the picture's name must end in .png")
    replay = read_replay(arguments.file, TITLES)
    steps = len(replay.steps)
    for end in arguments.steps:
        if end is not None and end > steps:
            raise FlickboxError(f"{arguments.file}: has no step {end}; its last is {steps}")
    last = steps if arguments.steps[1] is None else arguments.steps[1]
    try:
        if out.exists() and out.samefile(arguments.file):
            raise FileError(f"{out}: is the replay itself; choose another name")
        write_atomically(out, png_after(replay, last, arguments.size))
    except OSError as error:
        raise FileError(f"{out}: {cause_of(error)}") from error
    say(f"{out}: the table after step {last}")
    return 0
