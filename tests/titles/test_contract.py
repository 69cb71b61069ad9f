"""What every title must do, for every seat count and option."""

import dataclasses
import pickle
from concurrent.futures import ProcessPoolExecutor
from functools import partial, reduce
from importlib import import_module
from itertools import product
from multiprocessing import get_context
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from game.bots.thinking import decide, question_for
from game.core.audit import audit
from game.core.content import stock_content
from game.core.match import Match, Refused, begin
from game.core.reader import read_replay
from game.core.recorder import Recorder
from game.core.saves import resume_match
from game.core.setups import make_setup
from game.core.story import Story
from game.core.title import Budget
from game.titles.catalogue import TITLES
from game.titles.micro_mutants.enact import posed
from tests.matches import play_randomly
from tests.titles import blind_viewer, high_card
from tests.titles.secrets import OTHER_SECRETS, assert_keeps_secrets

SEED = 987_654_321_012
ALL_TITLES = TITLES | {"high-card": high_card.HIGH_CARD}
STORED = Path(__file__).parent.parent / "replays"
BOOKKEEPING = {
    "micro-mutants": ("turn", "round", "last_blow", "outcome"),
    "crash-by-crash": ("turn", "quiet_since", "outcome"),
    "duell": ("round", "droids", "ending"),
    "ashussk": ("round", "outcome"),
    "on-mars": ("queue", "turn"),
    "high-card": (),
}
# The parts of a state, and of a step, in which each title blanks something.
REDACTIONS = {
    "crash-by-crash": "hands deck events state",
    "duell": "players deck move events state",
    "on-mars": "players state",
    "high-card": "hands state",
}


def content_for(title, seats):
    if title.id not in TITLES:
        return None
    content = stock_content(title)
    if title.id == "on-mars" and title.automa not in seats:  # two random seats would dawdle for 60 rounds
        return replace(content, round_limit=12)
    return content


def values_to_try(title, option):
    if option.is_number:
        return [option.values[0], min(option.values, key=int), max(option.values, key=int)]
    return title.plain_values(option)


def variants(titles):
    """Every seat count with every value of every option; the options take their values side by side.

    An automa sits in all but the first of its title's matches, and changes its seat from one to the next.
    """
    for title in titles.values():
        values = {option.key: values_to_try(title, option) for option in title.options}
        for count, turn in product(title.seat_counts, range(max(map(len, values.values()), default=1))):
            options = {
                key: some[(turn + count * place) % len(some)]
                for place, (key, some) in enumerate(values.items())
            }
            seats = ["random"] * count
            if title.automa and turn:
                seats[turn % count] = title.automa
            is_sweep = count != title.seat_counts[0] or turn > bool(title.automa)
            yield pytest.param(
                (title, seats, options),
                id="-".join([title.id, str(count), *options.values()]),
                marks=[pytest.mark.sweep] * is_sweep,
            )
        for preset in title.presets:
            yield pytest.param((title, ["random"], preset.options), id=f"{title.id}-{preset.scenario.id}")


@pytest.fixture(scope="module", params=list(variants(ALL_TITLES)))
def played(request, tmp_path_factory):
    """A whole random match, saved."""
    title, seats, options = request.param
    setup = make_setup(title, seats, options, content_for(title, seats))
    path = tmp_path_factory.mktemp("contract") / "match.flick"
    return play_randomly(Match(begin(title, setup, SEED), Recorder(path)), 5000)


def cut_to(match, steps):
    return Match(dataclasses.replace(match.replay, steps=match.replay.steps[:steps]))


def some_steps(match, count=12):
    steps = len(match.replay.steps)
    return sorted({0, steps - 1, *Random(0).sample(range(steps), min(steps, count))})


def test_random_play_ends_with_a_result(played):
    result = played.replay.result
    assert result.reason in played.title.model.endings
    assert (played.to_move, list(played.moves())) == (None, [])
    assert all(step.result is None for step in played.replay.steps[:-1])


def test_every_listed_move_is_accepted(played):
    for steps in some_steps(played):
        moves = cut_to(played, steps).moves()
        assert moves
        for move in moves:
            assert cut_to(played, steps).play(move, steps + 1).move == move


def test_a_refused_or_stale_move_changes_nothing(played, tmp_path):
    refused, path = 0, tmp_path / "match.flick"
    for steps in some_steps(played, 4):
        match = Match(cut_to(played, steps).replay, Recorder(path))
        before = msgspec.json.encode(match.replay.state), path.read_bytes()
        for move in (step.move for step in played.replay.steps[:80]):
            if reason := match.refusal(move):
                with pytest.raises(Refused) as caught:
                    match.play(move, match.next_step)
                assert caught.value.reason == reason
                refused += 1
            assert match.play(move, match.next_step - 1) is None
        assert (msgspec.json.encode(match.replay.state), path.read_bytes()) == before
    assert refused or played.setup.scenario


def test_the_file_holds_the_whole_match_and_the_rules_agree_with_it(played):
    opened = read_replay(played.recorder.path, ALL_TITLES)
    assert opened == played.replay
    assert audit(opened) is None


def test_any_step_saves_and_resumes_and_goes_on_as_it_would_have(played, home, tmp_path):
    lines, path = played.recorder.path.read_bytes().splitlines(keepends=True), tmp_path / "cut.flick"
    for steps in some_steps(played, 5):
        path.write_bytes(b"".join(lines[: steps + 1]) + lines[steps + 1][:25])  # killed in mid-write
        match = play_randomly(resume_match(home, path, ALL_TITLES), 3)
        match.close()
        assert path.read_bytes() == b"".join(lines[: steps + 4])


def on_the_table(title, state):
    """Without the bookkeeping that no event announces."""
    state = replace(state, **dict.fromkeys(BOOKKEEPING[title.id]))
    if title.id == "micro-mutants":  # chips sink by themselves when what they lay on has gone
        return posed(state, {bug.id: replace(bug.pose, level=0) for bug in state.bugs if bug.pose})
    if title.id == "crash-by-crash":  # a reshuffle does not tell the new order
        return replace(state, deck=len(state.deck))
    return state


def assert_events_lead_to_states(replay):
    title = replay.title
    for step in replay.steps:
        shown = reduce(
            partial(title.model.enact, replay.setup), step.events, replay.state_after(step.number - 1)
        )
        assert on_the_table(title, shown) == on_the_table(title, step.state)


def test_the_events_of_a_step_lead_to_its_state(played):
    assert_events_lead_to_states(played.replay)


@pytest.mark.parametrize(
    "path", sorted(STORED.rglob("*.flick")), ids=lambda path: str(path.relative_to(STORED))
)
def test_so_do_those_of_every_stored_match(path):
    assert_events_lead_to_states(read_replay(path, TITLES))


def test_no_seat_can_see_a_secret(played):
    assert assert_keeps_secrets(played.replay) or not played.replay.has_secrets


@pytest.mark.parametrize(
    ("name", "part"),
    [(name, part) for name, parts in REDACTIONS.items() for part in parts.split()],
)
def test_without_any_one_redaction_the_test_of_secrets_fails(name, part):
    class Leaky(type(ALL_TITLES[name].model)):
        def observe(self, state, seat):
            return with_part_of(state, super().observe(state, seat))

        def redact(self, step, seat):
            return with_part_of(step, super().redact(step, seat))

    def with_part_of(whole, redacted):
        return replace(redacted, **{part: getattr(whole, part)}) if hasattr(whole, part) else redacted

    title = ALL_TITLES[name]
    seats = ["random"] * 2
    replay = play_randomly(
        Match(begin(title, make_setup(title, seats, {}, content_for(title, seats)), SEED))
    ).replay
    assert assert_keeps_secrets(replay)
    replay.title = dataclasses.replace(title, model=Leaky())
    with pytest.raises(AssertionError):
        assert_keeps_secrets(replay)


def test_neither_a_story_nor_a_question_holds_the_seed(played):
    for steps in some_steps(played):
        story = Story(played.replay, 0)
        question = question_for(cut_to(played, steps))
        told = [story.step(steps + 1), question.setup, question.observation, question.seed]
        assert str(SEED).encode() not in msgspec.json.encode(told)
        assert str(SEED).encode() not in pickle.dumps(story, protocol=0)


def test_a_bot_s_choice_does_not_change_with_what_it_may_not_know(played):
    for steps in some_steps(played, 1):
        match = cut_to(played, steps)
        other = OTHER_SECRETS[match.title.id](match.replay.state, match.to_move, Random(steps))
        twin = cut_to(played, steps)
        if steps:
            twin.replay.steps[-1] = replace(twin.replay.steps[-1], state=other)
        else:
            twin.replay.first = other
        choices = {
            decide(question_for(one, (*one.title.levels, "random")[0]), Budget(share=0.2))
            for one in (match, twin)
        }
        assert len(choices) == 1


def test_bots_of_every_level_make_legal_moves_that_repeat_even_with_no_time(played):
    for steps, level in product(some_steps(played, 2), ("random", *played.title.levels)):
        match = cut_to(played, steps)
        question = question_for(match, level)
        move = decide(question, Budget(share=0.2))
        assert match.refusal(move) is None
        assert decide(pickle.loads(pickle.dumps(question)), Budget(share=0.2)) == move
        assert match.refusal(decide(question, Budget(share=0.01, deadline=0))) is None


@pytest.fixture(scope="module")
def without_rules():
    """One process for all the matches: it takes longer to start than most take to watch."""
    with ProcessPoolExecutor(1, get_context("spawn"), blind_viewer.disable_rules) as process:
        yield process


@pytest.mark.parametrize("module", ["pymunk", "physics.flight", "game.titles.duell.rules"])
def test_the_process_without_rules_cannot_import_them(without_rules, module):
    with pytest.raises(ImportError, match="is disabled"):
        without_rules.submit(import_module, module).result()


def test_a_replay_plays_with_the_rules_and_the_physics_disabled(played, without_rules):
    if played.title.id not in TITLES:
        pytest.skip("the test's own title has no view")
    steps = len(played.replay.steps)
    assert without_rules.submit(blind_viewer.watch, played.recorder.path).result() == (steps, 0)
