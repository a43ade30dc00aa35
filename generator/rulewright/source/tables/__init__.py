"""Roll tables as authors write them, in YAML or in Markdown, and the checks on them."""
