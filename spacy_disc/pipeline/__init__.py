"""The spaCy components. Private: see docs/api.md for what is public."""
