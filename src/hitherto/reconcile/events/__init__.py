"""Which event each sentence is about."""
