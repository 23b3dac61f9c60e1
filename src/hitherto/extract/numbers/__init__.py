"""The numbers in a sentence, and what each one counts."""
