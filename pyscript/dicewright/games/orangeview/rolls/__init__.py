"""The named rolls, by topic."""
