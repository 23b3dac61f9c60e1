"""What is said to the user when input cannot be used."""

from dataclasses import dataclass


class HithertoError(Exception):
    """Input that cannot be used, with where it is, what is wrong and what to do about it."""

    def __init__(self, place: str, cause: str, remedy: str) -> None:
        super().__init__(place, cause, remedy)
        self.place = place
        self.cause = cause
        self.remedy = remedy

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}. {self.remedy}"


def require_unicode(text: str) -> None:
    """Bytes of a command line that its encoding does not have arrive as halves of characters."""
    if text != text.encode(errors="replace").decode():
        raise HithertoError(ascii(text), "this is not valid Unicode", "Give it as UTF-8.")


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that was skipped or is in doubt, although reading went on."""

    place: str
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"
