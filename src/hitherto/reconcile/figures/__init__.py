"""An update's counts as figures: whose they are, their series, and which value stands."""
