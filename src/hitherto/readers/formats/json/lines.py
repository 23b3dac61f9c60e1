"""The lines of a JSON Lines file, streamed, so that only a line is held to the limit of size."""

import io
from collections.abc import Generator
from dataclasses import dataclass

from hitherto.readers import limits
from hitherto.readers.decoding import Decoded, cleaned, decode
from hitherto.readers.raw import Raw


@dataclass(frozen=True, slots=True)
class Line:
    place: str
    data: bytes
    wide: str | None
    charset: str | None

    def decoded(self) -> Decoded:
        if self.wide:
            return Decoded(cleaned(self.data.decode(self.wide), self.place), self.wide)
        return decode(self.data, self.place, self.charset)


def filled_lines(raw: Raw) -> Generator[Line, None, None]:
    wide = raw.wide_encoding
    # Latin-1 hands every byte on unchanged, for each line to be decoded like any other text.
    carrier = wide or "latin-1"
    with io.TextIOWrapper(raw.open(), carrier, errors="replace") as stream:
        number = 0
        while line := stream.readline(limits.MOST_BYTES + 1):
            number += 1
            if len(line) > limits.MOST_BYTES and not line.endswith("\n"):
                # Its end may be endlessly far, as in an archive made to inflate.
                raise limits.too_big(f"{raw.place}, line {number}")
            if line.removeprefix("\xef\xbb\xbf").strip():
                data = line.removesuffix("\n").encode(carrier)
                yield Line(f"{raw.place}, line {number}", data, wide, raw.charset)
