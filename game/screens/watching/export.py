"""Saving a replay as a picture or a film. The command and the viewer's dialog both come here."""

import math
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

import pygame
from PIL import Image

from game.core.errors import FileError, FlickboxError, cause_of
from game.core.files import drafting, sweep_drafts, write_atomically
from game.core.history import History
from game.core.words import tr
from game.screens.still import Sight, Studio, png_of
from game.screens.watching import encoders, mp4
from game.screens.watching.encoders import RATE, Frames
from game.ui import reel, soundtrack
from game.ui.reel import Reel, Shot
from game.ui.table_view import Moment, TableView

WRITERS = {".gif": encoders.write_gif, ".webp": encoders.write_webp, ".mp4": mp4.write_stream}
SUFFIXES = (".png", *WRITERS)
LONGEST_LOOP = 60  # s of GIF or WebP, which a viewer has to hold in memory


class Order(NamedTuple):
    path: Path
    size: tuple[int, int]
    steps: tuple[int, int] | None  # None for the highlights
    still: Shot | None = None  # what a PNG shows, if not the table after the last step
    sight: Sight | None = None
    is_bare: bool = False  # the table without its panels

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()


def reel_for(order: Order, view: TableView, steps: int) -> Reel:
    return reel.of_steps(view, *order.steps) if order.steps else reel.of_highlights(view, steps)


def obstacle(order: Order, seconds: float) -> str:
    """Why a film of that length cannot be made, if it cannot."""
    if order.suffix in (".gif", ".webp") and seconds > LONGEST_LOOP:
        return tr(
            "That would run {seconds} s, and a GIF or WebP may run {most} s. Choose fewer moves, or MP4.",
            seconds=math.ceil(seconds),
            most=LONGEST_LOOP,
        )
    if order.suffix == ".mp4" and (order.size[0] % 2 or order.size[1] % 2):
        return tr("An MP4 needs an even width and height.")
    return mp4.no_ffmpeg() if order.suffix == ".mp4" and not mp4.find_ffmpeg() else ""


def export(history: History[Any], order: Order, report: Callable[[float], None]) -> float:
    """The result is the film's length in seconds. Unless all goes well, no file is left."""
    studio = Studio(history, order.size, order.sight, is_bare=order.is_bare)
    sweep_drafts(order.path.parent)
    try:
        if order.suffix == ".png":
            last = Shot(Moment(order.steps[1] if order.steps else len(history.steps)))
            write_atomically(order.path, png_of(studio.shoot(order.still or last)))
            return 0.0
        film = reel_for(order, studio.frame.view, len(history.steps))
        if reason := obstacle(order, film.length):
            raise FlickboxError(reason)
        count = math.ceil(film.length * RATE)

        def peek(index: int) -> Image.Image:
            surface = studio.shoot(film.at(index / RATE))
            return Image.frombytes("RGB", order.size, pygame.image.tobytes(surface, "RGB"))

        def take(index: int) -> Image.Image:
            report(index / count)
            return peek(index)

        report(0.0)
        sound = soundtrack.mix(film.cues(studio.frame.view), count / RATE)
        _write_film(order, Frames(count, order.size, take, peek), sound)
        return count / RATE
    except OSError as error:
        raise FileError(f"{order.path}: {cause_of(error)}") from error


def _write_film(order: Order, frames: Frames, sound: Iterable[bytes]) -> None:
    """It is drawn into a file without a name, which the system removes however the program ends."""
    order.path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryFile(dir=order.path.parent) as film:
        WRITERS[order.suffix](film, frames)
        film.seek(0)
        with drafting(order.path) as draft, draft.open("wb") as file:
            if order.suffix == ".mp4":
                mp4.pack(film, draft, frames, sound)
            else:
                shutil.copyfileobj(film, file)
                file.flush()
            os.fsync(file.fileno())
