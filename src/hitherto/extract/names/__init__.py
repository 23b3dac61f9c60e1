"""The names in a sentence, and the words that accuse or clear a person."""
