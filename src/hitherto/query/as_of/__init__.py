"""The record of one moment, or of each in turn, read out of the ledger."""
