"""Writes the files of a site other than its pages, and moves the finished site into place."""
