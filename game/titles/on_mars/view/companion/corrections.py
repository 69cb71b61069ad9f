"""The pages on which each of the companion's values can be corrected."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.steps import Move
from game.core.words import later, tr, tr_as
from game.titles.on_mars import ledger
from game.titles.on_mars.ledger import Entry, Sort
from game.titles.on_mars.moves import Correct
from game.titles.on_mars.view.companion import places
from game.titles.on_mars.view.ledger_words import entry_name, value_name
from game.titles.on_mars.view.painter import WELL, Painter
from game.titles.on_mars.view.things import cells
from game.ui import theme, widgets
from game.ui.widgets import Action

PAGES: tuple[tuple[str, tuple[Sort, ...]], ...] = (
    (
        later("Lacerda"),
        ("points", "crystals", "waiting", "space", "pointer", "hiring", "shelters", "ships", "bots", "cube"),
    ),
    (later("Colony"), ("mission", "left", "reward", "level")),
    (later("Techs"), ("tech",)),
    (later("Blueprints"), ("blueprint",)),
    (later("Contracts"), ("scientist", "contract")),
    (later("Discoveries"), ("tile",)),
    (later("Deck"), ("card", "second-pass", "deck")),
)
COLUMNS = 3
FEWEST_CELLS = 18
ARROW = 30


def draw_corrections(
    painter: Painter, page: int, turn_to: Callable[[int], object], play: Callable[[Move], object]
) -> None:
    area = places.CORRECTIONS
    painter.box(area, theme.PANEL, 14)
    tabs = [(index, tr(label), "") for index, (label, _) in enumerate(PAGES)]
    strip = FRect(area.left + 8, area.top + 8, area.width - 16, 40)
    widgets.choice(painter.canvas, painter.rect(strip), "page", tabs, page, turn_to)

    entries = list(ledger.entries(painter.content, *PAGES[page][1]))
    below = FRect(strip.left, strip.bottom + 6, strip.width, area.bottom - strip.bottom - 14)
    for entry, cell in zip(entries, cells(below, max(FEWEST_CELLS, len(entries)), COLUMNS), strict=False):
        _draw_entry(painter, entry, cell, play)


def _draw_entry(painter: Painter, entry: Entry, cell: FRect, play: Callable[[Move], object]) -> None:
    content = painter.content
    values = ledger.values(content, painter.state, entry)
    value = ledger.read(painter.state, entry)
    place = values.index(value) if value in values else len(values)

    painter.box(cell, WELL)
    words = FRect(cell.left + 8, cell.top + 1, cell.width - 2 * ARROW - 20, cell.height / 2 - 1)
    size = min(16, words.height / 1.13)
    painter.passage([entry_name(content, entry)], words, theme.Type(size), theme.QUIET, is_centred=True)
    below = words.move(0, words.height)
    painter.passage([value_name(content, entry, value)], below, theme.Type(size, "Bold"), is_centred=True)

    for step, icon, label in (
        (-1, "minus", tr_as("a lower value", "Less")),
        (1, "plus", tr_as("a higher value", "More")),
    ):
        button = FRect(
            cell.right - 3 - ARROW - (ARROW + 3) * (step < 0), cell.top + 3, ARROW, cell.height - 6
        )
        run = partial(play, Correct(entry, values[place + step])) if 0 <= place + step < len(values) else None
        action = Action(label, run, icon=icon, repeat="rapid")
        widgets.button(painter.canvas, painter.rect(button), action, f"{entry.sort} {entry.index + 1} {icon}")
