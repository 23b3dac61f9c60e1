"""A stranger's first run: the size of a plain install, what the first brief fetches, and that both work.

python benchmarks/first_run.py [--source git+URL]

It installs this checkout's wheel, or the source given, in a new environment with no model, and uses it
from an empty folder. It needs the network.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import httpx

ROOT = Path(__file__).resolve().parents[1]
MOST_INSTALLED_MB, MOST_FETCHED_MB = 450, 100
PATIENCE_SECONDS = 120


def megabytes(folder: Path) -> float:
    """The room that it takes on the disk, as `du -m` counts it."""
    return sum(each.lstat().st_blocks for each in folder.rglob("*")) / 2048


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def install(source: str | None, environment: Path) -> None:
    output_of(sys.executable, "-m", "venv", environment)
    pip = (environment / "bin/python", "-m", "pip", "--quiet", "--disable-pip-version-check")
    if not source:
        output_of(*pip, "wheel", "--no-deps", ROOT)
    output_of(*pip, "install", source or next(Path.cwd().glob("*.whl")))


def unpackaged(environment: Path) -> list[str]:
    """The files under `src` that git tracks and the install lacks."""
    (packages,) = environment.glob("lib/*/site-packages")
    tracked = output_of("git", "-C", ROOT / "src", "ls-files").splitlines()
    return [each for each in tracked if not (packages / each).is_file()]


def served(command: Path, story: str) -> str:
    """The story as the desk shows it, once the desk has served all that its front page asks for."""
    with subprocess.Popen(
        [command, "serve", story, "--no-browser"], stdout=subprocess.PIPE, text=True
    ) as desk:
        try:
            address = httpx.URL(next(line for line in desk.stdout if "http://" in line).strip())
            with httpx.Client(follow_redirects=True, timeout=PATIENCE_SECONDS, trust_env=False) as browser:
                front = browser.get(address).raise_for_status().text
                for path in re.findall(r'(?:src|href)="(/(?:desk|page)/[^"]+)"', front):
                    browser.get(address.join(path)).raise_for_status()
                bearer = {"Authorization": f"Bearer {address.params['token']}"}
                story = browser.get(address.join("/api/story"), headers=bearer)
                return story.raise_for_status().json()["html"]
        finally:
            desk.kill()


def targets(source: str | None, folder: Path) -> list[tuple[str, bool]]:
    environment, home = folder / "environment", folder / "home"
    for name in [each for each in os.environ if each.startswith(("HITHERTO_", "PYTHON", "HF_HUB_CACHE"))]:
        del os.environ[name]
    install(source, environment)
    installed, lacking = megabytes(environment), unpackaged(environment)

    os.environ.update(dict.fromkeys(("HOME", "XDG_CACHE_HOME", "HF_HOME"), str(home)))
    command = environment / "bin/hitherto"
    shutil.copytree(ROOT / "examples/ferry", "ferry")
    shown = {"brief": output_of(command, "brief", "ferry")}
    fetched = megabytes(home)
    output_of(command, "report", "ferry", "-o", "story.html")
    shown["report"] = Path("story.html").read_text("utf-8")
    output_of(command, "add", "ferry.hitherto", "ferry")
    shown["serve"] = served(command, "ferry.hitherto")
    return [
        (
            f"a plain install takes {installed:.0f} MB (at most {MOST_INSTALLED_MB})",
            installed <= MOST_INSTALLED_MB,
        ),
        (
            f"the first brief fetches {fetched:.0f} MB, once unpacked (at most {MOST_FETCHED_MB})",
            0 < fetched <= MOST_FETCHED_MB,
        ),
        (f"files that are not packaged: {', '.join(lacking) or 'none'}", not lacking),
        *((f"`{name}` shows the story", "Averil Courier" in text) for name, text in shown.items()),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure a first run, outside the checkout.")
    parser.add_argument("--source", help="a git URL to install, in place of this checkout's wheel")
    source = parser.parse_args().source
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        found = targets(source, Path(folder))
    for line, is_met in found:
        print(line if is_met else f"{line}  MISSED")
    return int(not all(is_met for _, is_met in found))


if __name__ == "__main__":
    sys.exit(main())
