"""Thinc architectures: Docs to tensors and back. Private: see docs/api.md for what is public."""
