"""Moves that anybody who knows the rules would call blunders. No bot's judgement has a part in naming them.

Each title's module has `blunder(setup, observation, seat, good)`: such a move in place of the good one, or None.
"""
