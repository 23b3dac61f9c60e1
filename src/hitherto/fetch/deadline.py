"""One time limit for a whole exchange. httpx limits only each read, which a dripping server never exceeds."""

import socket
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import ExitStack, suppress
from typing import Any, TypeVar

import httpx

T = TypeVar("T")
Extensions = dict[str, Any]


def in_background(work: Callable[[], T]) -> Future[T]:
    """Unlike a pool's, this thread does not hold up the end of the program."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return future


def within(seconds: float, exchange: Callable[[Extensions], T]) -> T:
    """`exchange` gives the extensions to each of its requests, so that they can be cut off."""
    connections, lock, is_over = ExitStack(), threading.Lock(), False

    def trace(event: str, details: dict[str, Any]) -> None:
        if event.endswith("connect_tcp.complete"):
            with lock:
                # A copy, since TLS takes the original over.
                connections.callback(_cut_off, details["return_value"].get_extra_info("socket").dup())
                if is_over:
                    connections.close()

    try:
        future = in_background(lambda: exchange({"trace": trace}))
        if not wait([future], seconds).done:
            raise httpx.TimeoutException("the exchange took too long")
        return future.result()
    finally:
        with lock:
            is_over = True
            connections.close()


def _cut_off(connection: socket.socket) -> None:
    with connection, suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
