"""Written by `training/answers.py`."""
