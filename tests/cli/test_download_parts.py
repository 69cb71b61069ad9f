"""What goes into a download beside the program."""

import configparser
import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.core import desktop
from tools.bundle import notices

PARTS = Path(notices.__file__).parent


def install(packages, name, files):
    record = packages / f"{name}-1.2.dist-info"
    record.mkdir(parents=True)
    (record / "METADATA").write_text(f"Name: {name}\nVersion: 1.2\nLicense: Terms of {name}\n")
    (record / "RECORD").write_text("".join(f"{file},,\n" for file in files))
    for file in files:
        (packages / file).write_text(f"The words of {file}")


def test_the_notices_hold_the_licences_of_what_is_bundled_and_of_nothing_else(tmp_path):
    packages = tmp_path / "packages"
    install(packages, "used", ["used.py", "license_check.py", "LGPL.txt", "libglow.so.2"])
    install(packages, "unused", ["unused.py", "LICENSE"])
    (tmp_path / "conda-meta").mkdir()
    licences = tmp_path / "cache" / "info" / "licenses"
    licences.mkdir(parents=True)
    (licences / "LICENSE").write_text("The words of the runtime")
    record = {"name": "runtime", "version": "3", "license": "PSF", "files": ["run.dll"]}
    record["extracted_package_dir"] = str(tmp_path / "cache")
    (tmp_path / "conda-meta" / "runtime.json").write_text(json.dumps(record))

    sources = [packages / "used.py", packages / "libglow.so.2", tmp_path / "RUN.dll"]
    text = notices.notices(notices.Python(tmp_path, packages), sources)

    for words in ("used 1.2", "Terms of used", "words of LGPL.txt", "libglow.so.2", "words of the runtime"):
        assert words in text
    assert "unused" not in text
    assert "license_check" not in text


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are Linux's")
def test_the_menu_entry_starts_the_program_wherever_its_folder_is(tmp_path):
    folder = tmp_path / 'Für "alle" 100% \\ Spiele'
    shutil.copytree(PARTS, folder)
    (folder / "flickbox.png").touch()
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path / "data")}
    subprocess.run([folder / "add-to-menu.sh"], env=environment, check=True, capture_output=True)

    entry = configparser.ConfigParser()  # which reads %% as a desktop does
    entry.read_string((tmp_path / "data/applications/flickbox.desktop").read_text().replace("%f", "FILE"))
    command = entry["Desktop Entry"]["Exec"].replace("\\\\", "\\")
    assert shlex.split(command) == [str(folder / "flickbox"), "FILE"]


@pytest.mark.skipif(sys.platform != "linux", reason="only there does a download set the variable")
def test_other_programs_do_not_get_the_downloads_libraries(monkeypatch):
    monkeypatch.setenv("LD_LIBRARY_PATH", "ours:theirs")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "theirs")
    assert desktop.outside_environment()["LD_LIBRARY_PATH"] == "ours:theirs"
    monkeypatch.setattr(desktop, "IS_DOWNLOAD", True)
    assert desktop.outside_environment()["LD_LIBRARY_PATH"] == "theirs"
