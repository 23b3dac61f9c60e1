"""The editor's last word: making a decision from a record, and applying it in the fold or after it."""
