"""The desk: a thin face over a story file, for a browser on the same machine."""
