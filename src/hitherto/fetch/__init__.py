"""An address to bytes, politely and within limits."""

from hitherto.fetch.address import is_address

__all__ = ["is_address"]
