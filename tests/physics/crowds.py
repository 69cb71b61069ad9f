"""Seeded heaps of chips."""

from physics.pieces import Piece, disc, hexagon, is_within, rectangle

CHIPS = [disc(22), disc(28), rectangle(34, 20)]
BASES = [hexagon(56), rectangle(38, 38)]


def crowd(chance, count, box, bases=0):
    """Up to `count` pieces inside (left, top, right, bottom), none touching another."""
    left, top, right, bottom = box
    pieces = []
    for _ in range(count * 30):
        flat = len(pieces) < bases
        place = chance.uniform(left, right), chance.uniform(top, bottom), chance.uniform(0, 7)
        piece = Piece(len(pieces), chance.choice(BASES if flat else CHIPS), *place, flat=flat)
        if len(pieces) < count and not any(is_within(piece, other, 0.1) for other in pieces):
            pieces.append(piece)
    return pieces
