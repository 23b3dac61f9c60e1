"""Run a task of the data's own scorer, with either reading, on all of a corpus or on a sample.

    python benchmarks/accuracy.py TASK ['metric>=floor' ...] --data FOLDER [--quick] [--every N]

FOLDER/score/README.md lists the tasks, and unseen.py adds `unseen`. It exits with 1 if a floor is not met.
"""

import argparse
import sys
from functools import partial
from pathlib import Path

import hitherto


def main() -> int:
    parser = argparse.ArgumentParser(description="Score hitherto with the scorer in the data folder.")
    parser.add_argument("task")
    parser.add_argument("needs", nargs="*", help="floors and ceilings, such as 'f1>=0.8'")
    parser.add_argument("--data", type=Path, required=True, help="the folder that holds score/")
    parser.add_argument("--quick", action="store_true", help="score the quick reading")
    parser.add_argument("--every", type=int, default=1, help="of a corpus or `unseen`, every Nth story")
    parser.add_argument("--misses", action="store_true", help="print each error")
    options = parser.parse_args()
    if not (options.data / "score" / "score.py").exists():
        parser.error(f"there is no score/score.py in {options.data}")
    sys.path.insert(0, str(options.data / "score"))
    import score
    from unseen import Sample, unseen

    tasks = score.TASKS | {"unseen": unseen}
    if options.task not in tasks:
        parser.error(f"the tasks are {', '.join(tasks)}")
    # The scorer's tasks call `hitherto.read` with its defaults.
    hitherto.read = partial(hitherto.read, quick=options.quick, workers=1)
    run = Sample(options.data, "dev", print if options.misses else lambda _: None, every=options.every)
    return score.conclude(tasks[options.task](run), options.needs)


if __name__ == "__main__":
    sys.exit(main())
