"""`flickbox simulate`: bot games without a window."""

import json
import statistics
from argparse import Namespace
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import to_builtins
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from game.bots.selfplay import on_all_cores, play_out
from game.cli.challenges import wished_challenge
from game.cli.output import say, warn, write
from game.cli.summary import Game, summary_of
from game.core.chance import LARGEST_SEED, fresh_seed
from game.core.content import load_content, unused_overrides
from game.core.errors import FileError, SetupError, cause_of
from game.core.files import unused, write_atomically
from game.core.home import SUFFIX, Home, find_home
from game.core.match import Match, begin
from game.core.replay import Replay
from game.core.setups import make_setup
from game.core.title import Setup
from game.titles.catalogue import TITLES, find_title

Deal = Callable[[int], Replay[Any]]  # by its seed


def run(arguments: Namespace) -> int:
    setup, deal, complaints = _wished(arguments, find_home())
    if any(seat.is_person for seat in setup.seats):
        raise SetupError("simulate has no window, so no seat can be human")
    first = fresh_seed() % 10**9 if arguments.seed is None else arguments.seed
    if first + arguments.games - 1 > LARGEST_SEED:
        raise SetupError(f"the last game's seed would be above {LARGEST_SEED}")
    for complaint in complaints:
        warn(complaint)

    games = []
    terminal = Console(stderr=True)
    is_hidden = not terminal.is_terminal or (
        arguments.json and Console().is_terminal
    )  # the lines show progress
    progress = Progress(console=terminal, transient=True, disable=is_hidden, redirect_stdout=False)
    seeds = range(first, first + arguments.games)
    with progress, closing(on_all_cores(partial(play_one, deal, arguments.out), seeds)) as played:
        for game in progress.track(played, total=arguments.games, description="Playing"):
            games.append(game)
            if arguments.json:
                say(json.dumps(to_builtins(game)))
    if not arguments.json:
        _summarise(setup, games, arguments.out)
    return 0


def _wished(arguments: Namespace, home: Home) -> tuple[Setup, Deal, list[str]]:
    """The set-up, how a match of it begins, and what is wrong with the player's content."""
    if arguments.challenge is not None:
        challenge, kind = wished_challenge(arguments, home)
        return challenge.setup_for(kind), partial(challenge.begin, kind=kind), []
    title = find_title(arguments.title)
    content, problem = load_content(title, home)
    setup = make_setup(title, arguments.seats, dict(arguments.set), content)
    complaints = [f"{problem}; using the usual values"] if problem else []
    return setup, partial(begin, title, setup), [*complaints, *unused_overrides(home, TITLES)]


def play_one(deal: Deal, out: Path | None, seed: int) -> Game:
    match = Match(deal(seed), tracks=out is not None)
    play_out(match)
    return summary_of(match.replay, str(_keep(match.replay, out)) if out else None)


def _keep(replay: Replay[Any], folder: Path) -> Path:
    """Never over a file that is there already."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = unused(folder / f"{replay.title.id}-{replay.seed}{SUFFIX}")
        path.touch(exist_ok=False)  # so that no other run takes the name
        try:
            write_atomically(path, b"".join(map(replay.line, range(len(replay.steps) + 1))))
        except OSError:
            path.unlink()
            raise
    except OSError as error:
        raise FileError(f"{folder}: {cause_of(error)}") from error
    return path


def _summarise(setup: Setup, games: list[Game], out: Path | None) -> None:
    table = Table("Seat", "Player", "Side", "Wins", "Share", "Mean score")
    for index, seat in enumerate(setup.seats):
        wins, score = (
            sum(index in game.winners for game in games),
            statistics.mean(game.scores[index] for game in games),
        )
        table.add_row(str(index), seat.kind, seat.side, str(wins), f"{wins / len(games):.0%}", f"{score:.1f}")
    console = Console()
    write("".join(segment.text for segment in console.render(table)))
    rounds = statistics.median(game.rounds for game in games)
    say(f"Games: {len(games)}, from seed {games[0].seed}. Median rounds: {rounds:g}.")
    say(
        "Ended by: "
        + ", ".join(
            f"{reason} {times}" for reason, times in Counter(game.ended for game in games).most_common()
        )
    )
    if out:
        say(f"Replays are in {out}")
