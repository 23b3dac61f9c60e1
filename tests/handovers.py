"""A story that is no disaster, and what each form of its handover says."""

import re
from html import unescape

RESIGNED = "Orle's mayor Ilse Varga resigned on Monday over a contract for the new tram line."
RETOLD = "Ilse Varga resigned as mayor of Orle on Monday over the contract for the new tram line."
AUDIT = "An audit found that the tram contract was awarded without a tender, the city's auditor said."
DEPUTY = "Deputy mayor Joren Pike took over the running of the city hall."
ARRESTED = "Police arrested Tomas Verrin on suspicion of bribery."
BAKER = "Ms Varga, a former baker, is 52."
VOTE = "The Orle council voted on Wednesday to dissolve itself and call elections for May."
FILLERS = (
    "The tram line was to link the harbour with the university.",
    "Opposition councillors demanded an early election in Orle.",
    "The builder of the tram line halted its work at the harbour.",
    "Hundreds of residents gathered outside the city hall in the evening.",
    "The regional governor ordered a review of all of the city's contracts.",
    "Shares in the builder of the tram line fell sharply.",
    "The city's treasurer froze every payment to the builder.",
    "Shopkeepers along the route asked the council for compensation.",
    "The transport ministry withdrew its grant for the tram line.",
)


def report(day, title, *sentences):
    """In March 2031, whose third day is a Monday."""
    given = {"title": title, "text": "\n\n".join(sentences), "outlet": f"Outlet {day}"}
    return given | {"published": f"2031-03-{day:02}T18:00Z", "url": f"https://news.example/{day}"}


TRAM = [
    report(3, "Orle mayor resigns over tram contract", RESIGNED, AUDIT, DEPUTY, *FILLERS[:5]),
    report(4, "Orle mayor quits in tram affair", RETOLD, ARRESTED, *FILLERS[5:], BAKER),
]


def lines_of(form, text):
    """Without the marks and links of its form, and in lower case, since a chat's titles are capitals."""
    if form == "html":
        text = unescape(re.sub(r"<[^>]+>", "", text))
    elif form == "markdown":
        text = re.sub(r"\[([^\]]+)\]\(https[^)]+\)", r"\1", text)
        text = re.sub(r"(?m)^ *(?:#+|-|>) |\*|\\", "", text)
    else:
        text = re.sub(r"(?m)^\[\d+\] .*| \[\d+\]|^ *[•–] ", "", text)
    return [each.strip().lower() for each in text.splitlines() if each.strip()]
