"""The table with a driver that answers late, bids that are due at once, resigning, and scenarios."""

import pygame
import pytest
from msgspec.structs import replace

from game.bots.thinking import decide, question_for
from game.core.audit import audit
from game.core.match import Match, begin
from game.core.reader import read_replay
from game.core.recorder import Recorder
from game.core.scenario import Scenario
from game.core.title import Budget
from game.screens import places
from game.screens.result import ResultDialog
from game.screens.table import Table
from game.titles.catalogue import TITLES
from game.titles.duell.moves import Bid
from tests.matches import mouse_of, new_match, play_randomly, setup_for

DUELL = TITLES["duell"]
every_title = pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)


class Late:
    """As over a slow network: a move arrives some frames after it was sent, and every seventh is lost."""

    def __init__(self, driver):
        self._driver = driver
        self._sent = None
        self._frames = 0
        self.moves = 0
        self.lost = 0

    def __getattr__(self, name):
        return getattr(self._driver, name)

    @property
    def decisions(self):
        return [] if self._sent else self._driver.decisions

    def submit(self, decision, move):
        assert self._sent is None
        self._sent = decision, move
        self._frames = 6
        self.moves += 1

    def poll(self, *, is_ready):
        self._frames -= 1
        if self._sent and self._frames <= 0:
            if self.moves % 7:
                self._driver.submit(*self._sent)
            else:
                self.lost += 1
            self._sent = None
        self._driver.poll(is_ready=is_ready)


@pytest.mark.sweep
@every_title
def test_a_whole_match_with_a_driver_that_answers_late(player, title):
    match = new_match(title, ("human", title.automa or "easy"), seed=2)
    driver = Late(player.shell.matches.drive(match))
    player.shell.go(places.Table(driver))
    player.wait_for_turn(pace=2)
    while isinstance(player.scene, Table):
        sent = driver.moves
        number = match.next_step
        mouse_of(title)(player, decide(question_for(match, "normal"), Budget()))
        assert (driver.moves, match.next_step, player.scene.controls) == (sent + 1, number, None)
        player.wait_for_turn(pace=2)
    assert isinstance(player.scene, ResultDialog)
    assert driver.lost and sum(step.seat == 0 for step in match.replay.steps) == driver.moves - driver.lost


def test_a_person_bids_without_waiting_for_the_bots_before_them(player):
    match = new_match(DUELL, ("hard", "hard", "human"))
    driver = player.shell.matches.drive(match)
    (decision,) = driver.decisions
    driver.submit(decision, Bid(5))
    assert (decision.seat, match.replay.steps, driver.decisions) == (2, [], [])
    player.shell.go(places.Table(driver))
    player.wait_until(lambda: len(match.replay.steps) >= 3)
    assert match.replay.steps[2].move == Bid(5)


@every_title
def test_resigning_ends_the_match_and_is_in_its_replay(player, title, tmp_path):
    match = play_randomly(new_match(title, title.usual_seats, path=tmp_path / "match.flick"), 8)
    player.sit_at(match)
    player.key(pygame.K_ESCAPE)
    player.click("Resign", "Give up the match")
    player.wait_for_turn()
    assert player.sees("The match was given up")
    player.key(pygame.K_ESCAPE)
    assert player.sees("You resigned")
    stored = read_replay(tmp_path / "match.flick", TITLES)
    assert (stored.result.winners, stored.result.reason, audit(stored)) == ((1,), "resigned", None)


def test_the_computer_plays_on_for_whoever_resigns_among_people_and_cannot_win(player):
    match = new_match(DUELL, ["human"] * 3)
    driver = player.shell.matches.drive(match)
    driver.resign(0)
    assert (match.replay.result, [decision.seat for decision in driver.decisions]) == (None, [1, 2])
    driver.close()
    for seed in range(6):
        match = new_match(DUELL, ["human"] * 3, seed=seed)
        match.resign(0)
        assert 0 not in play_randomly(match).replay.result.winners


@every_title
@pytest.mark.parametrize("is_in_reach", [False, True])
def test_a_scenario_begins_in_its_position_and_ends_with_its_goal_or_limit(title, is_in_reach, tmp_path):
    midway = play_randomly(new_match(title), 14).replay.state
    scenario = Scenario("trial", is_set=True, goal=-50 if is_in_reach else 9999, limit=3)
    replay = begin(title, replace(setup_for(title), scenario=scenario), 5)
    replay.first = midway
    play_randomly(Match(replay, Recorder(tmp_path / "trial.flick"))).close()
    stored = read_replay(tmp_path / "trial.flick", TITLES)
    assert (stored.first, stored.setup.scenario, audit(stored)) == (midway, scenario, None)
    if is_in_reach:
        assert (stored.result.reason, stored.result.winners, len(stored.steps)) == ("goal-met", (0,), 1)
    else:
        assert (stored.result.reason, sum(step.seat == 0 for step in stored.steps)) == ("limit-reached", 3)
