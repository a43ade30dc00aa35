"""Rolling one question at a time: its form, its odds and its result."""
