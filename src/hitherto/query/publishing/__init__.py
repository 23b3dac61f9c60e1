"""A record without what may not be published: withheld names and rejected items."""
