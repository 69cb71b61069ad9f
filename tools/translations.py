"""Bring the translations up to date: `python tools/run.py translations`.

It gathers the templates in `game/` and the names in `assets/content/`, merges them into `assets/locale/<code>.po`,
compiles the `.mo` beside it, and lists what is still to be translated. Fill those in, and run it again.
"""

import argparse
import io
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from game.core.words import LANGUAGES

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "assets" / "locale"
CODES = [code for code in LANGUAGES if code != "en"]
HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


class Catalogue(Catalog):
    """Its header has no dates and no people, so the files change only when the words do."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [(name, value) for name, value in super().mime_headers if name in HEADERS]

    @mime_headers.setter
    def mime_headers(self, headers: object) -> None:
        raise NotImplementedError


def _names(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from [inner] if key == "name" and isinstance(inner, str) else _names(inner)
    elif isinstance(value, list):
        for inner in value:
            yield from _names(inner)


def templates() -> Iterator[Message]:
    """Once for each use, with the file that it is in."""
    for path in sorted((ROOT / "game").rglob("*.py"), key=Path.as_posix):
        for _, words, _, context in extract_from_file(
            "python", path, {"tr": (1,), "later": (1,), "tr_count": (1, 2), "tr_as": ((1, "c"), 2)}
        ):
            yield Message(words, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=context)
    for path in sorted((ROOT / "assets" / "content").glob("*.toml")):
        for name in _names(tomllib.loads(path.read_text(encoding="utf-8"))):
            yield Message(name, locations=[(path.relative_to(ROOT).as_posix(), 0)])


def merged(code: str) -> Catalog:
    """Today's templates, with the translations that the `.po` has for them."""
    path = FOLDER / f"{code}.po"
    known = read_po(io.BytesIO(path.read_bytes() if path.exists() else b""), abort_invalid=path.exists())
    comment = "# Flickbox. `python tools/run.py translations` updates this file and compiles it."
    catalogue = Catalogue(code, header_comment=comment, fuzzy=False)
    for template in templates():
        old = known.get(template.id, template.context)
        if old is None or old.id != template.id or old.fuzzy:
            old = template
        entry = catalogue.add(
            template.id,
            old.string,
            template.locations,
            user_comments=old.user_comments,
            context=template.context,
        )
        entry.flags.clear()  # Babel takes a per cent sign for a placeholder
    return catalogue


def missing(catalogue: Catalog) -> list[Message]:
    return [
        one
        for one in catalogue
        if one.id and not (one.string and (isinstance(one.string, str) or all(one.string)))
    ]


def files(catalogue: Catalog) -> dict[Path, bytes]:
    source, compiled = io.BytesIO(), io.BytesIO()
    write_po(source, catalogue, width=0, include_lineno=False)
    write_mo(compiled, catalogue)
    stem = FOLDER / str(catalogue.locale)
    return {
        stem.with_suffix(".po"): source.getvalue().rstrip() + b"\n",
        stem.with_suffix(".mo"): compiled.getvalue(),
    }


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    gaps = 0
    for code in CODES:
        catalogue = merged(code)
        for path, data in files(catalogue).items():
            path.write_bytes(data)
        lacking = missing(catalogue)
        for one in lacking:
            print(f"{one.locations[0][0]}: {one.id!r}")
        print(f"{code}.po has {len(catalogue)} entries, and {len(lacking)} of them lack a translation.")
        gaps += len(lacking)
    return int(bool(gaps))


if __name__ == "__main__":
    sys.exit(main())
