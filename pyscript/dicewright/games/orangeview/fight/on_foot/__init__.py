"""A fight between people: initiative, turns, attacks, and the tactics that play them."""
