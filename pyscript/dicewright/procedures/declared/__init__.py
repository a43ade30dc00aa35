"""Runs the rolls that a game declares in YAML. The generator has checked them, and compiled them to `plain` data."""
