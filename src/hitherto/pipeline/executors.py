"""Where extraction runs when it does not run here: a pool of processes, or a Dask cluster."""

import logging
import os
import threading
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, Pipe

from hitherto.model.arguments import Argument
from hitherto.model.errors import HithertoError

IDLE_SECONDS = 60
"""After this a worker ends itself, and gives its memory back."""
CONNECT_SECONDS = 10
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


def cores() -> int:
    """Those that this process may use, which in a container are fewer than the machine's."""
    from loky import cpu_count

    return int(cpu_count())


@contextmanager
def process_pool(workers: int) -> Iterator[Executor]:
    # The standard library's pool forks, which is unsafe beside threads, or runs the user's script again.
    from loky import ProcessPoolExecutor

    # Only this process has the sending end, which the system closes however the process ends.
    lifeline, held = Pipe(duplex=False)
    with lifeline, held:
        pool = ProcessPoolExecutor(
            workers, timeout=IDLE_SECONDS, env=_ONE_THREAD, initializer=_become_a_worker, initargs=(lifeline,)
        )
        try:
            yield pool
        finally:
            pool.shutdown(kill_workers=True)


def _become_a_worker(lifeline: Connection) -> None:
    import signal

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process, and the main one answers it.
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()


def _end_with(lifeline: Connection) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(1)


@contextmanager
def _silenced(name: str) -> Iterator[None]:
    """Dask logs a lost scheduler with a traceback, and we report it ourselves."""
    logger = logging.getLogger(name)
    was, logger.disabled = logger.disabled, True
    try:
        yield
    finally:
        logger.disabled = was


@contextmanager
def cluster(scheduler: str) -> Iterator[Executor]:
    place = f"{Argument.SCHEDULER} {scheduler}"
    try:
        from distributed import Client
        from distributed.comm.addressing import get_address_host_port
    except ImportError:
        raise HithertoError(place, "Dask is not installed", "Install hitherto's `cluster` extra.") from None
    try:
        get_address_host_port(scheduler)  # A client that is given no proper address cannot even be closed.
        client = Client(scheduler, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        remedy = "Give the address that `dask scheduler` printed, such as tcp://HOST:8786."
        raise HithertoError(place, "no Dask scheduler answers there", remedy) from error
    with _silenced("distributed.client"), client:
        try:
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            raise HithertoError(
                place, "the cluster has no workers", "Start some with `dask worker`."
            ) from None
        yield client.get_executor(pure=False)  # type: ignore[no-untyped-call]
