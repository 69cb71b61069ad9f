"""`flickbox check`: is a replay or a challenge well formed, and is it what the rules give?"""

from argparse import Namespace

from game.cli.output import say
from game.core.audit import audit
from game.core.challenge import read_challenge
from game.core.collection import is_challenge_name
from game.core.errors import FileError
from game.core.reader import read_replay
from game.titles.catalogue import TITLES


def run(arguments: Namespace) -> int:
    path = arguments.file
    if is_challenge_name(path):
        challenge = read_challenge(path, TITLES)
        say(f"{path}: is a sound challenge for {challenge.title.id}, named {challenge.file.name!r}")
        return 0
    replay = read_replay(path, TITLES)
    steps = f"{len(replay.steps)} step{'' if len(replay.steps) == 1 else 's'}"
    notes = ["finished" if replay.result else "unfinished"] + [
        "its torn last line was left out"
    ] * replay.was_cut
    if replay.is_redacted:
        say(
            f"{path}: the form of its {steps} is sound; the moves can be checked once the network match has ended"
        )
    elif not replay.title.oldest_rules <= replay.rules_version <= replay.title.rules_version:
        versions = (
            f"version {replay.rules_version} of the rules, and these are version {replay.title.rules_version}"
        )
        say(
            f"{path}: the form of its {steps} is sound; the moves were not checked, as it was played under {versions}"
        )
    elif found := audit(replay):
        raise FileError(f"{path}: step {found.step}: {found.what}")
    else:
        say(f"{path}: the rules agree with its {steps} ({'; '.join(notes)})")
    return 0
