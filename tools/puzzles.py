"""Finding puzzles in bot games, and proving those that come with Flickbox.

`python tools/run.py puzzles find TITLE FOLDER [--games 20] [--seed 0] [--measure KEY]` writes a file for each
puzzle that it finds; its name and words are still to be written.
`python tools/run.py puzzles prove [ID or FILE or TITLE]... [--tries 200]` ends with 1 if a puzzle falls short.
"""

import argparse
import sys
from math import inf
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.bots.solver import OutOfReach
from game.core.challenge import Challenge
from game.core.collection import find_challenge, stock_ids
from game.core.errors import FlickboxError
from game.core.home import find_home
from game.core.title import Budget
from game.titles.catalogue import TITLES
from tools.puzzle_mining import SEAMS, as_file, drafts
from tools.puzzle_proofs import MOST_BY_LUCK, OBVIOUS, first_moves, proof_of, wins

BOT_TRIES = 5
HEADINGS = ("moves", "first", "tried", "seconds", "hard", *OBVIOUS, "random")


def find(title: str, folder: Path, seeds: range, measure: str | None) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for seed in seeds:
        for steps, puzzle in drafts(TITLES[title], seed, measure):
            file = puzzle.file
            path = folder / f"{title}-{seed}-{steps}-{file.measure}.toml"
            path.write_text(as_file(puzzle), encoding="utf-8")
            print(f"{path}: {file.measure} {file.goal}, {file.unit} {file.limit}", flush=True)


def prove(name: str, puzzle: Challenge, random_tries: int) -> bool:
    """Prints its line, and says whether it is a good puzzle."""
    proof = proof_of(puzzle, Budget())
    if proof is None:
        print(f"{name:24} FAILS: the search finds no sure way")
        return False
    try:
        winning, count = first_moves(puzzle, Budget(share=2))
        first = f"{len(winning)}/{count}"
    except OutOfReach:  # then only those count that are as quick as the solution
        winning, count = first_moves(puzzle, Budget(share=inf), proof.length)
        first = f"{len(winning)}/{count}*"
    won = {player: wins(puzzle, player, BOT_TRIES) for player in ("hard", *OBVIOUS)}
    by_luck = wins(puzzle, "random", random_tries) / random_tries
    lucky = 1 if puzzle.title.also_due else 0  # a rival that bids blind can be unlucky
    is_obvious = any(won[player] > lucky for player in OBVIOUS)
    is_good = won["hard"] == BOT_TRIES and not is_obvious and by_luck <= MOST_BY_LUCK
    cells = [str(proof.length), first, str(proof.tried), f"{proof.seconds:.2f}"]
    cells += [*(f"{times}/{BOT_TRIES}" for times in won.values()), f"{by_luck:.1%}"]
    print(_row(name, cells) + ("" if is_good else "  FAILS"), flush=True)
    return is_good


def _row(name: str, cells: list[str]) -> str:
    return f"{name:24}" + "".join(f"{cell:>8}" for cell in cells)


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a whole number from 1")
    return int(text)


def main(words: list[str]) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    finding = commands.add_parser("find")
    finding.add_argument("title", choices=SEAMS)
    finding.add_argument("folder", type=Path)
    finding.add_argument("--games", type=_count, default=20)
    finding.add_argument("--seed", type=int, default=0)
    finding.add_argument("--measure")
    proving = commands.add_parser("prove")
    proving.add_argument("puzzles", nargs="*", default=list(SEAMS))
    proving.add_argument("--tries", type=_count, default=200, help="of random play")
    arguments = parser.parse_args(words)
    if arguments.command == "find":
        seeds = range(arguments.seed, arguments.seed + arguments.games)
        find(arguments.title, arguments.folder, seeds, arguments.measure)
        return 0

    names = [name for wish in arguments.puzzles for name in (stock_ids(wish) if wish in SEAMS else [wish])]
    try:
        puzzles = {name: find_challenge(find_home(), TITLES, name) for name in names}
    except FlickboxError as error:
        parser.error(str(error))
    if others := [name for name, one in puzzles.items() if one.title.tactics is None]:
        parser.error(f"{others[0]} is no puzzle")
    print(_row("", list(HEADINGS)))
    verdicts = [prove(Path(name).stem, one, arguments.tries) for name, one in puzzles.items()]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
