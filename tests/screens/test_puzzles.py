"""The puzzles that come with Flickbox: a quick form of their proof, and one of each title at the table."""

import pytest

from game.core import words
from game.core.career import read_career
from game.core.collection import stock_challenge, stock_ids
from game.core.title import Budget, Ranked
from game.core.words import Message
from game.screens import places
from game.titles.catalogue import TITLES
from tests.matches import mouse_of
from tools import puzzles
from tools.proofreading import faults
from tools.puzzle_mining import SEAMS, as_file, drafts
from tools.puzzle_proofs import proof_of


def puzzles_of(title):
    return [stock_challenge(TITLES, title, name) for name in stock_ids(title)]


@pytest.mark.sweep
@pytest.mark.parametrize("title", SEAMS)
def test_each_puzzle_is_forced_within_the_reach_of_play(title):
    assert len(stock_ids(title)) >= 8
    for puzzle in puzzles_of(title):
        proof = proof_of(puzzle, Budget())
        assert proof and proof.length >= 2, puzzle.id


@pytest.mark.parametrize("title", SEAMS)
def test_the_longest_words_fit_beside_the_table_in_german(player, title):
    words.set_language("de")
    stock = puzzles_of(title)
    assert all(set(puzzle.file.translations) == {"de"} for puzzle in stock)
    longest = (
        max(stock, key=lambda one: len(one.words.about)),
        max(stock, key=lambda one: len(one.words.hint)),
    )
    for puzzle in longest:
        player.shell.go(places.Try(puzzle, seed=1))
        player.wait_for_turn()
        assert player.sees(puzzle.words.about), puzzle.id
        player.scene.help = "hint"
        player.scene.driver.hint = Ranked(player.scene.controls.offer.moves[0], 0.0, Message("no-sure-way"))
        player.move((0, 0))
        assert player.sees(puzzle.words.hint), puzzle.id
        assert faults(player) == [], puzzle.id


def test_the_tool_passes_a_good_puzzle_and_fails_one_that_is_obvious_or_impossible(tmp_path, capsys, home):
    assert puzzles.main(["prove", "arms-length", "--tries", "10"]) == 0
    text = as_file(stock_challenge(TITLES, "ashussk", "the-surveyor"))
    for goal in (1, 5):
        path = tmp_path / "changed.toml"
        path.write_text(text.replace("goal = 3", f"goal = {goal}"), encoding="utf-8")
        assert puzzles.main(["prove", str(path), "--tries", "10"]) == 1
    assert capsys.readouterr().out.count("FAILS") == 2


def test_mining_finds_a_puzzle_again_in_its_game():
    found = [puzzle.first for _, puzzle in drafts(TITLES["duell"], 403)]
    assert stock_challenge(TITLES, "duell", "the-bounty-hunter").first in found


@pytest.mark.parametrize("title", SEAMS)
def test_the_solution_can_be_followed_by_mouse_for_bronze(player, home, title):
    puzzle = puzzles_of(title)[0]
    player.shell.go(places.Try(puzzle, seed=1))
    player.wait_for_turn()
    player.click("Hint", "Solution")
    match = player.match
    while not match.replay.result:
        player.wait_until(lambda: match.replay.result or player.scene.driver.hint)
        if not match.replay.result:
            player.wait_for_turn(pace=4)
            player.assert_tidy()
            mouse_of(puzzle.title)(player, player.scene.driver.hint.move)
    player.wait_for_turn(pace=4)
    assert read_career(home).medal_of(puzzle.id) == "bronze"


def test_the_solution_stays_while_the_player_looks_at_something_else(player):
    player.shell.go(places.Try(stock_challenge(TITLES, "ashussk", "arms-length"), seed=1))
    player.wait_for_turn()
    player.click("Hint", "Solution")
    player.wait_until(lambda: player.scene.driver.hint)
    hint = player.scene.driver.hint
    player.pick(("unit", 7))
    assert player.scene.controls.strays_from(hint.move)
    assert player.scene.driver.hint is hint
