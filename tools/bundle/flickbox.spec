"""What PyInstaller builds. `tools/package.py` runs it, with the icon in its work folder."""

import json
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

ROOT = Path(SPECPATH).parent.parent
WORK = Path(workpath).parent
ICON = str(WORK / "icon.png")
sys.path.insert(0, str(ROOT))

from game import __version__

# Views and commands are imported by name.
modules = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in (ROOT / "game").rglob("[!_]*.py")]
assets = [
    (str(path), str(path.parent.relative_to(ROOT)))
    for path in (ROOT / "assets").rglob("*.*")
    if path.is_file() and path.suffix not in (".py", ".pyc", ".po")
]
fonts = collect_data_files(
    "font_source_sans_pro", includes=[f"**/*-{weight}.ttf" for weight in ("Regular", "Semibold", "Bold")]
)
# Our libraries would use these if they were there, and so PyInstaller would take them along.
UNUSED = [
    *("imageio_ffmpeg", "scipy", "matplotlib", "pyglet", "psutil", "yaml", "tkinter", "IPython", "readline", "attr"),
    *("setuptools", "pkg_resources", "pytest", "hypothesis", "mypy", "PIL.AvifImagePlugin"),
]

found = Analysis(
    [str(ROOT / "tools" / "bundle" / "entry.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*modules, "assets"],
    datas=[*assets, *fonts],
    excludes=UNUSED,
)
# Every Linux desktop has these, and its graphics driver may need newer ones than ours.
found.binaries = [one for one in found.binaries if one[0] not in ("libstdc++.so.6", "libgcc_s.so.1")]
sources = sorted({source for _, source, _ in (*found.pure, *found.binaries, *found.datas) if source})
(WORK / "sources.json").write_text(json.dumps(sources))
archive = PYZ(found.pure)


def program(name, **details):
    return EXE(archive, found.scripts, exclude_binaries=True, name=name, upx=False, **details)


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    facts = {
        "ProductName": "Flickbox",
        "FileDescription": "Flickbox",
        "ProductVersion": __version__,
        "FileVersion": __version__,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])],
    )


if sys.platform == "win32":  # where a program either has a console or has none
    programs = [
        program("Flickbox", console=False, icon=ICON, version=windows_version()),
        program("flickbox-console", icon=ICON, version=windows_version()),
    ]
else:
    programs = [program("flickbox", console=sys.platform != "darwin")]
folder = COLLECT(*programs, found.binaries, found.datas, name="Flickbox", upx=False)

if sys.platform == "darwin":
    documents = [
        {"CFBundleTypeExtensions": ["flick"], "CFBundleTypeRole": "Viewer", "LSHandlerRank": "Owner"},
        {"CFBundleTypeExtensions": ["toml"], "CFBundleTypeRole": "Viewer", "LSHandlerRank": "None"},
    ]
    BUNDLE(
        folder,
        name="Flickbox.app",
        icon=ICON,
        version=__version__,
        bundle_identifier="flickbox",
        info_plist={"CFBundleDocumentTypes": documents, "NSHighResolutionCapable": True},
    )
