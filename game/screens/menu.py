"""The first screen: what to do next, and the games."""

from functools import partial

from pygame import FRect

from game import __version__
from game.core.career import Career
from game.core.reader import Glimpse
from game.core.saves import saved_matches, unfinished_matches
from game.core.title import AnyTitle
from game.core.words import later, tr
from game.screens import places, suggestions
from game.screens.shell import Shell
from game.screens.suggestions import Suggestion
from game.titles.catalogue import TITLES
from game.ui import theme, widgets
from game.ui.canvas import Canvas, Spot
from game.ui.medals import draw_medal
from game.ui.scene import Scene
from game.ui.table_view import look_of
from game.ui.widgets import Action

PAGE = (1136, 608)
COLUMN = 280
GUTTER = 32
SUGGESTION = 66
MOST_SUGGESTIONS = 3
BUTTON = 42
GAP = 12
WIDEST_PICTURE = 400
PLAYERS_BETWEEN = later("{fewest} to {most} players  ·  about {length}")
PLAYERS_EITHER = later("{fewest} or {most} players  ·  about {length}")


class Menu(Scene):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._can_continue = any(unfinished_matches(shell.home, TITLES))
        self._is_newcomer = shell.career.values == Career() and not saved_matches(shell.home)
        self._waiting: Glimpse | None = None
        self._lacks_waiting = self._can_continue
        self._lacks_covers = False

    def update(self, seconds: float) -> bool:
        if self._lacks_waiting and self._shell.app.frames:  # the very first frame does not wait for it
            self._lacks_waiting = False
            self._waiting = suggestions.waiting_match(self._shell)
        return self._lacks_covers

    def draw(self, canvas: Canvas) -> None:
        self._can_continue |= bool(self._shell.matches.unwritten)
        # The covers take as long to paint as all the rest, so the program's very first frame does not wait for them.
        self._lacks_covers = not self._shell.app.frames
        page = canvas.centred(PAGE)
        self._draw_column(canvas, FRect(page.topleft, (COLUMN, page.height)))
        cards = FRect(page.left + COLUMN + GUTTER, page.top, page.width - COLUMN - GUTTER, page.height)
        pitch = (cards.height + GAP) / len(TITLES)
        for place, title in enumerate(TITLES.values()):
            self._draw_title(
                canvas, FRect(cards.left, cards.top + place * pitch, cards.width, pitch - GAP), title
            )

    def _draw_column(self, canvas: Canvas, column: FRect) -> None:
        shell = self._shell
        width = canvas.text("Flick", (column.left, column.top + 32), theme.BANNER)
        canvas.text("box", (column.left + width, column.top + 32), theme.BANNER, theme.ACCENT)
        tagline = tr("Tabletop games, with an opponent always at hand.")
        canvas.paragraph(tagline, FRect(column.left, column.top + 68, column.width, 0), colour=theme.QUIET)
        for row, suggestion in enumerate(self._suggestions()):
            top = column.top + 128 + row * (SUGGESTION + theme.GRID)
            card = FRect(column.left, top, column.width, SUGGESTION)
            _draw_suggestion(canvas, card, suggestion, is_first=row == 0)
        rows = [
            [Action(tr("Challenges"), partial(shell.go, places.Challenges()))],
            [Action(tr("Join a friend"), partial(shell.go, places.Join()), tr("Play over the network."))],
            [
                Action(tr("Career"), partial(shell.go, places.Career())),
                Action(tr("Replays"), partial(shell.go, places.Library())),
            ],
            [Action(tr("Settings"), partial(shell.go, places.Settings())), Action(tr("Quit"), shell.quit)],
        ]
        for row, actions in enumerate(rows):
            top = column.bottom - 24 - (len(rows) - row) * (BUTTON + theme.GRID)
            widgets.spread_buttons(canvas, FRect(column.left, top, column.width, BUTTON), actions)
        canvas.text(
            tr("Version {number}", number=__version__),
            (column.left, column.bottom - 10),
            theme.FINE,
            theme.QUIET,
        )

    def _suggestions(self) -> list[Suggestion]:
        """The most pressing first."""
        shell = self._shell
        offers = [
            suggestions.continuing(shell, self._waiting) if self._can_continue else None,
            suggestions.learning(shell) if self._is_newcomer and not self._can_continue else None,
            suggestions.next_challenge(shell),
            suggestions.todays_challenge(shell),
            suggestions.next_puzzle(shell),
        ]
        return sorted(filter(None, offers), key=lambda offer: offer.medal is not None)[:MOST_SUGGESTIONS]

    def _draw_title(self, canvas: Canvas, card: FRect, title: AnyTitle) -> None:
        shell, look = self._shell, look_of(title)
        picture = FRect(card.topleft, (min(1.7 * card.height, WIDEST_PICTURE), card.height))
        canvas.box(card, theme.PANEL, 18)
        area = canvas.pixel_rect(picture)
        if not self._lacks_covers:
            canvas.sheet.cover(area, look.cover(area.size))
        canvas.round_off(card, theme.GROUND, 18)
        canvas.add(Spot(title.id, picture, partial(shell.go, places.NewMatch(title))))

        words = FRect(picture.right + 24, card.top + 12, card.right - picture.right - 44, 24)
        counts = title.seat_counts
        facts = tr(
            PLAYERS_BETWEEN if len(counts) > 2 else PLAYERS_EITHER,
            fewest=counts[0] - bool(title.automa),
            most=counts[-1],
            length=look.length(),
        )
        canvas.text(look.name(), words.midleft, theme.HEADING)
        canvas.text(facts, (words.right, words.centery + 2), theme.SMALL, theme.QUIET, align=1)
        canvas.text(look.blurb(), (words.left, words.bottom + 13), room=words.width)
        buttons = card.bottom - 10 - theme.BUTTON_HEIGHT / 2
        actions = [Action(tr("Rules"), partial(shell.go, places.Rules(title)))]
        for preset in title.presets:
            label = look.label("scenario", preset.scenario.id)
            actions.append(Action(label.words, partial(shell.start_preset, title, preset), label.tip))
        if title.companion:
            label = look.label("option", title.companion)
            beside_box = partial(shell.go, places.NewMatch(title, is_companion=True))
            actions.append(Action(label.words, beside_box, label.tip))
        tip = tr("One idea at a time, and then a first match. It takes about five minutes.")
        actions.append(Action(tr("Learn"), partial(shell.teach, title), tip))
        if look.lesson_count > 1:
            actions.append(
                Action(tr("Learn more"), partial(shell.teach, title, 1), look.label("lesson", "2").tip)
            )
        actions.append(Action(tr("Play"), partial(shell.go, places.NewMatch(title)), primary=True))
        widgets.button_row(canvas, (words.right, buttons), actions, key=f"{title.id} ")


def _draw_suggestion(canvas: Canvas, card: FRect, suggestion: Suggestion, *, is_first: bool) -> None:
    face = Action("", suggestion.run, suggestion.tip, primary=is_first, is_default=is_first)
    widgets.button(canvas, card, face, suggestion.heading)
    ink = theme.GROUND if is_first else theme.TEXT
    left = card.left + 16
    canvas.text(suggestion.heading, (left, card.top + 22), theme.STRONG, ink, room=card.width - 64)
    quiet = theme.GROUND if is_first else theme.QUIET
    canvas.text(suggestion.detail, (left, card.top + 46), theme.SMALL, quiet, room=card.width - 28)
    corner = card.right - 26, card.top + 23
    if suggestion.medal:
        draw_medal(canvas, suggestion.medal, corner, 26)
    else:
        canvas.icon("play", corner, 18, ink if is_first else theme.ACCENT)
