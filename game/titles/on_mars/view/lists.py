"""The missions and the solo goals beside the table, and the score's parts over it."""

from pygame import FRect

from game.core.title import Setup
from game.core.words import figure, tr, tr_count, tr_name
from game.titles.on_mars.content import Content, Need
from game.titles.on_mars.options import level_needs
from game.titles.on_mars.scoring import Standing, score_sheet
from game.titles.on_mars.state import State
from game.titles.on_mars.view.names import MISSION_NAMES, amount, measure_name, out_of
from game.titles.on_mars.view.painter import PLATE, Painter
from game.titles.on_mars.view.phrases import goal_words
from game.titles.on_mars.view.words import Words
from game.ui import theme
from game.ui.table_view import Checklist, Entry

ROW = 26
SCORE_SHEET = FRect(300, 96, 340, 292)


def missions(content: Content, state: State) -> Checklist:
    entries = []
    for letter, track in zip("ABC", state.missions, strict=True):
        mission = content.missions[track.mission]
        tip = tr("Both players count. Each time earns {goods}.", goods=amount("crystal", mission.crystals))
        words = f"{letter}  {tr(MISSION_NAMES[track.mission])}"
        progress = out_of(mission.target - track.left, mission.target)
        entries.append(Entry(words, progress, tip, not track.left))
    note = tr_count("{count} more ends it", "{count} more end it", state.missions_remaining)
    tip = tr("The game ends a round after the third mission. Each colony level from 3 counts as one.")
    return Checklist(tr("Missions"), note if state.missions_remaining else "", tip, entries)


def _goal_entry(standing: Standing, need: Need) -> Entry:
    count = int(standing.count(need.count, need.what))
    tip = tr("It has to hold when the game ends.")
    if need.count == "lead":
        progress = tr("{count} behind", count=-count) if count < 0 else tr("{count} ahead", count=count)
        return Entry(goal_words(standing.content, need), progress, tip, count >= need.at_least)
    words = measure_name(standing.content, need.count, need.what)
    return Entry(words, out_of(min(count, need.at_least), need.at_least), tip, count >= need.at_least)


def solo_goals(setup: Setup[Content], state: State) -> Checklist:
    """With what the end would deliver. The companion knows how they stand only once it has asked."""
    content = setup.content
    level = content.level(setup.options["level"])
    needs = level_needs(setup)
    if state.is_companion:
        met = dict(enumerate(state.tally.met if state.tally else ()))
        tip = tr("It has to hold when the game ends.")
        entries = [
            Entry(goal_words(content, need), "", tip, met.get(at, False)) for at, need in enumerate(needs)
        ]
    else:
        standing = Standing(content, state, state.solo_seat).projected()
        entries = [_goal_entry(standing, need) for need in needs]
    tip = tr("You win only if every one of these holds at the end. Otherwise Lacerda does.")
    return Checklist(tr_name(level.name), tr("to win"), tip, entries)


def draw_scores(painter: Painter) -> None:
    """As they would be if the game ended now."""
    sheet = SCORE_SHEET
    painter.box(sheet.inflate(3, 3), theme.QUIET, 13)
    painter.box(sheet, theme.GROUND, 12)
    painter.text(tr("If the game ended now"), (sheet.left + 18, sheet.top + 24), theme.LABEL, theme.QUIET)
    columns = [sheet.right - 100, sheet.right - 40]
    for seat, x in enumerate(columns):
        painter.stamp(painter.piece(seat, "star"), (x, sheet.top + 24), 24)
    for index, part in enumerate(score_sheet(painter.content, painter.state)):
        row = FRect(sheet.left + 10, sheet.top + 46 + index * ROW, sheet.width - 20, ROW)
        style, ink = (theme.LABEL, theme.ACCENT) if part.key == "total" else (theme.SMALL, theme.TEXT)
        if index % 2 == 0:
            painter.box(row, PLATE)
        painter.text(Words.label("part", part.key).words, (row.left + 8, row.centery), style, ink)
        for x, value in zip(columns, part.values, strict=True):
            painter.text(figure(value), (x, row.centery), style, ink, align=0.5)
