"""Text that is read line by line: logs, transcripts and `speaker: text` lines."""
