"""Many stories: sorting reports into them, and writing a story file for each."""
