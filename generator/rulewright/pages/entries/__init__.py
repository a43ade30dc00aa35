"""Entries as HTML: stat blocks, tables and their cells."""
