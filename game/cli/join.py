"""`flickbox join`: taking a seat in a room, as a person or with a bot."""

import json
from argparse import Namespace
from functools import partial

from msgspec import to_builtins

from game.cli.output import say
from game.cli.summary import summary_of
from game.cli.visiting import Patience, attend, base_for, settled
from game.core.home import find_home
from game.network.approaches import invited
from game.network.invitation import read_invitation
from game.network.visit import Manner, Visit


def run(arguments: Namespace) -> int:
    home = find_home()
    approach = partial(invited, read_invitation(" ".join(arguments.invitation)))
    level = arguments.bot
    if level:
        base = base_for(home, arguments.name or f"{level.capitalize()} bot")
        visit = Visit(base, approach, Manner("seat", is_person=False))
        with settled(visit):
            attend(visit, level, Patience(arguments.patience, arguments.stand_in))
    else:
        from game.cli.windowed import check_display, show_visit

        check_display()
        visit = Visit(
            base_for(home, arguments.name), approach, Manner("watch" if arguments.watch else "either")
        )
        with settled(visit):
            show_visit(home, visit)
    for copy in visit.seen.games.values():
        if copy.whole and arguments.json:
            say(json.dumps(to_builtins(summary_of(copy.whole))))
        elif copy.whole and level:
            say(f"The match is over; its replay is {copy.path}")
    return 0
