"""A record as text, HTML and export formats. Views lay out what the record says and judge nothing."""
