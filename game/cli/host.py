"""`flickbox host`: opening a room, or taking up the one that the same command left unfinished."""

import hashlib
from argparse import Namespace
from functools import partial

from msgspec.structs import replace

from game.cli.output import say, warn
from game.cli.visiting import Patience, attend, base_for, settled
from game.core.content import load_content
from game.core.errors import SetupError
from game.core.home import Home, find_home
from game.core.settings import SettingsFile
from game.core.setups import make_setup, with_names
from game.network import messages as m
from game.network.addresses import parse_address
from game.network.approaches import Approach, Plan, opening, returning
from game.network.invitation import read_invitation
from game.network.tickets import left_open_by
from game.network.visit import Manner, Visit
from game.titles.catalogue import TITLES, find_title

HINTS = "hints"


def run(arguments: Namespace) -> int:
    home = find_home()
    plan = _plan(arguments, home)
    approach = _approach(plan, home, is_new=arguments.new)
    if plan.has_seat:
        from game.cli.windowed import check_display

        check_display()
    visit = Visit(base_for(home, arguments.name), approach, Manner())
    with settled(visit):
        say(visit.seen.invitation)
        if plan.has_seat:
            from game.cli.windowed import show_visit

            show_visit(home, visit)
        else:
            attend(visit, None, Patience(arguments.patience, arguments.stand_in))
    return 0


def _plan(arguments: Namespace, home: Home) -> Plan:
    if arguments.public and arguments.server:
        raise SetupError("--public is for a match that is hosted here, so it cannot go with --server")
    title = find_title(arguments.title)
    wishes = dict(arguments.set)
    hints = wishes.pop(HINTS, "off")
    if hints not in ("on", "off"):
        raise SetupError(f"{HINTS} cannot be {hints!r}; choose from off, on")
    content, problem = load_content(title, home)
    setup = make_setup(title, arguments.seats, wishes, content, is_hosted=True)
    if not setup.has_guests:
        raise SetupError("one of the seats must be guest; without any, use `flickbox play`")
    if problem:
        warn(f"{problem}; using the usual values")
    server = read_invitation(arguments.server, "server") if arguments.server else None
    wished = title.id, setup, arguments.seed, hints, str(server), arguments.public
    names = SettingsFile(home).values.names
    return Plan(
        title,
        with_names(setup, [arguments.name, *names[1:]] if arguments.name else names),
        arguments.seed,
        allows_hints=hints == "on",
        server=server,
        listen=parse_address(arguments.listen) if arguments.listen else None,
        public=arguments.public,
        command=hashlib.sha256(m.encode(wished)).hexdigest(),
    )


def _approach(plan: Plan, home: Home, *, is_new: bool) -> Approach:
    ticket = None if is_new else left_open_by(home, TITLES, plan.command)
    if ticket is None:
        return partial(opening, plan)
    warn("going on with the match that this command left unfinished; --new begins another")
    if plan.listen and ticket.listen:
        port = plan.listen.port or parse_address(ticket.listen).port
        ticket = replace(ticket, listen=str(plan.listen._replace(port=port)))
    return partial(returning, ticket)
