"""Bumper cars in one line: a bump that runs down a row, a shove from behind, and a magnet's pull.

Lengths are in cells, which a car just fills, and are measured from the start of the line. A Space holds only that
line, since full-size cars in the next one would jam it.
"""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import pymunk
from pymunk import Vec2d

from physics.constants import (
    CAR_BRAKING,
    CAR_DIAMETER,
    CAR_SLOP,
    MAGNET_DAMPING,
    MAGNET_STIFFNESS,
    SHOVE_PACE,
    STEP,
)
from physics.sliders import fresh_space

LONGEST_RUN = 4.0  # s; a guard
AT_REST = 0.02  # cells a second
STEPS_A_FRAME = 6
HARD_BUMP = 1.0  # cells a second, lost or gained within one step

Frame = tuple[float, float, float]  # seconds, x and y


class Run(NamedTuple):
    paths: list[list[Frame]]  # one for each car; empty if it never moved
    bumps: list[Frame]  # where bumpers met


class _Line:
    def __init__(self, heading: float) -> None:
        self.space = fresh_space()
        self.space.collision_slop = CAR_SLOP
        self.ahead = Vec2d(1, 0).rotated(heading)
        self.cars: list[pymunk.Body] = []

    def add_car(self, along: float, *, elasticity: float, braking: float) -> pymunk.Body:
        car = pymunk.Body(1, math.inf)
        brake = pymunk.PivotJoint(self.space.static_body, car, (0, 0), (0, 0))
        brake.max_bias, brake.max_force = 0, braking
        self.add(car, along, elasticity)
        self.space.add(brake)
        self.cars.append(car)
        return car

    def add(self, body: pymunk.Body, along: float, elasticity: float) -> None:
        body.position = self.ahead * along
        bumper = pymunk.Circle(body, CAR_DIAMETER / 2)
        bumper.elasticity = elasticity
        self.space.add(body, bumper)

    def run(self, steer: Callable[[float], bool] = lambda time: False) -> Run:
        """Until all is still. `steer` acts before each step, and says whether it has more to do."""
        places = [[car.position] for car in self.cars]
        speeds = [car.velocity.dot(self.ahead) for car in self.cars]
        bumps: list[Frame] = []
        for step in range(int(LONGEST_RUN / STEP)):
            is_steered = steer(step * STEP)
            self.space.step(STEP)
            for number, car in enumerate(self.cars):
                places[number].append(car.position)
                speed = car.velocity.dot(self.ahead)
                if number and speed - speeds[number] > HARD_BUMP and len(bumps) < len(self.cars):
                    bumps.append(((step + 1) * STEP, *(car.position - self.ahead / 2)))
                speeds[number] = speed
            if not is_steered and max(map(abs, speeds)) < AT_REST:
                break
        return Run([_path(one) for one in places], bumps)


def bump(cars: Sequence[int], heading: float, force: int, limit: int) -> Run:
    """The first car sets off with the speed that `force` cells use up. A dead stop waits at `limit`."""
    line = _Line(heading)
    for along in cars:
        line.add_car(along, elasticity=1, braking=CAR_BRAKING)
    line.add(pymunk.Body(body_type=pymunk.Body.STATIC), limit + 1, elasticity=0)
    line.cars[0].velocity = line.ahead * math.sqrt(2 * CAR_BRAKING * force)
    return line.run()


def shove(cars: Sequence[int], heading: float, cells: int, limit: int) -> Run:
    """The first car is driven that far, and nothing holds it up. Whatever gets to `limit` is out of the way."""
    line = _Line(heading)
    driver = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
    line.add(driver, cars[0], elasticity=0)
    line.cars.append(driver)
    for along in cars[1:]:
        line.add_car(along, elasticity=0, braking=8 * CAR_BRAKING)  # so that they do not roll on ahead
    duration = SHOVE_PACE * math.sqrt(cells)

    def steer(time: float) -> bool:
        for car in line.cars[1:]:
            if car.position.dot(line.ahead) >= limit:
                car.velocity = 0, 0
                for bumper in car.shapes:
                    bumper.sensor = True
        is_driving = time < duration
        speed = cells * math.pi / (2 * duration) * math.sin(math.pi * time / duration) if is_driving else 0
        driver.velocity = line.ahead * speed
        return is_driving

    return line.run(steer)


def attract(heading: float) -> Run:
    """A car at the start of the line is drawn one cell along it, and swings a little as it settles."""
    line = _Line(heading)
    car = line.add_car(0, elasticity=0, braking=0)
    # Anchored beyond the cell, so that the spring never has length zero and loses its direction.
    anchor = line.ahead * 3
    line.space.add(
        pymunk.DampedSpring(line.space.static_body, car, anchor, (0, 0), 2, MAGNET_STIFFNESS, MAGNET_DAMPING)
    )
    return line.run(lambda time: car.position.get_distance(line.ahead) > 0.01)


def _path(places: list[Vec2d]) -> list[Frame]:
    """Keyframes from the step on which it sets off to the one on which it stops."""
    moving = [step for step, (one, other) in enumerate(pairwise(places)) if one.get_distance(other) > 1e-4]
    if not moving:
        return []
    steps = [*range(moving[0], moving[-1] + 1, STEPS_A_FRAME), moving[-1] + 1]
    return [(step * STEP, *places[step]) for step in steps]
