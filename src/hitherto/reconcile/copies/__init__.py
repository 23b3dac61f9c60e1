"""Wire copy and reprints: whose words each sentence is."""
