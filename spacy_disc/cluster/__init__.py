"""Annotation on a Ray cluster. Ray is an extra, so it is imported only inside functions."""
