"""Fitted with the models of meaning."""
