from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw

NAME = "saved email or MHTML"


def recognises(raw: Raw) -> bool:
    return False


def read(raw: Raw) -> list[ParsedReport]:
    return []
