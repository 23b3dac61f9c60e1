"""An alert as a post for each kind of destination, in which a report's words stay text.

The reports' words cannot mention anybody or format anything: each chat's marks are escaped, or parted by a
space of no width. Email is plain text. apprise's options `format`, `overflow` and `redirect` are therefore
ignored.
"""

import html
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from urllib.parse import quote

from hitherto.model.channels import Channel
from hitherto.views.wording.alerts import WordedAlert

_BREAK = "\u200b"
"""A space of no width. It parts what a chat would act on, where the chat has no way to escape it."""
_LIVE_BEHIND_A_WEBHOOK = re.compile(r"(?<![^\W_])@(?=\w)|\](?=\()")
"""A mention, or a Markdown link. Some chats that take Slack's posts act on these whatever they are told."""
_LIVE_IN_ANY_CHAT = re.compile(
    r"[@<]|\](?=\()|:(?!uuid:)(?=//|[\w+-]*[a-z][\w+-]*:)|\bwww(?=\.)|\{(?=\{)", re.IGNORECASE
)
"""What opens a mention, a tag, a link, an emoji's name, or a function of a card in Teams."""
_EMPHASIS = re.compile(r"[*_~`]")
_MARKDOWN = re.compile(r"[\\*_~`|\[\]#$]|^[>+=-]|(?:(?<=^\d)|(?<=^\d\d))[.)](?= )")
_SAFE_IN_A_LINK = "%/:?#&=+,;!$'"


def bodies(channel: Channel, story: str, alert: WordedAlert, longest: int | None) -> list[str]:
    """The forms to try, the fullest first. Each leaves out a whole part more, so no sentence is ever cut."""
    write = _for_webhook if channel is Channel.WEBHOOK else partial(_for_service, channel)
    # A headline may hold the very name or toll that a correction takes back.
    forms = list(dict.fromkeys(write(*each) for each in _shortenings("" if alert.retracts else story, alert)))
    return [each for each in forms if longest is None or _length(channel, each) <= longest] or forms[-1:]


def _length(channel: Channel, body: str) -> int:
    """As the service counts it: in UTF-16, and for Slack after apprise has escaped it."""
    sent = html.escape(body, quote=False) if channel is Channel.SLACK else body
    return len(sent.encode("utf-16-le", errors="replace")) // 2


def _shortenings(story: str, alert: WordedAlert) -> Iterator[tuple[str, WordedAlert]]:
    yield story, alert
    while shorter := alert.without_longest_quotation():
        yield story, (alert := shorter)
    yield "", alert
    yield "", replace(alert, link=None)


def _lines(story: str, alert: WordedAlert) -> list[str]:
    return list(filter(None, (alert.title, *map(str, alert.rows), story and f"Story: {story}")))


def _for_webhook(story: str, alert: WordedAlert) -> str:
    text = _LIVE_BEHIND_A_WEBHOOK.sub(rf"\g<0>{_BREAK}", "\n".join(_lines(story, alert)))
    if alert.link:
        text += "\n" + alert.link.replace(" ", "%20").replace("]", "%5D")
    about: dict[str, object] = {"id": alert.id, "kind": alert.kind, "time": alert.time}
    if earlier := alert.retracts:
        about["retracts"] = {"id": earlier.id, "kind": earlier.kind, "time": earlier.time}
    return json.dumps(
        {
            "text": html.escape(text, quote=False),
            "mrkdwn": False,
            "unfurl_links": False,
            "unfurl_media": False,
            "hitherto": about,
        }
    )


def _for_service(channel: Channel, story: str, alert: WordedAlert) -> str:
    """It ends with its id, by which a reader can find it when a correction points to it."""
    lines = list(map(_AS_TEXT[channel], _lines(story, alert)))
    if alert.link:
        link = quote(alert.link, safe=_SAFE_IN_A_LINK, errors="replace")
        lines.append(f"<{link}>" if channel is Channel.DISCORD else link)  # The brackets stop a preview.
    lines.append(f"{alert.kind.capitalize()} alert {alert.id}")
    return ("\n\n" if channel is Channel.TEAMS else "\n").join(lines)


def _parted(line: str) -> str:
    return _LIVE_IN_ANY_CHAT.sub(rf"\g<0>{_BREAK}", line)


def _with_marks_parted(line: str) -> str:
    return _EMPHASIS.sub(rf"{_BREAK}\g<0>{_BREAK}", _parted(line))


def _with_marks_escaped(line: str) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", _parted(line))


def _with_tags_escaped_too(line: str) -> str:
    """These read entities, and Mattermost makes a link of `<address|words>` before it reads Markdown."""
    return html.escape(_with_marks_escaped(line), quote=False)


_AS_TEXT: dict[Channel, Callable[[str], str]] = {
    Channel.SLACK: _with_marks_parted,
    Channel.GOOGLE_CHAT: _with_marks_parted,
    Channel.DISCORD: _with_marks_escaped,
    Channel.TEAMS: _with_tags_escaped_too,
    Channel.MATTERMOST: _with_tags_escaped_too,
    Channel.EMAIL: str,
}
