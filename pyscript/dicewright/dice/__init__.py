"""From text to a roll: the notation, the sources of dice, and results."""
