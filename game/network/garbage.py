"""Collecting a busy server's garbage in short pauses.

Left to itself, Python looks through every step of every room several times a minute, and all rooms wait meanwhile.
"""

import asyncio
import gc

NEW_EVERY = 1.0  # s
ALL_EVERY = 120.0  # s; closed rooms and connections hold cycles, and are freed only then


async def keep_collecting() -> None:
    """It sets the policy of the whole process, so it is not for a window that hosts."""
    while True:
        for _ in range(round(ALL_EVERY / NEW_EVERY)):
            gc.collect()
            gc.freeze()
            await asyncio.sleep(NEW_EVERY)
        gc.unfreeze()
