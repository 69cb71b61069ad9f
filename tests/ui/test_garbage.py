"""The garbage collector waits for an animation to end."""

import gc
import weakref

import pytest

from game.ui.garbage import LONGEST_WAIT, REST, Collector


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector():
    one = Collector()
    yield one
    one.let_go()


def test_it_is_off_during_an_animation_and_the_short_rest_between_two(collector):
    collector.pass_time(0.02, is_moving=True)
    collector.pass_time(0.02, is_moving=False)
    assert not gc.isenabled()
    collector.pass_time(REST, is_moving=False)
    assert gc.isenabled()


def test_old_garbage_goes_even_if_nothing_ever_rests(collector):
    knot = Knot()
    gc.collect()
    collector.pass_time(0.02, is_moving=True)
    left = weakref.ref(knot)
    del knot
    collector.pass_time(0.02, is_moving=True)
    assert left() is not None
    collector.pass_time(LONGEST_WAIT, is_moving=True)
    assert left() is None
