"""The two ways to lay out the shared board: with orbit large, or with the colony."""

from typing import NamedTuple

from pygame import FRect

from game.titles.on_mars.terms import ActionId, Side

SIZE = (940.0, 584.0)
SHARED = 392  # its height; the players' boards are below
LARGE_HEX = 38.0  # from side to side


class Plan(NamedTuple):
    large: Side
    limb: float  # the planet's edge, with the shuttle's spaces on either side of it
    spaces: dict[Side, FRect]
    actions: dict[ActionId, FRect]
    display: FRect
    grid: FRect
    wares: FRect
    kinds: FRect
    offers: FRect
    level: FRect
    support: FRect
    open_tiles: FRect
    map: FRect
    hex: float


IN_ORBIT = Plan(
    large="orbit",
    limb=740,
    spaces={"orbit": FRect(8, 8, 350, 28), "colony": FRect(768, 8, 168, 24)},
    actions={
        "blueprint": FRect(364, 8, 352, 28),
        "learn": FRect(8, 292, 290, 28),
        "resupply": FRect(304, 292, 226, 28),
        "research": FRect(536, 292, 180, 44),
        "pod": FRect(536, 342, 180, 44),
        "construct": FRect(768, 246, 82, 22),
        "upgrade": FRect(854, 246, 82, 22),
        "control": FRect(768, 310, 39, 22),
        "welcome": FRect(811, 310, 39, 22),
        "hire": FRect(854, 310, 82, 22),
    },
    display=FRect(8, 42, 708, 244),
    grid=FRect(8, 326, 290, 60),
    wares=FRect(304, 326, 226, 60),
    kinds=FRect(768, 272, 168, 32),
    offers=FRect(768, 338, 168, 48),
    level=FRect(768, 38, 168, 22),
    support=FRect(768, 64, 168, 34),
    open_tiles=FRect(898, 224, 38, 18),
    map=FRect(766, 102, 172, 140),
    hex=14.6,
)
IN_COLONY = Plan(
    large="colony",
    limb=135,
    spaces={"orbit": FRect(4, 8, 108, 24), "colony": FRect(162, 8, 324, 28)},
    actions={
        "blueprint": FRect(4, 38, 108, 20),
        "learn": FRect(4, 198, 108, 20),
        "research": FRect(4, 276, 108, 20),
        "resupply": FRect(4, 300, 108, 20),
        "pod": FRect(4, 366, 108, 20),
        "construct": FRect(162, 40, 160, 26),
        "upgrade": FRect(326, 40, 160, 26),
        "control": FRect(162, 114, 160, 26),
        "welcome": FRect(326, 114, 160, 26),
        "hire": FRect(162, 144, 324, 26),
    },
    display=FRect(4, 62, 108, 132),
    grid=FRect(4, 222, 108, 50),
    wares=FRect(4, 324, 108, 38),
    kinds=FRect(162, 70, 324, 40),
    offers=FRect(162, 174, 324, 214),
    level=FRect(494, 8, 62, 28),
    support=FRect(560, 8, 376, 28),
    open_tiles=FRect(869, 355, 63, 30),
    map=FRect(490, 44, 446, 346),
    hex=LARGE_HEX,
)
PLANS = {plan.large: plan for plan in (IN_ORBIT, IN_COLONY)}
