"""Every random number comes from the match's seed and the step's number, so reloading never rerolls."""

import hashlib
import secrets
from random import Random
from typing import Literal

LARGEST_SEED = 2**53 - 1  # what any JSON reader holds exactly

Stream = Literal["rules", "physics", "bot", "analysis"]


def derive(seed: int, step: int, stream: Stream) -> int:
    """A seed for one use. It cannot be turned back, so a bot that holds one learns nothing of the others."""
    return int.from_bytes(hashlib.sha256(f"{seed}/{step}/{stream}".encode()).digest()[:8], "big")


def generator(seed: int, step: int, stream: Stream) -> Random:
    return Random(derive(seed, step, stream))


def fresh_seed() -> int:
    return secrets.randbelow(LARGEST_SEED)
