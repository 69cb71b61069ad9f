"""A challenge in the making, and the files in the player's folder."""

import re
import tomllib

import pytest
from msgspec.structs import replace

from game.core import words
from game.core.challenge import read_challenge
from game.core.challenge_files import take_in
from game.core.collection import stock_challenge, stock_ids
from game.core.errors import FileError
from game.core.sketch import copy_of, open_sketch
from game.titles.catalogue import TITLES
from tests.core.test_challenge_faults import SOUND


@pytest.fixture
def stranger(tmp_path):
    path = tmp_path / "from a friend.toml"
    path.write_text(SOUND, encoding="utf-8")
    return path


@pytest.fixture
def sketch(stranger):
    return copy_of(read_challenge(stranger, TITLES))


def test_each_of_the_campaign_is_the_same_challenge_once_it_is_copied_and_saved(home):
    ids = stock_ids("micro-mutants")
    assert ids
    for one in ids:
        stock = stock_challenge(TITLES, "micro-mutants", one)
        saved = read_challenge(copy_of(stock).save(home), TITLES)
        assert saved.first == stock.first, one
        assert replace(saved.setup, scenario=replace(saved.setup.scenario, id=one)) == stock.setup, one
        assert [saved.file.allows(medal) for medal in ("silver", "gold")] == [
            stock.file.allows(medal) for medal in ("silver", "gold")
        ]


def test_the_file_has_a_line_for_each_piece(home, sketch):
    assert '    {breed = "drone", at = [200, 250]},' in sketch.save(home).read_text("utf-8").splitlines()


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("Große Käfer!", "grosse-kafer"),
        ("../../settings", "settings"),
        ("C:\\x/..", "c-x"),
        ("NUL", "challenge-nul"),
        ("虫", "challenge"),
        ('"""\\ {0} # = [a]', "0-a"),
    ],
)
def test_any_name_is_kept_and_makes_a_plain_file_in_the_folder(home, sketch, name, stem):
    sketch.reword("name", name)
    assert sketch.save(home) == home.challenges / f"{stem}.toml"
    assert read_challenge(sketch.path, TITLES).words.name == name


def test_saving_again_uses_its_own_file_and_never_that_of_a_namesake(home, sketch, stranger):
    theirs = take_in(home, stranger, TITLES)
    first = sketch.save(home)
    sketch.allow("bronze", 9)
    assert sketch.save(home) == first != theirs
    assert read_challenge(first, TITLES).file.limit == 9
    assert theirs.read_text("utf-8") == SOUND


def test_a_file_that_was_changed_meanwhile_is_left_as_it_is(home, sketch):
    first = sketch.save(home)
    first.write_text(SOUND, encoding="utf-8")
    assert sketch.save(home) != first
    assert first.read_text("utf-8") == SOUND


def test_comments_and_translations_outlive_an_edit(home, stranger):
    stranger.write_text(f'# By a friend\n{SOUND}\n[translations.de]\nname = "Zwei"\n', encoding="utf-8")
    words.set_language("de")
    sketch = open_sketch(take_in(home, stranger, TITLES), TITLES)
    sketch.reword("hint", "Nur zu")
    text = sketch.save(home).read_text("utf-8")
    assert text.startswith("# By a friend")
    assert tomllib.loads(text)["name"] == "Käfer"
    assert tomllib.loads(text)["translations"] == {"de": {"name": "Zwei", "hint": "Nur zu"}}


@pytest.mark.parametrize(
    "position",
    [
        'position = { own = [{ breed = "drone", at = [9, 9] }], enemy = [{ breed = "worker", at = [99, 9] }] }',
        'position.own = [{ breed = "drone", at = [9, 9] }]\nposition.enemy = [{ breed = "worker", at = [99, 9] }]',
        '[[position.own]]\nbreed = "drone"\nat = [9, 9]\n[[position.enemy]]\nbreed = "worker"\nat = [99, 9]',
    ],
    ids=["inline", "dotted", "tables"],
)
def test_a_position_can_be_changed_in_whichever_way_it_is_written(home, stranger, position):
    stranger.write_text(SOUND.partition("[position]")[0] + position, encoding="utf-8")
    sketch = open_sketch(stranger, TITLES)
    layout = sketch.design.layout
    sketch.lay_out(replace(layout, own=(replace(layout.own[0], at=(50, 60)),), supplies=((200, 200),)))
    sketch.change(options={"mat": "rails"})
    assert read_challenge(sketch.save(home), TITLES).id == sketch.challenge().id


def test_one_that_cannot_be_played_is_not_saved(home, sketch):
    sketch.change(goal=2)
    with pytest.raises(FileError, match=r"^the goal is 2"):
        sketch.save(home)
    assert sketch.is_unsaved
    assert not home.challenges.exists()


def test_the_medals_keep_their_order_and_a_run_of_changes_is_undone_at_once(sketch):
    sketch.allow("gold", 7)
    sketch.allow("gold", 8)
    assert (sketch.file.gold, sketch.file.silver, sketch.file.limit) == (8, 8, 8)
    sketch.allow("bronze", 0)
    assert (sketch.file.gold, sketch.file.silver, sketch.file.limit) == (1, 1, 1)
    sketch.undo()
    sketch.undo()
    assert not (sketch.is_unsaved or sketch.can_undo)
    sketch.redo()
    assert sketch.file.gold == 8


def test_the_same_file_is_taken_in_once(home, stranger):
    assert take_in(home, stranger, TITLES) == take_in(home, stranger, TITLES)
    assert len(list(home.challenges.iterdir())) == 1


def test_the_manuals_example_is_a_sound_challenge(project, tmp_path):
    (example,) = re.findall(r"```toml\n(.*?)```", (project / "docs/editor.md").read_text("utf-8"), re.DOTALL)
    (tmp_path / "example.toml").write_text(example, encoding="utf-8")
    challenge = read_challenge(tmp_path / "example.toml", TITLES)
    assert (challenge.words.name, len(challenge.first.bugs), len(challenge.first.walls)) == (
        "Over the Wall",
        3,
        1,
    )
