"""The fitted weights of the judges of a toll, which `training/tolls.py` writes."""
