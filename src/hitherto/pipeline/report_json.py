"""A parsed report as the story file holds it. The keys are its fields' names, which must therefore stay."""

import json
from dataclasses import replace
from datetime import timedelta
from zoneinfo import ZoneInfo

import msgspec

from hitherto.readers.parsed_report import ParsedReport


def dumps(parsed: ParsedReport) -> str:
    shape = msgspec.to_builtins(replace(parsed, original=b""), builtin_types=[timedelta], enc_hook=str)
    del shape["original"]
    # msgspec's own JSON refuses a file's name that is not Unicode.
    return json.dumps(shape, separators=(",", ":"), default=timedelta.total_seconds)


def loads(text: str) -> ParsedReport:
    return msgspec.convert(
        json.loads(text), ParsedReport, strict=False, dec_hook=lambda _, key: ZoneInfo(key)
    )
