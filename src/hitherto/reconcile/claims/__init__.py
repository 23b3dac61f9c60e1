"""An update's statements, the claims that they repeat, their times and their open questions."""
