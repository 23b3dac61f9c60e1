"""Everything that a face can do to a story, once. The library, the command and the desk all call this."""
