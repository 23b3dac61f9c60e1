"""The desk's page and its JSON routes."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from hitherto.model.capture import Capture
from hitherto.model.errors import HithertoError
from hitherto.views import page
from hitherto.views.wording.phrases import fold
from hitherto.web.bodies import MOST_ENCODED, MOST_UPLOADED, Delivery, Draft, Ruling, body_of
from hitherto.web.desk import Desk
from hitherto.web.intake import captures_of
from hitherto.web.phrasing import for_desk

DOWNLOADS = {
    "page": (".html", "The page", "One file for readers, with the time slider and the source words."),
    "markdown": (".md", "The brief", "Markdown, to paste into a story."),
    "latest-csv": ("-latest.csv", "Latest figures", "CSV of the figures that stand."),
    "csv": (".csv", "Every figure", "CSV of each figure as it was reported."),
    "timelinejs": ("-timeline.json", "Timeline", "JSON for TimelineJS."),
    "json": (".json", "The whole record", "JSON, with the full text of every report."),
}


class _Routes:
    def __init__(self, desk: Desk, fetch: Callable[[str], Capture]) -> None:
        self._desk = desk
        self._fetch = fetch
        self._previewed: Capture | None = None
        """Kept so that what is added is what was shown, and its server is asked once."""

    async def front(self, request: Request) -> Response:
        templates = Environment(
            loader=PackageLoader("hitherto.web"), autoescape=True, undefined=StrictUndefined
        )
        return HTMLResponse(
            templates.get_template("desk.html").render(
                name=fold(self._desk.file.path.name),
                styles=page.STYLES,
                scripts=page.SCRIPTS,
                downloads=DOWNLOADS,
                most_uploaded=MOST_UPLOADED,
            )
        )

    async def status(self, request: Request) -> Response:
        revision = await run_in_threadpool(self._desk.file.revision)
        return _json({"revision": revision, "progress": self._desk.progress})

    async def story(self, request: Request) -> Response:
        return _json(await self._desk.run(self._desk.view))

    async def review(self, request: Request) -> Response:
        return _json(await self._desk.run(self._desk.review))

    async def reports(self, request: Request) -> Response:
        delivery = await body_of(request, Delivery, MOST_ENCODED)
        captures, web_page = captures_of(delivery), None
        if address := delivery.address.strip():
            web_page = self._previewed
            if not web_page or web_page.place != address or delivery.preview == "if-needed":
                web_page = await run_in_threadpool(self._fetch, address)
            captures.append(web_page)
        answer = await self._desk.run(self._desk.receive, captures, delivery)
        self._previewed = web_page if "preview" in answer else None
        return _json(answer)

    async def decisions(self, request: Request) -> Response:
        return _json(await self._desk.run(self._desk.decide, await body_of(request, Ruling)))

    async def check(self, request: Request) -> Response:
        return _json(await self._desk.run(self._desk.check, (await body_of(request, Draft)).text))

    async def export(self, request: Request) -> Response:
        form = request.path_params["format"]
        if form not in DOWNLOADS:
            raise HTTPException(404, f"There is no such format. Give one of: {', '.join(DOWNLOADS)}.")
        text = await self._desk.run(self._desk.export, form)
        stem = re.sub(r"[^A-Za-z0-9]+", "-", self._desk.file.path.stem).strip("-") or "story"
        disposition = {"Content-Disposition": f'attachment; filename="{stem}{DOWNLOADS[form][0]}"'}
        return Response(text.encode(errors="replace"), 200, disposition, "application/octet-stream")


def application(desk: Desk, fetch: Callable[[str], Capture]) -> Starlette:
    routes = _Routes(desk, fetch)
    return Starlette(
        routes=[
            Route("/", routes.front),
            Route("/api/status", routes.status),
            Route("/api/story", routes.story),
            Route("/api/review", routes.review),
            Route("/api/export/{format}", routes.export),
            Route("/api/reports", routes.reports, methods=["POST"]),
            Route("/api/decisions", routes.decisions, methods=["POST"]),
            Route("/api/check", routes.check, methods=["POST"]),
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
    return _json({"error": for_desk(error)}, 400)
