"""The list of a folder's stories, and the routes that start, rename and delete one."""

from jinja2 import Environment
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Route

from hitherto.views import page
from hitherto.views.wording.phrases import fold
from hitherto.web.bodies import StoryName, body_of
from hitherto.web.shelf import Shelf


def shelf_routes(shelf: Shelf, templates: Environment) -> list[BaseRoute]:
    def front(request: Request) -> Response:
        return HTMLResponse(templates.get_template("shelf.html").render(styles=page.STYLES))

    def listed(request: Request) -> Response:
        rows = templates.get_template("stories.html").render(stories=shelf.listed())
        return JSONResponse({"name": fold(shelf.folder.resolve().name), "html": rows})

    async def start(request: Request) -> Response:
        name = (await body_of(request, StoryName)).name
        return JSONResponse({"address": await run_in_threadpool(shelf.start, name)})

    def holdings(request: Request) -> Response:
        return JSONResponse({"holdings": shelf.holdings(request.path_params["story"])})

    async def rename(request: Request) -> Response:
        name = (await body_of(request, StoryName)).name
        await run_in_threadpool(shelf.rename, request.path_params["story"], name)
        return JSONResponse({})

    def delete(request: Request) -> Response:
        shelf.delete(request.path_params["story"])
        return JSONResponse({})

    return [
        Route("/", front),
        Route("/desk-api/stories", listed),
        Route("/desk-api/stories", start, methods=["POST"]),
        Route("/desk-api/stories/{story}", holdings),
        Route("/desk-api/stories/{story}", rename, methods=["PATCH"]),
        Route("/desk-api/stories/{story}", delete, methods=["DELETE"]),
    ]
