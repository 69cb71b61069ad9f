"""Numbers that were tuned or fitted on bot games. They are data, in `assets/bots/<title>-<name>.toml`."""

import tomllib
from collections.abc import Mapping
from functools import cache

from game.core.content import asset_text

Weights = Mapping[str, float]


@cache
def tuned(title: str, name: str) -> Weights:
    return tomllib.loads(asset_text("bots", f"{title}-{name}.toml"))
