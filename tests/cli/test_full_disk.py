import os
import subprocess
import sys

import pytest

pytest.importorskip("resource")

SCRIPT = """
import resource, sys
from hitherto.cli import main
resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))
main()
"""


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("command", [["schema"], ["inspect", "report.txt"], ["--help"]])
def test_output_that_is_cut_short_is_a_failure(tmp_path, command, unbuffered):
    (tmp_path / "report.txt").write_text("Four people were killed, police said.", encoding="utf-8")
    with (tmp_path / "out").open("wb") as out:
        ended = subprocess.run(
            [sys.executable, "-B", "-c", SCRIPT, *command],
            cwd=tmp_path,
            env={**os.environ, "PYTHONUNBUFFERED": unbuffered},
            stdout=out,
            stderr=subprocess.PIPE,
            text=True,
        )
    (message,) = ended.stderr.splitlines()
    assert ended.returncode == 2
    assert message.startswith("hitherto: standard output: it cannot be written")


def test_a_full_temporary_folder_is_named(tmp_path):
    needing_the_model = "Trawler founders off skerry, bosun and coxswain adrift"
    (tmp_path / "report.txt").write_text(needing_the_model, encoding="utf-8")
    command = [sys.executable, "-B", "-c", SCRIPT, "figures", "--quick", "report.txt"]
    ended = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert ended.returncode == 2
    assert "the temporary folder" in ended.stderr and "Traceback" not in ended.stderr
