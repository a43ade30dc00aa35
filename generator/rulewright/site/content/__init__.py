"""Adds to the pages what only a site has: its home page, reading aids and smaller pictures."""
