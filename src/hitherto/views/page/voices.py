"""Who said what: the updates' key statements and the headline tolls, by their origin."""

from collections import defaultdict
from functools import partial
from heapq import nlargest

from hitherto.views.page.stage import Stage
from hitherto.views.wording import fold

MOST_VOICES = 20


class Voices:
    def __init__(self) -> None:
        self._statements: dict[str, dict[str, None]] = defaultdict(dict)
        self._by_name: dict[str, str] = {}
        self._slots: dict[str, str] = {}
        self._listed: dict[str, int] = defaultdict(int)

    def draw(self, stage: Stage) -> None:
        record = stage.record
        tolls = [
            figure.statement
            for figure in stage.scene.new.figures.values()
            if figure.series
            and record.series[figure.series].main
            and figure.id in record.series[figure.series].path
        ]
        for each in (*(each for own in stage.scene.key_statements.values() for each in own), *tolls):
            if sources := record.statements[each].sources:
                name = sources[0].name.lower()
                voice = self._by_name.setdefault(name, sources[0].entity or name)
                self._statements[voice][each] = None
        loudest = nlargest(MOST_VOICES, self._statements, key=lambda voice: len(self._statements[voice]))
        stage.reel.fill("voices", [self._voice(stage, voice) for voice in loudest])

    def _voice(self, stage: Stage, voice: str) -> str:
        slot, statements = (
            self._slots.setdefault(voice, f"v{len(self._slots)}"),
            list(self._statements[voice]),
        )
        for position in range(self._listed[voice], len(statements)):
            each = statements[position]
            stage.follow(slot, each, position, partial(_said, stage, each), (each,))
        self._listed[voice] = len(statements)
        origin = stage.record.statements[statements[0]].sources[0]
        roles = stage.record.entities[origin.entity].roles if origin.entity else ()
        if not origin.entity and len(statements) > 1:
            roles = ("perhaps not always the same",)
        return str(
            stage.rows.voice(fold(origin.name), fold(roles[0]) if roles else "", len(statements), slot)
        )


def _said(stage: Stage, statement: str) -> str:
    return str(stage.rows.statement(stage.statement(statement)))
