"""Writing frames as MP4, through ffmpeg."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, NoReturn

from game.core.desktop import IS_DOWNLOAD, outside_environment
from game.core.errors import FlickboxError, is_closed_pipe
from game.core.words import tr
from game.screens.watching.encoders import RATE, Frames
from game.ui import synth

# Players take a film without tags for BT.709, while ffmpeg converts by BT.601 unless it is told.
TO_BT709 = (
    "scale=out_color_matrix=bt709:out_range=tv,format=yuv420p,"
    "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv"
)
SOUND = f"-f s16le -ar {synth.RATE} -ac 2 -i"
REPACK = "-f nut -i pipe:0 -map 1:v -map 0:a -c:v copy -c:a aac -b:a 128k -movflags +faststart -f mp4 -y"
LIST_FRAMES = "-map 0:v -c copy -f framecrc pipe:1"
INSTALLING = {"win32": "winget install ffmpeg", "darwin": "brew install ffmpeg"}
HOMEBREW = (
    "/opt/homebrew/bin:/usr/local/bin" if sys.platform == "darwin" else ""
)  # the Finder leaves them off the PATH
NO_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)  # or Windows opens one for ffmpeg


def find_ffmpeg() -> str | None:
    if found := shutil.which("ffmpeg") or shutil.which("ffmpeg", path=HOMEBREW):
        return found
    with suppress(ImportError, RuntimeError):
        import imageio_ffmpeg

        return str(imageio_ffmpeg.get_ffmpeg_exe())
    return None


def no_ffmpeg() -> str:
    command = (
        INSTALLING.get(sys.platform, "sudo apt install ffmpeg")
        if IS_DOWNLOAD
        else "pip install imageio-ffmpeg"
    )
    return tr(
        "MP4 needs ffmpeg. Install it from ffmpeg.org or your system's packages, or run: {command}",
        command=command,
    )


def write_stream(file: IO[bytes], frames: Frames) -> None:
    """The long part. An MP4 cannot be written to a file that has no name, so this is in ffmpeg's own container."""
    width, height = frames.size
    source = f"-f rawvideo -pix_fmt rgb24 -s {width}x{height} -r {RATE} -i pipe:0"
    target = f"-vf {TO_BT709} -c:v libx264 -preset veryfast -crf 20 -f nut pipe:1"
    pictures = (frames.take(index).tobytes() for index in range(frames.length))
    _run([*source.split(), *target.split()], pictures, file)


def pack(stream: IO[bytes], path: Path, frames: Frames, sound: Iterable[bytes]) -> None:
    """The frames are counted afterwards: on a full disk, ffmpeg 5 still exits with 0."""
    name = f"file:{path.absolute()}"
    chunks = iter(lambda: stream.read(2**16), b"")
    samples = path.with_stem(f"{path.stem}-sound")  # a draft too, so it is swept away like one
    try:
        with samples.open("wb") as file:
            file.writelines(sound)
        said = _run([*SOUND.split(), f"file:{samples.absolute()}", *REPACK.split(), name], chunks)
    finally:
        samples.unlink(missing_ok=True)
    with tempfile.TemporaryFile() as listing:
        with suppress(FlickboxError):
            _run(["-i", name, *LIST_FRAMES.split()], (), listing)
        listing.seek(0)
        count = len(re.findall(rb"^0,", listing.read(), re.MULTILINE))
    if count != frames.length:
        _fail(said or tr("it is cut short; the disk may be full"))


def _run(words: Sequence[str], chunks: Iterable[bytes], out: IO[bytes] | None = None) -> str:
    """What ffmpeg had to complain of."""
    with tempfile.TemporaryFile() as complaints:
        ffmpeg = subprocess.Popen(
            [find_ffmpeg() or "ffmpeg", "-v", "error", *words],
            stdin=subprocess.PIPE,
            stdout=out or subprocess.DEVNULL,
            stderr=complaints,
            bufsize=0,
            env=outside_environment(),
            creationflags=NO_CONSOLE,
        )
        try:
            _feed(ffmpeg, chunks)
        finally:
            ffmpeg.kill()
            ffmpeg.wait()
        complaints.seek(0)
        said = complaints.read(300).decode(errors="replace").strip().partition("\n")[0].strip()
    if ffmpeg.returncode:
        _fail(said or tr("it was broken off"))
    return said


def _feed(ffmpeg: "subprocess.Popen[bytes]", chunks: Iterable[bytes]) -> None:
    try:
        if ffmpeg.stdin:
            ffmpeg.stdin.writelines(chunks)
    except OSError as error:
        if not is_closed_pipe(error):  # in which case it has given up, and says why
            raise
    ffmpeg.communicate()


def _fail(cause: str) -> NoReturn:
    raise FlickboxError(tr("ffmpeg could not write the film: {cause}", cause=cause))
