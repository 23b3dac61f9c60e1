"""Measure a workbook before it is loaded.

The library fills in every cell up to the farthest and copies out every repeated text, and ends the process
if memory runs out. A file of 2 kB can ask it for 500 GB.
"""

import io
import re
import zipfile
from xml.parsers import expat

from hitherto.model.errors import HithertoError
from hitherto.readers import limits

MOST_CELLS = 5_000_000
"""From A1 to the last filled row and column, over all sheets."""
_PART = re.compile(r"mimetype|.*\.(?:xml|rels)", re.IGNORECASE)
_ADDRESS = re.compile(r"([A-Z]{1,7})(\d{1,10})")
_AS_CSV = "Save each sheet as CSV, which may be of any size."


def within_limits(data: bytes, place: str) -> io.BytesIO:
    """A copy that holds only what was measured, so that a ZIP file gains nothing by understating a size."""
    copy, gauge = io.BytesIO(), _Gauge(place)
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as measured:
        parts = {each.filename: each for each in archive.infolist() if _PART.fullmatch(each.filename)}
        if sum(each.file_size for each in parts.values()) > limits.MOST_BYTES:
            raise _too_big(place)
        if any(each.compress_type > zipfile.ZIP_DEFLATED for each in parts.values()):
            raise zipfile.BadZipFile  # No spreadsheet packs so, and Python would unpack it without bound.
        # The shared texts come first, because the sheets refer to them.
        for name in sorted(parts, key=lambda name: "sharedstrings" not in name.lower()):
            with archive.open(name) as stream:
                content = stream.read(parts[name].file_size)
            if content and name != "mimetype":
                gauge.measure(content)
            measured.writestr(name, content)
    copy.seek(0)
    return copy


def _too_big(place: str) -> HithertoError:
    cause = f"unpacked, it is over the limit of {limits.MOST_BYTES // 1_000_000} MB for a workbook"
    return HithertoError(place, cause, _AS_CSV)


class _Gauge:
    """Follows the elements of both formats: `row` and `c` are Excel's, `table-row` and `table-cell` not."""

    def __init__(self, place: str) -> None:
        self.place = place
        self.shared: list[int] = []
        """The length of each shared text."""
        self.characters = self.earlier_cells = self.depth = 0
        self.row = self.column = self.height = self.width = 0
        self.rows = self.columns = 1
        """How many times the present row and cell are repeated."""
        self.in_shared = self.refers = False
        self.value = ""

    def measure(self, content: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self._words, self._entity
        parser.Parse(content, True)

    def _entity(self, *_: object) -> None:
        raise HithertoError(self.place, "it declares XML entities, which are not read", _AS_CSV)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self.depth += 1
        if self.depth > limits.DEEPEST:
            raise limits.too_deep(self.place)
        match name.rpartition(":")[2]:
            case "sheetData" | "table":
                self.earlier_cells += self.height * self.width
                self.row = self.height = self.width = 0
            case "row" | "table-row":
                self.rows = _count(attributes, "table:number-rows-repeated")
                self.row, self.column = int(attributes.get("r", self.row + self.rows)), 0
            case "c":
                self._move(attributes.get("r", ""))
                self.refers, self.value = attributes.get("t") == "s", ""
            case "table-cell" | "covered-table-cell":
                self.columns = _count(attributes, "table:number-columns-repeated")
                self.column += self.columns
                if any(key.endswith(("value", "value-type", "formula")) for key in attributes):
                    self._fill()
                    self._spend(sum(map(len, attributes.values())))
            case "v" | "is":
                self._fill()
            case "s" | "p":
                self._spend(_count(attributes, "text:c"))
            case "sst":
                self._allow(_count(attributes, "uniqueCount"))
            case "si":
                self.in_shared = True
                self.shared.append(0)

    def _end(self, name: str) -> None:
        self.depth -= 1
        match name.rpartition(":")[2]:
            case "si":
                self.in_shared = False
            case "v" if self.refers and self.value:
                self._spend(self.shared[int(self.value)])
            case "c":
                self.refers = False
            case "table-cell" | "covered-table-cell":
                self.columns = 1
            case "table-row":
                self.rows = 1

    def _words(self, words: str) -> None:
        if self.in_shared:
            self.shared[-1] += len(words)
        elif self.refers:
            self.value += words.strip()
        elif not words.isspace() or self.columns > 1:
            self._spend(len(words))

    def _move(self, address: str) -> None:
        if not address:
            self.column += 1
        elif found := _ADDRESS.fullmatch(address.upper()):
            self.row = int(found[2])
            self.column = sum((ord(letter) - 64) * 26**n for n, letter in enumerate(reversed(found[1])))
        else:
            raise ValueError(address)

    def _fill(self) -> None:
        self.height, self.width = max(self.height, self.row), max(self.width, self.column)
        self._allow(self.earlier_cells + self.height * self.width)

    def _allow(self, cells: int) -> None:
        if cells > MOST_CELLS:
            cause = f"its sheets span more than the limit of {MOST_CELLS:,} cells"
            raise HithertoError(self.place, cause, f"Delete any stray cell far from the table. {_AS_CSV}")

    def _spend(self, characters: int) -> None:
        self.characters += characters * self.rows * self.columns
        if self.characters > limits.MOST_BYTES:
            raise _too_big(self.place)


def _count(attributes: dict[str, str], name: str) -> int:
    return max(1, int(attributes.get(name, 1)))
