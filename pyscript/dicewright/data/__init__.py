"""A game's data as the rules read it, and formulas over it."""
