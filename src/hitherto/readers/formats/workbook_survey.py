"""What is learnt of a workbook before it is loaded: its size, and how its rows are shown."""

from dataclasses import dataclass, field
from posixpath import basename

from hitherto.model.errors import HithertoError
from hitherto.readers import limits

MOST_CELLS = 5_000_000
"""From A1 to the last filled row and column, over all sheets."""
AS_CSV = "Save each sheet as CSV, which may be of any size."


@dataclass(frozen=True, slots=True)
class Look:
    """What the library does not tell of a sheet. Rows count from 1, and columns from 0."""

    hidden: list[range] = field(default_factory=list)
    merged: dict[tuple[int, int], int] = field(default_factory=dict)
    """The last row of each merged cell, by its first row and column."""


class Survey:
    def __init__(self, place: str) -> None:
        self.place = place
        self.shared: list[int] = []
        """The length of each shared text."""
        self.order: list[str] = []
        """The id of each sheet."""
        self.parts: dict[str, str] = {}
        """The name of the part that holds a sheet, by its id."""
        self.sheet = Look()
        self._looks: dict[str, Look] = {}
        self._characters = self._earlier_cells = self._height = self._width = 0

    def look(self, number: int) -> Look:
        name = self.order[number]
        return self._looks.get(basename(self.parts.get(name, name)), Look())

    def open_sheet(self, name: str) -> None:
        self._earlier_cells += self._height * self._width
        self._height = self._width = 0
        self.sheet = self._looks[basename(name)] = Look()

    def hide(self, last: int, count: int = 1) -> None:
        self.sheet.hidden.append(range(last - count + 1, last + 1))

    def fill(self, row: int, column: int) -> None:
        self._height, self._width = max(self._height, row), max(self._width, column)
        self.allow(self._earlier_cells + self._height * self._width)

    def allow(self, cells: int) -> None:
        if cells > MOST_CELLS:
            cause = f"its sheets span more than the limit of {MOST_CELLS:,} cells"
            raise HithertoError(self.place, cause, f"Delete any stray cell far from the table. {AS_CSV}")

    def spend(self, characters: int) -> None:
        self._characters += characters
        if self._characters > limits.MOST_BYTES:
            cause = f"unpacked, it is over the limit of {limits.MOST_BYTES // 1_000_000} MB for a workbook"
            raise HithertoError(self.place, cause, AS_CSV)
