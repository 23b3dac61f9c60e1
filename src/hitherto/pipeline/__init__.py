"""Runs the steps in order: inputs to documents to findings to a ledger."""
