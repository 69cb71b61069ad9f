"""The log, and what must stay in sight beside hints and tips."""

import re
from itertools import dropwhile

import pygame
import pytest
from babel.messages.pofile import read_po

from game.core.story import Story
from game.screens.log_rows import LogRows
from game.titles.catalogue import TITLES
from game.titles.duell.moves import Bid, Give
from game.titles.duell.state import DROID
from game.titles.on_mars.moves import Act
from game.titles.on_mars.view.things import Thing
from game.ui.table_view import Moment, look_of
from tests.matches import new_match, play_randomly
from tests.titles.crash_by_crash import mouse as crash_mouse
from tests.titles.crash_by_crash import positions as crash
from tests.titles.on_mars import positions as mars

every_title = pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)


def rows_of(match):
    story = Story(match.replay, 0)
    return list(LogRows(story, look_of(match.title).view(story)).after((0, -1)))


def well_under_way(title):
    match = play_randomly(new_match(title, ("human", title.automa or "easy"), seed=3), 24)
    while len(rows_of(match)) < 45 or match.to_move != 0:
        play_randomly(match, 1)
    return match


def shown(player):
    player.wait(0)
    return player.scene.frame.side_panel.log.shown


@every_title
def test_it_scrolls_to_the_first_move_by_wheel_and_by_keys_and_opens_larger(player, title):
    match = well_under_way(title)
    first, *_, last = rows_of(match)
    player.sit_at(match)
    usual = shown(player)
    assert usual[-1].position == last.position and first not in usual
    player.move(player.spot("log size").rect.move(-60, 40).center)
    for _ in range(40):
        player.send(pygame.MOUSEWHEEL, y=1, precise_y=1)
    assert shown(player)[0].position == first.position
    player.key(pygame.K_END)
    assert shown(player) == usual
    seen = set()
    for _ in range(45):
        seen |= {row.position for row in shown(player)}
        player.key(pygame.K_PAGEUP)
    assert seen == {row.position for row in rows_of(match)}
    player.key(pygame.K_l)
    assert len(shown(player)) > 1.4 * len(usual)


@every_title
def test_it_has_a_heading_for_each_turn_and_marks_what_a_line_speaks_of(player, title):
    match = well_under_way(title)
    rows = rows_of(match)
    headings = [row.line.words for row in rows if row.is_heading]
    rounds = list(dropwhile(lambda heading: heading.startswith("Setting up"), headings))
    assert len(rounds) >= 2 and all(heading.startswith("Round") for heading in rounds)
    assert len(headings) >= 3
    assert sum(bool(row.line.places) for row in rows) > 0.5 * (len(rows) - len(headings))
    player.sit_at(match)
    player.key(pygame.K_l)
    row = next(row for row in shown(player) if row.line.places)
    table = player.app.canvas.sheet.surface.subsurface(player.camera.viewport)
    plain = pygame.image.tobytes(table, "RGB")
    player.move(player.spot("log {} {}".format(*row.position)).rect.center)
    assert pygame.image.tobytes(table, "RGB") != plain


def test_a_gift_is_to_you_and_not_to_a_name():
    match = new_match(TITLES["duell"], ("human", "easy"))
    for move in (Bid(1), Bid(DROID), Give(0)):
        match.play(move, match.next_step)
    assert any(re.fullmatch("Computer gave .* to you", row.line.words) for row in rows_of(match))


def test_no_text_puts_a_number_before_a_plural_without_a_singular_form(project):
    never_one = (
        "{most} players",
        "{count} players",
        "{teams} teams",
        "{die} points",
        "{sides} sides",
        "times this",
        ",} steps",
    )
    with (project / "assets/locale/de.po").open("rb") as file:
        messages = list(read_po(file))
    counted = (re.findall(r"(?:^|\{count\} )([a-z]+s)\b", one.id[1]) for one in messages if one.pluralizable)
    plural = re.compile(r"\{\w+\} (" + "|".join({word for words in counted for word in words}) + r")\b")
    assert plural.search("{number} rebels")
    plain = [one.id for one in messages if not one.pluralizable]
    assert [
        text for text in plain if plural.search(text) and not any(part in text for part in never_one)
    ] == []


def ask_for_hint(player):
    player.click("Hint")
    player.wait_until(lambda: player.scene.driver.hint)
    return player.scene.frame.look.say(player.scene.driver.hint.reason)


def test_a_hint_goes_when_another_push_is_aimed(player):
    match = new_match(TITLES["crash-by-crash"], ("human", "normal"))
    match.replay.first = crash.Table(blue=[(22, 6), (6, 6)], values={(20, 6): 3, (22, 6): 3}).state
    player.sit_at(match)
    praise = ask_for_hint(player)
    assert player.sees(praise)
    other = crash.push((4, 6))
    player.press(crash_mouse.on_screen(player, other.cell))
    player.move(crash_mouse.pulled_back(player, other))
    assert player.sees("Let go to push") and not player.sees(praise)


def test_a_hint_hides_no_cost(player):
    player.sit_at(mars.Table("orbit", mars.SOLO).match)
    action = player.scene.controls.target(Thing("action", "learn")).area.center
    player.move(action)
    cost = player.scene.controls.prompt().detail
    assert Act("learn") in player.match.moves() and player.sees(cost)
    praise = ask_for_hint(player)
    player.move(action)
    assert player.sees(cost) and player.sees(praise)


def test_no_tip_covers_a_lit_target(player):
    player.sit_at(mars.Table("orbit", mars.SOLO).play(Act("resupply")).match)
    controls = player.scene.controls
    lit = [controls.target(key).area for key in controls.lit() if not controls.is_quiet(key)]
    tips = 0
    for thing in (
        Thing("lab", (1, 1), 0),
        Thing("action", "pod"),
        Thing("action", "resupply"),
        *controls.lit(),
    ):
        player.move(controls.target(thing).area.center)
        before = player.app.canvas.sheet.surface.copy()
        player.wait(1)
        after = player.app.canvas.sheet.surface
        tips += pygame.image.tobytes(before, "RGB") != pygame.image.tobytes(after, "RGB")
        assert all(before.get_at(area.center) == after.get_at(area.center) for area in lit)
    assert lit and tips >= 3


@pytest.mark.parametrize(
    ("title", "options"), [("crash-by-crash", {}), ("micro-mutants", {"mode": "expert"}), ("on-mars", {})]
)
def test_it_agrees_with_the_header_on_when_setting_up_is_over(title, options):
    match = play_randomly(new_match(TITLES[title], **options), 60)
    story = Story(match.replay, 0)
    view = look_of(match.title).view(story)
    headings = [row for row in LogRows(story, view).after((0, -1)) if row.is_heading]
    stages = [(row.position[0], row.line.words.partition("  ·  ")[0]) for row in headings]
    assert {"Setting up", "Round 1"} <= {stage for _, stage in stages}
    for step, stage in stages:
        assert stage in view.subtitle(Moment(step))
