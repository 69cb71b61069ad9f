"""What the menu offers to do next."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from typing import NamedTuple

from game.core.campaign import Stop, next_stop, streak_of
from game.core.career import Career
from game.core.challenge import Medal
from game.core.collection import daily_challenge, daily_id, stock_challenge, stock_words
from game.core.errors import FileError
from game.core.reader import Glimpse, glimpse
from game.core.saves import latest_unfinished
from game.core.words import tr, tr_count
from game.screens import places
from game.screens.labels import series_words
from game.screens.shell import Shell
from game.titles.catalogue import TITLES
from game.ui.lesson import place_in_lessons
from game.ui.table_view import look_of


class Suggestion(NamedTuple):
    heading: str
    detail: str
    run: Callable[[], object]
    tip: str = ""
    medal: Medal | None = None  # that it has earned already


def waiting_match(shell: Shell) -> Glimpse | None:
    """The one that Continue would take up. Finding it means reading it whole."""
    if shell.matches.unwritten:
        return None
    with suppress(FileError):
        if path := latest_unfinished(shell.home, TITLES, lambda complaint: None):
            return glimpse(path, TITLES)
    return None


def continuing(shell: Shell, match: Glimpse | None) -> Suggestion:
    tip = tr("Go on with your last match.")
    if match is None:
        return Suggestion(tr("Continue"), "", shell.resume_latest, tip)
    parts = [look_of(match.title).name()]
    if match.setup.series:
        parts.append(series_words(match.setup, match.setup.series, is_brief=True))
    elif place_in_lessons(match.setup.scenario):
        parts.append(tr("Lesson"))
    elif match.is_redacted:
        parts.append(tr("Network"))
    return Suggestion(tr("Continue"), "  ·  ".join(parts), shell.resume_latest, tip)


def learning(shell: Shell) -> Suggestion:
    title = next(iter(TITLES.values()))
    detail = tr("{game} in five minutes", game=look_of(title).name())
    return Suggestion(tr("Start here"), detail, partial(shell.teach, title))


def next_challenge(shell: Shell) -> Suggestion | None:
    career = shell.career.values
    stop = next_stop(career, list(TITLES)[:1])
    if stop is None:
        return None
    if career.medal_of(stop.challenge):
        return _trying(shell, tr("Go for gold"), stop)
    return _trying(shell, tr("Next challenge") if career.challenges else tr("First challenge"), stop)


def next_puzzle(shell: Shell) -> Suggestion | None:
    career = shell.career.values
    stop = next_stop(career, list(TITLES)[1:])
    return _trying(shell, tr("A puzzle"), stop) if stop and not career.medal_of(stop.challenge) else None


def _trying(shell: Shell, heading: str, stop: Stop) -> Suggestion:
    words = stock_words(stop.title, stop.challenge).words
    run = partial(shell.try_to_go, lambda: places.Try(stock_challenge(TITLES, stop.title, stop.challenge)))
    tip = f"{look_of(TITLES[stop.title]).name()}  ·  {stop.chapter.words.name}\n{words.about}"
    return Suggestion(heading, words.name, run, tip, shell.career.values.medal_of(stop.challenge))


def todays_challenge(shell: Shell) -> Suggestion:
    career = shell.career.values
    today = date.today()
    run = partial(shell.try_to_go, lambda: places.Try(daily_challenge(TITLES, date.today())))
    return Suggestion(
        tr("Today's challenge"), streak_words(career, today), run, medal=career.medal_of(daily_id(today))
    )


def streak_words(career: Career, today: date) -> str:
    days = streak_of(career, today).days
    if not days:
        return tr("A new one every day")
    if career.medal_of(daily_id(today)):
        return tr_count("Solved; more tomorrow", "{count} days in a row", days)
    return tr_count("Make it {count} day in a row", "Make it {count} days in a row", days + 1)
