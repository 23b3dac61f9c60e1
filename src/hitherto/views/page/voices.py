"""Who said what: every statement that credits somebody, by the first in its chain who speaks."""

from collections import Counter

from hitherto.model.record import Source, Statement
from hitherto.views.page.page_builder import PageBuilder
from hitherto.views.page.statements import Statements
from hitherto.views.wording.phrases import fold
from hitherto.views.wording.speakers import speaks


class Voices:
    def __init__(self, statements: Statements) -> None:
        self._statements = statements
        self._by_name: dict[str, str] = {}
        self._slots: dict[str, str] = {}
        self._first: dict[str, str] = {}
        self._counts: Counter[str] = Counter()

    def draw(self, builder: PageBuilder) -> None:
        due = set(builder.scene.changed & self._first.keys())
        for each in self._statements.new:
            if (speaker := _speaker(each)) is None:
                continue
            name = speaker.name.lower()
            voice = self._by_name.setdefault(name, speaker.entity or name)
            self._first.setdefault(voice, each.id)
            slot = self._slots.setdefault(voice, f"v{len(self._slots)}")
            self._statements.list_in(slot, each.id, self._counts[voice])
            self._counts[voice] += 1
            due.add(voice)
        for voice in sorted(due):
            builder.timed_rows.put("voices", voice, self._voice(builder, voice), -self._counts[voice])

    def _voice(self, builder: PageBuilder, voice: str) -> str:
        first, count = builder.record.statements[self._first[voice]], self._counts[voice]
        origin = _speaker(first) or first.sources[0]
        roles = builder.record.entities[origin.entity].roles if origin.entity else ()
        if not origin.entity and count > 1:
            roles = ("not named, so this may be more than one source",)
        role = fold(roles[0]) if roles else ""
        return str(builder.rows.voice(fold(origin.name), role, count, self._slots[voice]))


def _speaker(statement: Statement) -> Source | None:
    return next(filter(speaks, statement.sources), None)
