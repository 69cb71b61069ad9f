"""Typing a name."""

import pygame
import pytest

from game.screens import places
from game.screens.naming import Naming
from game.ui import theme
from game.ui.inputs import COMMAND
from game.ui.text_field import PADDING

MODIFIERS = {"ctrl": COMMAND, "shift": pygame.KMOD_LSHIFT}


@pytest.fixture
def kept(player):
    names = []
    player.shell.go(places.Menu())
    player.app.push(Naming(player.shell, "Name", "", names.append))
    player.wait(0)
    return names


def enter(player, *parts):
    """A part in angle brackets is a key, and any other is typed."""
    for part in parts:
        if part.startswith("<"):
            *held, name = part.strip("<>").split("+")
            player.key(pygame.key.key_code(name), sum(MODIFIERS[one] for one in held))
        if part == "<space>" or not part.startswith("<"):
            player.type(part.replace("<space>", " "))


@pytest.mark.parametrize(
    ("parts", "name"),
    [
        (["annb", "<left>", "<space>"], "ann b"),
        (["nn", "<home>", "A", "<end>", "a", "<left>", "<left>", "<delete>"], "Ana"),
        (["Ann Lee", "<shift+left>", "<shift+left>", "i"], "Ann Li"),
        (["Ann Lee", "<ctrl+backspace>"], "Ann"),
        (["Ann Lee", "<ctrl+shift+left>", "<ctrl+x>", "<home>", "<ctrl+v>", "<space>"], "Lee Ann"),
        (["Ann", "<ctrl+a>", "<ctrl+c>", "<right>", "<shift+insert>"], "AnnAnn"),
        (["Ann", "<ctrl+a>", "x", "<ctrl+z>"], "Ann"),
        (["Zoe\u0308", "<backspace>"], "Zo"),
        (["W" * 199, "<home>", "ab"], "a" + "W" * 199),
        (["Ann", "<tab>", "<shift+tab>", "a"], "Anna"),
    ],
)
def test_the_keys_edit_as_they_do_everywhere(player, kept, parts, name):
    enter(player, *parts, "<return>")
    assert kept == [name]


def test_what_is_pasted_becomes_one_line(player, kept):
    pygame.scrap.put_text("Ann\r\nLee\x07\n")
    enter(player, "<ctrl+v>", "<return>")
    assert kept == ["Ann Lee"]


def test_the_mouse_sets_the_caret_and_selects(player, kept):
    def after(words):
        field = player.spot("text").rect
        return field.left + PADDING + player.app.canvas.measure(words, theme.BODY), field.centery

    enter(player, "one two three")
    player.click(after("one"))
    enter(player, "s")
    player.wait(1)
    player.drag(after("ones two "), after("ones two three"))
    assert player.scene.field.selected == "three"
    player.wait(1)
    player.burst(after("ones t"), 2, 0.1)
    enter(player, "2", "<return>")
    assert kept == ["ones 2 three"]


def test_an_input_method_shows_its_word_and_keeps_enter_for_itself(player, kept):
    player.send(pygame.TEXTEDITING, text="li", start=2, length=0)
    enter(player, "<return>")
    assert player.sees("li") and kept == []
    enter(player, "李", "<return>")
    assert kept == ["李"]


def test_the_space_that_opens_the_field_is_not_typed_into_it(player):
    player.shell.go(places.Menu())
    player.click("Settings")
    while player.app.canvas.attention.focused != "name 1":
        player.key(pygame.K_TAB)
    enter(player, "<space>", "<home>", "A")
    assert player.scene.field.text == "A"
