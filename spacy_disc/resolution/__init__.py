"""Pronoun resolution over dialogue structure. Private: see docs/api.md for what is public."""
