"""A sentence's clauses, each with its certainty, setting and times."""
