"""Exact odds of dice, and estimates from trials."""
