import os
import re
import signal
import subprocess
import sys

import httpx
import pytest
from click.testing import CliRunner
from mock_reader import mock_reader

from hitherto.cli import main


@pytest.mark.skipif(os.name == "nt", reason="it sends a POSIX signal")
def test_it_prints_its_address_and_ends_quietly(tmp_path):
    command = [sys.executable, "-m", "hitherto", "serve", "new.hitherto", "--no-browser"]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell's background job inherits an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            address = next(line.strip() for line in process.stdout if "token=" in line)
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\?token=[\w-]{43}", address)
            assert (
                "<title>hitherto desk"
                in httpx.get(address, follow_redirects=True, trust_env=False, timeout=60).text
            )
        finally:
            process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == ("", 0)
    assert (tmp_path / "new.hitherto").exists()


def test_a_foreign_file_or_a_busy_port_is_refused(desk, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("My notes")
    result = CliRunner().invoke(main, ["serve", str(notes), "--no-browser"])
    assert (result.exit_code, notes.read_text()) == (2, "My notes")
    result = CliRunner().invoke(main, ["serve", str(tmp_path / "x"), "--port", str(desk.base_url.port)])
    assert result.exit_code == 2 and "Give another" in result.stderr


def test_the_second_reader_starts_from_the_flags_and_the_environment(tmp_path, monkeypatch):
    started = []
    monkeypatch.setattr("hitherto.web.desk.ReaderWork", lambda _, settings: started.append(settings.reader))
    monkeypatch.setattr("hitherto.web.server.DeskServer.run", lambda *_: None)
    with mock_reader() as mock:
        command = ["serve", str(tmp_path / "new.hitherto"), "--no-browser"]
        flags = ["--reader-model", "heron", "--reader-context", "8000"]
        result = CliRunner().invoke(
            main, command + flags, env=mock.environment | {"HITHERTO_READER_KEY": "sk-9"}
        )
    assert [(each.model, each.context, each.key) for each in started] == [("heron", 8000, "sk-9")]
    assert f"heron at {mock.reader.host}" in result.stderr and mock.requests == []
