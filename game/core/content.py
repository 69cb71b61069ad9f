"""A title's pieces, cards and boards: our TOML file, under whatever the player has overridden."""

import tomllib
from importlib.resources import files
from typing import Any

import msgspec

from game.core.blame import convert
from game.core.errors import FileError
from game.core.files import is_there, read_toml
from game.core.home import Home
from game.core.title import AnyTitle


def asset_text(*parts: str) -> str:
    return files("assets").joinpath("/".join(parts)).read_text(encoding="utf-8")


def stock_content(title: AnyTitle) -> Any:
    return msgspec.convert(_stock(title), title.model.content_type)


def load_content(title: AnyTitle, home: Home) -> tuple[Any, str | None]:
    """The content to play with, and why the player's overrides were left out, if they were."""
    path = home.content / f"{title.id}.toml"
    if not is_there(path):
        return stock_content(title), None
    stock, kind = _stock(title), title.model.content_type
    try:
        return convert(path, read_toml(path), kind, lambda own: _merged(stock, own)), None
    except FileError as error:
        return stock_content(title), str(error)


def _stock(title: AnyTitle) -> dict[str, Any]:
    return tomllib.loads(asset_text("content", f"{title.id}.toml"))


def _merged(stock: dict[str, Any], overrides: dict[str, Any]) -> dict[str, Any]:
    """Tables merge key by key; any other value is replaced whole."""
    merged = dict(stock)
    for key, value in overrides.items():
        both_tables = isinstance(value, dict) and isinstance(stock.get(key), dict)
        merged[key] = _merged(stock[key], value) if both_tables else value
    return merged
