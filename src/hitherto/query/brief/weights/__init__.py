"""The fitted weights of the judges of the brief, which `training/briefs.py` writes."""
