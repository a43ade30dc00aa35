"""Finds the dice in a sentence, so that readers can tap them."""
