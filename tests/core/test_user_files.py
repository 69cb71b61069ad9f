"""Settings and content overrides."""

import pytest

from game.core import library
from game.core.content import load_content, stock_content, unused_overrides
from game.core.match import Match, begin
from game.core.settings import Settings, SettingsFile
from game.core.setups import make_setup
from game.titles.catalogue import TITLES
from tests.matches import MICRO_MUTANTS, play_randomly

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16"]


def write(path, text, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    return path


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_change_keeps_comments_and_keys_that_we_do_not_know(home, encoding):
    write(home.settings, "# mine\nvolume = 20  # quiet\n\nfuture = 'ü'\n", encoding)
    SettingsFile(home).change(aim_assist=True, volume=25)
    assert SettingsFile(home).values == Settings(volume=25, aim_assist=True)
    assert home.settings.read_text(encoding="utf-8").startswith(
        "# mine\nvolume = 25  # quiet\n\nfuture = 'ü'\n"
    )


def test_a_note_keeps_its_comments_too(tmp_path):
    note = write(library.note_path(tmp_path / "a.flick"), "name = 'Final' # against Hard\n")
    library.change_note(tmp_path / "a.flick", favourite=True)
    assert note.read_text() == "name = 'Final' # against Hard\nfavourite = true\n"


def test_two_windows_keep_each_other_s_settings(home):
    one = SettingsFile(home)
    other = SettingsFile(home)
    one.change(volume=10)
    other.change(names=("Ann",))
    one.change(language="de")
    assert SettingsFile(home).values == Settings(language="de", volume=10, names=("Ann",))


@pytest.mark.parametrize("name", ["settings.toml", "Settings.toml.txt"])
@pytest.mark.parametrize(
    "text",
    [
        "fullscreen = true\nVolume = 10\nlanguage = 'DE'",
        "[settings]\nfull-screen = 'true'\nvolume = '10'\nlanguage = 'de'",
    ],
)
def test_what_is_plainly_meant_is_taken_and_changed_in_place(home, name, text):
    path = write(home.root / name, text)
    settings = SettingsFile(home)
    assert (settings.values, settings.complaints) == (Settings("de", 10, full_screen=True), [])
    settings.change(volume=30, aim_assist=True)
    assert SettingsFile(home).values == Settings("de", 30, full_screen=True, aim_assist=True)
    assert path.read_text().lower().count("volume") == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("volume = 150", "volume: Expected `int` <= 100"),
        ("language = 'fr'", "expected one of: de, en, system"),
        ("volumme = 10", "there is no setting 'volumme'; is volume meant?"),
        ("Volume = 10\nvolume = 70", "volume is set twice"),
    ],
)
def test_one_bad_setting_is_named_and_kept_while_the_others_apply_and_are_saved(home, text, cause):
    write(home.settings, f"aim_assist = true\n{text}")
    settings = SettingsFile(home)
    (complaint,) = settings.complaints
    assert complaint.startswith(str(home.settings)) and cause in complaint
    settings.change(reduced_motion=True)
    assert SettingsFile(home).values == Settings(aim_assist=True, reduced_motion=True)
    assert text in home.settings.read_text()


def test_settings_that_are_not_toml_are_never_written_over(home):
    before = write(home.settings, "\nvolume = =").read_bytes()
    settings = SettingsFile(home)
    assert settings.values == Settings() and "line 2" in settings.complaints[0]
    settings.change(volume=5)
    assert (settings.values.volume, home.settings.read_bytes()) == (5, before)
    assert "line 2" in settings.saving_problem


@pytest.mark.parametrize("name", ["micro_mutants.toml", "Micro Mutants.TOML", "micro-mutants.toml.txt"])
def test_an_override_is_found_under_a_name_that_plainly_means_it(home, name):
    write(home.content / name, "[sizes]\nsmall = 18")
    assert load_content(MICRO_MUTANTS, home)[0].sizes.small == 18
    assert list(unused_overrides(home, TITLES)) == []


def test_overrides_that_are_not_used_are_named(home):
    for name in ("mutants.toml", "micro_mutants.toml", "micromutants.toml", "notes.txt"):
        write(home.content / name, "")
    assert "keep one of them" in load_content(MICRO_MUTANTS, home)[1]
    write(home.content / "micro-mutants.toml", "")
    assert load_content(MICRO_MUTANTS, home)[1] is None
    assert len(list(unused_overrides(home, TITLES))) == 3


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
