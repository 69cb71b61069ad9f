"""A tour of every screen. Each stop is a name, given while that screen is on show."""

from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Any

import pygame

from game.bots.selfplay import at_full_budget
from game.bots.thinking import question_for
from game.core.content import stock_content
from game.core.match import Match, begin
from game.core.saves import start_match
from game.core.series import Series
from game.core.setups import make_setup
from game.core.title import AnyTitle
from game.core.words import tr
from game.screens import places
from game.screens.career.screen import TABS
from game.screens.help import read_pages
from game.titles.catalogue import TITLES
from game.titles.on_mars.options import COMPANION
from tools.hand import Hand
from tools.sample_career import fill_career


def bot_match(title: AnyTitle, kinds: list[str], seed: int) -> Match[Any]:
    """With the last value of each option that asks for no preset or real box. Easy bots have played it to its end."""
    options = {one.key: title.plain_values(one)[-1] for one in title.options if one.key != COMPANION.key}
    options = {key: value for key, value in options.items() if len(kinds) > 2 or title.automa in kinds}
    match = Match(begin(title, make_setup(title, kinds, options, stock_content(title)), seed))
    while match.to_move is not None:
        match.play(at_full_budget(question_for(match, "easy")), match.next_step)
    return match


def cut_to(match: Match[Any], steps: int) -> Match[Any]:
    earlier = Match(begin(match.title, match.setup, match.replay.seed))
    earlier.replay.steps += match.replay.steps[:steps]
    return earlier


def shared_stops(hand: Hand) -> Iterator[str]:
    shell = hand.shell
    shell.go(places.Menu())
    yield "menu"
    hand.click(tr("Settings"))
    yield "settings"
    hand.click("name 1")
    yield "name"
    shell.go(places.Library())
    yield "library-empty"
    for title in TITLES.values():
        setup = make_setup(title, title.usual_seats, {}, stock_content(title))
        match = start_match(shell.home, begin(title, setup, 1))
        rules = title.rules(match.setup)
        while match.to_move is not None and match.next_step < 60:
            match.play(rules.sample_move(match.replay.state, Random(match.next_step)), match.next_step)
        match.close()
    shell.go(places.Library())
    hand.wait_until(lambda: not hand.scene.thumbnails.is_busy)
    hand.click("4 " + tr("Delete"))
    yield "library"
    yield from career_stops(hand, "early")
    fill_career(hand.shell)
    yield from career_stops(hand, "full")
    shell.go(places.Menu())
    yield "menu-later"
    yield from series_stops(hand, TITLES["duell"])


def career_stops(hand: Hand, name: str) -> Iterator[str]:
    hand.shell.go(places.Career())
    hand.wait_until(lambda: not hand.scene.is_reading)
    for page, label in TABS.items():
        hand.click(f"page: {tr(label)}")
        yield f"career-{name}-{page}"


def series_stops(hand: Hand, title: AnyTitle) -> Iterator[str]:
    """The second seat gives up twice."""
    hand.shell.start(title, ["human", "human"], {}, Series())
    for game in (1, 2):
        hand.wait_for_turn()
        yield f"series-table-{game}"
        hand.scene.driver.resign(1)
        hand.wait(0)
        hand.wait_for_turn()
        yield f"series-result-{game}"
        hand.click_any(tr("Next game"))


def title_stops(hand: Hand, title: AnyTitle, match: Match[Any], crowd: Match[Any]) -> Iterator[str]:
    """`match` is a finished one of the usual seats, and `crowd` one of as many people as can play."""
    shell, steps = hand.shell, len(match.replay.steps)
    shell.go(places.NewMatch(title))
    yield "setup"
    hand.click(tr("Rules"))
    for number, page in enumerate(read_pages(title.id), 1):
        hand.click(page.heading)
        yield f"rules-{number}"
    shell.teach(title)
    hand.wait_for_turn()
    yield "lesson"
    hand.sit_at(cut_to(match, steps // 2))
    yield "table"
    hand.click(tr("Hint"))
    hand.wait_until(lambda: hand.scene.driver.hint)
    hand.move((2, 2))
    yield "hint"
    if hand.spot(tr("Cards")):
        hand.click(tr("Cards"))
        for number, tab in enumerate(
            [one.key for one in hand.app.canvas.spots if one.key.startswith("sheet: ")] or [""], 1
        ):
            hand.click(*filter(None, [tab]))
            yield f"cards-{number}"
        hand.click(tr("Close"))
    hand.click(tr("Menu"))
    yield "pause"
    hand.key(pygame.K_ESCAPE)
    hand.key(pygame.K_l)
    yield "log"
    hand.to_table(cut_to(crowd, len(crowd.replay.steps) // 2))
    hand.wait(0)
    if hand.scene.behind_curtain is not None:
        yield "curtain"
    hand.wait_for_turn()
    yield "crowd"
    hand.sit_at(match)
    yield "result"
    hand.click(tr("Watch replay"), "timeline", tr("More"))
    yield "viewer"
    hand.click(tr("More"), tr("Export"))
    yield "export"


def analysis_stops(hand: Hand, match: Match[Any]) -> Iterator[str]:
    hand.to_viewer(match.replay)
    hand.click("timeline", tr("Analysis"))
    hand.wait_until(lambda: not hand.scene.analysis.job.is_running)
    yield "analysis"
    if hand.spot("mistake 1"):
        hand.click("mistake 1")
        yield "mistake"
        hand.click(tr("Show me"))
        hand.wait_until(lambda: hand.scene.playback.is_at_end, pace=1)
        yield "better-move"


def matches_of(title: AnyTitle) -> tuple[Match[Any], Match[Any]]:
    return _matches_of(title.id)


@cache
def _matches_of(name: str) -> tuple[Match[Any], Match[Any]]:
    title = TITLES[name]
    return bot_match(title, list(title.usual_seats), 1), bot_match(
        title, ["human"] * title.seat_counts[-1], 2
    )
