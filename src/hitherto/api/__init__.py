"""The classes and functions that `hitherto` exports: a thin face over the service."""
