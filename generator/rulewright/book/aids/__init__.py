"""Table aids: the GM screen, the players' reference, character sheets and cards."""
