"""The commands and their flags."""

import argparse
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from game import __version__
from game.cli.output import warn, write
from game.core.chance import LARGEST_SEED
from game.core.title import LEVELS
from game.titles.catalogue import TITLES

MOST_GAMES = 1_000_000
HOST_PATIENCE = 3600  # s
GUEST_PATIENCE = 120
MOST_PATIENCE = 10**9
WIDTHS, HEIGHTS = range(320, 7681), range(180, 4321)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        warn(f"{message} (see {self.prog} --help)")
        self.exit(2)

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        arguments, rest = super().parse_known_args(args, namespace)
        if getattr(arguments, "title", "") is None and arguments.challenge is None:
            self.error("the following arguments are required: TITLE, or --challenge")
        return arguments, rest

    def _print_message(self, message: str, file: object = None) -> None:
        """For `--help` and `--version`. argparse itself would hide a failure to write."""
        write(message)


def with_command(words: Sequence[str]) -> list[str]:
    """A desktop gives the files that are dropped on the program, and no command. The first is opened."""
    is_file = words and not words[0].startswith("-") and Path(words[0]).suffix
    return ["open", words[0]] if is_file else list(words)


def make_parser() -> Parser:
    parser = Parser(
        prog="flickbox",
        description="Tabletop games for the desktop. With no command, opens the menu.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"flickbox {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, purpose: str) -> Parser:
        return commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)

    play = command("play", "go straight to the table")
    _add_match_flags(
        play,
        f"human, {', '.join(LEVELS)} or the game's automa for each seat (default: you and the usual opponent)",
        needs_seats=False,
    )

    resume = command("resume", "go on with a match")
    resume.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="default: the latest unfinished match"
    )

    command("watch", "watch a replay").add_argument("file", type=Path, metavar="FILE")

    opening = command(
        "open", "open a replay or a challenge, as if it were dropped on the window; FILE alone does too"
    )
    opening.add_argument("file", type=Path, metavar="FILE")

    simulate = command("simulate", "play bot games without a window")
    _add_match_flags(simulate, "a bot level for each seat, such as easy,normal", needs_seats=True)
    simulate.add_argument("--games", type=_whole(1, MOST_GAMES), default=1, metavar="N", help="default: 1")
    simulate.add_argument("--out", type=Path, metavar="DIR", help="keep each game's replay in this folder")
    simulate.add_argument("--json", action="store_true", help="print one JSON line for each game")

    _add_network_commands(command)

    challenges = command("challenges", "list the challenges, with the medals that you have")
    challenges.add_argument("--json", action="store_true", help="print one JSON line for each")

    command("check", "run the rules over a replay or a challenge").add_argument(
        "file", type=Path, metavar="FILE"
    )

    export = command("export", "save a picture or a film of a replay, without a window")
    export.add_argument("file", type=Path, metavar="FILE")
    export.add_argument("out", type=Path, metavar="OUT", help="a name that ends in .png, .gif, .webp or .mp4")
    part = export.add_mutually_exclusive_group()
    part.add_argument("--highlights", action="store_true", help="only the turning points")
    part.add_argument(
        "--steps",
        type=_steps,
        default=(None, None),
        metavar="A:B",
        help="default: all; a picture shows the last of them",
    )
    export.add_argument("--size", type=_size, default=(1280, 720), metavar="WxH", help="default: 1280x720")
    export.add_argument("--bare", action="store_true", help="the table alone, without the panels")
    export.add_argument("--low", action="store_true", help="through the low camera, in a game that has one")
    return parser


def _add_match_flags(parser: Parser, seats_help: str, *, needs_seats: bool) -> None:
    parser.add_argument("title", nargs="?", metavar="TITLE", help=f"the game: {', '.join(TITLES)}")
    parser.add_argument(
        "--challenge",
        metavar="ID",
        help="a challenge's id or file, in place of TITLE; --seats names its one seat",
    )
    _add_setup_flags(parser, seats_help, needs_seats=needs_seats)


def _add_network_commands(command: Callable[[str, str], Parser]) -> None:
    listen_help = "where to listen; port 0 is any (default: everywhere, at port 28517)"
    public_help = (
        "the address that others use, if it is not this machine's: HOST:PORT, or a proxy's https:// URL"
    )

    host = command("host", "open a match for friends on other computers, and print its invitation")
    host.add_argument("title", metavar="TITLE", help=f"the game: {', '.join(TITLES)}")
    _add_setup_flags(
        host, "as for play, with guest for each seat that is taken over the network", needs_seats=True
    )
    place = host.add_mutually_exclusive_group()
    place.add_argument("--listen", metavar="HOST:PORT", help=listen_help)
    place.add_argument("--server", metavar="ADDRESS", help="open it on a server; that prints its address")
    host.add_argument("--public", metavar="ADDRESS", help=public_help)
    host.add_argument(
        "--new", action="store_true", help="even if the same command has left a match unfinished"
    )
    _add_visit_flags(host, HOST_PATIENCE)

    join = command("join", "take a seat in a friend's match")
    join.add_argument("invitation", nargs="+", metavar="INVITATION")
    role = join.add_mutually_exclusive_group()
    role.add_argument(
        "--bot", choices=LEVELS, metavar="LEVEL", help="let the computer play it, without a window"
    )
    role.add_argument("--watch", action="store_true", help="take no seat")
    join.add_argument("--json", action="store_true", help="end with the line that simulate prints")
    _add_visit_flags(join, GUEST_PATIENCE)

    serve = command("serve", "keep rooms for friends, without a window, and print the server's address")
    serve.add_argument("--listen", metavar="HOST:PORT", help=listen_help)
    serve.add_argument("--public", metavar="ADDRESS", help=public_help)


def _add_visit_flags(parser: Parser, patience: int) -> None:
    parser.add_argument("--name", help="default: the first name in the settings")
    parser.add_argument(
        "--patience",
        type=_whole(0, MOST_PATIENCE),
        default=patience,
        metavar="SECONDS",
        help=f"without a window, how long to wait for somebody who is missing (default: {patience})",
    )
    parser.add_argument(
        "--stand-in", action="store_true", help="then let the computer play for them, and do not stop"
    )


def _add_setup_flags(parser: Parser, seats_help: str, *, needs_seats: bool) -> None:
    parser.add_argument("--seats", type=_seats, required=needs_seats, metavar="A,B", help=seats_help)
    parser.add_argument("--seed", type=_whole(0, LARGEST_SEED), metavar="N", help="default: a random one")
    parser.add_argument(
        "--set",
        type=_wish,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="an option of the set-up screen",
    )


def _whole(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,20}", text) or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {least} to {most}")
        return int(text)

    return parse


def _seats(text: str) -> list[str]:
    return [seat.strip() for seat in text.split(",")]


def _wish(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not of the form KEY=VALUE")
    return key.strip(), value.strip()


def _steps(text: str) -> tuple[int | None, int | None]:
    if not (found := re.fullmatch(r"([0-9]{0,9}):([0-9]{0,9})", text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a range of steps such as 3:12")
    first, last = (int(end) if end else None for end in found.groups())
    if first is not None and last is not None and first > last:
        raise argparse.ArgumentTypeError(f"{text!r} ends before it begins")
    return first, last


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})x([0-9]{1,5})", text.lower())
    if not found or int(found[1]) not in WIDTHS or int(found[2]) not in HEIGHTS:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a size from {WIDTHS[0]}x{HEIGHTS[0]} to {WIDTHS[-1]}x{HEIGHTS[-1]}"
        )
    return int(found[1]), int(found[2])
