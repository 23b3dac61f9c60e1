"""Questions in words, answered in the reports' own."""
