"""Time stamps and zones as they are written. `timing` works out which moments they mean."""
