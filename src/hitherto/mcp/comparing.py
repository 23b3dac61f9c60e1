"""The comparison of the outlets, as the tool gives it."""

from hitherto.mcp.quoting import Quoting
from hitherto.mcp.results import ComparedTopic, OutletPart, Page
from hitherto.views.wording import coverage as wording
from hitherto.views.wording.lines import Lines

MOST_OUTLETS = 10


def compared_page(story: Quoting, offset: int) -> Page[ComparedTopic]:
    lines, topics = Lines(story.record), story.story.coverage().topics

    def shown(place: int) -> ComparedTopic:
        compared = topics[place]
        parts = [
            OutletPart(
                outlet=own.outlet,
                part=wording.part(lines, compared, own),
                first=own.first,
                copy_of=own.copy_of,
                outdated=own.left_at is not None,
                quotation=story.item(own.telling.id),
            )
            for own in compared.carried[:MOST_OUTLETS]
        ]
        return ComparedTopic(
            id=compared.topic.id,
            about=wording.about(lines, compared.topic).words,
            outlets=parts,
            outlets_total=len(compared.carried),
            notes=" ".join([*wording.doubts(compared), *wording.elsewhere(compared)]),
        )

    return story.page(range(len(topics)), offset, shown, "No key claim or figure was found.")
