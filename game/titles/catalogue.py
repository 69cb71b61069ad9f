"""The list of titles. A new game needs one entry here."""

from game.core.errors import SetupError
from game.core.title import AnyTitle
from game.titles.ashussk.title import TITLE as ASHUSSK
from game.titles.crash_by_crash.title import TITLE as CRASH_BY_CRASH
from game.titles.duell.title import TITLE as DUELL
from game.titles.micro_mutants.title import TITLE as MICRO_MUTANTS
from game.titles.on_mars.title import TITLE as ON_MARS

TITLES: dict[str, AnyTitle] = {
    title.id: title for title in (MICRO_MUTANTS, CRASH_BY_CRASH, DUELL, ASHUSSK, ON_MARS)
}


def find_title(name: str) -> AnyTitle:
    if name not in TITLES:
        raise SetupError(f"there is no game called {name!r}; choose from {', '.join(TITLES)}")
    return TITLES[name]
