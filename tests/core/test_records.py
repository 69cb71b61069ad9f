"""What the stored matches add to a career, and what they do not."""

import shutil
from collections import Counter

import pytest
from msgspec.structs import replace

from game.core import records
from game.core.accuracy import read_shots
from game.core.match import begin
from game.core.reader import read_replay
from game.core.saves import branch_match, resume_match, start_match
from game.core.scenario import Scenario
from game.titles.catalogue import TITLES
from tests.matches import MICRO_MUTANTS, play_randomly, released, setup_for, stored_match

DUELL = TITLES["duell"]


def gathered(home, known=None):
    return records.gather(home, TITLES, known, lambda share: None)


def copy_kept(project, home, name):
    home.replays.mkdir(parents=True, exist_ok=True)
    shutil.copy(project / "tests/replays" / name, home.replays / "kept.flick")
    return read_replay(home.replays / "kept.flick", TITLES)


def test_a_match_counts_against_its_strongest_opponent(home):
    replays = [stored_match(home, DUELL, ("easy", "human", "hard"), seed).replay for seed in range(6)]
    won = sum(1 in replay.result.winners for replay in replays)
    found = gathered(home)
    assert 0 < won < 6
    assert found.outcomes == {("duell", "hard", "won"): won, ("duell", "hard", "lost"): 6 - won}
    assert found.feats["duell/hard"].score == max(replay.steps[-1].scores[1] for replay in replays)


def test_a_partner_is_no_opponent(home):
    stored_match(home, TITLES["crash-by-crash"], ("human", "easy", "hard", "normal"), 1)
    assert [opponent for _, opponent, _ in gathered(home).outcomes] == ["normal"]


def test_practice_lessons_bot_games_and_unfinished_matches_count_for_nothing(home):
    stored_match(home, DUELL, ("human", "hard"), 1, practice="on")
    bots = stored_match(home, DUELL, ("easy", "hard"), 2)
    play_randomly(branch_match(home, bots.replay, 10, 0)).close()
    setup = setup_for(DUELL, ("human", "easy"))
    play_randomly(start_match(home, begin(DUELL, replace(setup, scenario=Scenario("lesson-1-4")), 3))).close()
    play_randomly(start_match(home, begin(MICRO_MUTANTS, setup_for(seats=("human", "easy")), 4)), 12).close()
    (home.replays / "junk.flick").write_text("junk")
    found = gathered(home)
    assert len(found.known) == 6
    assert found == records.Records(found.known)


def test_a_copied_file_and_a_second_window_s_copy_count_once(home):
    first = play_randomly(start_match(home, begin(DUELL, setup_for(DUELL, ("human", "easy")), 1)), 6)
    second = resume_match(home, first.recorder.path, TITLES)
    assert second.replay.id != first.replay.id
    for match in (first, second):
        play_randomly(match).close()
    shutil.copy(first.recorder.path, home.replays / "copy.flick")
    assert gathered(home).outcomes.total() == 1


def test_a_resignation_is_a_loss_and_no_best_score(home):
    match = play_randomly(start_match(home, begin(DUELL, setup_for(DUELL, ("human", "easy")), 1)), 10)
    match.resign(0)
    match.close()
    found = gathered(home)
    assert (found.outcomes, found.feats) == ({("duell", "easy", "lost"): 1}, {})


def test_the_automa_counts_by_level(home, project):
    replay = copy_kept(project, home, "format-2/on-mars.flick")
    opponent = f"lacerda-{replay.setup.options['level']}"
    found = gathered(home)
    assert found.outcomes == {("on-mars", opponent, "lost"): 1}
    assert found.feats[f"on-mars/{opponent}"].score == 90


def test_a_game_beside_the_real_box_is_a_win_but_no_best_score(home, project):
    copy_kept(project, home, "format-2/on-mars-companion.flick")
    found = gathered(home)
    assert ([outcome for *_, outcome in found.outcomes], found.feats) == (["won"], {})


def test_named_people_meet_whatever_their_seats_and_spelling(home):
    wins = Counter()
    for seed, names in enumerate([("North", "South"), ("south ", "NORTH"), ("North", "South")] * 2):
        winner = stored_match(home, DUELL, ("human", "human"), seed, names).replay.result.winners[0]
        wins[names[winner].strip().lower()] += 1
    stored_match(home, DUELL, ("human", "human"), 7, ("North", ""))
    stored_match(home, DUELL, ("human", "human"), 8, ("North", "north"))
    found = gathered(home)
    assert list(found.rivalries) == [("north", "south")] and not found.outcomes
    assert found.rivalries["north", "south"].outcomes == Counter(won=wins["north"], lost=wins["south"])


def test_partners_do_not_meet_and_nor_do_two_who_lost(home):
    stored_match(home, TITLES["crash-by-crash"], ["human"] * 4, 1, "abcd")
    assert set(gathered(home).rivalries) == {("a", "b"), ("a", "d"), ("b", "c"), ("c", "d")}
    (winner,) = stored_match(home, DUELL, ["human"] * 3, 1, "xyz").replay.result.winners
    pairs = [pair for pair in gathered(home).rivalries if pair[0] in "xyz"]
    assert len(pairs) == 2 and all("xyz"[winner] in pair for pair in pairs)


def test_a_released_match_gives_its_person_s_flicks_and_a_quickest_win(home):
    text = released(MICRO_MUTANTS).read_text().replace('"kind":"normal"', '"kind":"human"', 1)
    home.replays.mkdir(parents=True)
    (home.replays / "a.flick").write_text(text)
    lines = [line for line in text.splitlines()[1:] if '"seat":0,"move":{"do":"flick"' in line]
    hits = sum('"is":"base-hit"' in line or '"is":"eliminated"' in line for line in lines)
    found = gathered(home)
    (shooting,) = found.shootings
    shots = read_shots(shooting.shots)
    assert shooting.is_helped  # the flick of that time was measured
    assert 0 < hits == sum(shot.has_hit for shot in shots) <= len(shots) <= len(lines)
    assert any(shot.is_wide for shot in shots)
    assert found.feats["micro-mutants/easy"].spent == 5


def test_replays_are_read_in_batches_and_each_only_once(home, monkeypatch):
    for seed in range(5):
        stored_match(home, DUELL, ("human", "easy"), seed)
    monkeypatch.setattr(records, "BATCH", 3)
    first = gathered(home)
    assert (first.outcomes.total(), first.unread) == (3, 2)
    whole = gathered(home, first.known)
    assert (whole.outcomes.total(), whole.unread) == (5, 0)
    monkeypatch.setattr(records, "skim", None)
    assert gathered(home) == whole


@pytest.mark.parametrize("cache", [b"", b'{"a": {"title": 1}}', None], ids=["empty", "wrong", "unwritable"])
def test_the_reading_ends_whatever_is_wrong_with_the_cache_or_the_files(home, monkeypatch, cache):
    stored_match(home, DUELL, ("human", "easy"), 1)
    for name in "ab":
        (home.replays / f"{name}.flick").write_text("junk")
    if cache is None:
        home.cache.write_text("a file is in the way")
    else:
        home.cache.mkdir()
        (home.cache / records.MEMO).write_bytes(cache)
    monkeypatch.setattr(records, "BATCH", 2)
    found = gathered(home, gathered(home).known)
    assert (found.outcomes.total(), found.unread) == (1, 0)


@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
def test_skimming_a_replay_gives_what_reading_it_whole_does(home, title):
    home.replays.mkdir(parents=True)
    path = home.replays / "a.flick"
    for kind in {seat.kind for seat in read_replay(released(title), TITLES).setup.seats if seat.level}:
        path.write_text(
            released(title).read_text("utf-8").replace(f'"kind":"{kind}"', '"kind":"human"'), "utf-8"
        )
        whole = records.tally(read_replay(path, TITLES))
        assert whole.outcome and list(gathered(home, {}).known.values()) == [whole]
