"""The text in entries: its passages and references, and values in words."""
