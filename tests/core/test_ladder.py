"""Characters as seats, and whom the career suggests."""

import pytest

from game.core.errors import SetupError
from game.core.ladder import next_opponent
from game.core.reader import read_replay
from game.core.records import Records, Tally, tally
from game.core.story import seat_names
from game.titles.catalogue import TITLES
from tests.matches import new_match, play_randomly, setup_for

DUELL = TITLES["duell"]


def records_of(*matches):
    """Each is an opponent and the outcome, the earliest first."""
    records = Records()
    for opponent, outcome in matches:
        level, _, character = opponent.partition("/")
        records.add(Tally("", None, DUELL.id, level, outcome, characters=(character,)))
    return records


@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
def test_a_character_has_its_name_and_stays_in_the_replay(title, tmp_path):
    assert len(set(title.characters.values())) == 3
    character, name = next(iter(title.characters.items()))
    play_randomly(new_match(title, ("human", f"hard/{character}"), path=tmp_path / "match.flick"), 3)
    setup = read_replay(tmp_path / "match.flick", TITLES).setup
    assert (setup.seats[1].level, setup.seats[1].character, seat_names(setup)[1]) == ("hard", character, name)


@pytest.mark.parametrize(
    ("seat", "words"), [("hard/nobody", "has no character 'nobody'"), ("human/raider", "and not human")]
)
def test_a_character_must_be_known_and_a_bot(seat, words):
    with pytest.raises(SetupError, match=words):
        setup_for(DUELL, ("easy", seat))


def test_a_finished_match_counts_against_each_character_in_it():
    match = new_match(DUELL, ("human", "easy/raider", "hard/gambler", "easy"))
    match.resign(0)
    records = Records()
    records.add(tally(match.replay))
    assert records.characters == {("duell", "raider"): {"lost": 1}, ("duell", "gambler"): {"lost": 1}}


@pytest.mark.parametrize(
    ("matches", "suggested"),
    [
        ([], "easy/raider"),
        ([("easy/raider", "lost")], "easy/builder"),
        ([("easy/raider", "won")], "normal/builder"),
        ([("hard/builder", "won"), ("easy/raider", "won")], "master/gambler"),
        ([("master/raider", "won")], "master/builder"),
        ([("easy/raider", "won"), *[("normal/builder", "lost")] * 3], "easy/gambler"),
        ([*[("normal/builder", "lost")] * 3, ("easy/raider", "won")], "normal/gambler"),
    ],
)
def test_the_next_opponent_is_a_level_up_and_the_least_beaten(matches, suggested):
    assert next_opponent(DUELL, records_of(*matches)).kind == suggested
