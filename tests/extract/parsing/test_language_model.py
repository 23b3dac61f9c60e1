import asyncio
import hashlib
import io
import json
import subprocess
import sys
import tarfile
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner
from packageurl.contrib.purl2url import get_download_url

from hitherto import HithertoError
from hitherto.cli import main
from hitherto.extract.parsing import language_model
from hitherto.extract.parsing.language_model import (
    FOLDER,
    NAME,
    VARIABLE,
    Package,
    cached_model,
    locate_model,
)
from hitherto.model.zstd import zstd

TINY = {"config.cfg": b"[nlp]", "meta.json": b"{}", "vocab/key2row": b"rows"}
DAMAGE = {
    "missing": lambda path: path.unlink(),
    "cut": lambda path: path.write_bytes(path.read_bytes()[:-1]),
    "altered": lambda path: path.write_bytes(path.read_bytes()[:-1] + b"?"),
}


def make_model(folder):
    (folder / "vocab").mkdir(parents=True)
    for name, content in TINY.items():
        (folder / name).write_bytes(content)
    return folder


@pytest.fixture
def tiny(channel, cache, monkeypatch):
    """The tiny model stands in for the pinned one, and none is named or installed."""
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in TINY.items()}
    monkeypatch.setattr(language_model, "DIGESTS", digests)
    monkeypatch.setattr(language_model, "PACKAGE", channel.package)
    monkeypatch.setattr(language_model, "_cache_root", lambda: cache)
    monkeypatch.setitem(sys.modules, NAME, None)
    monkeypatch.delenv(VARIABLE, raising=False)


def install(tmp_path, monkeypatch):
    folder = make_model(tmp_path / "site" / NAME / FOLDER)
    (folder.parent / "__init__.py").write_text("raise RuntimeError('imported')", encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path / "site")
    monkeypatch.delitem(sys.modules, NAME)
    return folder


def fetch():
    return CliRunner().invoke(main, ["models", "fetch", "language"])


@pytest.fixture
def archive(tmp_path):
    """A conda package with a tiny model in it."""
    root = tmp_path / "package"
    make_model(root / "site-packages" / NAME / FOLDER)
    files, content = io.BytesIO(), io.BytesIO()
    with tarfile.open(fileobj=files, mode="w") as tar:
        tar.add(root / "site-packages", "site-packages")
    with zipfile.ZipFile(content, "w") as package:
        package.writestr("metadata.json", json.dumps({"conda_pkg_format_version": 2}))
        package.writestr("pkg-tiny-1-0.tar.zst", zstd.compress(files.getvalue()))
        package.writestr("info-tiny-1-0.tar.zst", zstd.compress(bytes(tarfile.RECORDSIZE)))
    return content.getvalue()


@pytest.fixture
def channel(archive, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    finished = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests.append(self.path)
            if server.behaviour == "missing":
                self.send_error(404)
                return
            if server.behaviour == "moved":
                server.behaviour = "whole"
                self.send_response(302)
                self.send_header("Location", "/mirror")
                self.end_headers()
                return
            self.send_response(200)
            self.send_header("Content-Length", str(len(archive)))
            self.end_headers()
            self.wfile.write(archive if server.behaviour == "whole" else archive[:100])
            if server.behaviour == "stalled":
                finished.wait()

        def log_message(self, *arguments):
            """Keeps the test output quiet."""

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.requests, server.behaviour = [], "whole"
    server.package = Package(
        f"pkg:generic/tiny@1?download_url=http://127.0.0.1:{server.server_port}/tiny-1-0.conda",
        hashlib.sha256(archive).hexdigest(),
        len(archive),
    )
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    finished.set()
    server.shutdown()
    server.server_close()


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "cache"


def test_fetches_once_with_progress(channel, cache):
    seen = []
    folder = cached_model(cache, channel.package, lambda done, total: seen.append((done, total)))
    assert (folder / "config.cfg").read_text(encoding="utf-8") == "[nlp]"
    assert seen[-1] == (channel.package.size, channel.package.size)
    assert cached_model(cache, channel.package) == folder
    assert channel.requests == ["/tiny-1-0.conda"]


def test_follows_a_redirect(channel, cache):
    channel.behaviour = "moved"
    assert cached_model(cache, channel.package).is_dir()
    assert channel.requests[-1] == "/mirror"


def test_the_pinned_package_has_an_address():
    address = urlsplit(get_download_url(language_model.PACKAGE.purl))
    assert address.scheme == "https"
    assert address.path == f"/conda-forge/noarch/spacy-model-{FOLDER}-pyhd8ed1ab_0.conda"


def test_runs_at_once_share_one_fetch(channel, cache):
    with ThreadPoolExecutor(4) as pool:
        folders = set(pool.map(lambda _: cached_model(cache, channel.package), range(4)))
    assert folders == {cache / FOLDER}
    assert len(channel.requests) == 1


def test_fetches_inside_a_running_event_loop(channel, cache):
    async def notebook_cell():
        return cached_model(cache, channel.package)

    assert asyncio.run(notebook_cell()).is_dir()


@pytest.mark.parametrize("behaviour", ["missing", "cut", "stalled"])
def test_a_failed_fetch_says_how_to_supply_the_model_and_can_be_retried(
    channel, cache, behaviour, monkeypatch
):
    channel.behaviour = behaviour
    with monkeypatch.context() as patch, pytest.raises(HithertoError, match=VARIABLE):
        patch.setattr(language_model, "STALL_SECONDS", 0.3)
        cached_model(cache, channel.package)
    assert not (cache / FOLDER).exists()
    channel.behaviour = "whole"
    assert cached_model(cache, channel.package).is_dir()


def test_a_faulty_network_setting_is_explained(channel, cache, monkeypatch):
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", f"gopher://127.0.0.1:{channel.server_port}")
    with pytest.raises(HithertoError, match="could not be fetched"):
        cached_model(cache, channel.package)


def test_a_wrong_checksum_is_refused(channel, cache):
    with pytest.raises(HithertoError, match=r"SHA256 hash .* does not match"):
        cached_model(cache, replace(channel.package, sha256="0" * 64))
    assert not (cache / FOLDER).exists()


def test_what_a_killed_run_left_is_cleared(channel, cache):
    make_model(cache / f"{FOLDER}.partial" / "unpacked")
    folder = cached_model(cache, channel.package)
    assert sorted(path.name for path in folder.iterdir()) == ["config.cfg", "meta.json", "vocab"]
    assert not (cache / f"{FOLDER}.partial").exists()


def test_a_cache_that_cannot_be_made_is_explained(channel, cache):
    cache.write_bytes(b"a file")
    with pytest.raises(HithertoError, match="cannot be stored"):
        cached_model(cache, channel.package)


def test_a_named_folder_comes_before_an_installed_package(tiny, tmp_path, monkeypatch):
    installed = install(tmp_path, monkeypatch)
    assert locate_model() == installed

    named = make_model(tmp_path / "mine" / FOLDER)
    for folder in (named, named.parent):
        monkeypatch.setenv(VARIABLE, str(folder))
        assert locate_model() == named


def test_a_named_folder_without_a_model_is_an_error(tmp_path, monkeypatch):
    monkeypatch.setenv(VARIABLE, str(tmp_path))
    with pytest.raises(HithertoError, match="no spaCy model"):
        locate_model()


def test_locating_imports_neither_spacy_nor_the_downloader(monkeypatch):
    monkeypatch.setenv(VARIABLE, str(locate_model()))
    code = (
        "import sys; from hitherto.extract.parsing.language_model import locate_model; locate_model();"
        "sys.exit('spacy' in sys.modules or 'packageurl' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_every_file_of_the_real_model_is_pinned():
    folder = locate_model()
    held = {path.relative_to(folder).as_posix() for path in folder.rglob("[!.]*") if path.is_file()}
    assert held == language_model.DIGESTS.keys()


@pytest.mark.parametrize("name", TINY)
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_cache_is_refused_and_the_remedy_mends_it(tiny, channel, name, damage):
    folder = locate_model()
    DAMAGE[damage](folder / name)
    with pytest.raises(HithertoError, match="`hitherto models fetch language`") as refusal:
        locate_model()
    assert (refusal.value.place, len(channel.requests)) == (str(folder / name), 1)
    assert [fetch().exit_code, fetch().exit_code, len(channel.requests)] == [0, 0, 2]
    assert (locate_model() / name).read_bytes() == TINY[name]


def test_a_file_in_the_place_of_the_cached_folder_is_mended(tiny, cache):
    cache.mkdir()
    (cache / FOLDER).write_bytes(b"a file")
    with pytest.raises(HithertoError, match="models fetch language"):
        locate_model()
    assert (fetch().exit_code, locate_model()) == (0, cache / FOLDER)


@pytest.mark.parametrize("name", TINY)
@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("remedy", [f"Set {VARIABLE} to a whole copy", f"Install the package {NAME} again"])
def test_a_damaged_copy_of_the_users_is_refused_and_left_alone(
    tiny, channel, tmp_path, monkeypatch, name, damage, remedy
):
    folder = install(tmp_path, monkeypatch)
    if VARIABLE in remedy:
        monkeypatch.setenv(VARIABLE, str(folder := make_model(tmp_path / "mine")))
    DAMAGE[damage](folder / name)
    result = fetch()
    assert (result.exit_code, channel.requests) == (2, [])
    assert remedy in result.stderr
    with pytest.raises(HithertoError, match=remedy):
        locate_model()


def test_a_file_that_a_file_manager_adds_does_no_harm(tiny):
    folder = locate_model()
    (folder / "vocab" / ".DS_Store").write_bytes(b"icons")
    assert locate_model() == folder
