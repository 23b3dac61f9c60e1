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
from hitherto.readers.formats.workbook_records import survey_xlsb_part
from hitherto.readers.formats.workbook_survey import AS_CSV, Survey

_PART = re.compile(
    r"mimetype|.*\.(?:xml|rels)|xl/(?:\w*sheets/\w+|workbook|styles|sharedStrings)\.bin", re.IGNORECASE
)
_HIDDEN = {"1", "true", "collapse", "filter"}
_ADDRESS = re.compile(r"([A-Z]{1,7})(\d{1,10})")


def within_limits(data: bytes, survey: Survey) -> io.BytesIO:
    """A copy that holds only what was measured, so that a ZIP file gains nothing by understating a size."""
    copy, gauge = io.BytesIO(), _Gauge(survey)
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as measured:
        parts = {each.filename: each for each in archive.infolist() if _PART.fullmatch(each.filename)}
        Survey(survey.place).spend(sum(each.file_size for each in parts.values()))
        if any(each.compress_type > zipfile.ZIP_DEFLATED for each in parts.values()):
            raise zipfile.BadZipFile  # No spreadsheet packs so, and Python would unpack it without bound.
        # The shared texts come first, because the sheets refer to them.
        for name in sorted(parts, key=lambda name: "sharedstrings" not in name.lower()):
            with archive.open(name) as stream:
                content = stream.read(parts[name].file_size)
            if name.lower().endswith(".bin"):
                survey_xlsb_part(name, content, survey)
            elif content and name != "mimetype":
                gauge.measure(name, content)
            measured.writestr(name, content)
    copy.seek(0)
    return copy


class _Gauge:
    """Follows the elements of both formats: `row` and `c` are Excel's, `table-row` and `table-cell` not."""

    def __init__(self, survey: Survey) -> None:
        self.survey, self.part = survey, ""
        self.row = self.column = self.depth = 0
        self.rows = self.columns = 1
        """How many times the present row and cell are repeated."""
        self.in_shared = self.refers = False
        self.value = ""

    def measure(self, part: str, content: bytes) -> None:
        self.part = part
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self._words, self._entity
        parser.Parse(content, True)

    def _entity(self, *_: object) -> None:
        raise HithertoError(self.survey.place, "it declares XML entities, which are not read", AS_CSV)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self.depth += 1
        if self.depth > limits.DEEPEST:
            raise limits.too_deep(self.survey.place)
        match name.rpartition(":")[2]:
            case "sheet" if self.part == "xl/workbook.xml":
                self.survey.order.append(
                    next((v for key, v in attributes.items() if key.endswith(":id")), "")
                )
            case "Relationship" if self.part.startswith("xl/_rels/workbook."):
                self.survey.parts[attributes.get("Id", "")] = attributes.get("Target", "")
            case "sheetData":
                self.row = 0
                self.survey.open_sheet(self.part)
            case "table" if self.part == "content.xml":
                self.row, sheet = 0, str(len(self.survey.order))
                self.survey.order.append(sheet)
                self.survey.open_sheet(sheet)
            case "row" | "table-row":
                self.rows = _count(attributes, "table:number-rows-repeated")
                self.row, self.column = int(attributes.get("r", self.row + self.rows)), 0
                if attributes.get("hidden", attributes.get("table:visibility")) in _HIDDEN:
                    self.survey.hide(self.row, self.rows)
            case "c":
                self._move(attributes.get("r", ""))
                self.refers, self.value = attributes.get("t") == "s", ""
            case "table-cell" | "covered-table-cell":
                self.columns = _count(attributes, "table:number-columns-repeated")
                if (height := _count(attributes, "table:number-rows-spanned")) > 1:
                    self.survey.sheet.merged[self.row, self.column] = self.row + height - 1
                self.column += self.columns
                if any(key.endswith(("value", "value-type", "formula")) for key in attributes):
                    self.survey.fill(self.row, self.column)
                    self._spend(sum(map(len, attributes.values())))
            case "v" | "is":
                self.survey.fill(self.row, self.column)
            case "s" | "p":
                self._spend(_count(attributes, "text:c"))
            case "sst":
                self.survey.allow(_count(attributes, "uniqueCount"))
            case "si":
                self.in_shared = True
                self.survey.shared.append(0)

    def _end(self, name: str) -> None:
        self.depth -= 1
        match name.rpartition(":")[2]:
            case "si":
                self.in_shared = False
            case "v" if self.refers and self.value:
                self._spend(self.survey.shared[int(self.value)])
            case "c":
                self.refers = False
            case "table-cell" | "covered-table-cell":
                self.columns = 1
            case "table-row":
                self.rows = 1

    def _words(self, words: str) -> None:
        if self.in_shared:
            self.survey.shared[-1] += len(words)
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

    def _spend(self, characters: int) -> None:
        self.survey.spend(characters * self.rows * self.columns)


def _count(attributes: dict[str, str], name: str) -> int:
    return max(1, int(attributes.get(name, 1)))
