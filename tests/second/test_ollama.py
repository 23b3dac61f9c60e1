"""A real Ollama on loopback, serving a model that is far too small. HITHERTO_OLLAMA names the program."""

import os
import shutil
import socket
import subprocess
import time
from typing import Literal

import httpx
import pytest
from footbridge import REPORTS
from huggingface_hub import snapshot_download

import hitherto
from hitherto.second import endpoint
from hitherto.second.requests import Coded, Request

REPOSITORY, REVISION = "HuggingFaceTB/SmolLM2-135M-Instruct", "12fd25f77366fa6b3b4b768ec3050bf629380bac"
FILES = ("config.json", "model.safetensors", "special_tokens_map.json", "tokenizer*.json")
MODELFILE = '''FROM {folder}
TEMPLATE """{{{{ range .Messages }}}}<|im_start|>{{{{ .Role }}}}
{{{{ .Content }}}}<|im_end|>
{{{{ end }}}}<|im_start|>assistant
"""
PARAMETER stop <|im_end|>
PARAMETER num_thread 1
PARAMETER num_ctx {context}
'''
CONTEXTS = {"smol": 4096, "cramped": 512}
"""The tokens that the server gives the model, under each of its names."""


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    if not (program := os.environ.get("HITHERTO_OLLAMA")):
        pytest.skip("HITHERTO_OLLAMA does not name the ollama program")
    home, weights = tmp_path_factory.mktemp("ollama"), tmp_path_factory.mktemp("weights")
    held = snapshot_download(REPOSITORY, revision=REVISION, allow_patterns=list(FILES), token=False)
    shutil.copytree(held, weights, dirs_exist_ok=True)  # Ollama follows no link out of a model's folder.
    with socket.create_server(("127.0.0.1", 0)) as free:
        host = f"127.0.0.1:{free.getsockname()[1]}"
    environment = {"HOME": str(home), "OLLAMA_HOST": host, "OLLAMA_NO_CLOUD": "1"}
    with subprocess.Popen([program, "serve"], env=environment) as server:
        try:
            wait_for(server, host)
            for name, context in CONTEXTS.items():
                source = weights if name == "smol" else "smol"
                (home / "Modelfile").write_text(MODELFILE.format(folder=source, context=context))
                subprocess.run([program, "create", name], cwd=home, env=environment, check=True)
            yield f"http://{host}/v1"
        finally:
            server.terminate()


def wait_for(server, host):
    for _ in range(600):
        assert server.poll() is None, "Ollama has ended"
        try:
            httpx.get(f"http://{host}", trust_env=False, timeout=60)
        except httpx.ConnectError:
            time.sleep(0.1)
        else:
            return
    pytest.fail("Ollama did not start")


def test_a_small_model_fails_the_exam(url, monkeypatch):
    # It rambles for as long as it may. A right reply needs about a third of this.
    monkeypatch.setattr(endpoint, "MOST_REPLY_TOKENS", 820)
    with pytest.raises(hitherto.HithertoError, match="failed the exam"):
        hitherto.read(REPORTS, quick=True, reader=hitherto.SecondReader(url, "smol", context=4096))


class Terse(Coded):
    """It leaves the model no room to ramble."""

    code: Literal["yes", "no"]


def test_a_prompt_that_it_cuts_in_silence_is_noticed(url):
    request = Request("Choose.", "[1] The ferry left the north bank at dawn.\n" * 50, Terse)
    with pytest.raises(hitherto.HithertoError, match=r"cut the prompt to 51\d tokens"):
        endpoint.ask(hitherto.SecondReader(url, "cramped", context=4096), request)


def test_a_model_that_it_lacks_is_named(url):
    with pytest.raises(hitherto.HithertoError, match=r"absent at .* no such model"):
        hitherto.read(REPORTS, quick=True, reader=hitherto.SecondReader(url, "absent"))
