"""Random games across every seat count and option, each saved, read back and checked against the rules.

`python tools/run.py soak [TITLE]... [--games 1000]`. The first game that fails stops the run, and names its set-up.
Where a title has an automa, it takes a seat in every other game.
"""

import argparse
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from game.bots.selfplay import on_all_cores, play_out
from game.core.audit import audit
from game.core.content import stock_content
from game.core.match import Match, begin
from game.core.reader import read_replay
from game.core.recorder import Recorder
from game.core.setups import make_setup
from game.titles.catalogue import TITLES
from tools.tallies import TALLIES, Tally, coverage


def play(job: tuple[str, int]) -> tuple[str, Tally]:
    title, seed = TITLES[job[0]], job[1]
    chance = Random(seed)
    options = {option.key: chance.choice(title.plain_values(option)) for option in title.options}
    seats = chance.choice(title.seat_counts)
    options[title.sides.key] = ",".join(chance.sample(title.sides.values, title.side_count(seats)))
    kinds = ["random"] * seats
    if title.automa and seed % 2:
        kinds[chance.randrange(seats)] = title.automa
    try:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "soak.flick"
            setup = make_setup(title, kinds, options, stock_content(title))
            match = Match(begin(title, setup, seed), Recorder(path))
            result, opened = play_out(match), read_replay(path, TITLES)
        if opened != match.replay:
            raise RuntimeError("the file does not hold the match")
        if found := audit(opened):
            raise RuntimeError(f"step {found.step}: {found.what}")
    except Exception as error:
        error.add_note(f"{title.id}, {','.join(kinds)}, seed {seed}, {options}")
        raise
    return result.reason, TALLIES[title.id](match.replay)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("titles", nargs="*", metavar="TITLE", help=f"{', '.join(TITLES)}; all by default")
    arguments = parser.parse_args()
    if unknown := set(arguments.titles) - set(TITLES):
        parser.error(f"there is no game called {unknown.pop()!r}")
    games = arguments.games
    for title in arguments.titles or TITLES:
        played = list(on_all_cores(play, [(title, seed) for seed in range(games)]))
        endings = Counter(ending for ending, _ in played)
        print(
            f"{title}: {games} games without an error;",
            ", ".join(f"{n} {why}" for why, n in endings.most_common()),
        )
        for line in coverage(tally for _, tally in played):
            print(f"  {line}")


if __name__ == "__main__":
    main()
