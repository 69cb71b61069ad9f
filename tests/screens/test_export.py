"""Pictures and films of replays: they are decoded again, and held against what the viewer shows."""

import math
import multiprocessing
import os
import subprocess
import sys
import time
from types import SimpleNamespace

import numpy as np
import pygame
import pytest
from PIL import Image, ImageSequence

from game.cli.main import main
from game.core.errors import FlickboxError
from game.core.reader import read_replay
from game.screens.still import Studio
from game.screens.watching import mp4
from game.screens.watching.encoders import RATE
from game.screens.watching.export import Order, export
from game.titles.catalogue import TITLES
from game.ui import reel
from game.ui.reel import Shot
from game.ui.table_view import Moment
from tests.matches import MICRO_MUTANTS, released

SIZE = (320, 180)


def decoded(path):
    """Its size, its length in seconds, and its last frame."""
    if path.suffix == ".mp4":
        command = [mp4.find_ffmpeg(), "-i", path, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"]
        run = subprocess.run(command, capture_output=True, check=True)
        assert b" 320x180" in run.stderr and f" {RATE} fps".encode() in run.stderr
        frames = np.frombuffer(run.stdout, np.uint8).reshape(-1, SIZE[1], SIZE[0], 3)
        return SIZE, len(frames) / RATE, frames[-1].astype(float)
    with Image.open(path) as film:
        frames = [
            (np.asarray(frame.convert("RGB"), float), frame.info["duration"])
            for frame in ImageSequence.Iterator(film)
        ]
        return film.size, sum(duration for _, duration in frames) / 1000, frames[-1][0]


def distance(frame, studio, step):
    return np.abs(frame - pygame.surfarray.array3d(studio.shoot(Shot(Moment(step)))).swapaxes(0, 1)).mean()


@pytest.mark.parametrize(
    ("title", "suffix"),
    [*((MICRO_MUTANTS, one) for one in (".webp", ".mp4")), *((title, ".gif") for title in TITLES.values())],
    ids=lambda value: getattr(value, "id", value),
)
def test_a_film_decodes_with_the_right_size_length_and_last_frame(title, suffix, tmp_path):
    studio, out = Studio(read_replay(released(title), TITLES), SIZE), tmp_path / f"ü {{0}}{suffix}"
    step = next(step for step in range(1, 200) if reel.turning_point(studio.frame.view, step))
    assert (
        main(["export", str(released(title)), str(out), "--steps", f"{step}:{step}", "--size", "320x180"])
        == 0
    )
    size, seconds, last = decoded(out)
    assert size == SIZE
    assert seconds == pytest.approx(studio.frame.view.script(step).duration + reel.LAST_LOOK, abs=1.01 / RATE)
    assert distance(last, studio, step) < min(7, distance(last, studio, step - 1))
    assert list(tmp_path.iterdir()) == [out]


def test_the_highlights_make_a_film_that_ends_with_the_match(tmp_path, monkeypatch):
    monkeypatch.setattr(reel, "MOST_HIGHLIGHTS", 1)
    replay = read_replay(released(MICRO_MUTANTS), TITLES)
    studio, out = Studio(replay, SIZE), tmp_path / "best.webp"
    assert main(["export", str(released(MICRO_MUTANTS)), str(out), "--highlights", "--size", "320x180"]) == 0
    _, seconds, last = decoded(out)
    assert seconds == math.ceil(reel.of_highlights(studio.frame.view, len(replay.steps)).length * RATE) / RATE
    assert distance(last, studio, len(replay.steps)) < min(7, distance(last, studio, 0))


@pytest.mark.parametrize("suffix", [".gif", ".webp"])
def test_a_loop_of_over_a_minute_is_refused(tmp_path, capsys, suffix):
    assert main(["export", str(released(TITLES["ashussk"])), str(tmp_path / f"long{suffix}")]) == 1
    assert "may run 60 s" in capsys.readouterr().err and not list(tmp_path.iterdir())


def test_without_ffmpeg_an_mp4_says_how_to_get_it(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setitem(sys.modules, "imageio_ffmpeg", None)
    assert main(["export", str(released(MICRO_MUTANTS)), str(tmp_path / "a.mp4")]) == 1
    assert "pip install imageio-ffmpeg" in capsys.readouterr().err


@pytest.mark.parametrize(("system", "command"), [("win32", "winget"), ("darwin", "brew"), ("linux", "apt")])
def test_a_download_has_no_pip_to_suggest(monkeypatch, system, command):
    monkeypatch.setattr(mp4, "IS_DOWNLOAD", True)
    monkeypatch.setattr(mp4, "sys", SimpleNamespace(platform=system))
    assert mp4.no_ffmpeg().endswith(f"{command} install ffmpeg")


def test_a_failing_ffmpeg_is_reported_and_leaves_the_old_file(tmp_path, monkeypatch):
    monkeypatch.setattr(mp4, "find_ffmpeg", lambda: sys.executable)
    (out := tmp_path / "a.mp4").write_text("old")
    with pytest.raises(FlickboxError, match="ffmpeg could not write"):
        export(read_replay(released(MICRO_MUTANTS), TITLES), Order(out, SIZE, (1, 3)), lambda share: None)
    assert list(tmp_path.iterdir()) == [out] and out.read_text() == "old"


def test_an_ffmpeg_that_runs_out_of_room_and_exits_with_0_leaves_the_old_film(tmp_path, monkeypatch):
    def short_of_room(command, popen=subprocess.Popen, **options):
        limit = ["-frames:v", "5"] if "mp4" in command else []
        return popen([*command[:-1], *limit, command[-1]], **options)

    monkeypatch.setattr(subprocess, "Popen", short_of_room)
    (out := tmp_path / "a.mp4").write_text("old")
    with pytest.raises(FlickboxError, match="cut short"):
        export(read_replay(released(MICRO_MUTANTS), TITLES), Order(out, SIZE, (3, 3)), lambda share: None)
    assert list(tmp_path.iterdir()) == [out] and out.read_text() == "old"


def test_an_mp4_is_bt_709_and_says_so_and_ffmpeg_gets_no_console(tmp_path, monkeypatch):
    def watched(command, popen=subprocess.Popen, **options):
        if "-v" in command:
            assert options["creationflags"] == getattr(subprocess, "CREATE_NO_WINDOW", 0)
        return popen(command, **options)

    monkeypatch.setattr(subprocess, "Popen", watched)
    monkeypatch.setattr(pygame.image, "tobytes", lambda picture, kind: b"\xff\0\0" * SIZE[0] * SIZE[1])
    monkeypatch.setattr(Studio, "shoot", lambda studio, shot: None)
    out = tmp_path / "red.mp4"
    export(read_replay(released(MICRO_MUTANTS), TITLES), Order(out, SIZE, (0, 0)), lambda share: None)
    command = [mp4.find_ffmpeg(), "-i", out, "-f", "rawvideo", "-"]
    run = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    assert b"yuv420p(tv, bt709" in run.stderr
    assert run.stdout[0] == pytest.approx(63, abs=2)  # the luma of red, which is 81 by BT.601


@pytest.mark.parametrize("suffix", [".gif", ".webp", ".mp4"])
def test_a_killed_export_leaves_no_file(tmp_path, project, suffix):
    program = (
        "import os, sys; from game.cli import export, main; real = export.export;"
        "export.export = lambda replay, order, _: real(replay, order, lambda share: share > 0.3 and os._exit(9));"
        "main.main(sys.argv[1:])"
    )
    words = [
        "export",
        released(MICRO_MUTANTS),
        tmp_path / f"a{suffix}",
        "--steps",
        "3:4",
        "--size",
        "320x180",
    ]
    run = subprocess.run([sys.executable, "-c", program, *words], cwd=project, capture_output=True)
    assert run.returncode == 9
    for _ in range(500):  # Windows keeps the file's name until ffmpeg, too, has gone
        if list(tmp_path.iterdir()):
            time.sleep(0.02)
    assert list(tmp_path.iterdir()) == []


def test_an_old_draft_is_swept_away_and_a_fresh_one_is_not(tmp_path):
    old, fresh = (tmp_path / f".flickbox-{number}.tmp" for number in (1, 2))
    old.touch()
    fresh.touch()
    os.utime(old, (1e9, 1e9))
    assert main(["export", str(released(MICRO_MUTANTS)), str(tmp_path / "a.png")]) == 0
    assert (old.exists(), fresh.exists()) == (False, True)


@pytest.fixture
def dialog(player):
    player.shell.watch(released(MICRO_MUTANTS))
    player.click("timeline", "Export", "size: 640 × 360")
    return player.scene


def test_the_dialog_exports_the_moment_on_show(player, home, dialog):
    moment = player.app.scenes[0].playback.moment
    player.click("what: This picture", "Export")
    player.wait_until(lambda: player.sees("Saved"))
    player.assert_tidy()
    expected = Studio(read_replay(released(MICRO_MUTANTS), TITLES), (640, 360)).shoot(Shot(moment))
    assert list(home.exports.iterdir()) == [dialog.path] and moment.time
    assert pygame.image.tobytes(pygame.image.load(dialog.path), "RGB") == pygame.image.tobytes(
        expected, "RGB"
    )


def test_the_dialog_exports_a_range_and_says_when_it_is_too_long(player, dialog, monkeypatch):
    monkeypatch.setattr("game.screens.watching.export.LONGEST_LOOP", 20)
    track = player.spot("from").rect
    player.click("from Earlier", "suffix: WebP")
    player.assert_tidy()
    assert player.sees("It will run")
    player.drag(track.center, track.midleft)
    player.drag(player.spot("to").rect.center, (1200, 400))
    assert player.sees("may run 20 s") and not player.spot("Export").click
    player.drag(player.spot("to").rect.center, (100, 400))
    player.click("Export")
    player.wait_until(lambda: player.sees("Saved"))
    assert dialog.path.name.endswith("-1-1.webp") and decoded(dialog.path)[0] == (640, 360)


@pytest.mark.parametrize("suffix", ["GIF", "MP4"])
def test_cancelling_leaves_no_file_and_no_process(player, home, dialog, suffix):
    player.click("what: Highlights", f"suffix: {suffix}", "Export")
    player.wait_until(lambda: not player.sees(": 0%"))
    assert player.sees("Drawing the frames")
    player.click("Cancel")
    assert not list(home.exports.iterdir()) and not multiprocessing.active_children()
    assert player.spot("Export").click


def test_an_mp4_has_the_sounds_of_its_moves_at_their_times(tmp_path):
    out = tmp_path / "sound.mp4"
    assert (
        main(["export", str(released(MICRO_MUTANTS)), str(out), "--steps", "5:5", "--size", "320x180"]) == 0
    )
    command = [mp4.find_ffmpeg(), "-i", out, "-f", "s16le", "-ac", "1", "-ar", "8000", "-"]
    samples = np.frombuffer(subprocess.run(command, capture_output=True, check=True).stdout, "<i2")
    view = Studio(read_replay(released(MICRO_MUTANTS), TITLES), SIZE).frame.view
    first = min(cue.time for cue in view.script(5).cues)
    assert np.argmax(np.abs(samples) > 500) / 8000 == pytest.approx(first, abs=0.06)
    assert len(samples) / 8000 == pytest.approx(decoded(out)[1], abs=0.1)


@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
def test_a_bare_picture_is_filled_by_the_table(title):
    replay = read_replay(released(title), TITLES)
    studios = [Studio(replay, (640, 360), is_bare=is_bare) for is_bare in (False, True)]
    for studio in studios:
        studio.shoot(Shot(Moment(9)))
    with_panels, bare = (studio.frame.camera.viewport for studio in studios)
    assert bare.height == 720 > with_panels.height + 100


def test_the_low_camera_is_exported_where_a_game_has_one(tmp_path, capsys):
    pictures = []
    for flags in ([], ["--low"], ["--low", "--bare"]):
        out = tmp_path / f"{len(flags)}.png"
        assert main(["export", str(released(MICRO_MUTANTS)), str(out), "--size", "320x180", *flags]) == 0
        pictures.append(out.read_bytes())
    assert len(set(pictures)) == 3
    assert main(["export", str(released(TITLES["duell"])), str(tmp_path / "duell.png"), "--low"]) == 1
    assert "duell has no low camera" in capsys.readouterr().err
