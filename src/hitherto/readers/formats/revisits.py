"""The pages of a web archive so far, for a later record that says only that one of them was served again."""

import os
import zlib
from typing import IO, Any

Page = tuple[bytes, str | None]
"""Its body and the encoding that its server declared."""

_FASTEST = 1


class Visited:
    def __init__(self, spool: IO[bytes]) -> None:
        self._spool = spool
        self._places: dict[str, tuple[int, int, str | None] | None] = {}

    def keep(self, headers: Any, page: Page | None) -> None:
        """None stands for a record that is no page, whose revisits are of no interest either."""
        place = None
        if page:
            start = self._spool.seek(0, os.SEEK_END)
            place = start, self._spool.write(zlib.compress(page[0], _FASTEST)), page[1]
        address = headers.get_header("WARC-Target-URI")
        names = [headers.get_header(name) for name in ("WARC-Record-ID", "WARC-Payload-Digest")]
        names += [f"{address} {headers.get_header('WARC-Date')}", page and address]
        self._places |= dict.fromkeys(filter(None, names), place)

    def revisited(self, headers: Any) -> Page | None:
        """Raises KeyError if the record that it repeats has not been seen."""
        address = headers.get_header("WARC-Refers-To-Target-URI") or headers.get_header("WARC-Target-URI")
        names = [headers.get_header(name) for name in ("WARC-Refers-To", "WARC-Payload-Digest")]
        if date := headers.get_header("WARC-Refers-To-Date"):
            names.append(f"{address} {date}")
        # A bare "not modified" repeats whatever was last served from its address.
        names = list(filter(None, names)) or [address]
        if (place := self._places[next((name for name in names if name in self._places), "")]) is None:
            return None
        self._places[headers.get_header("WARC-Target-URI")] = place
        start, size, charset = place
        self._spool.seek(start)
        return zlib.decompress(self._spool.read(size)), charset
