"""Fights, their combatants and their forecasts."""
