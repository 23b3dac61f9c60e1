"""The comparison of the outlets as JSON and as CSV."""

import json
from dataclasses import asdict, astuple, fields

from hitherto.model.record import Record
from hitherto.model.resemblance import TellingJudge
from hitherto.model.rows import CoverageRow
from hitherto.query.coverage.outlets import Outlets
from hitherto.views.exports.data_tables import line
from hitherto.views.exports.rows import coverage_rows
from hitherto.views.wording.second_reader import second_reader_if_any


def coverage_json(record: Record, judge: TellingJudge) -> str:
    """`outlets` has those in which nothing was found too."""
    report = {
        "format": 1,
        "outlets": list(Outlets(record.documents.values()).reports),
        "rows": list(map(asdict, coverage_rows(record, judge))),
        **second_reader_if_any(record),
    }
    return json.dumps(report, indent=2) + "\n"


def coverage_csv(record: Record, judge: TellingJudge) -> str:
    rows = ([each.name for each in fields(CoverageRow)], *map(astuple, coverage_rows(record, judge)))
    return "".join(f"{line(each)}\n" for each in rows)
