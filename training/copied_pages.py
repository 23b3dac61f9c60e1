"""Fit the judges of a copied page's lines, and score them with whole sites left out.

PAGES holds folders of saved pages, `SITE-ANYTHING.html`, and COPIES what a browser's select-all gives for
each, under the same name with `.txt`. A line is the report's if the reader of web pages keeps it. Each page
is also given with its report, or each post, cut short, since a brief report is the hardest to find.
"""

import json
import re
import sys
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from common import PACKAGE, fit, fit_choice

from hitherto.readers import read_inputs
from hitherto.readers.layout.copied import judges, read_copied_page
from hitherto.readers.layout.copied.looks import Look, is_copied_page, looks_of

LINE_PENALTY, TITLE_PENALTY, BRIEF = 1.0, 0.5, (1, 3)


class Page(NamedTuple):
    name: str
    looks: list[Look]
    wanted: list[bool]
    title: str

    @property
    def site(self) -> str:
        return self.name.partition("-")[0]


def letters(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", text.lower())


def labelled(path: Path, copy: str) -> list[Page]:
    document = read_inputs(path, None, None).documents[0]
    report = letters(document.text)
    paragraphs = set(map(letters, document.text.splitlines()))
    looks = looks_of(copy)
    keys = [letters(look.words) for look in looks]
    wanted = [
        key[:60] in report or key[-60:] in report if len(key) > 40 else bool(key) and key in paragraphs
        for key in keys
    ]
    whole = Page(path.stem, looks, wanted, letters(document.title or ""))
    prose = [n for n, look in enumerate(looks) if wanted[n] and look.prose]
    if len(document.updates) > 1:
        cuts = [{n for above, n in pairwise(prose) if not any(look.stamp for look in looks[above:n])}]
    else:
        cuts = [set(range(prose[size - 1] + 1, prose[-1] + 1)) for size in BRIEF if size < len(prose)]
    shorter = [[n for n in range(len(looks)) if n not in cut] for cut in cuts]
    return [whole] + [
        Page(f"{path.stem}, cut", [looks[n] for n in kept], [wanted[n] for n in kept], whole.title)
        for kept in shorter
    ]


def is_title(words: str, page: Page) -> bool:
    return len(letters(words)) > 20 and page.title.startswith(letters(words)[:30])


def fitted(pages: list[Page]) -> judges.Weights:
    rows = [row for page in pages for row in judges.line_features(page.looks)]
    counts = [1.0 if look.length > 5 else 0.3 for page in pages for look in page.looks]
    line = fit(rows, [each for page in pages for each in page.wanted], LINE_PENALTY, importance=counts)
    weights = {"line": {"bias": line.bias, **line.weights}}
    choices = []
    for page in pages:
        run = judges.likeliest_run(page.looks, judges.leanings(page.looks, weights))
        candidates = judges.title_features(page.looks, run)
        answers = [is_title(page.looks[n].words, page) for n in candidates]
        if any(answers):
            others = [row for row, is_right in zip(candidates.values(), answers, strict=True) if not is_right]
            choices += [(list(candidates.values()), answers), (others, [False] * len(others))]
    title = fit_choice([choice for choice in choices if choice[0]], TITLE_PENALTY, 0.5, {})
    return weights | {"title": {"bias": title.bias, **title.weights}}


def main(saved: Path, copies: Path) -> None:
    texts = {path: (copies / f"{path.stem}.txt") for path in sorted(saved.glob("*/*.html"))}
    pages = [
        page
        for path, copy in texts.items()
        if copy.exists()
        for page in labelled(path, copy.read_text("utf-8"))
    ]
    (PACKAGE / "readers" / "data" / "copied.json").write_text(
        json.dumps(fitted(pages), indent=1) + "\n", "utf-8"
    )
    without = {
        site: fitted([page for page in pages if page.site != site]) for site in {page.site for page in pages}
    }
    right = found = wanted = titles = count = 0
    for page in pages:
        text = "\n".join(look.words for look in page.looks)
        if not is_copied_page(text):
            print(f"{page.name}: not taken for a copied page")
            continue
        parsed = read_copied_page(text, without[page.site])
        kept = set(parsed.text.splitlines()) if parsed else set()
        lines = {
            look.words: (look.length, is_wanted)
            for look, is_wanted in zip(page.looks, page.wanted, strict=True)
        }
        both = sum(length for words, (length, is_wanted) in lines.items() if is_wanted and words in kept)
        ours = sum(length for words, (length, _) in lines.items() if words in kept)
        theirs = sum(length for length, is_wanted in lines.values() if is_wanted)
        has_title = bool(parsed and is_title(parsed.title or "", page))
        print(f"{page.name}: {both} words right of {ours} kept and {theirs} wanted; title {has_title}")
        right, found, wanted, titles, count = (
            right + both,
            found + ours,
            wanted + theirs,
            titles + has_title,
            count + 1,
        )
    print(f"precision {right / found:.3f}, recall {right / wanted:.3f}, titles {titles} of {count}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
