"""Writing frames as GIF, WebP or MP4. Each asks for one frame after another, and keeps none."""

import shutil
import subprocess
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PIL import GifImagePlugin, Image, ImageChops

from game.core.errors import FlickboxError
from game.core.words import tr

RATE = 25  # frames a second; a GIF counts in hundredths of one
PALETTE_SAMPLES = 6


class Frames(NamedTuple):
    length: int
    size: tuple[int, int]
    take: Callable[[int], Image.Image]  # in order; each one counts as progress
    peek: Callable[[int], Image.Image]


def find_ffmpeg() -> str | None:
    if found := shutil.which("ffmpeg"):
        return found
    with suppress(ImportError, RuntimeError):
        import imageio_ffmpeg

        return str(imageio_ffmpeg.get_ffmpeg_exe())
    return None


def no_ffmpeg() -> str:
    return tr(
        "MP4 needs ffmpeg. Install it from ffmpeg.org or your system's packages, or run: pip install imageio-ffmpeg"
    )


def write_mp4(path: Path, frames: Frames) -> None:
    source = [
        "-f",
        "rawvideo",
        "-pix_fmt",
        "rgb24",
        "-s",
        "{}x{}".format(*frames.size),
        "-r",
        str(RATE),
        "-i",
        "-",
    ]
    target = [
        "-c:v",
        "libx264",
        "-preset",
        "veryfast",
        "-crf",
        "20",
        "-pix_fmt",
        "yuv420p",
        "-movflags",
        "+faststart",
    ]
    command = [
        find_ffmpeg() or "ffmpeg",
        "-v",
        "error",
        "-y",
        *source,
        *target,
        "-f",
        "mp4",
        f"file:{path.absolute()}",
    ]
    with tempfile.TemporaryFile() as complaints:
        ffmpeg = subprocess.Popen(command, stdin=subprocess.PIPE, stderr=complaints, bufsize=0)
        try:
            with suppress(BrokenPipeError):  # it has given up, and says why
                for index in range(frames.length):
                    if ffmpeg.stdin:
                        ffmpeg.stdin.write(frames.take(index).tobytes())
            ffmpeg.communicate()
        finally:
            ffmpeg.kill()
            ffmpeg.wait()
        if ffmpeg.returncode:
            complaints.seek(0)
            cause = complaints.read(300).decode(errors="replace").strip()
            raise FlickboxError(tr("ffmpeg could not write the film: {cause}", cause=cause))


def write_gif(path: Path, frames: Frames) -> None:
    """One palette serves the whole film, so each frame need hold only the part that has changed."""
    palette, shown = _palette(frames), None
    with path.open("wb") as file:
        for index in range(frames.length):
            frame = frames.take(index)
            box = (
                (ImageChops.difference(frame, shown).getbbox() or (0, 0, 1, 1))
                if shown
                else (0, 0, *frames.size)
            )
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


class _Film(Image.Image):
    """An image of many frames, each drawn when Pillow turns to it."""

    def __init__(self, frames: Frames) -> None:
        super().__init__()
        self._frames, self._index = frames, 0
        self._mode, self._size, self.n_frames = "RGB", frames.size, frames.length
        self.im = frames.peek(0).im

    def seek(self, frame: int) -> None:
        self._index, self.im = frame, self._frames.take(frame).im

    def tell(self) -> int:
        return self._index


def write_webp(path: Path, frames: Frames) -> None:
    _Film(frames).save(path, "WEBP", save_all=True, duration=1000 // RATE, loop=0, quality=85, method=2)
