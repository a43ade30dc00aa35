"""How pages relate: the navigation, the links between them, and where each entry is printed."""
