"""Finds a game's rules package, imports it, and checks it and what it needs from the data."""
