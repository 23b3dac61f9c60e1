"""Frozen data that every layer shares. Private: the public API is what `hitherto` itself exports."""
