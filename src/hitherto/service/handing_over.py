"""Keep an editor's version of the handover, and the list of the handovers that they have sent.

The version is kept in the log, as places in the reports and not their words. It changes only the handover,
and a later `lead`, `pin`, `order` or `drop` holds in it. An as-of brief ignores it.

New reports leave it as it is, and their lines are offered beside it. A toll, status or line that they
overtake is marked in every form, and the desk asks before it sends one. A report's headline gives way once
that report's toll or accusation is overtaken. The editor's own heading and notes are watched as a piece is.
If a report is removed or killed, the desk says how many lines went, and offers other reports' tellings.

Copying or downloading records a handover. "Since my last handover" then has the reports added after it, and
is edited apart from the whole, heading and notes too. Those given with `hitherto decide` are in both.
"""

import datetime
import json
from dataclasses import replace
from typing import Any

from hitherto.model.arrangement import Arrangement, Slot
from hitherto.model.decisions import Action, Decision
from hitherto.model.errors import HithertoError
from hitherto.model.progress import Progress
from hitherto.model.record import Record
from hitherto.reconcile.decisions.making import make_decision
from hitherto.service.arrangements import as_decision
from hitherto.service.story import StoryService
from hitherto.service.story_file import StoryFileService


class Handovers:
    """Those of one editor. Of each that is sent, the file keeps the time and the keys of its new posts."""

    def __init__(self, file: StoryFileService, author: str | None) -> None:
        self._file, self._author, self._key = file, author, f"handovers:{author or ''}"

    def record(self, story: StoryService, since: str, after: int) -> Record:
        """For sending: the whole story, or what is new since a moment or after a numbered handover."""
        if not after:
            return story.published(since.strip() or None)
        sent = self._sent()
        if not 0 < after <= len(sent):
            raise HithertoError(
                f"handover {after}", "there is no such handover", "Copy or download one first."
            )
        return story.published_after({post for each in sent[:after] for post in each["posts"]})

    def last(self) -> dict[str, Any] | None:
        sent = self._sent()
        return {"number": len(sent), "time": sent[-1]["time"]} if sent else None

    def note_sent(self, story: StoryService) -> None:
        """To send the same reports again, perhaps in another form, is the same handover."""
        sent = self._sent()
        new = set(story.built.ledger.posts).difference(*(each["posts"] for each in sent))
        if new or not sent:
            sent.append({"posts": sorted(new)})
        sent[-1]["time"] = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")
        self._file.set_setting(self._key, json.dumps(sent))

    def keep(
        self,
        story: StoryService,
        record: Record,
        arrangement: Arrangement,
        edit: str,
        progress: Progress | None,
    ) -> Decision:
        """Log an arrangement of the items of `record`, whose ids may be masked ones."""

        def real(item: str) -> str:
            return story.gate.real_ids.get(item, item)

        def unmasked(slots: tuple[Slot, ...]) -> tuple[Slot, ...]:
            return tuple(replace(e, items=tuple(map(real, e.items)), owner=real(e.owner)) for e in slots)

        slots, passed = unmasked(arrangement.slots), unmasked(arrangement.passed)
        made = Arrangement(
            slots, passed, real(arrangement.headline), arrangement.lost, unmasked(arrangement.stand_ins)
        )
        decision = as_decision(story.unmasked.record, made, record.cover, edit)
        return self._file.log_made(decision, author=self._author, progress=progress)

    def type_in(
        self, record: Record, action: Action, text: str, replaces: int, progress: Progress | None
    ) -> Decision:
        """Log a heading or a note for the handover that `record` is of.

        One that rewrites the decision numbered `replaces` holds wherever that did.
        """
        decision = make_decision(record, action, [text], {})
        earlier = (each for each in self._file.log(withhold=False) if each.number == replaces)
        cover = {} if any("cover" not in each.values for each in earlier) else {"cover": record.cover}
        made = replace(decision, values=decision.values | cover)
        return self._file.log_made(made, author=self._author, progress=progress)

    def _sent(self) -> list[dict[str, Any]]:
        return list(json.loads(self._file.setting(self._key) or "[]"))
