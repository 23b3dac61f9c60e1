"""Score hitherto through its public API. Run with the Python that has it installed; see README.md."""

import argparse
import re
import sys
from functools import partial
from pathlib import Path

import corpora
import editor
import stories
from common import Run, Scores

import hitherto

TASKS = {
    task.__name__: task
    for task in (
        stories.updates,
        stories.figures,
        editor.quantities,
        editor.briefs,
        editor.drafts,
        corpora.tolls,
        corpora.attribution,
        corpora.times,
        corpora.certainty,
        corpora.rumours,
        corpora.grouping,
    )
}


def conclude(scores: Scores, needs: list[str]) -> int:
    """Print the scores; return 1 if a need such as `f1>=0.8` or `errors<=0` is not met."""
    short = []
    for need in needs:
        name, sign, limit = re.split("(>=|<=)", need)
        if not (scores[name] >= float(limit) if sign == ">=" else scores[name] <= float(limit)):
            short.append(need)
    print(*(f"{k}={v:.3g}" for k, v in scores.items()), *(["SHORT OF", *short] if short else []))
    return bool(short)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=TASKS)
    parser.add_argument("needs", nargs="*", help="floors and ceilings, such as 'f1>=0.8'")
    parser.add_argument(
        "--data", type=Path, required=True, help="the folder with inputs/, labels/ and corpora/"
    )
    parser.add_argument("--split", default="dev")
    parser.add_argument("--misses", action="store_true", help="print each thing that it got wrong")
    parser.add_argument("--quick", action="store_true", help="score the quick reading")
    parser.add_argument(
        "--every", type=int, default=1, help="of the stories in labels/editor, take one in so many"
    )
    args = parser.parse_args()
    hitherto.read = partial(hitherto.read, quick=args.quick)
    return conclude(
        TASKS[args.task](Run(args.data, args.split, print if args.misses else lambda _: None, args.every)),
        args.needs,
    )


if __name__ == "__main__":
    sys.exit(main())
