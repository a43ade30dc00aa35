"""Fights that a game declares in YAML. The generator has checked and compiled the declaration."""
