"""Subtitles: cues, the turns in them, and what they show that is not speech."""
