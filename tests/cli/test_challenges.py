"""Listing challenges, and giving one to another command."""

import json
from datetime import date

import pytest

from game.core.career import Best, CareerFile
from game.core.collection import stock_ids
from game.titles.catalogue import TITLES

OWN = """
title = "micro-mutants"
name = "Tap-in"
measure = "bugs"
goal = 1
limit = 3

[position]
own = [{ breed = "drone", at = [200, 250] }]
enemy = [{ breed = "worker", at = [300, 250] }]
"""


def listed(run):
    status, out, err = run("challenges --json")
    assert status == 0
    return {line["id"]: line for line in map(json.loads, out.splitlines())}, err


def test_the_list_has_ours_the_day_s_and_the_player_s_with_their_medals(run, home):
    CareerFile(home, print).award("first-contact", Best("silver", 7))
    home.challenges.mkdir(parents=True)
    (home.challenges / "mine.toml").write_text(OWN)
    (home.challenges / "broken.toml").write_text(OWN.replace("drone", "drohne"))
    lines, err = listed(run)
    ours = [one for title in TITLES for one in stock_ids(title)]
    *first, daily, own = lines
    assert first == ours  # so no id is there twice
    assert date.fromisoformat(daily.removeprefix("daily-"))
    assert lines["first-contact"] == {
        "id": "first-contact",
        "title": "micro-mutants",
        "name": "First Contact",
        "medal": "silver",
    }
    assert (lines[own]["name"], lines[own]["medal"]) == ("Tap-in", None)
    assert "broken.toml: position.own[0].breed" in err
    assert json.loads(run(f"simulate --challenge {own} --seats hard --seed 1 --json")[1])["winners"] == [0]


def test_a_damaged_career_does_not_hide_the_list_and_is_left_as_it_is(run, home):
    home.career.parent.mkdir(parents=True, exist_ok=True)
    home.career.write_text("{")
    lines, err = listed(run)
    assert "first-contact" in lines
    assert "career.json" in err
    assert home.career.read_text() == "{"


@pytest.mark.parametrize(
    ("wish", "winners", "ended"),
    [
        ("--challenge mine.toml --seats hard", [0], "goal-met"),
        ("micro-mutants --challenge first-contact --seats hard", [0], "goal-met"),
        ("--challenge daily-2027-01-04 --seats random", [], "limit-reached"),
    ],
)
def test_simulate_says_whether_it_was_solved(run, tmp_path, home, wish, winners, ended):
    (tmp_path / "mine.toml").write_text(OWN)
    game = json.loads(run(f"simulate {wish} --seed 1 --json --out kept")[1])
    assert (game["winners"], game["ended"]) == (winners, ended)
    assert run(f"check {game['file']}")[0] == 0
    assert not home.career.exists()  # a bot earns no medal


def test_check_takes_a_challenge(run, tmp_path):
    (tmp_path / "mine.toml").write_text(OWN)
    (tmp_path / "greedy.toml").write_text(OWN.replace("goal = 1", "goal = 2"))
    assert run("check mine.toml")[:2] == (
        0,
        "mine.toml: is a sound challenge for micro-mutants, named 'Tap-in'\n",
    )
    status, _, err = run("check greedy.toml")
    assert status == 1
    assert "greedy.toml: the goal is 2, but no more than 1 can be had" in err


@pytest.mark.parametrize(
    ("wish", "status", "cause"),
    [
        ("--seats hard", 2, "TITLE, or --challenge"),
        ("--challenge first --seats hard", 1, "there is no challenge 'first'"),
        ("--challenge gone.toml --seats hard", 1, "gone.toml"),
        ("--challenge daily-2027-02-30 --seats hard", 1, "there is no day 2027-02-30"),
        ("--challenge first-contact --seats hard,easy", 1, "one seat, not 2"),
        ("--challenge first-contact --seats human", 1, "no seat can be human"),
        ("--challenge first-contact --seats hard --set mat=ice", 1, "its own options"),
        ("duell --challenge first-contact --seats hard", 1, "is for micro-mutants"),
    ],
)
def test_a_wish_that_cannot_be_met_is_one_line(run, wish, status, cause):
    got, out, err = run(f"simulate {wish}")
    assert (got, out, err.count("\n")) == (status, "", 1)
    assert cause in err
