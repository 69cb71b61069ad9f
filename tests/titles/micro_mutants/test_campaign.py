"""A quick form of `tools/campaign.py`, and the campaign's shape."""

import pytest

from game.bots.medals import bot_try
from game.core.collection import chapters_of, stock_challenge, stock_ids
from game.titles.catalogue import TITLES
from tools.campaign import TITLE, Proof, Shares, faults_of, faults_of_chapters, prove

SAMPLE = ("near-and-far", "over-the-fence")  # a bot tries these most quickly


@pytest.fixture(scope="module")
def challenges():
    return {name: stock_challenge(TITLES, TITLE, name) for name in stock_ids(TITLE)}


def test_it_has_six_chapters_that_each_end_in_their_one_battle(challenges, project):
    chapters = chapters_of(TITLE)
    assert len(chapters) == 6
    assert len(challenges) >= 48
    assert {path.stem for path in (project / "assets/challenges" / TITLE).iterdir()} == {
        "chapters",
        *challenges,
    }
    for chapter in chapters:
        battles = [name for name in chapter.challenges if challenges[name].file.opponents]
        assert battles == [chapter.challenges[-1]]


def test_each_has_three_different_medals_and_all_its_words_in_german_too(challenges):
    for name, challenge in challenges.items():
        file = challenge.file
        german = file.translations["de"]
        assert file.gold < file.silver < file.limit, name
        assert all((file.about, file.hint, german.about, german.hint)), name
    assert len({challenge.file.name for challenge in challenges.values()}) == len(challenges)


@pytest.mark.parametrize("name", SAMPLE)
def test_a_sample_holds_with_every_hand(name):
    assert list(faults_of(prove((name, range(20))))) == []


def test_a_novice_does_better_at_the_start_of_the_campaign_than_near_its_end(challenges):
    early, late = (
        sum(bool(bot_try(challenges[name], "easy", seed)) for seed in range(10))
        for name in ("first-contact", "the-sniper")
    )
    assert early > 2 * late


def test_random_play_solves_next_to_none_after_the_first_chapter(challenges):
    later = [name for chapter in chapters_of(TITLE)[1:] for name in chapter.challenges]
    assert sum(bool(bot_try(challenges[name], "random", 1)) for name in later) <= 1


@pytest.mark.parametrize("chapter", range(6))
def test_hard_solves_the_first_of_each_chapter_within_three_tries(challenges, chapter):
    first = challenges[chapters_of(TITLE)[chapter].challenges[0]]
    assert any(bot_try(first, "hard", seed) for seed in range(3))


SOUND = Proof("any", 2, Shares(1, 0.9, 0.6), Shares(0.9, 0.6, 0.1), Shares(0.5, 0.1, 0), Shares(0, 0, 0))


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"expert": Shares(0.3, 0.3, 0.3)}, "hard solves it too seldom"),
        ({"random": Shares(0.2, 0, 0)}, "random play solves it too often"),
        ({"chapter": 1}, "a novice needs more than three tries"),
        ({"expert": Shares(1, 1, 0.15)}, "gold is beyond the expert"),
        ({"novice": Shares(0.5, 0.5, 0.5)}, "gold does not need the expert"),
    ],
)
def test_the_proof_names_each_kind_of_fault(change, fault):
    assert list(faults_of(SOUND._replace(**change))) == [fault]


def test_the_proof_names_a_chapter_that_is_out_of_order_or_too_generous():
    easier = SOUND._replace(chapter=3, fair=Shares(1, 1, 0.3))
    assert list(faults_of_chapters([SOUND, easier])) == [
        "chapter 3 is no harder than chapter 2",
        "gold in chapter 3 does not need the expert",
    ]


def test_the_master_plays_a_challenge_as_hard_does(challenges):
    challenge = challenges[SAMPLE[0]]
    tries = [[bot_try(challenge, level, seed) for seed in range(5)] for level in ("hard", "master")]
    assert any(tries[0])
    assert tries[0] == tries[1]
