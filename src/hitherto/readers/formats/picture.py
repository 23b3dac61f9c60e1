"""Images, which are known only so that they can be refused by name."""

import re

from hitherto.model.errors import HithertoError
from hitherto.readers.parsed_report import ParsedReport
from hitherto.readers.raw import Raw

NAME = "image"

_SIGNATURE = re.compile(
    rb"\x89PNG\r\n|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF.{4}WEBP|BM.{4}\0{4}|.{4}ftyp(?:hei[cx]|mif1|avif)",
    re.DOTALL,
)


def recognises(raw: Raw) -> bool:
    return bool(_SIGNATURE.match(raw.head))


def read(raw: Raw) -> list[ParsedReport]:
    cause = "this is an image, and words are not read from images"
    raise HithertoError(raw.place, cause, "Copy the report's text, or save its page.")
