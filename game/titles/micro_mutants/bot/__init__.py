"""The computer player of Micro Mutants. `player.py` is the way in."""
