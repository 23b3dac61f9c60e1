"""Words to sentences with their grammar. The only room that touches spaCy."""
