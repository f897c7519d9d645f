"""From a file to conversations."""
