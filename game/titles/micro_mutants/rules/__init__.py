"""The rules of Micro Mutants. `game.py` is the way in."""
