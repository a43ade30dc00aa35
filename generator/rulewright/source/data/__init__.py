"""Makes checked entries from data files and homebrew."""
