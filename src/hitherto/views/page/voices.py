"""Who said what: the updates' key statements and the headline tolls, by their origin."""

from collections import defaultdict
from functools import partial
from heapq import nlargest

from hitherto.views.page.page_builder import PageBuilder
from hitherto.views.wording.phrases import fold

MOST_VOICES = 20


class Voices:
    def __init__(self) -> None:
        self._statements: dict[str, dict[str, None]] = defaultdict(dict)
        self._by_name: dict[str, str] = {}
        self._slots: dict[str, str] = {}
        self._listed: dict[str, int] = defaultdict(int)

    def draw(self, builder: PageBuilder) -> None:
        record = builder.record
        tolls = [
            figure.statement
            for figure in builder.scene.new.figures.values()
            if figure.series
            and record.series[figure.series].main
            and figure.id in record.series[figure.series].path
        ]
        for each in (*(each for own in builder.scene.key_statements.values() for each in own), *tolls):
            if sources := record.statements[each].sources:
                name = sources[0].name.lower()
                voice = self._by_name.setdefault(name, sources[0].entity or name)
                self._statements[voice][each] = None
        loudest = nlargest(MOST_VOICES, self._statements, key=lambda voice: len(self._statements[voice]))
        builder.timed_rows.fill("voices", [self._voice(builder, voice) for voice in loudest])

    def _voice(self, builder: PageBuilder, voice: str) -> str:
        slot, statements = (
            self._slots.setdefault(voice, f"v{len(self._slots)}"),
            list(self._statements[voice]),
        )
        for position in range(self._listed[voice], len(statements)):
            each = statements[position]
            builder.follow(slot, each, position, partial(_said, builder, each), (each,))
        self._listed[voice] = len(statements)
        origin = builder.record.statements[statements[0]].sources[0]
        roles = builder.record.entities[origin.entity].roles if origin.entity else ()
        if not origin.entity and len(statements) > 1:
            roles = ("perhaps not always the same",)
        return str(
            builder.rows.voice(fold(origin.name), fold(roles[0]) if roles else "", len(statements), slot)
        )


def _said(builder: PageBuilder, statement: str) -> str:
    return str(builder.rows.statement(builder.statement(statement)))
