"""How Micro Mutants is drawn and handled. `look.py` is the way in."""
