"""Post JSON to a second reader's server, and try again after a failure that may pass."""

from contextlib import suppress
from typing import Any

import httpx
from httpx_retries import Retry, RetryTransport

from hitherto.model.second_reader import SecondReader

RETRY = Retry(2, ["POST"], [408, 409, 429, *range(500, 600)], backoff_factor=0.25, backoff_jitter=0.25)
LONGEST_WAIT_SECONDS = 60
"""A server's `Retry-After` comes before the backoff. If it asks for longer than this, the user is told."""
_OWN_MACHINE = ("localhost", "127.0.0.1", "::1")


class _Through(httpx.BaseTransport):
    """A client that is given a transport ignores the user's proxy, so the retries go around a plain one."""

    def __init__(self, client: httpx.Client) -> None:
        self._client = client

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        response = self._client.send(request)
        with suppress(ValueError):
            if RETRY.parse_retry_after(response.headers.get("Retry-After", "")) > LONGEST_WAIT_SECONDS:
                response.raise_for_status()
        return response


def post(reader: SecondReader, path: str, body: dict[str, Any]) -> Any:
    """A redirect, or a proxy for this machine, would send the reports to a host unknown to the user."""
    url = httpx.URL(reader.url)
    url = url.copy_with(path=url.path.rstrip("/").removesuffix(path) + path)
    headers = {"Authorization": f"Bearer {reader.key or 'none'}"}
    with httpx.Client(
        headers=headers, timeout=reader.timeout, trust_env=url.host not in _OWN_MACHINE
    ) as client:
        request = client.build_request("POST", url, json=body)
        return RetryTransport(_Through(client), RETRY).handle_request(request).raise_for_status().json()
