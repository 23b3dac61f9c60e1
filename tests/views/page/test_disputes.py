"""How the page heads the sides of a dispute."""

import re

from views.record_builder import RecordBuilder, at

from hitherto.model.terms import ChangeKind
from hitherto.views.page.page_builder import PageBuilder
from hitherto.views.wording.changes import worded_change
from hitherto.views.wording.lines import Lines


def test_no_source_is_set_against_itself():
    built = RecordBuilder()
    change = built.change(ChangeKind.DISPUTE, built.count(4, at(8)), built.count(7, at(9)))
    builder = PageBuilder()
    builder.record = built.record
    html = builder.change(worded_change(Lines(built.record), change, for_readers=True))
    assert re.findall("<cite>(.*?)</cite>", html) == ["One account", "The other"]
