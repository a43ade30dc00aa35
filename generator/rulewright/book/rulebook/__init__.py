"""Puts a book together: its chapters, front matter, index and margins."""
