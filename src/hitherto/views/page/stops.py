"""The slider's stops: what each is called, and how the address names it."""

from collections import Counter

from hitherto.model.moment import Moment
from hitherto.model.record import Record
from hitherto.views.wording.phrases import fold


def stops(moments: list[Moment | None], record: Record) -> list[tuple[str, str]]:
    """An address is written as `--as-of` would take it."""
    seen: Counter[str] = Counter()
    named = []
    for moment in moments:
        if moment is None:
            named.append(("latest", _latest(record)))
            continue
        address = moment.iso or fold(moment.label)
        seen[address] += 1
        # Without dates, a weekday comes round again.
        named.append((address + f" ({seen[address]})" * (seen[address] > 1), fold(moment.label)))
    return named


def _latest(record: Record) -> str:
    times = [update.time for update in record.updates.values()]
    if times and times[0] and times[-1] and times[0].dated == times[-1].dated:
        return fold(times[-1].label)
    return "the latest, with undated text"
