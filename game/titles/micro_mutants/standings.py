"""How each army stands towards the ways to win (MM-14, MM-15, MM-22)."""

import math

from game.titles.micro_mutants.state import Base, Bug, State, pose_of


def worth(base: Base) -> int:
    return 1 if base.small else 2


def points(state: State, seat: int) -> int:
    return sum(worth(base) for base in state.bases if base.destroyed_by == seat)


def lost_bases(state: State, seat: int) -> list[Base]:
    return [base for base in state.bases if base.seat == seat and base.destroyed_by is not None]


def conquered(state: State, seat: int) -> int:
    """How many of the two things that make a conquest the seat has lost: its main base, and a side base."""
    return len({base.wing is None for base in lost_bases(state, seat)})


def bases_to_fall(state: State) -> int:
    """How many more must be destroyed before anybody but a sole survivor can win (MM-15)."""
    players = len(state.armies)
    return max(0, players - sum(base.destroyed_by is not None for base in state.bases)) if players > 2 else 0


def forward_bugs(state: State, seat: int) -> int:
    """How many of the seat's bugs are nearer to an enemy's base than to one of their own."""
    standing = [base for base in state.bases if state.is_standing(base)]

    def is_forward(bug: Bug) -> bool:
        pose = pose_of(bug)
        nearest = min(
            standing, key=lambda base: (math.hypot(base.x - pose.x, base.y - pose.y), base.seat != seat)
        )
        return nearest.seat != seat

    return sum(map(is_forward, state.bugs_of(seat))) if standing else 0
