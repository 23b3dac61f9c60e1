"""How much an archive's reports must share to be one story."""

from enum import Enum

from hitherto.model.errors import HithertoError


class Grain(Enum):
    FINE = "fine"
    """An incident, or one turn of a long story."""
    NORMAL = "normal"
    COARSE = "coarse"
    """Related stories as one."""

    @classmethod
    def named(cls, name: str) -> "Grain":
        try:
            return cls(name)
        except ValueError:
            raise HithertoError(
                "grain", f"{name!r} is no grain", 'Give "fine", "normal" or "coarse".'
            ) from None
