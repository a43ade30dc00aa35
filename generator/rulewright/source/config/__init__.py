"""Reads and checks mkdocs.yml."""
