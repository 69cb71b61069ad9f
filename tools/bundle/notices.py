"""The notices of what a download bundles, worked out from the files that went into it."""

import json
import re
import shutil
import subprocess
from collections.abc import Collection, Iterable, Iterator
from importlib.metadata import Distribution, distributions
from pathlib import Path
from typing import NamedTuple

from game import __version__

LICENCE_FILE = re.compile(r"(.*[-_])?(licen[cs]e|copying|notice|l?gpl)([-_.].*)?", re.IGNORECASE)
CODE = (".py", ".pyc", ".pyi")
LIBRARY = re.compile(r"lib.*\.(so[.0-9]*|dylib)|.*\.dll", re.IGNORECASE)
RULE = "=" * 78


class Python(NamedTuple):
    """The one that a download is built with."""

    prefix: Path
    packages: Path


class Notice(NamedTuple):
    name: str
    facts: list[str]
    licences: list[Path]

    def __str__(self) -> str:
        texts = dict.fromkeys(
            path.read_text(encoding="utf-8", errors="replace").strip() for path in self.licences
        )
        return "\n\n".join(["\n".join([RULE, self.name, *self.facts, RULE]), *texts])


def notices(python: Python, sources: Iterable[Path]) -> str:
    bundled = {source.resolve() for source in sources}
    found = [*_of_packages(python, bundled), *_of_python(python, bundled), *_of_debian(bundled)]
    found.sort(key=lambda notice: notice.name.casefold())
    head = [
        f"Flickbox {__version__} bundles the following, unchanged. Each one's sources are with its project.",
        "Native libraries are files of their own in this download, and may be replaced.",
        "",
        *(f"- {notice.name}" for notice in found),
    ]
    return "\n\n".join(["\n".join(head), *map(str, found)]) + "\n"


def _of_packages(python: Python, bundled: Collection[Path]) -> Iterator[Notice]:
    for package in distributions(path=[str(python.packages)]):
        files = [Path(str(file.locate())).resolve() for file in package.files or ()]
        taken = [file for file in files if file in bundled]
        if taken and package.name != "flickbox":
            licences = [
                file for file in files if LICENCE_FILE.fullmatch(file.name) and file.suffix not in CODE
            ]
            libraries = sorted(file.name for file in taken if LIBRARY.fullmatch(file.name))
            facts = _facts(package) + [f"With the library {name}" for name in libraries]
            yield Notice(f"{package.name} {package.version}", facts, licences)


def _facts(package: Distribution) -> list[str]:
    keys = "License-Expression", "License", "Home-page", "Project-URL"
    values = [(key, value) for key in keys for value in package.metadata.get_all(key) or ()]
    return [f"{key}: {value}" for key, value in values if value and "\n" not in value]


def _of_python(python: Python, bundled: Collection[Path]) -> Iterator[Notice]:
    """One from conda-forge brings its own libraries, each as a package."""
    taken = {str(file).casefold() for file in bundled}  # as Windows compares them
    for record in python.prefix.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if any(str(python.prefix.resolve() / file).casefold() in taken for file in package["files"]):
            licences = Path(package["extracted_package_dir"], "info", "licenses").rglob("*")
            name = f"{package['name']} {package['version']}"
            yield Notice(name, [f"License: {package['license']}"], sorted(filter(Path.is_file, licences)))
    if not (python.prefix / "conda-meta").exists():
        yield Notice(
            "Python", [], [*python.prefix.glob("LICENSE.txt"), *python.prefix.glob("lib/*/LICENSE.txt")]
        )


def _of_debian(bundled: Collection[Path]) -> Iterator[Notice]:
    """The system's libraries that Python needs."""
    names = [f"*/{file.parent.name}/{file.name}" for file in bundled if file.is_relative_to("/usr/lib")]
    if names and shutil.which("dpkg"):
        owners = subprocess.run(["dpkg", "--search", *names], capture_output=True, text=True).stdout
        for name in {line.partition(":")[0] for line in owners.splitlines()}:
            yield Notice(name, [], list(Path("/usr/share/doc", name).glob("copyright")))
