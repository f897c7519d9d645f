"""What the links of a group chat add up to: threads, addressees and open items (docs/threads.md)."""
