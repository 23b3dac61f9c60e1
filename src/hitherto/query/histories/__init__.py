"""How each figure moved, and where it came from."""
