"""The fitted weights of the judges of a clash, which `training/clashes.py` writes."""
