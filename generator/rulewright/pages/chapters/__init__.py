"""Reads one chapter: its front matter, passages, references and calls."""
