"""Who may use the desk, and what a browser may do with its answers."""

import re
from secrets import compare_digest, token_urlsafe

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_HOLDS_NO_STORY = re.compile(r"/|/story/[^/]+/?|/(?:desk|page)/.*")
"""The empty pages, and their scripts and styles."""


class Gate:
    """Browsers send a cookie to every port of a host, so it is not the token, and opens only empty pages.

    Those keep the token in their own storage, and send it as any program does.
    """

    def __init__(self, app: ASGIApp, token: str, port: int) -> None:
        self._app = app
        self._token = token
        self._cookie, self._pass = f"hitherto-{port}", token_urlsafe(32)
        suffix = "" if port == 80 else f":{port}"
        self._hosts = (f"127.0.0.1{suffix}", f"localhost{suffix}")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await (self._answer(Request(scope)) or self._app)(scope, receive, with_headers)

    def _answer(self, request: Request) -> Response | None:
        """None lets the request in."""
        headers, is_front = request.headers, request.scope["path"] == "/"
        host = headers.get("host", "").lower()
        if host not in self._hosts:
            return _refusal(request, 403, f"The desk answers only at {self._hosts[0]}.")
        # Another site may link to the front page, but may ask for nothing else.
        from_elsewhere = not is_front and headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if from_elsewhere or headers.get("origin") not in (None, f"http://{host}"):
            return _refusal(request, 403, "The desk takes no requests from other sites.")
        if is_front and _is_same(request.query_params.get("token", ""), self._token):
            response = RedirectResponse(f"/#token={self._token}", 303)
            response.set_cookie(self._cookie, self._pass, httponly=True, samesite="strict")
            return response
        bearer = headers.get("authorization", "").removeprefix("Bearer ")
        has_a_pass = _is_same(request.cookies.get(self._cookie, ""), self._pass)
        if _is_same(bearer, self._token) or (has_a_pass and _HOLDS_NO_STORY.fullmatch(request.scope["path"])):
            return None
        return _refusal(
            request, 401, "The desk needs its token. Open the whole address that `hitherto serve` printed."
        )


def _is_same(given: str, secret: str) -> bool:
    return compare_digest(given.encode(errors="replace"), secret.encode())


def require_own_page(request: Request) -> None:
    """A browser names the origin of every post, and the gate has refused any but the desk's."""
    if "origin" not in request.headers:
        raise HTTPException(403, "Only the desk's own page may change where reports are sent.")


def _refusal(request: Request, status: int, message: str) -> Response:
    if "api/" in request.scope["path"]:
        return JSONResponse({"error": message}, status)
    return PlainTextResponse(message + "\n", status)
