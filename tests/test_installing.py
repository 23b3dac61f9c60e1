"""The floors, the pins, and what a message says to install."""

import re
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
REQUIRED = {each.name: each.specifier for each in map(Requirement, PROJECT["dependencies"])}
PINS = [
    Requirement(line)
    for line in (ROOT / "constraints.txt").read_text("utf-8").splitlines()
    if not line.startswith("#")
]


@pytest.mark.parametrize(
    ("name", "fails", "works"),
    [
        ("safetensors", "0.5.3", "0.6.1"),
        ("huggingface-hub", "1.0.1", "1.1.0"),
        ("onnxruntime", "1.18.0", "1.19.0"),
    ],
)
def test_a_floor_keeps_out_a_release_that_fails(name, fails, works):
    assert list(REQUIRED[name].filter([fails, works])) == [works]


@pytest.mark.parametrize(
    ("system", "machine", "release", "is_held_back"),
    [
        ("darwin", "x86_64", "24.6.0", True),
        ("darwin", "arm64", "22.6.0", True),
        ("darwin", "arm64", "", True),
        ("darwin", "arm64", "23.0.0", False),
        ("linux", "x86_64", "6.1.22.4-generic", False),
        ("win32", "AMD64", "2022Server", False),
    ],
)
def test_each_platform_has_one_pin_of_onnx_runtime_with_a_wheel(system, machine, release, is_held_back):
    platform = {"sys_platform": system, "platform_machine": machine, "platform_release": release}
    (pin,) = (each for each in PINS if each.name == "onnxruntime" and each.marker.evaluate(platform))
    assert ("1.23.2" in pin.specifier) == is_held_back


def test_nothing_says_to_install_hitherto_from_a_registry():
    """The package of that name there is not this one."""
    files = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("src/**/*.py")]
    by_name = re.compile(r"""hitherto\[|(?:pipx?|tool) install ['"]?hitherto""")
    assert ROOT / "README.md" in files and by_name.search("pip install hitherto")
    assert [each.name for each in files if by_name.search(each.read_text("utf-8"))] == []
