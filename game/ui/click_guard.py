"""Telling a press that is meant from one that only follows another.

Presses that come quickly at one place are a *burst*: a double click, or the clicks that hurry an animation along. A
burst does one thing at most, and never reaches a button that came up after it began. Moving away ends it.
"""

import math
from collections.abc import Iterable
from enum import Enum, auto

from pygame import Vector2

from game.ui.canvas import Spot

DOUBLE_CLICK = 0.45  # s
BURST_GAP = 1.0  # s between two presses of a burst
SETTLE = 0.3  # s for which something new takes no press: nobody can have seen it and aimed in less
REACH = 16.0  # points that the pointer may drift within a burst
KEYBOARD = Vector2(-1e6, -1e6)  # the place of Enter and Space

Identity = tuple[str, tuple[int, ...]]


class Verdict(Enum):
    MEANT = auto()
    STRAY = auto()  # it may hurry an animation, and nothing else
    ECHO = auto()  # the second half of a double click


class ClickGuard:
    def __init__(self) -> None:
        self._now = 0.0
        self._births: dict[Identity, float] = {}
        self._scene_birth = -math.inf  # of what the scene answers to, besides its spots
        self._place: Vector2 | None = None  # of the last press, while the pointer is still there
        self._pressed_at = -math.inf
        self._burst_began = -math.inf
        self._acted_at = -math.inf
        self._is_spent = False  # the burst has done all that it may
        self._spent_on: Identity | None = None
        self._has_refused = False

    @property
    def is_holding_off(self) -> bool:
        """Whether the last press had no effect, and the player should be told why."""
        return self._has_refused and self._is_in_burst

    def pass_time(self, seconds: float) -> None:
        self._now += seconds

    def see(self, spots: Iterable[Spot]) -> None:
        """Call with each frame that is drawn."""
        live = (_identity(spot) for spot in spots if spot.is_live)
        self._births = {identity: self._births.get(identity, self._now) for identity in live}

    def note_new_scene(self) -> None:
        self._births = {}
        self.note_new_choice()

    def note_new_choice(self) -> None:
        """The scene has begun to take presses of its own, such as those on a table."""
        self._scene_birth = self._now

    def note_motion(self, to: Vector2 | None) -> None:
        """None stands for a key that is not Enter or Space."""
        if to is None or not self._is_at_last_press(to):
            self._place = None

    def note_warp(self, to: Vector2) -> None:
        """We have moved the pointer ourselves, which says nothing of what the player means."""
        if self._place is not None and self._place != KEYBOARD:
            self._place = to

    def note_action(self, spot: Spot | None = None) -> None:
        """The last press has done something: on a spot, or else in the scene itself."""
        self._acted_at = self._now
        self._spent_on = _identity(spot) if spot else None
        self._is_spent = spot is not None and spot.repeat == "once"
        self._has_refused = False

    def note_hurry(self) -> None:
        """The last press was made to get on, so those that follow it are too."""
        self._is_spent = True
        self._spent_on = None
        self._has_refused = False

    def judge(self, place: Vector2, spot: Spot | None) -> Verdict:
        """Call once for each press, with the spot that it falls on."""
        is_resting = self._is_at_last_press(place)
        if not (is_resting and self._is_in_burst):
            self._burst_began = self._now
            self._acted_at = -math.inf
            self._is_spent = False
        birth = self._births.get(_identity(spot), self._now) if spot else self._scene_birth
        verdict = self._verdict(spot, birth, came_to_pointer=is_resting and birth >= self._pressed_at)
        self._place = place
        self._pressed_at = self._now
        self._has_refused = verdict is Verdict.STRAY
        return verdict

    def _verdict(self, spot: Spot | None, birth: float, *, came_to_pointer: bool) -> Verdict:
        # What comes up under a resting pointer was not aimed at, so it needs longer.
        is_new = birth > self._burst_began or self._now - birth < (BURST_GAP if came_to_pointer else SETTLE)
        if spot and not is_new:
            is_neighbour = self._spent_on not in (None, _identity(spot))
            if spot.repeat == "rapid" or is_neighbour:
                return Verdict.MEANT
        if self._now - self._acted_at < DOUBLE_CLICK:
            return Verdict.ECHO
        return Verdict.STRAY if is_new or self._is_spent else Verdict.MEANT

    @property
    def _is_in_burst(self) -> bool:
        return self._place is not None and self._now - self._pressed_at < BURST_GAP

    def _is_at_last_press(self, place: Vector2) -> bool:
        return self._place is not None and self._place.distance_to(place) <= REACH


def _identity(spot: Spot) -> Identity:
    """A button that may be pressed again and again stays the same when its words change, as Play and Pause do."""
    return spot.key if spot.repeat == "once" else "", tuple(round(side) for side in spot.rect)
