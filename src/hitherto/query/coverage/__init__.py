"""The outlets compared, fact by fact: who had it first, who followed or copied, and who is behind."""
