"""Replays as editors, crashes and strangers leave them."""

import codecs
import json
import re
import shutil
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core import patch, reader
from game.core.audit import audit
from game.core.errors import FileError
from game.core.reader import glimpse, read_replay
from game.core.records import tally
from game.core.saves import resume_match
from game.screens.still import Sight, Studio
from game.titles.catalogue import TITLES
from game.ui import reel
from game.ui.reel import Shot
from game.ui.table_view import Moment
from physics import constants, sliders
from tests.matches import new_match, play_randomly

UNFINISHED = sorted((Path(__file__).parent.parent / "replays").glob("*/unfinished/*.flick"))


@pytest.fixture(scope="module")
def text(tmp_path_factory):
    path = tmp_path_factory.mktemp("replay") / "match.flick"
    play_randomly(new_match(path=path, seed=5), 45)
    return path.read_text()


@pytest.fixture
def opened(tmp_path):
    def open_as(data):
        (tmp_path / "test.flick").write_bytes(data.encode() if isinstance(data, str) else data)
        return read_replay(tmp_path / "test.flick", TITLES)

    return open_as


def edited(text, line, edit):
    lines = text.splitlines(keepends=True)
    value = json.loads(lines[line])
    edit(value)
    lines[line] = json.dumps(value) + "\n"
    return "".join(lines)


def first_flick(text):
    return next(number for number, line in enumerate(text.splitlines()) if '"flew"' in line)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: "\n" + text.replace("\n", "\n  \n"),
        str.rstrip,
    ],
)
def test_a_replay_saved_by_an_editor_is_the_same_replay(text, opened, saved):
    assert opened(saved(text)) == opened(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_cut_replay_plays_as_far_as_it_goes(text, opened, encoding):
    cut = opened(text.encode(encoding)[:-31])
    assert (cut.steps, cut.was_cut) == (opened(text).steps[:-1], True)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "is empty"),
        ("Dear diary\n", "is not a Flickbox replay"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "is not a Flickbox replay"),
        ("[" * 100_000, "is not a Flickbox replay"),
        ('{"format": 99, "title": "micro-mutants"}', "newer Flickbox"),
        ('{"format": 1, "title": "chess"}', "'chess', a game that this Flickbox does not have"),
        ('{"format": 1, "title": "micro-mutants"}', "line 1: Object missing required field"),
        ("{}\n" * 50_002, "limit of 50,000 steps"),
    ],
    ids=range(8),
)
def test_a_file_that_is_no_replay_is_refused_with_the_cause(opened, data, cause):
    with pytest.raises(FileError, match=cause):
        opened(data)


def test_a_file_past_the_size_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge.flick").open("wb") as file:
        file.truncate(reader.LARGEST_FILE + 1)
    with pytest.raises(FileError, match="16 MiB"):
        glimpse(tmp_path / "huge.flick", TITLES)


def test_a_line_past_its_limit_is_refused_unread(text, opened):
    with pytest.raises(FileError, match="line 4: is longer than the limit of 1 MiB"):
        opened(edited(text, 3, lambda line: line.update(patch=[[]] * 400_000)))


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda line: line.update(step=99), "should be here"),
        (lambda line: line.update(seat=3), "do not fit"),
        (lambda line: line["move"].update(bug=150), "unknown id 150"),
        (lambda line: line["events"][0]["flicked"].update(bug=99), "unknown id 99"),
        (lambda line: line["events"][0]["flicked"]["pose"].update(x=1e30), "Expected `float` <="),
        (lambda line: line["events"][0]["flicked"]["frames"].reverse(), "backwards in time"),
        (lambda line: line["events"][0].update({"is": "exploded"}), "Invalid value 'exploded'"),
        (lambda line: line["patch"].append([["bugs", 500, "pose"], None]), "the state has nothing at"),
        (
            lambda line: line["patch"].append([["bugs", 0, "breed"], "spider"]),
            "not those that the match began with",
        ),
        (
            lambda line: line.update(result={"winners": [0], "reason": "boredom"}),
            "no match ends by 'boredom'",
        ),
    ],
)
def test_an_edited_step_is_refused_with_its_line(text, opened, edit, cause):
    number = first_flick(text)
    with pytest.raises(FileError, match=f"line {number + 1}: .*{cause}"):
        opened(edited(text, number, edit))


@pytest.mark.parametrize(
    ("edit", "what"),
    [
        (lambda line: line.update(scores=[6, 0]), "differ on the scores"),
        (lambda line: line["patch"].append([["bases", 4, "damaged"], True]), "differ on the state"),
        (lambda line: line["move"].update(distance=900), "refuse the move"),
        (lambda line: line["events"].pop(0), "outcome of the move is missing"),
    ],
)
def test_the_audit_names_the_first_step_that_disagrees(text, opened, edit, what):
    found = audit(opened(edited(text, first_flick(text), edit)))
    assert found.step == first_flick(text)
    assert what in found.what


def test_changed_physics_changes_neither_the_picture_nor_the_audit(text, opened, monkeypatch):
    moment = Moment(first_flick(text), 1.0)
    before = Studio(opened(text), (640, 360)).shoot(Shot(moment)).get_buffer().raw
    monkeypatch.setattr(sliders, "GRAVITY", constants.GRAVITY / 6)
    assert play_randomly(new_match(seed=5), 45).replay.state != opened(text).state
    assert Studio(opened(text), (640, 360)).shoot(Shot(moment)).get_buffer().raw == before
    assert audit(opened(text)) is None


def leaves(value):
    """Every (container, key) in a JSON value."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        if key != "frames":
            yield from leaves(value[key])


@pytest.mark.sweep
@pytest.mark.parametrize(
    "name", ["micro-mutants-basic", "micro-mutants-expert", "crash-by-crash", "duell", "ashussk", "on-mars"]
)
def test_a_mutated_replay_opens_and_draws_or_is_refused(project, opened, name):
    text = (project / "tests/replays/format-1" / f"{name}.flick").read_text()
    chance, outcomes = Random(7), set()
    junk = [
        None,
        True,
        -1,
        0,
        1,
        3,
        47,
        199,
        2999.0,
        1e300,
        2**70,
        "",
        "drone",
        "right",
        "{0}",
        [],
        {},
        [[[]]],
        "NESTED",
    ]

    def mutate(line):
        container, key = chance.choice(list(leaves(line)))
        if chance.random() < 0.2:
            del container[key]
        else:
            container[key] = chance.choice(junk)

    for _ in range(150):
        number = chance.randrange(len(text.splitlines())) if chance.random() < 0.7 else 0
        mutant = edited(text, number, mutate).replace('"NESTED"', "[" * 5000 + "]" * 5000)
        if chance.random() < 0.1:
            mutant = text[: chance.randrange(1, len(text))]
        try:
            replay = opened(mutant)
        except FileError as error:
            assert re.search(r", line \d+: \S|first line is damaged|newer Flickbox|does not have", str(error))
            outcomes.add("refused")
            continue
        studio = Studio(replay, (320, 180), Sight(0, is_open=chance.random() < 0.5, has_trails=True))
        number = min(number, len(replay.steps))
        film = reel.of_steps(studio.frame.view, number, min(max(1, number), len(replay.steps)))
        for share in (0.1, 0.4, 1.0):
            studio.shoot(film.at(share * film.length))
        studio.shoot(reel.of_highlights(studio.frame.view, len(replay.steps)).at(1.0))
        tally(replay)
        audit(replay)
        outcomes.add("opened")
    assert outcomes == {"refused", "opened"}


def test_every_released_replay_opens_whole_and_draws(project):
    paths = list((project / "tests/replays").rglob("*.flick"))
    replays = [read_replay(path, TITLES) for path in paths]
    assert {replay.title.id for replay in replays} == set(TITLES)
    for path, replay in zip(paths, replays, strict=True):
        assert len(replay.steps) == len(path.read_bytes().splitlines()) - 1
        assert bool(replay.result) == (path.parent.name != "unfinished")
        Studio(replay, (640, 360)).shoot(Shot(Moment(len(replay.steps), 0.8)))


@pytest.mark.parametrize("kept", UNFINISHED, ids=lambda path: path.stem)
def test_every_released_unfinished_match_goes_on(kept, home, tmp_path):
    path = Path(shutil.copy(kept, tmp_path))
    stored = read_replay(kept, TITLES)
    match = play_randomly(resume_match(home, path, TITLES), 25)
    match.close()
    resumed = read_replay(path, TITLES)
    assert resumed == match.replay
    assert resumed.steps[: len(stored.steps)] == stored.steps
    assert len(resumed.steps) > len(stored.steps)


JSON = st.recursive(
    st.none() | st.integers(0, 3) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from("xyz"), inner),
    max_leaves=12,
)


@given(JSON, JSON)
def test_a_patch_turns_any_value_into_any_other(old, new):
    edits = json.loads(json.dumps(patch.diff(old, new)))
    assert patch.apply(json.loads(json.dumps(old)), edits) == new
