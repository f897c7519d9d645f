"""From conversations to a new file, or to an edited copy of the original."""
