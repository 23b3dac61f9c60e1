import subprocess
import sys

from click.testing import CliRunner

from hitherto.cli import main

BLOG = "Flood in Orsk\n\n12:10 a.m.\nThe bridge is shut.\n\n11:40 p.m. Tuesday\nThe river is rising.\n"


def test_it_shows_each_time_and_how_it_was_worked_out(tmp_path):
    path = tmp_path / "blog.dat"
    path.write_bytes(BLOG.encode("utf-16"))
    shown = CliRunner().invoke(main, ["inspect", str(path)]).stdout
    assert "plain text, UTF-16" in shown
    assert "a live blog of 2 updates" in shown
    assert 'Wednesday 12:10 a.m.  written "12:10 a.m."' in shown
    assert shown.index("The river") < shown.index("The bridge")


def test_it_loads_no_language_model(tmp_path):
    (tmp_path / "blog.txt").write_text(BLOG, encoding="utf-8")
    program = (
        "import sys; from hitherto.cli import main; main(['inspect', 'blog.txt'], standalone_mode=False);"
        "sys.exit('spacy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True).returncode == 0


def test_a_folder_with_nothing_readable_is_an_error(tmp_path):
    (tmp_path / "empty.txt").touch()
    result = CliRunner().invoke(main, ["inspect", str(tmp_path)])
    assert result.exit_code == 2
    assert "empty.txt: skipped: it is empty" in result.stderr
