"""The types of field that a declared character or creature has."""
