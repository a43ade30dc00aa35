"""Finds files, and reads them into trees that remember their lines."""
