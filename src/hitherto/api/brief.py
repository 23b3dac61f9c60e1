"""What `Story.brief` gives."""


class Brief(str):
    """The text that `hitherto brief` prints. A prompt shows it as it is, and a notebook as HTML."""

    _html: str

    def __new__(cls, text: str, html: str = "") -> "Brief":
        brief = super().__new__(cls, text)
        brief._html = html
        return brief

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        return self._html
