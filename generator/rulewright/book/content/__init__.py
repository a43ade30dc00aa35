"""Prepares HTML for paper: columns, tables, boxes, links, and the game's look."""
