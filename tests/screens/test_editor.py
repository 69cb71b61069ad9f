"""Making a challenge by mouse and by keys, and losing none of the work."""

import pygame
import pytest
from pygame import Vector2

from game.bots.thinking import decide, question_for
from game.core.challenge import read_challenge
from game.core.collection import stock_ids
from game.core.title import Budget
from game.screens import places
from game.screens.challenges.browser import Browser
from game.screens.challenges.outcome import OutcomeDialog
from game.screens.editor.screen import Editor
from game.screens.question import Question
from game.titles.catalogue import TITLES
from game.titles.micro_mutants.layout import LaidBase, LaidBug, LaidIce, LaidWall
from tests.screens import keys
from tests.titles.micro_mutants import mouse

DRONE = 200, 250  # where a new challenge has its bugs
WORKER = 380, 250


@pytest.fixture
def editor(player):
    player.is_exact = True
    player.shell.go(places.Challenges())
    player.click("New challenge")
    player.wait(0)
    return player.scene


def on_mat(editor, place):
    return editor.board.camera.to_screen(place)


def layout_of(editor):
    return editor.sketch.design.layout


def bring(player, sample, place):
    player.drag(player.spot(sample).rect.center, on_mat(player.scene, place))


def solve(player, make):
    player.wait_for_turn()
    while not isinstance(player.scene, OutcomeDialog):
        make(player, decide(question_for(player.match, "hard"), Budget(share=0.2)))
        player.wait_for_turn()
    assert player.match.replay.result.winners == (0,)


def test_one_is_made_tried_saved_and_solved_by_mouse(player, editor, home, monkeypatch):
    monkeypatch.setattr("game.drivers.matches.fresh_seed", lambda: 4)
    player.drag(on_mat(editor, WORKER), on_mat(editor, (330, 200)))
    bring(player, "acid-pit", (500, 400))
    player.click("bronze up", "name")
    player.type("First")
    player.click("Done", "Try it")
    solve(player, mouse.make)
    assert player.shell.career.values.challenges == {}
    player.click("Editor", "Save", "Close", "Play")
    solve(player, mouse.make)
    saved = read_challenge(home.challenges / "first.toml", TITLES)
    assert (saved.file.limit, saved.file.position["enemy"]) == (7, [{"breed": "worker", "at": [330, 200]}])
    assert list(player.shell.career.values.challenges) == [saved.id]


def test_one_is_made_and_saved_by_keys_alone(player, editor, home):
    keys.press_until(player, pygame.K_TAB, lambda: player.app.canvas.attention.focused == "own hornet")
    for key in (
        pygame.K_RETURN,
        pygame.K_f,
        pygame.K_r,
        pygame.K_d,
        pygame.K_DELETE,
        pygame.K_n,
        pygame.K_UP,
    ):
        player.key(key)
    player.key(pygame.K_LEFT, pygame.KMOD_LSHIFT)
    keys.press_button(player, "mat: Rails")
    player.key(pygame.K_s, pygame.KMOD_LCTRL)
    drone, hornet = layout_of(editor).own
    assert drone.at == (199, 240)
    assert (hornet.breed, hornet.star, hornet.angle) == ("hornet", True, 15)
    assert read_challenge(home.challenges / "my-challenge.toml", TITLES).setup.options["mat"] == "rails"
    player.key(pygame.K_t)
    assert len(player.match.replay.first.bugs) == 3


def test_handles_turn_and_size_and_a_piece_dragged_off_the_mat_goes(player, editor):
    bring(player, "wall", (300, 100))
    player.drag(on_mat(editor, (300, 160)), on_mat(editor, (400, 100)))
    bring(player, "ice", (600, 300))
    player.drag(on_mat(editor, (670, 300)), on_mat(editor, (600, 340)))
    bring(player, "enemy base", (600, 100))
    player.click("Damaged", on_mat(editor, WORKER))
    player.drag(on_mat(editor, (349, 250)), on_mat(editor, (380, 200)))
    player.drag(on_mat(editor, DRONE), (5, 5))
    layout = layout_of(editor)
    assert layout.walls == (LaidWall(at=(300, 100), angle=0, length=200),)
    assert layout.ice == (LaidIce(at=(600, 300), radius=40),)
    assert layout.enemy_bases == (LaidBase((600, 100), damaged=True),)
    assert layout.enemy == (LaidBug("worker", WORKER, angle=90),)
    assert player.sees("You need a bug of your own to flick.")
    player.click("Undo")
    assert layout_of(editor).own == (LaidBug("drone", DRONE),)


def test_a_drag_that_is_broken_off_changes_nothing(player, editor):
    player.press(on_mat(editor, DRONE))
    player.move(on_mat(editor, DRONE) + Vector2(60, 0))
    player.key(pygame.K_ESCAPE)
    player.release()
    assert player.scene is editor
    assert not editor.sketch.can_undo


def test_a_fault_is_told_and_bars_trying_and_saving(player, editor, home):
    player.drag(on_mat(editor, DRONE), on_mat(editor, (370, 250)))
    assert player.sees("The pieces that are ringed in red overlap.")
    assert not any(map(player.can_press, ("Try it", "Save", "Suggest medals")))
    player.key(pygame.K_s, pygame.KMOD_LCTRL)
    player.key(pygame.K_t)
    assert player.scene is editor
    assert not home.challenges.exists()


def test_the_palette_stops_at_the_most_that_a_file_may_hold(player, editor):
    player.click(*["own base"] * 4)
    assert len(layout_of(editor).own_bases) == 3
    assert player.sees("Ready to be played")


def test_a_battle_between_other_armies(player, editor):
    player.click("own army", "opponent up", "measure down", *["own base", "enemy base"] * 2)
    challenge = editor.sketch.challenge()
    assert [(seat.kind, seat.side) for seat in challenge.setup.seats] == [
        ("human", "usarthropods"),
        ("easy", "chitinians"),
    ]
    assert (challenge.file.measure, challenge.file.unit) == ("victory", "rounds")
    player.click("opponent down")
    assert editor.sketch.challenge().file.measure == "bugs"


def test_a_copy_of_one_of_ours_is_a_starting_point(player):
    first = stock_ids("micro-mutants")[0]
    player.shell.go(places.Challenges(first))
    stock = player.scene.region.chosen.challenge
    player.click("Edit a copy")
    assert player.scene.sketch.challenge().first == stock.first
    player.key(pygame.K_ESCAPE)
    assert player.scene.region.chosen.key == first


def test_closing_and_quitting_ask_before_work_is_lost(player, editor):
    player.click("supply")
    for leave in (lambda: player.click("Close"), lambda: player.send(pygame.WINDOWCLOSE)):
        leave()
        assert isinstance(player.scene, Question)
        player.key(pygame.K_RETURN)
        assert player.scene is editor
    player.click("Close", "Throw them away")
    assert isinstance(player.scene, Browser)
    player.send(pygame.WINDOWCLOSE)
    assert player.app.scenes == []


def test_work_that_is_left_by_way_of_a_try_is_still_there(player, editor):
    player.click("supply", "Try it", "Menu", "Main menu")
    player.shell.go(places.Challenges())
    player.click("Edit a copy", "Keep them", "Back to the editor")
    assert isinstance(player.scene, Editor)
    assert len(layout_of(player.scene).supplies) == 1


def test_a_folder_that_cannot_be_written_is_named_and_the_work_is_kept(player, editor, home):
    home.root.mkdir(exist_ok=True)
    home.challenges.write_text("in the way")
    player.click("supply", "Save")
    assert player.sees("The challenge is not saved.")
    assert editor.sketch.is_unsaved


def quick_medals(challenge, report):
    return challenge.file.goal + 1, 4, 9


def test_the_bots_medals_are_taken_and_can_be_undone(player, editor, monkeypatch):
    monkeypatch.setattr("game.bots.medals.suggest_medals", quick_medals)
    player.click("Suggest medals")
    player.wait_until(lambda: not editor.adviser.job.is_running)
    file = editor.sketch.file
    assert (file.gold, file.silver, file.limit) == (2, 4, 9)
    player.click("Undo")
    assert not editor.sketch.is_unsaved
