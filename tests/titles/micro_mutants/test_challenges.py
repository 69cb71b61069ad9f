"""The rules of a challenge, and the day's."""

import hashlib
import json
import math
from datetime import date, timedelta
from pathlib import Path

import pytest

from game.bots.medals import bot_try, suggest_medals
from game.bots.selfplay import play_out
from game.core.audit import audit
from game.core.challenge import challenge_from
from game.core.collection import daily_challenge
from game.core.errors import FlickboxError
from game.core.match import Match
from game.core.reader import read_replay
from game.titles.catalogue import TITLES
from game.titles.micro_mutants.daily import daily_table
from game.titles.micro_mutants.events import Missed
from game.titles.micro_mutants.moves import Flick, Pass, Use


def bug(breed, x, y, **more):
    return {"breed": breed, "at": [x, y], **more}


DRONE = bug("drone", 200, 250)
WORKERS = [bug("worker", 300, 250), bug("worker", 200, 350)]


def challenge(position, **changes):
    table = {"title": "micro-mutants", "name": "Test", "measure": "bugs", "goal": 2, "limit": 4}
    return challenge_from(table | changes | {"position": position}, Path("test.toml"), TITLES)


def trying(position, **changes):
    return Match(challenge(position, **changes).begin(1))


def lob(match, x, y, number=0, loft=50):
    pose = match.replay.state.bugs[number].pose
    way = x - pose.x, y - pose.y
    match.play(Flick(number, math.atan2(way[1], way[0]), math.hypot(*way), loft), len(match.replay.steps) + 1)


def test_any_bug_may_be_flicked_again_and_again_and_the_enemy_never_moves():  # MM-35
    match = trying({"own": [DRONE], "enemy": WORKERS})
    enemies = match.replay.state.bugs[1:]
    lob(match, 200, 150)
    lob(match, 300, 100)
    assert match.replay.state.bugs[1:] == enemies
    assert match.replay.state.bugs[0].pose.x == pytest.approx(300, abs=10)
    assert match.to_move == 0
    assert match.title.rules(match.setup).refusal(match.replay.state, Pass()).key == "only-flicks"


def test_a_flick_and_its_power_count_as_one():  # MM-35
    bomber = challenge({"own": [bug("bomber", 100, 250)], "enemy": WORKERS}, limit=1)
    match = Match(bomber.begin(1, "hard"))
    result = play_out(match)
    assert [type(step.move) for step in match.replay.steps] == [Flick, Use]
    assert bomber.medal_for(result) == "gold"


def test_it_is_lost_with_the_last_bug():  # MM-35
    match = trying({"own": [DRONE], "enemy": WORKERS, "terrain": [{"kind": "acid-pit", "at": [200, 100]}]})
    lob(match, 200, 100)
    assert (match.replay.result.winners, match.replay.result.reason) == ((), "game-ended")


@pytest.mark.parametrize("x", [200, 400], ids=["from the acid", "from the felt"])
def test_a_bug_that_returns_does_so_from_anywhere(x):  # MM-36
    pit = {"kind": "acid-pit", "at": [200, 100]}
    match = trying({"own": [DRONE], "enemy": WORKERS, "terrain": [pit], "returns": True})
    lob(match, x, 100)
    assert match.replay.state.bugs[0] == match.replay.first.bugs[0]
    assert match.replay.result is None


@pytest.mark.parametrize(
    ("measure", "position", "landings"),
    [
        ("bugs", {"enemy": WORKERS}, 1),
        ("supplies", {"supplies": [[300, 250]]}, 1),
        ("home", {"own_bases": [{"at": [300, 250]}]}, 1),
        ("bases", {"enemy_bases": [{"at": [300, 250]}], "returns": True}, 2),
    ],
)
def test_each_measure_counts_its_own_thing(measure, position, landings):  # MM-37
    match = trying({"own": [DRONE], **position}, measure=measure, goal=1)
    for _ in range(landings):
        assert match.replay.result is None
        lob(match, 300, 250)
    assert (match.replay.result.winners, match.replay.result.reason) == ((0,), "goal-met")


def test_a_star_counts_only_when_it_is_up():  # MM-37
    endings = set()
    for loft in (45, 50, 55, 60, 65):
        match = trying({"own": [DRONE], "own_bases": [{"at": [350, 250]}]}, measure="stars", goal=1, limit=1)
        lob(match, 350, 250, loft=loft)
        endings.add((match.replay.state.bugs[0].pose.star, match.replay.result.reason))
    assert endings == {(True, "goal-met"), (False, "limit-reached")}


@pytest.mark.parametrize(
    ("measure", "position"),
    [("supplies", {"supplies": [[400, 250], [400, 50]]}), ("home", {"own_bases": [{"at": [400, 250]}]})],
)
def test_a_miss_is_measured_against_what_the_goal_counts(measure, position):
    match = trying({"own": [DRONE], **position}, measure=measure, goal=1)
    lob(match, 345, 250)
    lob(match, 400, 250)
    short, on_it = (
        [one.way for one in step.events if isinstance(one, Missed)] for step in match.replay.steps
    )
    assert (short, on_it) == (["short"], [])


@pytest.mark.parametrize(("misses", "medal"), [(0, "gold"), (1, "silver"), (2, "bronze"), (3, None)])
def test_the_medal_follows_from_the_flicks(misses, medal):
    graded = challenge({"own": [DRONE], "enemy": WORKERS, "returns": True}, silver=3, gold=2)
    match = Match(graded.begin(1))
    for place in [*[(100, 100)] * misses, (300, 250), (200, 350)][:4]:
        lob(match, *place)
    assert graded.medal_for(match.replay.result) == medal


BATTLE = {
    "own": [DRONE],
    "enemy": [bug("worker", 700, 50)],
    "own_bases": [{"at": [60, 100]}, {"at": [60, 400]}],
    "enemy_bases": [{"at": [350, 250], "damaged": True}, {"at": [700, 400]}],
}
VICTORY = {"measure": "victory", "goal": 1, "opponents": ["easy"], "unit": "rounds"}


def test_a_battle_opens_with_a_free_shot_and_a_missing_base_has_fallen():  # MM-38
    match = trying(BATTLE, **VICTORY)
    assert [len(match.replay.first.reserve_of(seat)) for seat in (0, 1)] == [4, 4]
    lob(match, 350, 250)
    assert (match.replay.result.winners, match.replay.result.reason) == ((0,), "goal-met")


def test_after_the_free_shot_the_enemy_rolls():  # MM-38
    match = trying(BATTLE, **VICTORY)
    lob(match, 200, 100)
    assert (match.to_move, len(match.replay.state.turn.dice)) == (1, 2)


@pytest.mark.parametrize(
    "made",
    [lambda: challenge(BATTLE, **VICTORY), lambda: daily_challenge(TITLES, date(2027, 1, 2))],
    ids=["battle", "solo"],
)
@pytest.mark.parametrize("kind", ["random", "hard"])
def test_a_try_is_a_replay_that_reads_back_and_agrees_with_the_rules(tmp_path, made, kind):
    match = Match(made().begin(5, kind))
    result = play_out(match)
    path = tmp_path / "try.flick"
    path.write_bytes(b"".join(map(match.replay.line, range(len(match.replay.steps) + 1))))
    replay = read_replay(path, TITLES)
    assert (replay.result, audit(replay)) == (result, None)


def days(count):
    return [date(2027, 1, 4) + timedelta(day) for day in range(count)]


def test_every_day_has_a_sound_challenge_of_its_own():
    firsts = {daily_challenge(TITLES, day).first for day in days(140)}
    assert len(firsts) == 140


def test_the_days_positions_are_the_same_on_every_machine():
    positions = json.dumps([daily_table(day)["position"] for day in days(70)])
    assert "." not in positions  # whole numbers alone
    assert hashlib.sha256(positions.encode()).hexdigest()[:12] == "0b466c0e60dc"


@pytest.mark.parametrize("day", days(7), ids=str)
def test_hard_solves_each_weekday_s_challenge(day):
    assert bot_try(daily_challenge(TITLES, day), "hard", 1)


def test_suggested_medals_are_in_order_and_allow_more_for_longer_shots():
    def suggested(way):
        enemies = [
            bug("worker", 200 + way, 250),
            bug("worker", 200, 250 + way),
            bug("worker", 200, 250 - way),
        ]
        position = {"own": [DRONE], "enemy": enemies, "returns": True}
        return suggest_medals(challenge(position, goal=3), lambda share: None)

    near = suggested(60)
    far = suggested(215)
    assert near == (3, 4, 5)
    assert far.gold < far.silver < far.bronze
    assert far.bronze > near.bronze


def test_no_medals_are_suggested_for_what_the_bot_cannot_solve():
    hopeless = challenge({"own": [DRONE], "enemy": [bug("worker", 740, 250)], "returns": True}, goal=1)
    with pytest.raises(FlickboxError, match="found no way"):
        suggest_medals(hopeless, lambda share: None)
