"""Fitted without the models of meaning."""
