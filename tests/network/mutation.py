"""Messages that are nearly right, which get further into a parser than noise does."""

import json
from copy import deepcopy

ODD_NUMBERS = [-1, 0, 1, 2, 3, 4, 7, 99, 1001, 2**31, 2**53 + 1, 10**30, 0.5, -1e308]
ODD_WORDS = ["", "x", "human", "guest", "duell", "on-mars", "../..", "\x1b[2J", "{0}", "\ud800", "a" * 600]
ODD_VALUES = [*ODD_NUMBERS, *ODD_WORDS, None, True, False, [], {}, [[]], [0, 0], {"": None}]


def mutated(data, chance):
    if chance.random() < 0.1:
        return _garbled(data, chance)
    root = [json.loads(data)]
    for _ in range(chance.choice([1, 1, 1, 2])):
        _change(root, chance)
    return json.dumps(root[0]).encode()


def _garbled(data, chance):
    place = chance.randrange(len(data))
    middle = chance.choice([b"", chance.randbytes(1), b"[" * 2000, b"\xff\xfe"])
    return data[:place] + middle + chance.choice([b"", data[place + 1 :]])


def _change(root, chance):
    """The depth is drawn first, or the many leaves of a position would crowd out all else."""
    levels = [[(root, 0)]]
    while below := [(holder[key], inner) for holder, key in levels[-1] for inner in _keys_of(holder[key])]:
        levels.append(below)
    holder, key = chance.choice(chance.choice(levels[1:] or levels))
    value = holder[key]
    way = chance.random()
    if way < 0.1 and holder is not root:
        del holder[key]
    elif way < 0.25 and isinstance(value, list) and value:
        value.append(deepcopy(chance.choice(value)))
    elif way < 0.75 and isinstance(value, int | float):
        holder[key] = (not value) if isinstance(value, bool) else chance.choice([value + 1, *ODD_NUMBERS])
    elif way < 0.75 and isinstance(value, str):
        holder[key] = chance.choice(ODD_WORDS)
    else:
        holder[key] = deepcopy(chance.choice(ODD_VALUES))


def _keys_of(value):
    if isinstance(value, dict):
        return list(value)
    return range(len(value)) if isinstance(value, list) else ()
