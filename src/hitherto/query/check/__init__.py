"""A draft against the story at one moment."""
