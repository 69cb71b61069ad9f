"""Keeping the garbage collector's long pauses out of animations."""

import gc

REST = 0.3  # s without motion, after which nobody sees a pause
LONGEST_WAIT = 120.0  # s; bots that play each other may never rest
YOUNG = 1000  # new objects, which take a fraction of a millisecond to look through


class Collector:
    def __init__(self) -> None:
        self._still_for = REST
        self._held_for = 0.0

    def pass_time(self, seconds: float, *, is_moving: bool) -> None:
        self._still_for = 0.0 if is_moving else self._still_for + seconds
        self._held_for += seconds
        if self._still_for >= REST:
            self.let_go()
        elif self._held_for > LONGEST_WAIT:
            self._held_for = 0.0
            gc.collect()
        else:
            gc.disable()
            if gc.get_count()[0] > YOUNG:
                gc.collect(0)

    def let_go(self) -> None:
        self._held_for = 0.0
        gc.enable()
