"""Readers and writers of files. Private: see docs/api.md for what is public."""
