"""What happens to a declared actor in play: its rolls, its actions and their steps."""
