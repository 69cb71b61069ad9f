"""Writing tuned and fitted numbers back into `assets/bots`."""

from collections.abc import Mapping
from pathlib import Path

import tomlkit

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "bots"


def write_weights(title: str, name: str, weights: Mapping[str, float]) -> Path:
    """Comments stay where they are. A weight that is not given goes."""
    path = FOLDER / f"{title}-{name}.toml"
    document = tomlkit.parse(path.read_text(encoding="utf-8") if path.exists() else "")
    for key in document.keys() - weights.keys():
        del document[key]
    document.update({key: float(f"{value:.4g}") for key, value in weights.items()})
    path.write_text(tomlkit.dumps(document), encoding="utf-8")
    return path
