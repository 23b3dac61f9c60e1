"""Alerts as posts for a chat's webhook, and as an Atom feed."""

import html
import json
import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from hitherto.views.wording.alerts import WordedAlert

_LIVE_IN_A_CHAT = re.compile(r"(?<![^\W_])@(?=\w)|\](?=\()")
"""A mention, or a Markdown link. Some chats that take Slack's posts act on these whatever they are told."""
_NOT_XML = re.compile("[\ufffe\uffff]")


def post(story: str, alert: WordedAlert) -> str:
    text = "\n".join(filter(None, (alert.title, *alert.rows, story and f"Story: {story}")))
    text = _LIVE_IN_A_CHAT.sub("\\g<0>\u200b", text)
    if alert.link:
        text += "\n" + alert.link.replace(" ", "%20").replace("]", "%5D")
    return json.dumps(
        {
            "text": html.escape(text, quote=False),
            "mrkdwn": False,
            "unfurl_links": False,
            "unfurl_media": False,
            "hitherto": {"id": alert.id, "kind": alert.kind, "time": alert.time},
        }
    )


def feed(story: str, alerts: Sequence[WordedAlert], feed_id: str, started: str) -> str:
    """`alerts` come oldest first."""
    root = Element("feed", xmlns="http://www.w3.org/2005/Atom")
    _fill(root, id=feed_id, title=story or "Changes", updated=alerts[-1].time if alerts else started)
    _fill(SubElement(root, "author"), name="hitherto")
    for alert in reversed(alerts):
        entry = SubElement(root, "entry")
        _fill(entry, id=alert.id, title=alert.title, updated=alert.time, content="\n".join(alert.rows))
        SubElement(entry, "category", term=alert.kind.value)
        if alert.link:
            SubElement(entry, "link", href=alert.link)
    indent(root)
    text = _NOT_XML.sub("\ufffd", tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'


def _fill(parent: Element, **texts: str) -> None:
    for tag, text in texts.items():
        SubElement(parent, tag).text = text
