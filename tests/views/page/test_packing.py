import gzip
from base64 import b64decode

from hitherto.views.page.packing import packed


def test_a_sentence_and_its_markup_are_stored_once_however_many_rows_have_them():
    words = "The ferry Marigold ran aground off Kelder Point."
    rows = [
        (f'<p id="line-{number}"><bdi>{words}</bdi><mark>{words}</mark></p>', (words,)) for number in range(3)
    ]
    held = gzip.decompress(b64decode(packed({}, [None, *rows]))).decode()
    assert [held.count(each) for each in (words, "<mark>", "line-2")] == [1, 1, 1]
