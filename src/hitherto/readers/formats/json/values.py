"""JSON to values within the limits, and ways into values whose shape cannot be trusted."""

import json
import re
from collections.abc import Mapping
from itertools import accumulate

from hitherto.model.errors import HithertoError
from hitherto.readers import limits

Object = Mapping[str, object]

_NOT_A_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)
_UNUSABLE_ESCAPE = re.compile(
    r"(\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w)|\\ud[89a-f]\w\w|\\u000[0-8ef]|\\u001\w|\\b", re.IGNORECASE
)
"""Controls and halves of a surrogate pair, which cannot be stored or shown. The group is what must stay."""


def parse(text: str, place: str) -> object:
    brackets = _NOT_A_BRACKET.sub("", text)
    if any(depth > limits.DEEPEST for depth in accumulate(1 if each in "[{" else -1 for each in brackets)):
        raise limits.too_deep(place)
    try:
        return json.loads(_UNUSABLE_ESCAPE.sub(r"\1", text), strict=False)
    except RecursionError:
        raise limits.too_deep(place) from None
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if "\n" in text.strip() else ""
        fault = f"{error.msg.removesuffix(' at').lower()} at {line}column {error.colno}"
    except ValueError:
        fault = "a number is too long"
    raise HithertoError(place, f"it is not valid JSON ({fault})", "Check that it is whole, or correct it.")


def at(value: object, path: str) -> object:
    for name in path.split("."):
        value = value.get(name) if isinstance(value, Mapping) else None
    return value


def string(value: object, *paths: str) -> str:
    """The first string or number found."""
    found = (at(value, path) for path in paths)
    return next((text for each in found if type(each) in (str, int) and (text := str(each).strip())), "")


def objects(value: object, path: str) -> list[Object]:
    found = at(value, path)
    return [each for each in (found if isinstance(found, list) else [found]) if isinstance(each, Mapping)]
