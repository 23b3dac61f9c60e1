"""A service's reply that is one page of its results."""

from hitherto.readers.formats.json.values import string

_TOTALS = (
    "totalResults",
    "totalArticles",
    "total_results",
    "total_hits",
    "total",
    "articles.totalResults",
    "meta.found",
    "pagination.total",
    "response.total",
    "response.meta.hits",
    "response.metadata.hits",
)
_NEXT = ("nextPage", "next_page", "next_cursor", "meta.next_token", "links.next")


def other_pages(reply: object, listed: int) -> tuple[str, ...]:
    total = string(reply, *_TOTALS)
    page, pages = (
        string(reply, "response.currentPage", "page"),
        string(reply, "response.pages", "total_pages"),
    )
    if page.isdecimal() and pages.isdecimal() and pages not in {"0", "1"}:
        cause = f"is page {page} of {pages} of the results"
    elif total.isdecimal() and float(total) > listed:
        cause = f"holds {listed} of {total} results"
    elif string(reply, *_NEXT):
        cause = "is one page of the results"
    else:
        return ()
    return (f"the file {cause}. Give the other pages too, if you have not",)
