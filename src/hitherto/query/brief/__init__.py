"""What the brief shows, and in what order."""
