"""Follow the records of a binary workbook (.xls or .xlsb), for its extent and its hidden rows."""

import io
from collections.abc import Iterator
from struct import unpack_from

from hitherto.model.errors import HithertoError
from hitherto.readers.formats.workbook_survey import Survey

_STREAMS = ("Workbook", "Book")
_SHEET, _END, _ROW, _EXTENT, _TEXTS, _CONTINUED = 0x85, 0x0A, 0x208, 0x200, 0xFC, 0x3C
_SHARED_CELL, _MANY_CELLS, _PASSWORD = 0xFD, 0xBD, 0x2F
_CELLS = {0x06, 0xD6, 0x203, 0x204, 0x205, 0x27E, _SHARED_CELL, _MANY_CELLS}
_B_ROW, _B_SHARED_CELL, _B_TEXT, _B_SHEET, _B_MERGED = 0, 7, 19, 156, 176
_B_CELLS = range(2, 12)


def xls_stream(data: bytes) -> bytes | None:
    """The records of an .xls file; None for another old Office file."""
    import olefile

    with olefile.OleFileIO(io.BytesIO(data)) as file:
        name = next(filter(file.exists, _STREAMS), None)
        if name is None or file.get_size(name) > len(data):
            return None
        return bytes(file.openstream(name).read())


def survey_xls(stream: bytes, survey: Survey) -> None:
    starts, texts = [], list[bytes]()
    before = 0
    for kind, body in _xls_records(stream, 0):
        before = before if kind == _CONTINUED else kind
        if kind == _PASSWORD:
            raise HithertoError(
                survey.place, "this workbook has a password", "Save it without one, or as CSV."
            )
        if kind == _SHEET:
            starts.append(unpack_from("<I", body)[0])
        elif before == _TEXTS:
            texts.append(body)
    survey.shared += _text_lengths(texts) if texts else ()
    for start in starts:
        survey.open_sheet(str(start))
        survey.order.append(str(start))
        for kind, body in _xls_records(stream, start):
            survey.spend(len(body) or 1)
            if kind == _ROW and body[12] & 0x20:
                survey.hide(unpack_from("<H", body)[0] + 1)
            elif kind == _EXTENT:
                top, bottom, left, right = unpack_from("<IIHH" if len(body) > 10 else "<HHHH", body)
                survey.allow(abs(bottom - top) * abs(right - left))
            elif kind in _CELLS:
                row, column = unpack_from("<HH", body)
                survey.fill(row + 1, column + (len(body) // 6 if kind == _MANY_CELLS else 1))
                if kind == _SHARED_CELL:
                    survey.spend(survey.shared[unpack_from("<I", body, 6)[0]])


def survey_xlsb_part(name: str, content: bytes, survey: Survey) -> None:
    is_sheet, row = "sheets/" in name, 0
    if is_sheet:
        survey.open_sheet(name)
    for kind, body in _xlsb_records(content):
        if kind == _B_TEXT:
            survey.shared.append(len(body) // 2)
        elif kind == _B_SHEET:
            survey.order.append(body[12 : 12 + 2 * unpack_from("<I", body, 8)[0]].decode("utf-16-le"))
        elif is_sheet and kind == _B_ROW:
            row = unpack_from("<I", body)[0] + 1
            if body[11] & 0x10:
                survey.hide(row)
        elif is_sheet and kind in _B_CELLS:
            survey.fill(row, unpack_from("<I", body)[0] + 1)
            if kind == _B_SHARED_CELL:
                survey.spend(survey.shared[unpack_from("<I", body, 8)[0]])
        elif is_sheet and kind == _B_MERGED:
            top, bottom, left = unpack_from("<III", body)
            survey.sheet.merged[top + 1, left] = bottom + 1


def _xls_records(stream: bytes, at: int) -> Iterator[tuple[int, bytes]]:
    while (head := unpack_from("<HH", stream, at))[0] != _END:
        kind, size = head
        yield kind, stream[at + 4 : at + 4 + size]
        at += 4 + size


def _text_lengths(pieces: list[bytes]) -> Iterator[int]:
    """Of the shared texts. One that runs on into the next record says there anew how wide its letters are."""
    number, at = 0, 8
    while number < len(pieces) - 1 or at < len(pieces[number]):
        if at >= len(pieces[number]):
            number, at = number + 1, at - len(pieces[number])
            continue
        length, flags = unpack_from("<HB", pieces[number], at)
        runs, extra = "H" if flags & 8 else "", "I" if flags & 4 else ""
        sizes = unpack_from(f"<{runs}{extra}", pieces[number], at + 3)
        at += 3 + 2 * len(runs) + 4 * len(extra)
        left, width = length, 1 + (flags & 1)
        while left > (room := (len(pieces[number]) - at) // width):
            left, number, at = left - room, number + 1, 1
            width = 1 + (pieces[number][0] & 1)
        at += left * width + (4 * sizes[0] if runs else 0) + (sizes[-1] if extra else 0)
        yield length


def _xlsb_records(content: bytes) -> Iterator[tuple[int, bytes]]:
    at = 0
    while at < len(content):
        kind, at = _number(content, at, 2)
        size, at = _number(content, at, 4)
        yield kind, content[at : at + size]
        at += size


def _number(content: bytes, at: int, longest: int) -> tuple[int, int]:
    """Seven bits to a byte, the lowest first; and where it ends."""
    value = 0
    for count in range(longest):
        value |= (content[at + count] & 0x7F) << 7 * count
        if content[at + count] < 0x80:
            break
    return value, at + count + 1
