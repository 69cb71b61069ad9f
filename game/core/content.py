"""A title's pieces, cards and boards: our TOML file, under whatever the player has overridden."""

import tomllib
from collections.abc import Collection, Iterator
from importlib.resources import files
from typing import Any

import msgspec

from game.core.errors import FileError
from game.core.home import Home
from game.core.title import AnyTitle
from game.core.toml_files import files_meant, loose, read_toml, toml_files_in
from game.core.validation import convert
from game.core.words import tr


def asset_text(*parts: str) -> str:
    return files("assets").joinpath("/".join(parts)).read_text(encoding="utf-8")


def stock_content(title: AnyTitle) -> Any:
    return msgspec.convert(_stock(title), title.model.content_type)


def load_content(title: AnyTitle, home: Home) -> tuple[Any, str | None]:
    """The content to play with, and why the player's overrides were left out, if they were."""
    paths = files_meant(home.content / f"{title.id}.toml")
    if not paths:
        return stock_content(title), None
    path = paths[0]
    if len(paths) > 1 and path.name != f"{title.id}.toml":
        problem = tr("{path}: {other} is for the same game; keep one of them", path=path, other=paths[1].name)
        return stock_content(title), problem
    stock = _stock(title)
    try:
        return convert(path, read_toml(path), title.model.content_type, lambda own: _merged(stock, own)), None
    except FileError as error:
        return stock_content(title), str(error)


def unused_overrides(home: Home, titles: Collection[str]) -> Iterator[str]:
    """A line for each file that looks like an override, and that no game reads."""
    ids = {loose(title): title for title in titles}
    for path, name in toml_files_in(home.content).items():
        if name in ids:
            proper = home.content / f"{ids[name]}.toml"
            if path != proper and proper in files_meant(proper):
                yield tr("{path}: is not used, since there is {other}", path=path, other=proper.name)
        elif ".toml" in path.name.casefold():
            names = ", ".join(f"{title}.toml" for title in titles)
            yield tr("{path}: is not used; the games read {names}", path=path, names=names)


def _stock(title: AnyTitle) -> dict[str, Any]:
    return tomllib.loads(asset_text("content", f"{title.id}.toml"))


def _merged(stock: dict[str, Any], overrides: dict[str, Any]) -> dict[str, Any]:
    """Tables merge key by key; any other value is replaced whole."""
    merged = dict(stock)
    for key, value in overrides.items():
        both_tables = isinstance(value, dict) and isinstance(stock.get(key), dict)
        merged[key] = _merged(stock[key], value) if both_tables else value
    return merged
