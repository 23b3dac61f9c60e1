"""The story file: originals, cached findings and the editor's log, in SQLite."""
