"""The sounds that there are. `synth` makes them."""

from typing import Literal

Effect = Literal[
    "button",
    "flick",
    "thud",
    "click",
    "place",
    "dice",
    "capture",
    "crack",
    "crash",
    "chime",
    "power",
    "refuse",
    "win",
    "lose",
    "bump",
    "bell",
    "tick",
    "fall",
    "card",
    "twang",
    "clack",
    "hiss",
    "turn",
    "message",
]
