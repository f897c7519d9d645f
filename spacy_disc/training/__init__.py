"""Corpus reading and augmentation. Private: see docs/api.md for what is public."""
