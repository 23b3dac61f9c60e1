"""The desk's page and its JSON routes."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from hitherto.model.capture import Capture
from hitherto.model.errors import HithertoError
from hitherto.model.ids import content_id
from hitherto.service.checking import uploaded_draft
from hitherto.service.shelving import name_of
from hitherto.service.zone_choices import zone_choices
from hitherto.views import page
from hitherto.web import handing_over
from hitherto.web.bodies import (
    MOST_ENCODED,
    MOST_UPLOADED,
    Delivery,
    Draft,
    Forgetting,
    Keeping,
    Labels,
    PastedReply,
    Question,
    ReaderForm,
    Recutting,
    Ruling,
    Upload,
    body_of,
)
from hitherto.web.desk import Desk, UnknownNameError
from hitherto.web.gate import require_own_page
from hitherto.web.intake import captures_of
from hitherto.web.phrasing import for_desk
from hitherto.web.shelf import Shelf
from hitherto.web.shelf_routes import shelf_routes

DOWNLOADS = {
    "page": (".html", "The page", "One file for readers, with the time slider and the source words."),
    "markdown": (
        ".md",
        "The account",
        "Markdown: the unedited brief, each figure's history and the timeline.",
    ),
    "latest-csv": ("-latest.csv", "Latest figures", "CSV of the figures that stand."),
    "csv": (".csv", "Every figure", "CSV of each figure as it was reported."),
    "timelinejs": ("-timeline.json", "Timeline", "JSON for TimelineJS."),
    "json": (".json", "The whole record", "JSON, with the full text of every report."),
}


_TEMPLATES = Environment(loader=PackageLoader("hitherto.web"), autoescape=True, undefined=StrictUndefined)


class _Routes:
    """Those of one story."""

    def __init__(self, desks: Desk | Shelf, fetch: Callable[[str], Capture]) -> None:
        self._desks = desks
        self._fetch = fetch
        self._previewed: Capture | None = None
        """Kept so that what is added is what was shown, and its server is asked once."""

    async def desk(self, request: Request) -> Desk:
        if isinstance(self._desks, Desk):
            return self._desks
        return await run_in_threadpool(self._desks.desk, request.path_params["story"])

    async def _read(self, request: Request, job: Callable[..., dict[str, Any]], *given: object) -> Response:
        desk = await self.desk(request)
        return _json(await desk.reading.run(job, desk, *given))

    async def _change(self, request: Request, job: Callable[..., dict[str, Any]], *given: object) -> Response:
        desk = await self.desk(request)
        return _json(await desk.changing.run(job, desk, *given))

    async def front(self, request: Request) -> Response:
        return HTMLResponse(
            _TEMPLATES.get_template("desk.html").render(
                file=content_id("file", (await self.desk(request)).file.path.absolute()),
                has_shelf=isinstance(self._desks, Shelf),
                styles=page.STYLES,
                scripts=page.SCRIPTS,
                downloads=DOWNLOADS,
                most_uploaded=MOST_UPLOADED,
            )
        )

    async def status(self, request: Request) -> Response:
        desk = await self.desk(request)
        revision = await run_in_threadpool(desk.file.revision)
        name, reader = await run_in_threadpool(name_of, desk.file), desk.second.status
        return _json({"revision": revision, "name": name, "progress": desk.progress, "reader": reader})

    async def story(self, request: Request) -> Response:
        return await self._read(request, Desk.view)

    async def review(self, request: Request) -> Response:
        desk = await self.desk(request)
        return _json(await desk.reviewing.run(desk.review))

    async def choices(self, request: Request) -> Response:
        return await self._read(request, Desk.choices, request.path_params["item"])

    async def zones(self, request: Request) -> Response:
        return _json(await run_in_threadpool(zone_choices, request.query_params.get("words", "")[:100]))

    async def documents(self, request: Request) -> Response:
        return await self._read(request, Desk.reports)

    async def document(self, request: Request) -> Response:
        document = request.path_params["document"]
        if request.method == "POST":
            return await self._change(request, Desk.relabel, document, await body_of(request, Labels))
        if request.method == "PATCH":
            recutting = await body_of(request, Recutting, MOST_ENCODED)
            return await self._change(request, Desk.recut, document, recutting)
        if request.method == "DELETE":
            return await self._change(request, Desk.remove, document)
        return await self._read(request, Desk.report, document)

    async def part(self, request: Request) -> Response:
        return await self._change(request, Desk.part, request.path_params["document"])

    async def reports(self, request: Request) -> Response:
        desk, delivery = await self.desk(request), await body_of(request, Delivery, MOST_ENCODED)
        captures, web_page = captures_of(delivery), None
        if address := delivery.address.strip():
            web_page = self._previewed
            if not web_page or web_page.place != address or delivery.preview in ("if-needed", "first"):
                web_page = await run_in_threadpool(self._fetch, address)
            captures.append(web_page)
        answer = await desk.changing.run(desk.receive, captures, delivery)
        self._previewed = web_page if "preview" in answer else None
        if "added" in answer and desk.settings.reader:
            # Only now, since the reports have been given their dates.
            job, thread = desk.second.read()
            if delivery.wait:
                await run_in_threadpool(thread.join)
                answer["reading"] = {"words": job.outcome, "failed": job.has_failed}
        return _json(answer)

    async def decisions(self, request: Request) -> Response:
        return await self._change(request, Desk.decide, await body_of(request, Ruling))

    async def check(self, request: Request) -> Response:
        desk, draft = await self.desk(request), await body_of(request, Draft)
        lane = desk.lane_for(draft)
        return _json(await lane.run(desk.check, draft, lane))

    async def draft(self, request: Request) -> Response:
        file = await body_of(request, Upload, MOST_ENCODED)
        return _json({"text": await run_in_threadpool(uploaded_draft, file.data, file.name)})

    async def marked(self, request: Request) -> Response:
        desk, draft = await self.desk(request), await body_of(request, Draft)
        return _download(await desk.checking.run(desk.marked_draft, draft), "checked-draft.html")

    async def ask(self, request: Request) -> Response:
        desk, question = await self.desk(request), await body_of(request, Question)
        lane = desk.lane_for(question)
        return _json(await lane.run(desk.ask, question, lane))

    async def pieces(self, request: Request) -> Response:
        if request.method == "POST":
            return await self._change(request, Desk.keep, await body_of(request, Keeping, MOST_ENCODED))
        if request.method == "DELETE":
            return await self._change(request, Desk.forget, (await body_of(request, Forgetting)).name)
        return await self._read(request, Desk.pieces)

    async def second_reading(self, request: Request) -> Response:
        return await self._read(request, Desk.second_reading)

    async def reader_settings(self, request: Request) -> Response:
        require_own_page(request)
        settings = (await self.desk(request)).settings
        settings.change(await body_of(request, ReaderForm))
        return _json(settings.shown)

    async def read(self, request: Request) -> Response:
        (await self.desk(request)).second.read()
        return _json({})

    async def exam(self, request: Request) -> Response:
        (await self.desk(request)).second.examine()
        return _json({})

    async def stop(self, request: Request) -> Response:
        (await self.desk(request)).second.stop()
        return _json({})

    async def sitting(self, request: Request) -> Response:
        if request.method == "POST":
            return await self._change(request, Desk.take_reply, await body_of(request, PastedReply))
        return await self._read(request, Desk.next_sitting)

    async def discard(self, request: Request) -> Response:
        return await self._change(request, Desk.discard_sittings)

    async def export(self, request: Request) -> Response:
        desk, form = await self.desk(request), request.path_params["format"]
        if form not in DOWNLOADS:
            raise HTTPException(404, f"There is no such format. Give one of: {', '.join(DOWNLOADS)}.")
        text, stem = await desk.checking.run(desk.export, form)
        return _download(text, f"{stem}{DOWNLOADS[form][0]}")


def _download(text: str, name: str) -> Response:
    named = f'filename="{name}"' if name.isascii() else f"filename*=utf-8''{quote(name)}"
    disposition = {"Content-Disposition": f"attachment; {named}"}
    return Response(text.encode(errors="replace"), 200, disposition, "application/octet-stream")


def application(desks: Desk | Shelf, fetch: Callable[[str], Capture]) -> Starlette:
    routes = _Routes(desks, fetch)
    of_story: list[BaseRoute] = [
        Route("/", routes.front),
        Route("/api/status", routes.status),
        Route("/api/story", routes.story),
        Route("/api/review", routes.review),
        Route("/api/export/{format}", routes.export),
        Route("/api/reports", routes.reports, methods=["POST"]),
        Route("/api/decisions", routes.decisions, methods=["POST"]),
        Route("/api/check", routes.check, methods=["POST"]),
        # These serve the desk's own page, and are no promise.
        Route("/desk-api/ask", routes.ask, methods=["POST"]),
        Route("/desk-api/check/draft", routes.draft, methods=["POST"]),
        Route("/desk-api/check/marked", routes.marked, methods=["POST"]),
        Route("/desk-api/choices/{item}", routes.choices),
        Route("/desk-api/documents", routes.documents),
        Route("/desk-api/documents/{document}", routes.document, methods=["GET", "POST", "PATCH", "DELETE"]),
        Route("/desk-api/documents/{document}/part", routes.part, methods=["POST"]),
        *handing_over.routes(routes.desk),
        Route("/desk-api/pieces", routes.pieces, methods=["GET", "POST", "DELETE"]),
        Route("/desk-api/reader", routes.second_reading),
        Route("/desk-api/reader/discard", routes.discard, methods=["POST"]),
        Route("/desk-api/reader/exam", routes.exam, methods=["POST"]),
        Route("/desk-api/reader/read", routes.read, methods=["POST"]),
        Route("/desk-api/reader/settings", routes.reader_settings, methods=["POST"]),
        Route("/desk-api/reader/sitting", routes.sitting, methods=["GET", "POST"]),
        Route("/desk-api/reader/stop", routes.stop, methods=["POST"]),
        Route("/desk-api/zones", routes.zones),
    ]
    if isinstance(desks, Shelf):
        of_story = [*shelf_routes(desks, _TEMPLATES), Mount("/story/{story}", routes=of_story)]
    return Starlette(
        routes=[
            *of_story,
            Mount("/page", StaticFiles(directory=Path(page.__file__).with_name("static"))),
            Mount("/desk", StaticFiles(directory=Path(__file__).with_name("static"))),
        ],
        exception_handlers=dict.fromkeys((HithertoError, HTTPException, ClientDisconnect), _failure),
    )


def _json(answer: dict[str, Any], status: int = 200) -> Response:
    # Escaped to ASCII, since a file's name need not be valid Unicode.
    return Response(json.dumps(answer), status, media_type="application/json")


async def _failure(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return _json({"error": error.detail}, error.status_code)
    near = {"near": error.near} if isinstance(error, UnknownNameError) else {}
    return _json({"error": for_desk(error), **near}, 400)
