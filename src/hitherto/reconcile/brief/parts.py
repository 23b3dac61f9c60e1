"""Shape a brief whose lines are chosen: earlier steps, each side's words, what is ahead, and a heading."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from hitherto.model import questions as ask
from hitherto.model.claims import Standing
from hitherto.model.findings import Form, Turn
from hitherto.model.ledger import Ledger, Said
from hitherto.model.moment import DAY_SECONDS, Moment
from hitherto.model.panel import Panel
from hitherto.model.record import Brief, Time
from hitherto.model.said import LONGEST_LINE
from hitherto.model.tellings import headline_holds, holds
from hitherto.model.terms import Certainty, ChangeKind, Review

RECENT_CHANGES, RECENT_TITLES = 150, 12
"""Only the latest compete, so that an update costs the same however long the story."""
MOST_PAIRS = 3
_DAYS_LEFT = {len("2031"): 365, len("2031-03"): 30}
"""After the first, in a time whose value is a year or a month."""
_DENYING = frozenset({Turn.DENIAL, Turn.OBJECTION, Turn.FALSEHOOD})

Pair = tuple[Said, Said]


def shaped(ledger: Ledger, brief: Brief, panel: Panel, whole: Brief | None = None) -> Brief:
    """Give a brief its parts. One of only what is new has no steps, and takes the heading of the `whole`."""
    known = [ledger.said[each] for each in brief.known]
    fixed = {*brief.opening, *brief.chosen}
    contested = [] if whole else panel.answer(ask.WhatIsContested(ledger, ""), ())
    lines = [*known, *contested, *(ledger.said[each] for each in brief.unconfirmed)]
    pairs = _pairs(ledger, [each for each in lines if each.statement.id not in brief.minor])
    paired = [each for pair in pairs for each in pair]
    parts: dict[ask.Part | None, list[Said]] = {each: [] for each in (*ask.Part, None)}
    for line in known:
        if line.statement.id not in fixed and all(line.whole != each.whole for each in paired):
            ruling = panel.put(ask.WhichPart(ledger, line.statement.id, line))
            parts[ruling.answer if ruling else None].append(line)

    sides = [each for each in _ids([*paired, *contested, *parts[ask.Part.SIDE]]) if each not in fixed]
    has_two_sides = pairs or contested or len(set(sides) - set(brief.minor)) > 1
    passed = [each for each in parts[ask.Part.AHEAD] if _has_passed(ledger, each)]
    ahead = [each for each in parts[ask.Part.AHEAD] if each not in passed and _is_awaited(ledger, each)]
    if set(_ids(ahead)) <= set(brief.minor) and not whole:
        ahead += _next_line(ledger, [*lines, *paired], panel)
    steps = [] if whole else _dated(ledger, parts[ask.Part.STEP])
    brief = replace(
        brief,
        steps=_ids(each for each, _ in steps),
        dates=tuple((each.statement.id, time.id) for each, time in steps if time),
        sides=tuple(sides) if has_two_sides else (),
        denials=tuple((one.statement.id, other.statement.id) for one, other in pairs),
        ahead=_ids(ahead),
        minor=(*(each for each in brief.minor if each not in _ids(paired)), *_ids(passed)),
    )
    times = (
        t.id for e in (*lines, *paired, *ahead, *_other_lines(ledger, brief)) for t in times_of(ledger, e)
    )
    return replace(
        brief,
        times=tuple(dict.fromkeys([*times, *(time for _, time in brief.dates)])),
        headline=whole.headline if whole else _headline(ledger, brief, panel),
    )


def _ids(lines: Iterable[Said]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.statement.id for each in lines))


def _other_lines(ledger: Ledger, brief: Brief) -> list[Said]:
    """The open questions, and the sides of the changes in words."""
    listed = {*brief.changed, *brief.disputed}
    changes = (each for each in ledger.changes.up_to(ledger.step)[-RECENT_CHANGES:] if each.id in listed)
    sides = (side for each in changes for side in (each.before, each.after) if side and side in ledger.said)
    unknown = (ledger.best_wording(ledger.questions[each], ledger.step) for each in brief.unknown)
    return [ledger.said[each] for each in (*sides, *unknown)]


def _may_add(ledger: Ledger, said: Said) -> bool:
    sentence = ledger.said[said.whole]
    is_sound = ledger.content(sentence).is_reporting and sentence.clause.length <= LONGEST_LINE
    return is_sound and not (said.is_elsewhere or said.is_dropped) and holds(ledger, said)


def _headline(ledger: Ledger, brief: Brief, panel: Panel) -> tuple[str, ...]:
    struck = {each.words for each in ledger.titles.values() if each.document in ledger.struck_headlines}
    candidates = [
        title
        for title in islice(reversed(ledger.titles.values()), RECENT_TITLES)
        if title.words not in struck and headline_holds(ledger, title.step)
    ]
    found = panel.answer(ask.WhichHeadline(ledger, ledger.updates[-1].id, candidates, brief), "")
    return tuple(filter(None, (found, *brief.known[:1])))


# An allegation and its denial


def _pairs(ledger: Ledger, lines: list[Said]) -> list[Pair]:
    """For each line that a dispute touches, the allegation and then its denial. Each is in one pair."""
    disputes = _disputes(ledger)
    found: list[Pair] = []
    for line in lines:
        claim = ledger.claim_of(line)
        now = claim.history.at(ledger.step) if claim else None
        own = [(line, ledger.said[now.cause])] if now and now.standing is Standing.DISPUTED else []
        others = (
            side
            for pair in (*disputes, *own)
            for ours, side in (pair, pair[::-1])
            if _is_the_same(line, ours) and not _is_the_same(line, side) and _may_add(ledger, side)
        )
        if all(line.whole != each.whole for pair in found for each in pair) and (other := next(others, None)):
            other = next((each for each in lines if _is_the_same(each, other)), other)
            is_the_denial = _denies(ledger, line) and not _denies(ledger, other)
            found.append((other, line) if is_the_denial else (line, other))
    return found[:MOST_PAIRS]


def _disputes(ledger: Ledger) -> list[Pair]:
    """Those in words, the sure ones first. One that is only suggested must have a plain denial."""
    changes = [
        each
        for each in reversed(ledger.changes.up_to(ledger.step)[-RECENT_CHANGES:])
        if each.kind is ChangeKind.DISPUTE and each.before in ledger.said
        if each.review is not Review.REJECTED and not ledger.is_replaced(each, ledger.step)
    ]
    pairs = ((each, (ledger.said[each.before or ""], ledger.said[each.after])) for each in changes)
    return [
        pair
        for change, pair in sorted(pairs, key=lambda each: each[0].suggested)
        if not change.suggested or any(_denies(ledger, each) for each in pair)
    ]


def _is_the_same(one: Said, other: Said) -> bool:
    claim = one.statement.claim
    return one.sentence_key == other.sentence_key or (claim is not None and claim == other.statement.claim)


def _denies(ledger: Ledger, said: Said) -> bool:
    return not _DENYING.isdisjoint(ledger.said[said.whole].clause.turns)


# Steps, and what is ahead


def _now(ledger: Ledger) -> Moment | None:
    return next((each.time for each in reversed(ledger.updates) if each.time), None)


def times_of(ledger: Ledger, said: Said) -> list[Time]:
    found = (ledger.times[each] for each in ledger.said[said.whole].times)
    return [time for step, time in found if _is_sure(ledger, step, time)]


def _is_sure(ledger: Ledger, step: int, time: Time) -> bool:
    """Six days before its report is tomorrow's weekday, which an article that was edited overnight means."""
    published = ledger.updates[step].time
    if published is None or time.order is None or published.dated != (time.value is not None):
        return False
    return _day(published) - _day_of(time) != 6


def _day(moment: Moment) -> int:
    return moment.day.toordinal() if moment.day else moment.day_number


def _day_of(time: Time) -> int:
    return (time.order or 0) // DAY_SECONDS


def _dated(ledger: Ledger, lines: list[Said]) -> list[tuple[Said, Time | None]]:
    """The lines that are earlier than the story's last moment, oldest first, each with when it happened."""
    now, found = _now(ledger), []
    for line in lines:
        published, time = ledger.updates[line.step].time, _happened(ledger, line)
        if now and published and published.dated == now.dated:
            order = time.order if time and time.order is not None else published.end
            if published.precedes(now) or (time and _day_of(time) < _day(now)):
                found.append(((order, line.step, line.statement.start), line, time))
    return [(line, time) for _, line, time in sorted(found, key=lambda each: each[0])]


def _happened(ledger: Ledger, line: Said) -> Time | None:
    """By its own words, or if they name no time, by another telling of its claim."""
    own = {each.statement: each for each in reversed(times_of(ledger, line)) if each.dates_clause}
    claim, published = ledger.claim_of(line), ledger.updates[line.step].time
    told = claim.happened.up_to(ledger.step)[-1:] if claim and not ledger.said[line.whole].times else []
    others = (time for step, time in map(ledger.times.__getitem__, told) if _is_sure(ledger, step, time))
    times = filter(None, (own.get(line.statement.id), own.get(line.whole), *others))
    return next((e for e in times if published and _day_of(e) <= _day(published)), None)


def _days_due(ledger: Ledger, said: Said) -> list[int]:
    """The last day of each time that its sentence looks ahead to."""
    published = ledger.updates[said.step].time
    return [
        _day_of(each) + _DAYS_LEFT.get(len(each.value or ""), 0)
        for each in times_of(ledger, said)
        if (published and _day_of(each) > _day(published))
        or ledger.said[each.statement].clause.certainty is Certainty.EXPECTED
    ]


def _has_passed(ledger: Ledger, said: Said) -> bool:
    now, due = _now(ledger), _days_due(ledger, said)
    return bool(now and due and max(due) < _day(now))


def _is_of_today(ledger: Ledger, said: Said) -> bool:
    now, printed = _now(ledger), ledger.updates[ledger.first_printed(said)].time
    return bool(now and printed and _day(printed) == _day(now))


def _is_awaited(ledger: Ledger, said: Said) -> bool:
    """With no day to go by, an earlier report's plan may since have been carried out."""
    return bool(_days_due(ledger, said)) or _is_of_today(ledger, said) or _now(ledger) is None


def _next_line(ledger: Ledger, shown: list[Said], panel: Panel) -> list[Said]:
    """The best of the last brief's and the latest update's. What is due today may have happened by now."""
    now = _now(ledger)
    held = ledger.brief.now.ahead if ledger.brief.values else ()
    sentences = map(ledger.said.__getitem__, ledger.sentences_by_step[ledger.step])
    looking_ahead = (
        ledger.content(sentence)
        for sentence in sentences
        if any(each.clause.certainty is Certainty.EXPECTED for each in ledger.parts(sentence))
        if {Form.HEADLINE, Form.DANGLING}.isdisjoint(sentence.clause.forms)
    )
    candidates = [
        each
        for each in (*map(ledger.said.__getitem__, held), *looking_ahead)
        if now and each.is_fit_to_show and _is_of_today(ledger, each)
        if max(_days_due(ledger, each), default=_day(now) + 1) > _day(now)
        if _may_add(ledger, each) and not any(_is_the_same(each, other) for other in shown)
    ]
    ruling = panel.put(ask.WhatComesNext(ledger, "", candidates))
    return [ruling.answer] if ruling else []
