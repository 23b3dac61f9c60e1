import pytest

from hitherto.readers.decoding import Decoded, decode


@pytest.mark.parametrize(
    ("data", "text", "encoding"),
    [
        ("Café “shut”".encode("utf-8-sig"), "Café “shut”", "UTF-8"),
        ("\ufeffCafé".encode("utf-16-be"), "Café", "UTF-16"),
        (b"Ferry \xed\xa0\xbd\xed\xba\xa2 sank", "Ferry \U0001f6a2 sank", "UTF-8"),
        (b"Caf\x8e\rshut", "Café\nshut", "Mac Roman"),
        (b"Caf\xe9 \x93shut\x94\r\n", "Café “shut”\n", "Windows-1252"),
    ],
)
def test_bytes_are_read_in_the_encoding_that_they_were_saved_in(data, text, encoding):
    assert decode(data, "report.txt") == Decoded(text, encoding)
