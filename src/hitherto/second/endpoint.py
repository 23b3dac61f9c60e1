"""Send a request to an OpenAI-compatible endpoint. Whatever goes wrong is an error that says what to do."""

import re
from typing import Any
from urllib.parse import urlsplit

from hitherto.model.errors import HithertoError
from hitherto.model.second_reader import SecondReader
from hitherto.second.requests import CHARACTERS_A_TOKEN, BadReply, Request

MOST_REPLY_TOKENS = 16_000
LEAST_SHARE = 0.6
"""No tokenizer needs so few tokens, against four characters to one, for a prompt that it has read whole."""
_LIMITS = frozenset(2**power - spare for power in range(9, 21) for spare in (0, 1))
"""The counts of tokens at which servers' contexts usually end."""
_PROBE_TOKENS = 16
_PADDING = "\nReply with the JSON alone." * 4
_SMALLER = "Give the server a larger context (for Ollama, OLLAMA_CONTEXT_LENGTH), or state its real one."
_LATER = "Try again later."


def ask(reader: SecondReader, request: Request[Any]) -> str:
    """The words of its reply."""
    import httpx  # Slow to import, and most runs have no second reader.

    place = str(reader)
    room = max(reader.context // 5, min(MOST_REPLY_TOKENS, reader.context - request.tokens * 5 // 4))
    try:
        completion = _complete(reader, request, room)
        choice, counted = completion["choices"][0], _prompt_tokens(completion)
        message, ending = choice["message"], choice.get("finish_reason")
        words = message.get("content") or message.get("reasoning_content") or ""
        is_cut = _is_cut(reader, request, counted)
    except httpx.TimeoutException:
        raise HithertoError(place, f"it did not answer within {reader.timeout:g} seconds", _LATER) from None
    except (httpx.RequestError, httpx.InvalidURL):
        raise HithertoError(
            place, "it cannot be reached", "Start the server, or check its address."
        ) from None
    except httpx.HTTPStatusError as error:
        raise _refusal(reader, error.response.status_code, error.response.text) from None
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
        remedy = "Check the address, which usually ends in /v1."
        raise HithertoError(place, "what it sent is no chat completion", remedy) from None
    if is_cut:
        raise HithertoError(place, f"the server cut the prompt to {counted:,} tokens", _SMALLER)
    if message.get("refusal") or ending == "content_filter":
        raise BadReply(place, "it refused to read these reports", "Use another model.")
    if ending == "length":
        raise BadReply(place, "its reply was cut off", _SMALLER)
    return str(words)


def _complete(reader: SecondReader, request: Request[Any], room: int, padding: str = "") -> Any:
    from hitherto.second.posting import post

    # OpenAI's reasoning models refuse both of the settings that every other server needs.
    settings: dict[str, Any] = (
        {"max_completion_tokens": room}
        if urlsplit(reader.url).hostname == "api.openai.com"
        else {"max_tokens": room, "temperature": 0}
    )
    messages = [
        {"role": "system", "content": request.instructions},
        {"role": "user", "content": request.material + padding},
    ]
    form = {"type": "json_schema", "json_schema": {"name": "reply", "strict": True, "schema": request.schema}}
    body = {"model": reader.model, "messages": messages, "response_format": form, **settings}
    return post(reader, "/chat/completions", body)


def _prompt_tokens(completion: Any) -> int:
    """0 if the server does not say."""
    counted = (completion.get("usage") or {}).get("prompt_tokens")
    return counted if isinstance(counted, int) else 0


def _is_cut(reader: SecondReader, request: Request[Any], counted: int) -> bool:
    """A server that cuts in silence reports too few tokens, or just those of its context.

    A whole prompt may have such a count by chance, but only then does a longer one have a higher count.
    """
    expected = (len(request.instructions) + len(request.material)) // CHARACTERS_A_TOKEN
    if 0 < counted < LEAST_SHARE * expected:
        return True
    return (
        counted in _LIMITS and _prompt_tokens(_complete(reader, request, _PROBE_TOKENS, _PADDING)) == counted
    )


def _refusal(reader: SecondReader, status: int, said: str) -> HithertoError:
    """The server's own words are left out, since they may repeat the key or the reports."""
    if status in (401, 403):
        cause, remedy = "it refused the key", "Check HITHERTO_READER_KEY."
    elif status == 404:
        cause, remedy = "it has no such model or address", "Check both. The address usually ends in /v1."
    elif status == 429:
        is_spent = "insufficient_quota" in said
        cause, remedy = (
            ("its quota is spent", "Add credit, and run again.")
            if is_spent
            else ("it is rate-limited", _LATER)
        )
    elif status in (400, 413, 422) and (status == 413 or re.search("context|too long|too many tokens", said)):
        cause, remedy = "the prompt is over its context", _SMALLER
    elif status >= 500:
        cause, remedy = "its server failed or is not ready", _LATER
    elif status < 400:
        cause, remedy = "it points to another address", "Give that address yourself, if you trust it."
    else:
        cause, remedy = "it refused the request", "Check that the model supports replies in a JSON schema."
    return HithertoError(str(reader), f"{cause} (HTTP {status})", remedy)
