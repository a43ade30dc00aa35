"""The `character` and `fight` of a game.yaml: what they may say, how they are compiled, and how they are tried."""
