"""Plain PyTorch layers that know nothing of spaCy. Private: see docs/api.md for what is public."""
