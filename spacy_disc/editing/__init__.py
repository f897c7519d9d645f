"""What any change to an utterance's text must respect."""
