"""What mail programs and gateways put before a subject."""

from hitherto.readers.cues import pattern

_FORWARD = "fwd?|wg|tr|rv"
_PREFIX = rf"(?:(?P<forward>{_FORWARD})|re|aw|sv)(?:\[\d+\])? ?:"
_WARNING = r"(?:ext|external(?: e-?mail| sender| message)?|(?:possible |suspected )?spam|caution|secure)"
_GATEWAY = rf"[\[({{<*]{{1,3}} ?{_WARNING}[ :!]?[\])}}>*]{{1,3}}[ :-]*|(?:ext|external(?: e-?mail)?)(?::| - )"
_ANY_PREFIX = pattern(rf"\b{_PREFIX}")
_LEAD = pattern(rf"(?: ?(?:{_GATEWAY}|{_PREFIX}|\[[^\[\]]{{1,40}}\]))*+")
_ADDED = pattern(rf"{_GATEWAY}|\b{_PREFIX}")


def has_prefix(subject: str) -> bool:
    return bool(_ANY_PREFIX.search(subject))


def says_forward(subject: str) -> bool:
    """The first prefix is the latest."""
    found = _ANY_PREFIX.search(subject)
    return bool(found and found["forward"])


def earlier_subject(subject: str) -> str:
    """That of the message which this one answers or forwards, if a prefix shows it."""
    found = _ANY_PREFIX.search(subject)
    return subject[found.end() :].strip() if found else ""


def as_title(subject: str) -> str:
    """A tag of the sender's own, such as "[CORRECTION]", is kept."""
    titled = _LEAD.sub(lambda lead: _ADDED.sub("", lead[0]), " ".join(subject.split()), count=1)
    return " ".join(titled.split())
