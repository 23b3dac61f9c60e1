"""The list that a story's methods give their rows in."""

from collections.abc import Iterable
from importlib import import_module
from typing import Any, TypeVar, get_args, get_type_hints

Row = TypeVar("Row")

_PANDAS_TYPES = {
    bool: "bool",
    bool | None: "boolean",
    int: "int64",
    int | None: "Int64",
    float: "float64",
    float | None: "float64",
}


class Rows(list[Row]):
    """A list of rows that knows its columns and their types, even if it is empty."""

    def __init__(self, kind: type[Row], rows: Iterable[Row]) -> None:
        super().__init__(rows)
        self._types = get_type_hints(kind)

    @property
    def columns(self) -> list[str]:
        """The names of a row's fields, in order."""
        return list(self._types)

    def to_pandas(self) -> Any:
        """A pandas data frame with every column. Numbers and flags have their types, whatever is missing."""
        types = {name: _PANDAS_TYPES[each] for name, each in self._types.items() if each in _PANDAS_TYPES}
        return import_module("pandas").DataFrame(self, columns=self.columns).astype(types)

    def to_polars(self) -> Any:
        """A Polars data frame with every column, each of its type."""
        types = {name: (get_args(each) or (each,))[0] for name, each in self._types.items()}
        return import_module("polars").DataFrame(self, schema=types)
