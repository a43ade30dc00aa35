"""Works on finished pages: joins them, numbers them, and puts them on sheets."""
