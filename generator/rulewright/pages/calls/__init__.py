"""What each `{{ call }}` in a chapter prints."""
