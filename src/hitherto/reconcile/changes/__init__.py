"""What an update changes in the story so far."""
