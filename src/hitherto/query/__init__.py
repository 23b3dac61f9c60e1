"""Questions that are asked of a story. Nothing here alters what the fold found."""
