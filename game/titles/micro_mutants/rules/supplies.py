"""Supplies and what they buy (MM-19, MM-20)."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import islice

from game.titles.micro_mutants.events import Evolved, Scattered, Stayed, TookSupply
from game.titles.micro_mutants.mat import IN_FLIGHT
from game.titles.micro_mutants.moves import Evolve
from game.titles.micro_mutants.rules.draft import MatDraft
from game.titles.micro_mutants.rules.flight import drop_supplies
from game.titles.micro_mutants.state import Point
from physics.overlap import overlapping
from physics.pieces import Piece

MOST_DROPS = (
    12  # after which what is still in hand is laid down, so that a crowded mat cannot hold the game up
)


def lay_supplies(draft: MatDraft) -> None:
    """One seat's drop. Markers that leave the mat or land on a piece are dropped again."""
    in_hand = draft.content.expert.supplies
    for _ in range(MOST_DROPS):
        scattered = draft.physics.outcome(Scattered, partial(drop_supplies, draft.mat, draft.state, in_hand))
        draft.tell(scattered)
        in_hand -= _keep(draft, [fall.at for fall in scattered.falls if _is_free(draft, fall.at)])
        if not in_hand:
            return
    _keep(draft, list(islice((spot for spot in _grid(draft) if _is_free(draft, spot)), in_hand)))


def _is_free(draft: MatDraft, spot: Point) -> bool:
    mat = draft.mat
    return mat.holds(*spot) and not overlapping(Piece(IN_FLIGHT, mat.token, *spot), mat.pieces(draft.state))


def _keep(draft: MatDraft, spots: list[Point]) -> int:
    draft.tell(Stayed("supplies", tuple(spots)))
    return len(spots)


def _grid(draft: MatDraft) -> Iterator[Point]:
    mat, pitch = draft.mat, draft.content.sizes.token + 2
    cells = sorted(
        ((x, y) for x in range(-12, 13) for y in range(-12, 13)), key=lambda cell: math.hypot(*cell)
    )
    return ((mat.width / 2 + x * pitch, mat.height / 2 + y * pitch) for x, y in cells)


def take_supplies(draft: MatDraft, bug: int) -> bool:
    """A flicked bug takes those that it overlaps. Says whether there were any."""
    state, mat = draft.state, draft.mat
    taken = [(piece.x, piece.y) for piece in overlapping(mat.chip(state.bugs[bug]), mat.supplies(state))]
    for spot in taken:
        draft.tell(TookSupply(bug, spot))
        draft.change(last_blow=state.round)
    return bool(taken)


def evolve(draft: MatDraft, move: Evolve) -> None:
    draft.tell(Evolved(move.base, move.card))
    draft.change_turn(upgraded=(*draft.state.turn.upgraded, move.base))
