"""The days of a long story that mattered."""
