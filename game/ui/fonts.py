"""Our typeface, and the system's fonts for the signs that it lacks."""

import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import font_source_sans_pro
import pygame

from game.ui.theme import Weight

OURS = ""  # in place of a file's path
# Tried first, since they suit ours and are whole. As pygame names them.
PREFERRED = (
    *("notocoloremoji", "segoeuiemoji", "applecoloremoji"),
    *("notosans", "segoeui", "helveticaneue", "dejavusans"),
    *("notosanscjksc", "microsoftyahei", "pingfangsc", "yugothic", "malgungothic", "nirmalaui"),
)
# Scripts whose letters change shape or order, by the first word of their signs' names.
SCRIPTS = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "TAMIL": "Taml",
    "THAI": "Thai",
}
RIGHT_TO_LEFT = ("Arab", "Hebr")


class Face(NamedTuple):
    file: str = OURS
    script: str = ""


class Run(NamedTuple):
    face: Face
    text: str


def runs(text: str) -> list[Run]:
    """The text in pieces that each have one font."""
    if text.isascii() or all(_face_for(sign) == Face() for sign in set(text)):
        return [Run(Face(), text)]
    pieces: list[Run] = []
    for sign in text:
        last = pieces[-1] if pieces else None
        face = last.face if last and _follows(sign, last.face) else _face_for(sign)
        if last and face == last.face:
            pieces[-1] = Run(face, last.text + sign)
        else:
            pieces.append(Run(face, sign))
    return pieces


@lru_cache(maxsize=64)
def font(size: int, weight: Weight, face: Face) -> pygame.font.Font:
    pygame.font.init()
    if face.file == OURS:
        return pygame.font.Font(_our_file(weight), size)
    borrowed = pygame.font.Font(face.file, size)
    borrowed.bold = weight == "Bold" and not is_bitmap(face)
    if face.script:
        with suppress(pygame.error):  # built without text shaping
            borrowed.set_script(face.script)
            if face.script in RIGHT_TO_LEFT:
                borrowed.set_direction(pygame.DIRECTION_RTL)
    return borrowed


@cache
def is_bitmap(face: Face) -> bool:
    """Coloured emoji come in one size only."""
    return face.file != OURS and not _opened(face.file).scalable


def _follows(sign: str, face: Face) -> bool:
    """An accent or a joiner stays with its letter, and a space between words that run leftwards."""
    category = unicodedata.category(sign)
    return category.startswith("M") or category == "Cf" or (sign == " " and face.script in RIGHT_TO_LEFT)


@lru_cache(maxsize=4096)
def _face_for(sign: str) -> Face:
    if _has(str(_our_file("Regular")), sign):
        return Face()
    script = SCRIPTS.get(unicodedata.name(sign, "").partition(" ")[0], "")
    return next((Face(file, script) for file in _system_files() if _has(file, sign)), Face())


@cache
def _system_files() -> list[str]:
    pygame.font.init()
    names = sorted(pygame.font.get_fonts())
    ordered = [name for name in PREFERRED if name in names] + names
    return [file for file in dict.fromkeys(map(pygame.font.match_font, ordered)) if file]


def _has(file: str, sign: str) -> bool:
    try:
        opened = _opened(file)
        size: Any = 16 if opened.scalable else opened.get_sizes()[0][3:5]
        return opened.get_metrics(sign, size=size)[0] is not None
    except (pygame.error, OSError, IndexError):  # a font that cannot be read has nothing for us
        return False


@lru_cache(maxsize=32)
def _opened(file: str) -> "pygame.freetype.Font":
    import pygame.freetype

    pygame.freetype.init()
    return pygame.freetype.Font(file, ucs4=True)


def _our_file(weight: Weight) -> Path:
    return Path(font_source_sans_pro.font_directory) / f"SourceSansPro-{weight}.ttf"
