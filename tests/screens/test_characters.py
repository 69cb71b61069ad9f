"""Choosing whom to play, on the set-up screen and in the career."""

import pygame
import pytest

from game.screens import places
from game.titles.catalogue import TITLES
from game.ui.portraits import portrait

DUELL = TITLES["duell"]


def opponents(player):
    return [(seat.kind, seat.character) for seat in player.match.setup.seats[1:]]


@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
def test_each_character_has_a_face_of_its_own(player, title):
    faces = [portrait(title.id, character, 68) for character in title.characters]
    assert {face.size for face in faces} == {(68, 68)}
    assert len({pygame.image.tobytes(face, "RGBA") for face in faces}) == 3


def test_the_computers_have_names_unless_one_is_wanted_without(player):
    first, second, third = DUELL.characters
    player.shell.go(places.NewMatch(DUELL))
    player.click(
        "players: 4 players", "seat 3: Easy", f"seat 2: {DUELL.characters[third]}", "seat 4: plain", "Start"
    )
    assert opponents(player) == [("normal", third), ("easy", second), ("normal", "")]
    assert player.sees(DUELL.characters[third]) and not player.sees(DUELL.characters[first])
    chosen = opponents(player)
    player.shell.go(places.NewMatch(DUELL))
    player.click("Start")
    assert opponents(player) == chosen


def test_the_career_leads_to_the_opponent_that_it_suggests(player):
    player.shell.start(DUELL, ["human", "normal/raider"], {})
    player.scene.driver.resign(0)
    player.shell.go(places.Career("opponents"))
    player.wait_until(lambda: player.spot("duell Next"))
    assert player.sees("0 – 0 – 1") and player.sees(f"Next: {DUELL.characters['builder']}, Easy")
    player.click("duell Next", "Start")
    assert opponents(player) == [("easy", "builder")]
