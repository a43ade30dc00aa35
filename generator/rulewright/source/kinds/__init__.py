"""Reads and checks game.yaml, with its kinds of entry."""
