"""Where things are on the companion's screen."""

from pygame import FRect

INSTRUCTION = FRect(4, 4, 932, 184)
CARD = FRect(20, 22, 112, 146)
WORDS = FRect(152, 12, 770, 168)
BUTTONS = FRect(4, 194, 932, 196)
CHORES = FRect(4, 396, 620, 184)
CORRECTIONS = FRect(4, 4, 932, 386)
