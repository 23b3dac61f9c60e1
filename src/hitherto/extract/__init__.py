"""One update's words, on their own, to findings. Nothing here knows the story or the time."""
