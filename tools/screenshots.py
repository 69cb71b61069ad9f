"""Every screen of every game, in each language and at two sizes: `python tools/run.py screenshots FOLDER [TITLE]...`.

It needs no display. Beside the pictures it puts contact sheets, and it names any text that does not fit.
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Iterator
from itertools import chain, product
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
os.environ |= {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}

import pygame

from game.core.home import Home
from game.core.words import LANGUAGES
from game.titles.catalogue import TITLES
from tools import tour
from tools.challenge_tour import challenge_stops
from tools.hand import Hand
from tools.network_stops import network_stops
from tools.proofreading import faults

SIZES = ((1280, 720), (1920, 1080))
TILE = (640, 360)
ABREAST = 3
ON_A_SHEET = 12


def _stops(hand: Hand, part: str) -> Iterator[str]:
    if part == "shared":
        return tour.shared_stops(hand)
    if part == "challenges":
        return challenge_stops(hand)
    if part == "network":
        return network_stops(hand)
    match, crowd = tour.matches_of(TITLES[part])
    return chain(tour.title_stops(hand, TITLES[part], match, crowd), tour.analysis_stops(hand, match))


def _save_sheets(pictures: list[pygame.Surface], stem: Path) -> None:
    for number, first in enumerate(range(0, len(pictures), ON_A_SHEET), 1):
        some = pictures[first : first + ON_A_SHEET]
        sheet = pygame.Surface((TILE[0] * ABREAST, TILE[1] * -(-len(some) // ABREAST)))
        sheet.fblits(
            [
                (one, (TILE[0] * (index % ABREAST), TILE[1] * (index // ABREAST)))
                for index, one in enumerate(some)
            ]
        )
        pygame.image.save(sheet, f"{stem}-{number}.png")


def main() -> int:
    parts = ["shared", "challenges", "network", *TITLES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("parts", nargs="*", metavar="TITLE", help=", ".join(parts))
    parser.add_argument("--language", choices=LANGUAGES, help="default: all")
    arguments, problems = parser.parse_args(), 0
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"there is no part called {unknown.pop()!r}")
    for part, language, size in product(
        arguments.parts or parts, [arguments.language] if arguments.language else LANGUAGES, SIZES
    ):
        folder, tiles = arguments.folder / f"{language}-{size[0]}x{size[1]}", []
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as home:
            hand = Hand(Home(Path(home)), size)
            hand.shell.change_settings(language=language)
            for stop in _stops(hand, part):
                for fault in faults(hand):
                    print(f"{folder.name}/{part}-{stop}: {fault}")
                    problems += 1
                pygame.image.save(hand.app.window.get_surface(), folder / f"{part}-{stop}.png")
                tiles.append(pygame.transform.smoothscale(hand.app.window.get_surface(), TILE))
            hand.close()
        _save_sheets(tiles, arguments.folder / f"{folder.name}-{part}")
    print(f"{problems} faults. The pictures are in {arguments.folder}")
    return int(bool(problems))


if __name__ == "__main__":
    sys.exit(main())
