"""The routes of the Hand over view. All that they give has passed the gate."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hitherto.model.decisions import Action
from hitherto.service.handing_over import Handovers
from hitherto.views.desk.handover import finding, showing
from hitherto.views.desk.handover.editing import edited
from hitherto.views.desk.handover.workings import Workings
from hitherto.views.exports.handover import forms, forms_of
from hitherto.web.bodies import Body, Cover, HandoverEdit, HandoverSearch, HandoverWords, body_of
from hitherto.web.desk import Desk
from hitherto.web.lane import Lane


class _Handover:
    """Of one request. Its methods block."""

    def __init__(self, desk: Desk, lane: Lane, cover: Cover) -> None:
        self.handovers = Handovers(desk.file, desk.author)
        self.story, self.log = desk.for_sending(lane)
        self.workings = Workings(
            self.handovers.record(self.story, cover.since, cover.after), self.story.left_out
        )


def _show(desk: Desk, lane: Lane, cover: Cover) -> dict[str, Any]:
    now = _Handover(desk, lane, cover)
    own_words, marked = desk.own_words.overtaken(now.story, now.workings.record, lane.advance)
    return showing.shown(now.workings, now.log, own_words) | {
        "forms": forms(marked) if own_words else forms_of(now.workings.sheet),
        "last": now.handovers.last(),
    }


def _edit(desk: Desk, lane: Lane, asked: HandoverEdit) -> dict[str, Any]:
    now = _Handover(desk, lane, asked)
    done = edited(now.workings, asked.edit)
    made = now.handovers.keep(
        now.story, now.workings.record, done.arrangement, done.for_the_log, lane.advance
    )
    return {"number": made.number, "words": done.for_the_editor}


def _type_in(desk: Desk, lane: Lane, asked: HandoverWords) -> dict[str, Any]:
    handovers = Handovers(desk.file, desk.author)
    record = handovers.record(desk.for_sending(lane)[0], asked.since, asked.after)
    made = handovers.type_in(record, Action(asked.action), asked.text, asked.replaces, lane.advance)
    desk.own_words.watch(made.number, desk.checking.advance)
    return {"number": made.number}


def _search(desk: Desk, lane: Lane, asked: HandoverSearch) -> dict[str, Any]:
    workings = _Handover(desk, lane, asked).workings
    if asked.row:
        slots = finding.tellings(workings, workings.row(asked.row)[0])
    else:
        slots = finding.found(workings, asked.words, asked.place)
    return {"found": showing.candidates(workings, slots)}


def _note_sent(desk: Desk, lane: Lane, cover: Cover) -> dict[str, Any]:
    Handovers(desk.file, desk.author).note_sent(desk.for_sending(lane)[0])
    return {}


def routes(desk_of: Callable[[Request], Awaitable[Desk]]) -> list[Route]:
    def route(
        path: str,
        job: Callable[[Desk, Lane, Body], dict[str, Any]],
        shape: type[Body],
        *,
        writes: bool = False,
    ) -> Route:
        async def answer(request: Request) -> Response:
            desk, asked = await desk_of(request), await body_of(request, shape)
            lane = desk.changing if writes else desk.reading
            return Response(json.dumps(await lane.run(job, desk, lane, asked)), media_type="application/json")

        return Route(f"/desk-api/handover{path}", answer, methods=["POST"])

    return [
        route("", _show, Cover),
        route("/edit", _edit, HandoverEdit, writes=True),
        route("/words", _type_in, HandoverWords, writes=True),
        route("/search", _search, HandoverSearch),
        route("/sent", _note_sent, Cover, writes=True),
    ]
