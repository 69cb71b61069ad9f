"""`flickbox challenges`, and the `--challenge` of other commands."""

import json
from argparse import Namespace
from collections.abc import Iterator
from datetime import date

from msgspec import Struct, to_builtins

from game.cli.output import say, warn
from game.core.career import Career, read_career
from game.core.challenge import Challenge, Medal
from game.core.collection import daily_challenge, find_challenge, own_challenges, stock_ids, stock_words
from game.core.errors import FileError, SetupError
from game.core.home import Home, find_home
from game.titles.catalogue import TITLES, find_title


class Line(Struct):
    """One line of `--json`."""

    id: str
    title: str
    name: str
    medal: Medal | None


def run(arguments: Namespace) -> int:
    home = find_home()
    try:
        career = read_career(home)
    except FileError as error:
        warn(f"{error}; no medals are shown")
        career = Career()
    lines = [Line(one, title, name, career.medal_of(one)) for one, title, name in _listed(home)]
    id_width = max(len(line.id) for line in lines)
    title_width = max(len(line.title) for line in lines)
    for line in lines:
        if arguments.json:
            say(json.dumps(to_builtins(line)))
        else:
            say(f"{line.id:{id_width}}  {line.title:{title_width}}  {line.medal or '-':6}  {line.name}")
    return 0


def _listed(home: Home) -> Iterator[tuple[str, str, str]]:
    for title in TITLES:
        yield from ((one, title, stock_words(title, one).name) for one in stock_ids(title))
    others = [daily_challenge(TITLES, date.today()), *(one for _, one in own_challenges(home, TITLES, warn))]
    for challenge in {one.id: one for one in others}.values():
        yield challenge.id, challenge.title.id, challenge.file.name


def wished_challenge(arguments: Namespace, home: Home) -> tuple[Challenge, str]:
    """With the kind of its one seat."""
    challenge = find_challenge(home, TITLES, arguments.challenge)
    if arguments.title is not None and find_title(arguments.title) is not challenge.title:
        raise SetupError(f"that challenge is for {challenge.title.id}, not {arguments.title}")
    if arguments.set:
        raise SetupError("a challenge has its own options, so --set cannot go with it")
    seats = arguments.seats or ["human"]
    if len(seats) != 1:
        raise SetupError(f"with a challenge --seats names one seat, not {len(seats)}")
    challenge.setup_for(seats[0])
    return challenge, seats[0]
