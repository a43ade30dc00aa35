"""The `rolls` of a game.yaml: what they may say, how they are compiled for the engine, and how they are tried."""
