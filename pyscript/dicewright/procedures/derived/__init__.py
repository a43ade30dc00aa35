"""Derives a rule's exact odds, by running it again for each way that its dice can fall."""
