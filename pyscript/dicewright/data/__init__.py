"""A game's data as the rules read it."""
