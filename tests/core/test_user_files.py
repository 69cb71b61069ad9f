"""Settings and content overrides."""

import pytest

from game.core.content import load_content, stock_content
from game.core.match import Match, begin
from game.core.settings import Settings, SettingsFile
from game.core.setups import make_setup
from tests.matches import MICRO_MUTANTS, play_randomly

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16"]


def write(path, text, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    return path


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_settings_survive_notepad_and_keep_keys_that_we_do_not_know(home, encoding):
    settings = SettingsFile(write(home.settings, "\nvolume = 20\n\nfuture = 'ü'\n", encoding))
    settings.change(aim_assist=True)
    assert SettingsFile(home.settings).values == Settings(volume=20, aim_assist=True)
    assert 'future = "ü"' in home.settings.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("volume = 900", "volume: Expected `int` <= 100"),
        ("language = 'DE'", "expected one of: de, en, system"),
        ("\nvolume = =", "line 2"),
    ],
)
def test_unreadable_settings_are_kept_and_the_cause_is_named(home, text, cause):
    before = write(home.settings, text).read_bytes()
    settings = SettingsFile(home.settings)
    assert (settings.values, cause in settings.problem, str(home.settings) in settings.problem) == (
        Settings(),
        True,
        True,
    )
    settings.change(volume=5)
    assert (settings.values.volume, home.settings.read_bytes()) == (5, before)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_an_override_changes_one_value_and_the_game_plays_with_it(home, encoding):
    write(home.content / "micro-mutants.toml", "[breeds.drone]\ncount = 6\n", encoding)
    content, problem = load_content(MICRO_MUTANTS, home)
    match = Match(begin(MICRO_MUTANTS, make_setup(MICRO_MUTANTS, ["easy"] * 2, {}, content), 1))
    assert (problem, content.breeds["drone"].faces, len(match.replay.state.bugs_of(0))) == (None, 2, 14)
    assert play_randomly(match).replay.result


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[sizes]\nsmall = 500", "sizes.small: Expected `float` <= 40.0"),
        ("[sizes]\nsmall = nan", "sizes.small: Expected `float`"),
        ("[sizes]\nsmal = 20", "unknown field `smal`; expected one of: small, large, rectangle"),
        ("[size]\nsmall = 20", "unknown field `size`; expected one of: mat, sizes"),
        (
            "[breeds.drone]\nshape = 'Small'",
            "breeds.drone.shape: Invalid enum value 'Small'; expected one of: large, rectangle, small",
        ),
        ("[breeds.drone]\npower = 'fly'", "expected one of: acid, blast, bolt"),
        (
            "[breeds.fly]\ncount = 1",
            "Invalid enum value 'fly'; expected one of: acid-spitter, bomber",
        ),
        (
            "[armies]\nflyborgs = ['drone', 'drone', 'bee', 'drone', 'drone']",
            "[2]: Invalid enum value 'bee'; expected one of: acid-spitter",
        ),
        ("[mat]\nheight = 400", "has a spot that is off the mat"),
        (
            "[breeds.hornet]\ncount = 2\n[breeds.drone]\ncount = 'x'",
            "breeds.drone.count: Expected `int`, got `str`",
        ),
        ("[sizes]\nrectangle = [20, 'x']", "sizes.rectangle[1]: Expected `float`"),
        ("[mat", "Expected ']'"),
    ],
)
def test_a_bad_override_names_its_file_and_place_and_the_usual_values_apply(home, text, cause):
    path = write(home.content / "micro-mutants.toml", text)
    content, problem = load_content(MICRO_MUTANTS, home)
    assert (content, problem.startswith(str(path)), cause in problem) == (
        stock_content(MICRO_MUTANTS),
        True,
        True,
    )
