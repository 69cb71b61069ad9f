"""The companion through the input layer."""

import dataclasses
from random import Random

import pygame
import pytest

from game.core.match import Match
from game.screens import places
from game.screens.result import ResultDialog
from game.titles.on_mars import moves as mv
from game.titles.on_mars.ledger import ACCOUNTS
from game.titles.on_mars.questions import Topic
from game.titles.on_mars.view.companion.corrections import PAGES
from game.titles.on_mars.view.companion.instructions import QUESTIONS
from tests.titles.on_mars.real_box import Beside


def press(player, keys):
    for sign in keys:
        player.key(pygame.K_RETURN if sign == "\n" else ord(sign), unicode=sign.strip())
        player.wait_for_turn()


def click(player, *keys):
    for key in keys:
        player.click(key)
        player.wait_for_turn()


def test_it_starts_from_the_menu_and_asks_how_the_table_is_set(player):
    player.shell.go(places.Menu())
    player.click("on-mars Companion")
    assert player.sees("Lacerda beside your real box") and not player.spot("seat 2: Hard")
    click(player, "Start")
    assert player.sees("Which mission lies on A?") and not player.spot("Hint")
    press(player, "aaaaaaa")
    assert player.sees(f"Put his astronaut on space {player.match.replay.state.players[1].space}.")


def test_an_ordinary_match_can_follow_one_in_the_companion(player):
    player.shell.go(places.Menu())
    player.click("on-mars Companion", "Start")
    player.shell.go(places.Menu())
    player.click("on-mars Play", "Start")
    assert not player.match.replay.state.is_companion


def test_a_turn_is_three_keys_and_each_step_gives_its_reason(player):
    player.sit_at(Beside().correct("space", 2).holds_only(1).match)
    press(player, "\n")
    assert player.sees("Put his colonist on “Take a blueprint”") and player.sees("Each costs him a crystal")
    assert player.sees("Impossible, so he drives")
    press(player, "1a")
    his = player.match.replay.state.players[1]
    assert (his.plans, his.has("crystal"), his.waiting) == (("construction-yard",), 0, 1)
    assert player.sees("He has taken: Construction Yard.") and player.sees("Move the mission cube down")


def test_the_buttons_tell_him_what_you_did(player):
    player.sit_at(Beside().match)
    click(player, "say b", "say t")
    state = player.match.replay.state
    assert (state.missions[1].left, state.players[1].level("shelter")) == (6, 3)
    click(player, "say u", "say 2")
    assert (player.match.replay.state.level, player.match.replay.state.players[1].shelters) == (2, 2)


def test_the_tie_break_names_a_number(player):
    player.sit_at(Beside().match)
    click(player, "Tie-break", "say 3")
    assert player.sees("3 equal choices: a card picks no.")


def test_the_corrections_stay_open_and_can_be_undone(player):
    player.sit_at(Beside().match)
    click(player, "Correct", "crystals 1 plus", "crystals 1 plus")
    assert player.match.replay.state.players[1].has("crystal") == 3
    assert not player.can_press("crystals 1 plus")
    click(player, "Undo", "Back")
    assert player.match.replay.state.players[1].has("crystal") == 2 and player.sees("Lacerda's turn")


def test_every_value_has_a_page_and_every_question_its_words():
    assert sorted(sort for _, sorts in PAGES for sort in sorts) == sorted(ACCOUNTS)
    assert {*QUESTIONS, "part", "need"} == set(Topic.__args__)


@pytest.mark.parametrize(("goal", "headline"), [("y", "You win!"), ("n", "Lacerda wins")])
def test_the_final_score_is_guided_and_ends_in_the_verdict(player, goal, headline):
    player.sit_at(Beside().correct("level", 3).match)
    click(player, "say e", "Make it anyway")
    press(player, "42\n" + "227" + "19\n" + "5-\n" + "\n" + "9\n" + f"yy{goal}")
    assert isinstance(player.scene, ResultDialog) and player.sees(headline)
    assert [part.values[0] for part in player.match.replay.result.parts] == [42, 2, 6, 10, 19, -5, 0, 9, 83]


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_instruction_and_button_is_shown_in_full(player, language):
    player.shell.change_settings(language=language)
    beside = Beside()
    chance = Random(2)
    seen = set()
    while not beside.result:
        move = beside.rules.sample_move(beside.state, chance)
        is_early = move == mv.Done() and beside.state.round < 60
        if is_early or (isinstance(move, mv.BreakTie) and seen):
            continue
        if beside.topic not in seen:
            seen.add(beside.topic)
            player.sit_at(
                Match(dataclasses.replace(beside.match.replay, steps=list(beside.match.replay.steps)))
            )
            player.assert_tidy()
            large, _ = player.scene.frame.view.told(len(player.steps))
            labels = [button.words for button, _ in player.scene.controls.buttons()]
            assert all(player.sees(" ".join(words.split())) for words in (*large, *labels))
        beside.play(move)
    assert len(seen) >= 18
