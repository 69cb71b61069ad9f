"""Who lies on whom."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from physics.overlap import overlapping
from physics.pieces import Piece


def level_on(supports: Iterable[Piece]) -> int:
    """The level of a chip that comes down on these pieces."""
    return max([0] + [piece.level + 1 for piece in supports if not piece.flat])


def settle(pieces: Sequence[Piece]) -> list[Piece]:
    """Let every chip sink onto what is still beneath it. The order of the pieces is kept."""
    raised = [piece for piece in pieces if piece.level]
    if not raised:
        return list(pieces)
    raised.sort(key=lambda piece: (piece.level, piece.id))
    beneath = [piece for piece in pieces if not piece.level]
    sunk: dict[int, Piece] = {}
    for piece in raised:
        level = level_on(overlapping(piece, beneath))
        sunk[piece.id] = piece if level == piece.level else replace(piece, level=level)
        beneath.append(sunk[piece.id])
    return [sunk.get(piece.id, piece) for piece in pieces]
