"""The companion's rules: the same Lacerda as on the screen, from few answers."""

import json
import statistics
from random import Random

import pytest

from game.core.audit import audit
from game.core.errors import FlickboxError
from game.core.reader import read_replay
from game.titles.catalogue import TITLES
from game.titles.on_mars import events as ev
from game.titles.on_mars import ledger
from game.titles.on_mars import moves as mv
from game.titles.on_mars.ledger import Entry
from game.titles.on_mars.title import TITLE
from tests.matches import new_match, play_randomly, setup_for
from tests.titles.on_mars.positions import CONTENT, SOLO, busy_game
from tests.titles.on_mars.real_box import Beside, Visit

GAMES = 50


@pytest.fixture(scope="module")
def visits():
    def options(seed):
        return {
            "level": "1234"[seed % 4],
            "house": "on" if seed % 3 else "off",
            "missions": ("long", "short")[seed % 2],
        }

    return [Visit(options(seed), busy_game(SOLO, seed, **options(seed))).run() for seed in range(GAMES)]


def test_answered_from_full_games_it_is_the_same_lacerda(visits):  # OM-23
    for visit in visits:
        his = visit.state.players[1]
        real = visit.last.players[1]
        full = TITLE.rules(setup_for(TITLE, SOLO, **visit.setup.options | {"companion": "off"}))
        assert len(visit.deeds) == len(visit.places)  # each was compared as it was done
        assert (his.stock, his.lab, his.plans, his.built) == (real.stock, real.lab, real.plans, real.built)
        assert (visit.state.automa, visit.state.missions) == (visit.last.automa, visit.last.missions)
        assert visit.rules.result(visit.state) == full.result(visit.last)


def test_his_turn_takes_a_median_of_at_most_four_inputs(visits):  # OM-23
    assert statistics.median(turn for visit in visits for turn, _ in visit.inputs) <= 4


def test_the_set_up_asks_for_the_missions_and_reward_tiles():  # OM-23
    state = Beside().state
    assert [(track.mission, track.left) for track in state.missions] == [
        ("blueprints", 10),
        ("techs", 7),
        ("cubes", 8),
    ]
    assert state.rewards == ("ships", "bots", "advanced", "mines")


@pytest.mark.parametrize("space", [2, 6])
@pytest.mark.parametrize("number", [1, 2, 3])
def test_whatever_he_is_asked_to_do_one_answer_makes_him_drive(space, number):  # OM-23
    beside = Beside().correct("space", space).correct("blueprint", ledger.UNBUILT).draws(number)
    beside.play(mv.Answer("impossible"))
    assert (beside.events(ev.Said), beside.topic) == ([ev.Said("impossible")], "reach")


def test_he_drives_unasked_when_his_own_things_forbid_the_action():  # OM-23
    beside = Beside().correct("space", 6).draws(2)
    assert (beside.events(ev.Said), beside.topic) == ([ev.Said("no-upgrade")], "reach")


def test_nothing_else_happens_until_the_question_is_answered():  # OM-23
    beside = Beside().correct("space", 2).draws(2)
    for move in (mv.Automate(), mv.Ride(), mv.Rise(), mv.Done(), mv.Answer("gym"), mv.Answer(3)):
        assert beside.match.refusal(move).key == "answer-first"


@pytest.mark.parametrize(("options", "has_cards"), [(2, True), (3, True), (5, False)])
def test_a_tie_on_the_table_is_broken_by_his_cards_which_go_back(options, has_cards):  # OM-23
    beside = Beside()
    ties = [beside.play(mv.BreakTie(options)).events(ev.TieBroken)[0] for _ in range(30)]
    assert {tie.number for tie in ties} == set(range(1, options + 1))
    assert {bool(tie.cards) for tie in ties} == {has_cards}
    assert len(beside.state.automa.deck) == 12


def test_every_value_can_be_corrected_to_each_that_it_may_have():  # OM-23
    beside = Beside()
    for entry in ledger.entries(CONTENT):
        for value in ledger.values(CONTENT, beside.state, entry)[:14]:
            state, _ = beside.rules.after(beside.state, mv.Correct(entry, value), Random(0))
            assert ledger.read(state, entry) == value


@pytest.mark.parametrize(
    "move",
    [
        mv.Correct(Entry("crystals"), 4),
        mv.Correct(Entry("pointer"), "shelter"),
        mv.Correct(Entry("cube", 9), 1),
    ],
)
def test_a_value_that_cannot_be_is_refused(move):  # OM-23
    assert Beside().match.refusal(move).key == "no-such-value"


def test_a_correction_in_the_middle_of_his_turn_counts_at_once():  # OM-23
    beside = Beside().correct("space", 6).draws(1).play(mv.Answer(0))
    assert beside.state.turn.question.what == "mine"
    assert beside.correct("pointer", "greenhouse").state.turn.question.what == "greenhouse"


def test_undo_goes_back_past_every_card():  # OM-23
    match = play_randomly(new_match(TITLE, SOLO, companion="on"), 120)
    assert any(isinstance(event, ev.Drew) for step in match.replay.steps for event in step.events)
    while match.undo(0):
        pass
    assert match.replay.steps == []


@pytest.mark.parametrize("seed", range(6))
def test_any_answers_and_corrections_save_and_open_again(seed, tmp_path):  # OM-23
    path = tmp_path / "companion.flick"
    match = play_randomly(new_match(TITLE, SOLO[:: (-1) ** seed], seed, path, companion="on"))
    opened = read_replay(path, TITLES)
    assert (opened, audit(opened), bool(opened.result)) == (match.replay, None, True)


def test_a_file_with_a_question_that_is_none_of_its_own_is_refused(tmp_path):  # OM-23
    path = tmp_path / "companion.flick"
    new_match(TITLE, SOLO, path=path, companion="on").close()
    header = json.loads(path.read_text(encoding="utf-8"))
    header["state"]["turn"]["question"]["replies"] = ["gym"]
    path.write_text(json.dumps(header) + "\n", encoding="utf-8")
    with pytest.raises(FlickboxError, match="not one that the companion asks"):
        read_replay(path, TITLES)
