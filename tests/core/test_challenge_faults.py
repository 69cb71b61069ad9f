"""Challenge files as strangers and sloppy hands write them: each is read rightly, or its fault is named."""

import codecs
import re

import pytest

from game.core.challenge import read_challenge
from game.core.errors import FileError
from game.titles.catalogue import TITLES

SOUND = """\
title = "micro-mutants"
name = "Käfer"
measure = "bugs"
goal = 1
limit = 6

[position]
own = [{ breed = "drone", at = [200, 250] }]
enemy = [{ breed = "worker", at = [380, 250] }]
"""
DRONE = '{ breed = "drone", at = [200, 250] },'
LONGEST_MESSAGE = 520


def added(line):
    return "limit = 6", f"limit = 6\n{line}"


FAULTS = {
    "nan": ("200", "nan", "position.own[0].at[0]: Expected `float`"),
    "infinite": ("200", "-inf", "position.own[0].at[0]: Expected `float`"),
    "huge": ("200", "1e308", "position.own[0].at[0]: Expected `float` <= 3000"),
    "endless figures": ("200", "9" * 5000, "5000 digits"),
    "nan angle": ('"drone"', '"drone", angle = nan', "position.own[0].angle"),
    "number as text": ("goal = 1", 'goal = "1"', "goal: Expected `int`, got `str`"),
    "truth as number": ("goal = 1", "goal = true", "goal: Expected `int`, got `bool`"),
    "date as name": ('"Käfer"', "1979-05-27", "name: Expected `str`, got `date`"),
    "half a place": ("[200, 250]", "[200]", "position.own[0].at: Expected `array` of length 2"),
    "no name": ('name = "Käfer"\n', "", "x.toml: Object missing required field `name`"),
    "blank name": ("Käfer", " \\u200b\\n", "the name is blank"),
    "long name": ("Käfer", "x" * 61, "name: Expected `str` of length <= 60"),
    "capital measure": ('"bugs"', '"Bugs"', "measure cannot be 'Bugs'; choose from score, victory, bugs"),
    "title by its name": ("micro-mutants", "Micro Mutants", "choose from micro-mutants"),
    "unknown breed": ("drone", "dragon", "expected one of: acid-spitter"),
    "misspelt key": (*added("siver = 3"), "unknown field `siver`; expected one of"),
    "long key": (*added("k" * 50_000 + " = 1"), "unknown field"),
    "deep key": (*added("a." * 30_000 + "a = 1"), "line 6 has more than the limit of 400 dots"),
    "deep table": (*added("x = " + ("{" + "a." * 9 + "a = ") * 40 + "1" + "}" * 40), "unknown field `x`"),
    "deep list": (*added("x = " + "[" * 5000 + "]" * 5000), "recursion"),
    "large file": (*added("#" * 70_000), "larger than the limit of 64 KiB"),
    "newer format": (*added("format = " + "9" * 4000), "newer Flickbox"),
    "medals out of order": (*added("gold = 9"), "gold must not allow more than silver"),
    "practice": (*added('options = { practice = "on" }'), "a challenge is no practice"),
    "too many pieces": ("own = [", "own = [" + DRONE * 30, "position.own: Expected `array` of length <= 30"),
    "off the mat": ("200", "-5", "the piece at [-5, 250] is off the mat"),
    "ice off the mat": (
        "own = [",
        "ice = [{ at = [900, 9], radius = 20 }]\nown = [",
        "[900, 9] is off the mat",
    ),
    "overlap": ("200", "370", "the pieces at [370, 250] and [380, 250] overlap"),
    "one army twice": ("drone", "larva", "different armies"),
    "out of reach": ("goal = 1", "goal = 2", "no more than 1 can be had"),
    "a bot's army alone": (*added('opponents = ["hard"]'), "two or three bases"),
    "cut short": ("250] }]\nenemy", "25", "line 8"),
}


def read(tmp_path, data):
    (tmp_path / "x.toml").write_bytes(data)
    return read_challenge(tmp_path / "x.toml", TITLES)


@pytest.mark.parametrize(("old", "new", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_named_in_a_short_message(tmp_path, old, new, cause):
    with pytest.raises(FileError, match=re.escape(cause)) as caught:
        read(tmp_path, SOUND.replace(old, new).encode())
    assert len(str(caught.value).removeprefix(str(tmp_path))) < LONGEST_MESSAGE


@pytest.mark.parametrize(
    "data",
    [codecs.BOM_UTF8 + SOUND.encode(), SOUND.encode("utf-16"), SOUND.replace("\n", "\r\n").encode()],
    ids=["byte order mark", "utf-16", "crlf"],
)
def test_it_is_the_same_challenge_however_windows_saves_it(tmp_path, data):
    challenge = read(tmp_path, data)
    assert challenge.words.name == "Käfer"
    assert challenge.id == read(tmp_path, SOUND.encode()).id


def test_an_old_code_page_is_refused_rather_than_misread(tmp_path):
    with pytest.raises(FileError, match="save it as UTF-8"):
        read(tmp_path, SOUND.encode("cp1252"))
