"""Formulas such as `BODY * 5` and `if(best = 6, 2, 1)`. `parser` makes a tree of one, which `evaluation` runs."""
