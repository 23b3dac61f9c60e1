"""Runs the steps in order: sources to documents to findings to a ledger."""
