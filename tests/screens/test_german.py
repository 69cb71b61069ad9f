"""German throughout: the catalogue, the rules pages, the choice of language, and every screen."""

import re
from functools import cache
from string import Formatter

import pygame
import pytest

from game.core import words
from game.core.collection import chapters_of, stock_ids, stock_words
from game.core.content import asset_text, stock_content
from game.core.match import Match, begin
from game.core.setups import make_setup
from game.screens import places
from game.screens.help import is_house_rule, read_pages
from game.titles.catalogue import TITLES
from tests.screens.driver import Driver
from tools import tour, translations
from tools.network_stops import network_stops
from tools.proofreading import faults

# What is shown as it is in every language.
NAMES = "Flick box English Deutsch GIF WebP Luke Han Leia Yoda Micro Mutants Crash by Duell Mächte Ashussk On"

each_title = pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)


@cache
def catalogue():
    return translations.merged("de")


def forms(words):
    return [words] if isinstance(words, str) else list(words)


def placeholders(template):
    return {field for _, field, _, _ in Formatter().parse(template) if field}


def words_in(*texts):
    return set(re.findall(r"[^\W\d]{2,}", " ".join(texts)))


@cache
def vocabulary():
    translated = (
        re.sub(r"\{.*?\}", " ", form) for one in catalogue() if one.id for form in forms(one.string)
    )
    rules = (asset_text("rules", "de", f"{title}.md") for title in TITLES)
    chapters = [chapter for title in TITLES for chapter in chapters_of(title)]
    challenges = [stock_words(title, one) for title in TITLES for one in stock_ids(title)]
    named = (one.translations["de"].name for one in (*chapters, *challenges))
    characters = (name for title in TITLES.values() for name in title.characters.values())
    return words_in(NAMES, *characters, *translated, *rules, *named)


def foreign_words(player):
    return words_in(*player.app.canvas.written) - vocabulary()


def test_every_template_is_translated():
    assert {"Settings", "The Emperor", "Play"} <= {one.id for one in catalogue()}
    assert [one.id for one in translations.missing(catalogue())] == []


def test_the_files_are_up_to_date():
    stale = [path.name for path, data in translations.files(catalogue()).items() if path.read_bytes() != data]
    assert stale == [], "run `python tools/run.py translations`"


def test_translations_keep_their_placeholders_and_lines():
    for one in filter(lambda one: one.id, catalogue()):
        for english, german in zip(forms(one.id), forms(one.string), strict=True):
            assert placeholders(german) == placeholders(english), english
            assert german.count("\n") == english.count("\n"), english


@each_title
def test_the_rules_have_the_same_pages(title):
    def outline(language):
        words.set_language(language)
        return [(page.figure, list(map(is_house_rule, page.points))) for page in read_pages(title.id)]

    assert outline("de") == outline("en")


def test_a_sense_tells_two_translations_apart():
    assert words.tr("Play") == words.tr_as("a replay", "Play") == "Play"
    words.set_language("de")
    assert (words.tr("Play"), words.tr_as("a replay", "Play")) == ("Spielen", "Abspielen")


def test_decimals_have_a_comma():
    assert words.decimal(2.5) == "2.5"
    words.set_language("de")
    assert (words.decimal(2.5), words.decimal(3.0)) == ("2,5", "3")


@pytest.mark.parametrize(
    ("system", "setting", "shown"),
    [
        ("de_AT.UTF-8", None, "Einstellungen"),
        ("fr:de:en", None, "Einstellungen"),
        ("fr_FR", None, "Settings"),
        ("de_DE", "en", "Settings"),
        ("en_GB", "de", "Einstellungen"),
    ],
)
def test_the_language_is_the_systems_unless_one_was_chosen(home, monkeypatch, system, setting, shown):
    monkeypatch.setenv("LANGUAGE", system)
    if setting:
        earlier = Driver(home)
        earlier.shell.change_settings(language=setting)
        earlier.close()
    player = Driver(home)
    player.shell.go(places.Menu())
    assert player.sees(shown)
    player.close()


def test_a_file_that_is_no_replay_is_refused_in_german(player, tmp_path):
    path = tmp_path / "empty.flick"
    path.touch()
    player.shell.change_settings(language="de")
    player.shell.go(places.Menu())
    player.shell.watch(path)
    assert player.sees("leer")


@each_title
def test_a_change_of_language_in_mid_match_leaves_nothing_behind(player, title):
    def picture():
        player.move((2, 2))
        player.send(pygame.WINDOWEXPOSED)
        return pygame.image.tobytes(player.app.window.get_surface(), "RGB")

    whole = tour.matches_of(title)[0]
    player.sit_at(tour.cut_to(whole, len(whole.replay.steps) // 2))
    match, english = player.match, picture()
    assert player.sees("What happened") and foreign_words(player)
    player.click("Menu", "Settings", "language: Deutsch", "Fertig", "Zurück zum Spiel")
    switched = picture()
    assert player.sees("Spielverlauf") and not foreign_words(player)
    player.sit_at(tour.cut_to(match, len(match.replay.steps)))
    is_as_if_begun_in_german = picture() == switched != english
    assert is_as_if_begun_in_german


@pytest.mark.parametrize("part", ["shared", *TITLES])
def test_every_screen_is_german_and_fits(player, part):
    player.shell.change_settings(language="de")
    stops = (
        tour.shared_stops(player)
        if part == "shared"
        else tour.title_stops(player, TITLES[part], *tour.matches_of(TITLES[part]))
    )
    for stop in stops:
        assert faults(player) == [], stop
        assert foreign_words(player) == set(), stop


def test_the_screens_of_network_play_are_german_and_fit(player):
    player.shell.change_settings(language="de")
    for stop in network_stops(player):
        assert faults(player) == [], stop
        if stop not in ("lobby", "call-off"):  # which show the invitation
            assert foreign_words(player) == set(), stop


@each_title
def test_the_seat_cards_fit_with_a_full_table_of_computers(player, title):
    kinds = ["human", *["normal"] * (title.seat_counts[-1] - 1)]
    player.shell.change_settings(language="de")
    player.to_table(Match(begin(title, make_setup(title, kinds, {}, stock_content(title)), 1)))
    player.assert_tidy()
