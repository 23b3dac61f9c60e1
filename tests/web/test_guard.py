"""Names are resolved by a fake, and the only address ever connected to is the test's own server."""

import socket

import pytest
from servers import serving

from hitherto import HithertoError
from hitherto.fetch.client import Fetcher
from hitherto.fetch.guard import is_public, public_addresses


@pytest.fixture(autouse=True)
def no_real_look_up(monkeypatch):
    real = socket.getaddrinfo

    def only_our_server(host, *others, **named):
        assert host == "127.0.0.1"
        return real(host, *others, **named)

    monkeypatch.setattr(socket, "getaddrinfo", only_our_server)


def test_which_addresses_are_public():
    private = ["127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1"]
    private += ["224.0.0.1", "::", "::1", "fe80::1%lo", "fd00::1", "fec0::1", "ff0e::1"]
    carried = ["::ffff:127.0.0.1", "::127.0.0.1", "64:ff9b::10.0.0.1", "2002:7f00:1::"]
    assert list(filter(is_public, private + carried)) == []
    assert all(map(is_public, ["11.22.33.44", "::ffff:11.22.33.44", "64:ff9b::11.22.33.44", "2a00::1"]))


def test_one_private_answer_or_none_refuses_the_host():
    with pytest.raises(HithertoError, match="private or loopback"):
        public_addresses("news.test", lambda _: ["11.22.33.44", "127.0.0.1"])
    with pytest.raises(HithertoError, match="no such host"):
        public_addresses("news.test", lambda _: [])


def guard_trusting(trusted, asked):
    """One name stands in for a public site. Any other resolves to loopback, and meets the real check."""

    def guard(host):
        asked.append(host)
        return ["127.0.0.1"] if host == trusted else public_addresses(host, lambda _: ["127.0.0.1"])

    return guard


def test_it_connects_to_the_address_that_was_checked():
    asked = []
    with serving({"/a": [(302, {"Location": "/b"}, b"")], "/b": [(200, {}, b"news")]}) as site:
        host = f"news.test:{site.server_port}"
        capture = Fetcher(guard=guard_trusting("news.test", asked)).get(f"http://{host}/a")
    assert (capture.data, capture.url, asked) == (b"news", f"http://{host}/b", ["news.test"] * 2)
    assert [headers["Host"] for _, headers in site.requests] == [host] * 2


@pytest.mark.parametrize("inner", ["inner.test", "127.0.0.1"])
def test_a_redirect_to_a_private_address_is_not_followed(inner):
    answers = {}
    with serving(answers) as site:
        answers["/a"] = [(302, {"Location": f"http://{inner}:{site.server_port}/b"}, b"")]
        with pytest.raises(HithertoError, match="private or loopback"):
            Fetcher(guard=guard_trusting("news.test", [])).get(f"http://news.test:{site.server_port}/a")
    assert [path for path, _ in site.requests] == ["/a"]
