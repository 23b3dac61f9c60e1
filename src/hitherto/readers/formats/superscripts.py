"""Raised text, written so that it never joins the number before it."""

import re

RAISE, LOWER = "\ue000", "\ue001"
"""Private characters that a reader puts round raised text."""
LIFT, DROP = "\ue003", "\ue004"
"""The same, for text that is only moved up. A whole line may be, with a superscript in it."""
LEAST_LIFT = 3
"""In half points. Converters move ordinary words by less."""
POWERS = str.maketrans("0123456789-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻")

_RAISED = re.compile(f"{RAISE}([^{RAISE}{LOWER}]*){LOWER}")
_LIFTED_LINE = re.compile(f"^{LIFT}([^{DROP}\n]*){DROP}", re.MULTILINE)
_ORDINAL = re.compile(r"st|nd|rd|th", re.IGNORECASE)
_BASE = re.compile(r"(?:(?<![a-z])(?:[kcm]?m|ft|mi|yd)|[\d.]\s?[x×]\s?10)$", re.IGNORECASE)
_POWER = re.compile(r"[-−]?\d{1,3}")
_NOTE_MARK = re.compile(r"[\d,–\-*†‡()\[\] ]{1,20}|[a-j]")
_LOOK_BACK = 8


def flattened(text: str) -> tuple[str, list[str]]:
    """The text on one level, and what was left out of it."""
    text = text.replace(LOWER + RAISE, "").replace(DROP + LIFT, "")
    text = _LIFTED_LINE.sub(r"\1", text).replace(LIFT, RAISE).replace(DROP, LOWER)
    left_out: list[str] = []

    def flat(raised: re.Match[str]) -> str:
        words, before = raised[1].strip(), text[max(0, raised.start() - _LOOK_BACK) : raised.start()]
        if not words or _ORDINAL.fullmatch(words):
            return raised[1]
        if words.endswith(("/", "⁄")) or text.startswith(("/", "⁄"), raised.end()):
            return f" {words}" if before[-1:].isdigit() else raised[1]
        if _POWER.fullmatch(words) and _BASE.search(before):
            return raised[1].translate(POWERS)
        if _NOTE_MARK.fullmatch(words):
            left_out[:] = ["raised note marks"]
            return " " if words != raised[1] else ""
        return f" {raised[1]}" if before[-1:].isdigit() else raised[1]

    return _RAISED.sub(flat, text).replace(RAISE, " ").replace(LOWER, ""), left_out
