"""Keep a request away from this machine and its private network."""

import socket
from collections.abc import Callable, Sequence
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

import httpx

from hitherto.model.arguments import Argument
from hitherto.model.errors import HithertoError

Resolver = Callable[[str], Sequence[str]]
"""A host to its IP addresses."""

_GLOBAL_UNICAST = IPv6Network("2000::/3")
_TRANSLATED = IPv6Network("64:ff9b::/96")


def resolve(host: str) -> list[str]:
    found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(str(each[4][0]) for each in found))


def is_public(address: str) -> bool:
    ip = ip_address(address)
    if isinstance(ip, IPv6Address):
        # These forms carry an IPv4 address, which is where the packets end up.
        carried = IPv4Address(ip.packed[-4:]) if ip in _TRANSLATED else ip.ipv4_mapped or ip.sixtofour
        if carried is None and ip not in _GLOBAL_UNICAST:
            return False
        ip = carried or ip
    return ip.is_global and not ip.is_multicast


def public_addresses(host: str, resolver: Resolver = resolve) -> Sequence[str]:
    """Refuses a host of which any address is not public."""
    try:
        addresses = resolver(host)
    except OSError:
        addresses = []
    if not addresses:
        raise HithertoError(host, "no such host was found", "Check the address and your connection.")
    if not all(map(is_public, addresses)):
        remedy = f"Save the page and give the file, or start the desk with {Argument.ALLOW_PRIVATE}."
        raise HithertoError(host, "it is a private or loopback address", remedy)
    return addresses


class GuardedTransport(httpx.HTTPTransport):
    """Connects to the very addresses that the guard gave, so that a second look-up cannot differ."""

    def __init__(self, guard: Resolver) -> None:
        # Two hosts may share an address, and a kept connection has shown the certificate of only one.
        super().__init__(limits=httpx.Limits(max_keepalive_connections=0))
        self._guard = guard

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        host = request.url.raw_host.decode("ascii")
        if request.url.scheme not in ("http", "https") or not host:
            raise httpx.UnsupportedProtocol(str(request.url))
        *others, last = self._guard(host)
        for address in others:
            try:
                return super().handle_request(_pinned(request, host, address))
            except httpx.ConnectError:
                continue
        return super().handle_request(_pinned(request, host, last))


def _pinned(request: httpx.Request, host: str, address: str) -> httpx.Request:
    return httpx.Request(
        request.method,
        request.url.copy_with(host=address),
        headers=request.headers,
        extensions={**request.extensions, "sni_hostname": host},
    )
