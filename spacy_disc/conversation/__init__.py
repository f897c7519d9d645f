"""The record, its labels and its place in a Doc. Private: see docs/api.md for what is public."""
