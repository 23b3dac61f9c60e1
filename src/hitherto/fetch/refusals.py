"""What to tell the user when a server does not send the page."""

from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import httpx

from hitherto.model.errors import HithertoError

SAVE_IT = "Open it in a browser, save the page, and give the file."
PASSING = frozenset({408, 429, 500, 502, 503, 504})
"""Answers that may be different on another try."""


class PassingError(HithertoError):
    """A failure that is worth another try."""

    retry_after: float | None = None
    """The seconds that the server asked to be left alone for."""


class ServerError(HithertoError):
    """The server is at fault, in a way that another try is not likely to cure."""


def refusal(url: str, response: httpx.Response) -> HithertoError:
    status = response.status_code
    if status in PASSING:
        error = PassingError(url, f"the server is busy or failing (HTTP {status})", "Try again later.")
        error.retry_after = retry_after(response)
        return error
    if status in (401, 402):
        return HithertoError(url, f"the page is behind a paywall or a login (HTTP {status})", SAVE_IT)
    if status in (403, 406, 451):
        return HithertoError(url, f"the server refused the request (HTTP {status})", SAVE_IT)
    if status in (404, 410):
        return HithertoError(url, f"there is no such page (HTTP {status})", "Check the address.")
    kind = ServerError if response.is_server_error else HithertoError
    return kind(url, f"the server sent no page (HTTP {status})", SAVE_IT)


def retry_after(response: httpx.Response) -> float | None:
    header = response.headers.get("retry-after", "")
    if header.isascii() and header.isdigit():
        return float(header)
    try:
        return max(0.0, (parsedate_to_datetime(header) - datetime.now(UTC)).total_seconds())
    except (TypeError, ValueError):
        return None
