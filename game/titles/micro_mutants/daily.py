"""The day's challenge. It is made from the date with whole numbers alone, so every machine makes the same."""

import hashlib
import math
from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple

from msgspec.structs import asdict

from game.core.challenge import Words

Cell = tuple[int, int]

TEE = 230, 250  # mm
NEAREST, FURTHEST = 110, 215  # mm from the tee
APART = 90  # mm between two things that are put down by lot


class Lots:
    """Python's own generators do not promise the same numbers in every version."""

    def __init__(self, day: date) -> None:
        self._day = day
        self._drawn = 0

    def between(self, least: int, most: int) -> int:
        self._drawn += 1
        digest = hashlib.sha256(f"{self._day.isoformat()} {self._drawn}".encode()).digest()
        return least + int.from_bytes(digest[:8]) % (most - least + 1)

    def spots(self, count: int) -> list[Cell]:
        """Within one flick of the tee, and well apart."""
        spots: list[Cell] = []
        while len(spots) < count:
            spot = TEE[0] + self.between(-FURTHEST + 40, FURTHEST), TEE[1] + self.between(-195, 195)
            is_in_range = NEAREST**2 <= _squared(spot, TEE) <= FURTHEST**2
            if is_in_range and all(_squared(spot, other) >= APART**2 for other in spots):
                spots.append(spot)
        return spots


def _squared(one: Cell, other: Cell) -> int:
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def _beyond(spot: Cell, way: int) -> Cell:
    """So much further from the tee."""
    length = math.isqrt(_squared(spot, TEE))
    return spot[0] + (spot[0] - TEE[0]) * way // length, spot[1] + (spot[1] - TEE[1]) * way // length


def _bug(breed: str, at: Cell, *, star: bool = False) -> dict[str, Any]:
    return {"breed": breed, "at": list(at), "star": star}


def _round_of_targets(lots: Lots) -> dict[str, Any]:
    enemy = [_bug("worker", spot) for spot in lots.spots(5)]
    return {"own": [_bug("drone", TEE)], "enemy": enemy, "returns": True}


def _pairs(lots: Lots) -> dict[str, Any]:
    enemy = []
    for x, y in lots.spots(3):
        across, down = ((15, 0), (11, 11), (0, 15), (-11, 11))[lots.between(0, 3)]
        enemy += [_bug("comrade", (x - across, y - down)), _bug("comrade", (x + across, y + down))]
    return {"own": [_bug("trooper", TEE)], "enemy": enemy, "returns": True}


def _trail(lots: Lots) -> dict[str, Any]:
    supplies = []
    for column in range(5):
        supplies.append([190 + 125 * column + lots.between(-25, 25), 250 + lots.between(-95, 95)])
    return {"own": [_bug("worker", (60, 250))], "supplies": supplies}


def _shields(lots: Lots) -> dict[str, Any]:
    enemy = []
    for spot in lots.spots(4):
        enemy += [_bug("trooper", spot), _bug("green-beret", _beyond(spot, -34), star=True)]
    return {"own": [_bug("drone", TEE)], "enemy": enemy, "returns": True}


def _pits(lots: Lots) -> dict[str, Any]:
    enemy = []
    terrain = []
    for across, down in ((60, -80), (94, -34), (94, 34), (60, 80)):  # per cent of the way
        way = lots.between(135, 175)
        spot = TEE[0] + across * way // 100, TEE[1] + down * way // 100
        enemy.append(_bug("green-beret", spot, star=True))
        terrain.append({"kind": "acid-pit", "at": list(_beyond(spot, lots.between(56, 66)))})
    return {"own": [_bug("drone", TEE)], "enemy": enemy, "terrain": terrain, "returns": True}


def _stingers(lots: Lots) -> dict[str, Any]:
    enemy = []
    for column in range(5):
        at = 170 + 130 * column + lots.between(-15, 15), 150 + 200 * (column % 2) + lots.between(-20, 20)
        enemy.append(_bug("poisoner", at, star=True))
    return {"own": [_bug("exterminator", (40, 350))], "enemy": enemy}


def _hunt(lots: Lots) -> dict[str, Any]:
    enemy = []
    for column in range(3):
        for row in range(2):
            at = 250 + 170 * column + lots.between(-50, 50), 165 + 170 * row + lots.between(-50, 50)
            enemy.append(_bug("drone", at))
    return {"own": [_bug("worker", (110, 250))], "enemy": enemy}


class Kind(NamedTuple):
    lay_out: Callable[[Lots], dict[str, Any]]
    measure: str
    goal: int
    medals: tuple[int, int, int]  # the flicks for gold, silver and bronze
    english: Words
    german: Words


# One for each day of the week, from Monday on.
KINDS = (
    Kind(
        _round_of_targets,
        "bugs",
        5,
        (5, 8, 16),
        Words("Monday: Round the Clock", "Capture all five. Your bug comes back after each flick."),
        Words("Montag: Reihum", "Fange alle fünf. Dein Insekt kehrt nach jedem Schuss zurück."),
    ),
    Kind(
        _pairs,
        "bugs",
        6,
        (3, 6, 14),
        Words("Tuesday: Two at a Time", "Capture all six. Land between two, and you take both."),
        Words("Dienstag: Paarweise", "Fange alle sechs. Landest du zwischen zweien, fängst du beide."),
    ),
    Kind(
        _trail,
        "supplies",
        5,
        (5, 7, 12),
        Words("Wednesday: The Trail", "Take all five supplies. Each flick starts where the last one ended."),
        Words("Mittwoch: Die Spur", "Sammle alle fünf Vorräte. Jeder Schuss beginnt, wo der letzte endete."),
    ),
    Kind(
        _shields,
        "bugs",
        4,
        (4, 7, 16),
        Words("Thursday: Bodyguards", "Capture the four Troopers. Their guards cannot be landed on."),
        Words(
            "Donnerstag: Leibwächter", "Fange die vier Rekruten. Auf ihren Wächtern zu landen, nützt nichts."
        ),
    ),
    Kind(
        _pits,
        "bugs",
        4,
        (4, 6, 14),
        Words("Friday: Acid Bath", "These four cannot be landed on. Skim each into the pit behind it."),
        Words(
            "Freitag: Säurebad", "Auf diesen vier kann man nicht landen. Stoße jeden flach in seine Grube."
        ),
    ),
    Kind(
        _stingers,
        "bugs",
        5,
        (5, 7, 12),
        Words("Saturday: Sting Them", "Never land on a Poisoner. Land beside each, star up, and sting."),
        Words("Samstag: Stiche", "Lande nie auf einem Giftmischer. Lande mit Stern daneben und stich zu."),
    ),
    Kind(
        _hunt,
        "bugs",
        6,
        (6, 9, 15),
        Words("Sunday: The Hunt", "Capture all six with one bug. Choose your route."),
        Words("Sonntag: Die Jagd", "Fange alle sechs mit einem Insekt. Wähle deinen Weg."),
    ),
)


def daily_table(day: date) -> dict[str, Any]:
    kind = KINDS[day.weekday()]
    gold, silver, limit = kind.medals
    return {
        **asdict(kind.english),
        "translations": {"de": asdict(kind.german)},
        "title": "micro-mutants",
        "measure": kind.measure,
        "goal": kind.goal,
        "limit": limit,
        "silver": silver,
        "gold": gold,
        "position": kind.lay_out(Lots(day)),
    }
