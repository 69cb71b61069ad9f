"""`flickbox resume`: going on with a match, here or over the network."""

from argparse import Namespace
from functools import partial

from game.cli.arguments import HOST_PATIENCE
from game.cli.output import say, warn
from game.core.errors import FlickboxError
from game.core.home import Home, find_home
from game.core.reader import Glimpse, glimpse
from game.core.saves import has_ticket, latest_unfinished
from game.titles.catalogue import TITLES


def run(arguments: Namespace) -> int:
    home = find_home()
    path = arguments.file or latest_unfinished(home, TITLES, warn)
    if path is None:
        raise FlickboxError(f"there is no unfinished match in {home.replays}")
    match = glimpse(path, TITLES)
    if has_ticket(home, match):
        _return_to_room(home, match)
    else:
        from game.cli.windowed import show_match

        show_match(home, path)
    return 0


def _return_to_room(home: Home, match: Glimpse) -> None:
    """A host without a seat needs no window."""
    from game.cli.visiting import Patience, attend, base_for, settled
    from game.network.approaches import returning
    from game.network.tickets import ticket_of
    from game.network.visit import Visit, manner_of_return

    ticket = ticket_of(home, match)
    has_window = ticket.role == "guest" or ticket.has_seat
    set_out = partial(Visit, base_for(home, None), partial(returning, ticket))
    if has_window:
        from game.cli.windowed import check_display, show_visit

        check_display()
        show_visit(home, set_out(manner_of_return(match)))
        return
    visit = set_out(manner_of_return(match, is_patient=False))
    with settled(visit):
        say(visit.seen.invitation)
        attend(visit, None, Patience(HOST_PATIENCE))
