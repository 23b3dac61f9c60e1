"""Who said what: every statement that credits somebody, by its origin."""

from collections import Counter

from hitherto.views.page.page_builder import PageBuilder
from hitherto.views.page.statements import Statements
from hitherto.views.wording.phrases import fold


class Voices:
    def __init__(self, statements: Statements) -> None:
        self._statements = statements
        self._by_name: dict[str, str] = {}
        self._slots: dict[str, str] = {}
        self._first: dict[str, str] = {}
        self._counts: Counter[str] = Counter()

    def draw(self, builder: PageBuilder) -> None:
        due = set(builder.scene.changed & self._first.keys())
        for each in (each for each in self._statements.new if each.sources):
            name = each.sources[0].name.lower()
            voice = self._by_name.setdefault(name, each.sources[0].entity or name)
            self._first.setdefault(voice, each.id)
            slot = self._slots.setdefault(voice, f"v{len(self._slots)}")
            self._statements.list_in(slot, each.id, self._counts[voice])
            self._counts[voice] += 1
            due.add(voice)
        for voice in sorted(due):
            builder.timed_rows.put("voices", voice, self._voice(builder, voice), -self._counts[voice])

    def _voice(self, builder: PageBuilder, voice: str) -> str:
        origin, count = builder.record.statements[self._first[voice]].sources[0], self._counts[voice]
        roles = builder.record.entities[origin.entity].roles if origin.entity else ()
        if not origin.entity and count > 1:
            roles = ("perhaps not always the same",)
        role = fold(roles[0]) if roles else ""
        return str(builder.rows.voice(fold(origin.name), role, count, self._slots[voice]))
