"""Writing frames as GIF or WebP. Each asks for one frame after another, and keeps none."""

from collections.abc import Callable
from typing import IO, NamedTuple

from PIL import GifImagePlugin, Image, ImageChops

RATE = 25  # frames a second; a GIF counts in hundredths of one
PALETTE_SAMPLES = 6


class Frames(NamedTuple):
    length: int
    size: tuple[int, int]
    take: Callable[[int], Image.Image]  # in order; each one counts as progress
    peek: Callable[[int], Image.Image]


def write_gif(file: IO[bytes], frames: Frames) -> None:
    """One palette serves the whole film, so each frame need hold only the part that has changed."""
    palette = _palette(frames)
    shown = None
    for index in range(frames.length):
        frame = frames.take(index)
        box = (0, 0, *frames.size)
        if shown:
            box = ImageChops.difference(frame, shown).getbbox() or (0, 0, 1, 1)
        part = frame.crop(box).quantize(palette=palette, dither=Image.Dither.NONE)
        if shown is None:
            file.writelines(GifImagePlugin.getheader(part, info={"loop": 0, "optimize": False})[0])
        file.writelines(GifImagePlugin.getdata(part, box[:2], duration=1000 // RATE, disposal=1))
        shown = frame
    file.write(b";")


def _palette(frames: Frames) -> Image.Image:
    width, height = 640, 360
    strip = Image.new("RGB", (width, height * PALETTE_SAMPLES))
    for sample in range(PALETTE_SAMPLES):
        frame = frames.peek((frames.length - 1) * sample // (PALETTE_SAMPLES - 1))
        strip.paste(frame.resize((width, height), Image.Resampling.NEAREST), (0, sample * height))
    return strip.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=200)


def write_webp(file: IO[bytes], frames: Frames) -> None:
    """Pillow turns to each frame of an image with `seek`, so one image that repaints itself holds the whole film."""
    film = frames.peek(0).copy()
    vars(film).update(n_frames=frames.length, seek=lambda index: film.paste(frames.take(index)))
    film.save(file, "WEBP", save_all=True, duration=1000 // RATE, loop=0, quality=85, method=2)
