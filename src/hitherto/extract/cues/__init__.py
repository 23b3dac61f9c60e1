"""Cue words and named rules as data files, and the code that loads them."""
