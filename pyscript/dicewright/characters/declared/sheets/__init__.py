"""The sheet and the builder of a declared character."""
