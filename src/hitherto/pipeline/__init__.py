"""Runs the steps in order: documents to findings to a ledger."""

from hitherto.pipeline.build import Progress, build_ledger

__all__ = ["Progress", "build_ledger"]
