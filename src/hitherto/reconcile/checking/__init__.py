"""A draft against the story at one moment. Meaning finds the evidence, and rules give the verdict."""

from hitherto.reconcile.checking.evidence import Evidence, Meaning
from hitherto.reconcile.checking.judging import check

__all__ = ["Evidence", "Meaning", "check"]
