"""The JSON that the desk's scripts draw."""
