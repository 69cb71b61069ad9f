"""How the player's aim has changed: a graph with its margins, and a verdict only where the shots allow one."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from game.core.accuracy import (
    FEWEST_SHOTS,
    GROUNDS,
    Ground,
    Progress,
    Rate,
    Reach,
    progress,
    reaches,
    read_shots,
)
from game.core.records import Records, folded
from game.core.words import later, tr, tr_count
from game.screens import places
from game.screens.career.parts import GAP, columns, invite, panel, split_bar
from game.screens.shell import Shell
from game.titles.catalogue import TITLES
from game.ui import theme, widgets
from game.ui.canvas import Canvas, Spot
from game.ui.widgets import Action

NAMES: dict[Ground, str] = {
    "matches": later("Matches"),
    "practice": later("Practice mat"),
    "challenges": later("Challenges"),
}
VERDICTS = {
    "better": (later("Your aim has improved"), theme.GOOD),
    "worse": (later("Your aim has slipped"), theme.DANGER),
    "unclear": (later("No clear change yet"), theme.TEXT),
}
RANGE_NAMES = (later("Short flicks"), later("Middling flicks"), later("Long flicks"))
STRIP = 48
FEWEST_FOR_SHARE = 10  # shots

Pool = tuple[Ground, bool]  # and whether the shots were helped


class AimPage:
    """Shots of different pools are never mixed: one that is tried again and again is easier than one in a match."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._pools: defaultdict[Pool, list[str]] = defaultdict(list)
        self._chosen: Pool | None = None
        self._worked_out: dict[Pool, tuple[list[Reach], Progress | None]] = {}

    def take(self, records: Records) -> None:
        """Where several people played, the player is whoever the settings name first."""
        own_names = [None, *filter(None, map(folded, self._shell.settings.values.names[:1]))]
        self._pools.clear()
        self._worked_out.clear()
        for shooting in records.shootings:
            if shooting.name in own_names:
                self._pools["matches", shooting.is_helped].append(shooting.shots)
        for sitting in self._shell.career.values.sittings:
            self._pools[sitting.ground, sitting.is_helped].append(sitting.shots)

    @property
    def pool(self) -> Pool:
        """Until one is chosen, the fullest."""
        fullest = max(self._pools, key=lambda pool: sum(map(len, self._pools[pool])), default=None)
        return self._chosen or fullest or ("practice", False)

    def draw(self, canvas: Canvas, area: FRect) -> None:
        pool = self.pool
        if pool not in self._worked_out:
            shots = read_shots(" ".join(self._pools.get(pool, ())))
            self._worked_out[pool] = reaches(shots), progress(shots)
        ranges, change = self._worked_out[pool]
        self._draw_choices(canvas, area.move_to(height=STRIP), pool)
        left, right = columns(area.move_to(height=area.height - STRIP - GAP, bottom=area.bottom), 2.5, 1)
        if change:
            _draw_progress(canvas, left, change)
        else:
            self._draw_waiting(canvas, left, pool[0], sum(one.shots for one in ranges))
        _draw_ranges(canvas, right, ranges)

    def _draw_choices(self, canvas: Canvas, strip: FRect, pool: Pool) -> None:
        ground, is_helped = pool
        choose = partial(setattr, self, "_chosen")
        grounds = [((one, is_helped), tr(NAMES[one]), "") for one in GROUNDS]
        helps = [
            ((ground, False), tr("By eye"), ""),
            (
                (ground, True),
                tr("With help"),
                tr("With aim assist, a measured flick or the computer's shot to copy."),
            ),
        ]
        for part, key, options in zip(
            columns(strip, 2.5, 1), ("shots", "help"), (grounds, helps), strict=True
        ):
            canvas.box(part, theme.PANEL)
            widgets.choice(canvas, part.inflate(-8, -8), key, options, pool, choose)

    def _draw_waiting(self, canvas: Canvas, area: FRect, ground: Ground, count: int) -> None:
        shell = self._shell
        title = next(title for title in TITLES.values() if title.shot)
        if ground == "practice":
            run = partial(shell.start_preset, title, title.presets[0])
        else:
            run = partial(shell.go, places.NewMatch(title) if ground == "matches" else places.Challenges())
        canvas.box(area, theme.PANEL)
        missing = FEWEST_SHOTS - count
        heading = tr_count(
            "One more flick, and your graph begins", "{count} more flicks, and your graph begins", missing
        )
        words = tr(
            "Every flick at an enemy counts. With fewer than {count}, a graph would show only luck.",
            count=FEWEST_SHOTS,
        )
        invite(canvas, area, heading, words, Action(tr("Play"), run, primary=True))
        bar = FRect(area.centerx - 140, area.centery - 116, 280, 8)
        split_bar(canvas, bar, [(count, theme.GOOD), (missing, theme.LINE)])


def _percent(share: float) -> str:
    return tr("{percent}%", percent=round(100 * share))


def _draw_progress(canvas: Canvas, area: FRect, change: Progress) -> None:
    canvas.box(area, theme.PANEL)
    inside = area.inflate(-48, -32)
    heading, ink = VERDICTS[change.verdict]
    canvas.text(tr(heading), (inside.left, inside.top + 16), theme.HEADING, ink)
    words = tr(
        "Like for like, {first} of your first flicks hit, and {latest} of your latest ({count} of each).",
        first=_percent(change.first.share),
        latest=_percent(change.latest.share),
        count=change.first.shots,
    )
    canvas.text(words, (inside.left, inside.top + 46), room=inside.width)
    _draw_graph(
        canvas,
        FRect(inside.left + 44, inside.top + 84, inside.width - 44, inside.height - 158),
        change.blocks,
    )
    note = tr(
        "The shares allow for the distance and the size of each target. Within a point's bar, a difference may be luck."
    )
    canvas.paragraph(note, inside.move_to(top=inside.bottom - 30), theme.FINE, theme.QUIET)


def _draw_graph(canvas: Canvas, area: FRect, blocks: Sequence[Rate]) -> None:
    def height(share: float) -> float:
        return area.bottom - share * area.height

    for quarter in range(5):
        y = height(quarter / 4)
        canvas.line((area.left, y), (area.right, y), theme.RAISED, 1)
        canvas.text(_percent(quarter / 4), (area.left - 8, y), theme.FINE, theme.QUIET, align=1)
    pitch = area.width / len(blocks)
    points = [
        Vector2(area.left + (place + 0.5) * pitch, height(one.share)) for place, one in enumerate(blocks)
    ]
    done = 0
    for point, block in zip(points, blocks, strict=True):
        least, most = block.margins
        bar = FRect(point.x - 6, height(most), 12, height(least) - height(most))
        canvas.box(bar, theme.mix(theme.PANEL, theme.GOOD, 0.22), 6)
        flicks = tr("Flicks {first} to {last}", first=done + 1, last=done + block.shots)
        shares = tr(
            "{share}, and probably between {least} and {most}",
            share=_percent(block.share),
            least=_percent(least),
            most=_percent(most),
        )
        column = FRect(point.x - pitch / 2, area.top, pitch, area.height)
        canvas.add(Spot(f"block {done}", column, tip=f"{flicks}\n{shares}"))
        done += block.shots
    for start, end in pairwise(points):
        canvas.line(start, end, theme.GOOD, 2.5)
    for point in points:
        canvas.disc(point, 5, theme.GOOD)
    below = area.bottom + 16
    canvas.text(tr("Flick {number}", number=1), (area.left, below), theme.FINE, theme.QUIET)
    canvas.text(tr("Flick {number}", number=done), (area.right, below), theme.FINE, theme.QUIET, align=1)


def _draw_ranges(canvas: Canvas, area: FRect, ranges: Sequence[Reach]) -> None:
    inside = panel(canvas, area, tr("Hits by distance"))
    pitch = inside.height / len(ranges)
    for index, (name, reach) in enumerate(zip(RANGE_NAMES, ranges, strict=True)):
        row = FRect(inside.left, inside.top + 16 + index * pitch, inside.width, 0)
        canvas.text(tr(name), (row.left, row.top + 12), theme.LABEL)
        nearest = round(reach.nearest / 10)
        if math.isinf(reach.furthest):
            span = tr("from {nearest} cm", nearest=nearest)
        else:
            span = tr("{nearest} to {furthest} cm", nearest=nearest, furthest=round(reach.furthest / 10))
        canvas.text(span, (row.left, row.top + 34), theme.FINE, theme.QUIET)
        if reach.shots >= FEWEST_FOR_SHARE:
            canvas.text(_percent(reach.hits / reach.shots), (row.right, row.top + 22), theme.TITLE, align=1)
        bar = FRect(row.left, row.top + 54, row.width, 8)
        split_bar(canvas, bar, [(reach.hits, theme.GOOD), (reach.shots - reach.hits, theme.LINE)])
        count = (
            tr("{number} of {all}", number=reach.hits, all=reach.shots) if reach.shots else tr("No flick yet")
        )
        canvas.text(count, (row.right, row.top + 78), theme.SMALL, theme.QUIET, align=1)
