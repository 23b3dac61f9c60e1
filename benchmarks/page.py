"""The size of a long story's page, and how soon its slider and search answer in Chromium.

python benchmarks/page.py --data FOLDER --words 100
"""

import argparse
import gzip
import json
import shutil
import statistics
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from playwright.sync_api import sync_playwright

import hitherto

UPDATES = 1000
OUTLETS = 20
MOST_BYTES = 2_000_000
TWO_FRAMES_MS = 33
# Script, style and layout. Painting goes on beside the page's own thread.
TIMED = """async ([selector, values]) => {
  const control = document.querySelector(selector), times = [];
  for (const value of values) {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const start = performance.now();
    control.value = value;
    control.dispatchEvent(new Event("input", { bubbles: true }));
    document.body.offsetHeight;
    times.push(performance.now() - start);
  }
  return times;
}"""


def updates(data: Path, words: int) -> list[dict[str, str]]:
    """Passages of Timeline17's longest story, ten minutes apart, from each outlet in turn.

    Made-up text would pack too well.
    """
    lines = gzip.decompress((data / "corpora/t17/dev.jsonl.gz").read_bytes()).splitlines()
    rows = sorted(map(json.loads, lines), key=lambda row: row["published"])
    longest = statistics.mode(row["story"] for row in rows)
    passages = [""]
    for paragraph in (each for row in rows if row["story"] == longest for each in row["text"].splitlines()):
        if len(passages[-1].split()) >= words:
            passages.append("")
        passages[-1] += paragraph + "\n"
    start = datetime(2031, 3, 4, tzinfo=UTC)
    return [
        {
            "text": text,
            "outlet": f"Outlet {number % OUTLETS + 1}",
            "published": (start + timedelta(minutes=10 * number)).isoformat(),
        }
        for number, text in enumerate(passages[:UPDATES])
    ]


def answers_in_time(path: Path) -> bool:
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        start = time.perf_counter()
        tab.goto(path.as_uri())
        last = int(tab.locator(".scripted #moment").get_attribute("max") or 0)
        print(f"opens in {time.perf_counter() - start:.1f} s, with {last + 1:,} stops")
        claims, outlets = (tab.locator(f"#coverage {each}").count() for each in ("tbody", "thead th"))
        print(f"a grid of {claims} claims and {outlets} outlets")
        trials = {
            "a step": ("#moment", list(range(last - 1, max(last - 100, 0), -1))),
            "a drag": ("#moment", list(range(last, 0, -10))),
            "a search": (".filters [name=words]", ["government"[:length] for length in range(1, 11)]),
        }
        medians = {}
        for name, trial in trials.items():
            times = sorted(tab.evaluate(TIMED, trial))
            medians[name] = statistics.median(times)
            usual = times[len(times) * 95 // 100]
            print(f"{name}: median {medians[name]:.0f} ms, 95th percentile {usual:.0f}, most {times[-1]:.0f}")
    return claims > 0 and max(medians["a step"], medians["a drag"]) <= TWO_FRAMES_MS


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the page of a story of 1,000 updates.")
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds corpora/")
    parser.add_argument("--words", type=int, default=100, help="the fewest in each update")
    options = parser.parse_args()
    reports = updates(options.data, options.words)
    page = hitherto.read(reports, quick=True).page().encode()
    words = sum(len(each["text"].split()) for each in reports)
    print(f"{len(reports):,} updates, {words:,} words: {len(page) / 1e6:.2f} MB")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "story.html")
        path.write_bytes(page)
        return int(not answers_in_time(path) or len(page) > MOST_BYTES)


if __name__ == "__main__":
    sys.exit(main())
