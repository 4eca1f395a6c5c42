"""Where tasks run: in processes on this machine, or on a Dask cluster."""

import os
import signal
import threading
import time
import warnings
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from joblib.externals import loky

from ..errors import LitkitError, LitkitWarning
from .tasks import Job, Outcome, analyse

_ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
_IDLE_SECONDS = 120  # after which a worker leaves; where `_leave_with` cannot tell, an orphan too
_CONNECT_SECONDS = 10
_ATTEMPTS = 2
T = TypeVar("T")


@dataclass(frozen=True)
class Pool:
    submit: Callable[..., Future[Any]]
    death: type[Exception]  # of a task whose worker died
    processes: int  # that are started here; none for a cluster

    def call(self, task: Callable[..., T], *arguments: Any) -> T:
        """The result of a task that the run cannot do without."""
        for _ in range(_ATTEMPTS):
            with suppress(self.death):
                return self.submit(task, *arguments).result()
        raise LitkitError("The workers keep dying, perhaps for lack of memory.")

    def outcomes(self, jobs: Iterable[Job]) -> Iterator[tuple[Job, Outcome | None]]:
        """Each job as it ends, with None if its worker died. `jobs` may be slow to arrive."""
        pending: dict[Future[Outcome], Job] = {}
        ended: SimpleQueue[Future[Outcome]] = SimpleQueue()

        def collect() -> tuple[Job, Outcome | None]:
            future = ended.get()
            died = isinstance(future.exception(), self.death)
            return pending.pop(future), None if died else future.result()

        for job in jobs:
            future = self.submit(analyse, job)
            pending[future] = job
            future.add_done_callback(ended.put)
            while not ended.empty():
                yield collect()
        while pending:
            yield collect()


class _Worker:
    """A death breaks a whole executor. With one process in each, it hits only one task."""

    def __init__(self) -> None:
        self._executor = _start()

    def call(self, *task: Any) -> Any:
        try:
            future = self._executor.submit(*task)
        except loky.BrokenProcessPool:  # it died before this task
            self._executor = _start()
            future = self._executor.submit(*task)
        return future.result()

    def stop(self) -> None:
        self._executor.shutdown(kill_workers=True)


@contextmanager
def local_pool(jobs: int) -> Iterator[Pool]:
    workers = [_Worker() for _ in range(jobs)]
    idle: SimpleQueue[_Worker] = SimpleQueue()
    for worker in workers:
        idle.put(worker)

    def call(*task: Any) -> Any:
        worker = idle.get()
        try:
            return worker.call(*task)
        finally:
            idle.put(worker)

    with warnings.catch_warnings(), ThreadPoolExecutor(jobs) as threads:
        warnings.filterwarnings("ignore", "A worker stopped")  # loky has replaced a bloated one
        try:
            yield Pool(partial(threads.submit, call), loky.BrokenProcessPool, jobs)
        finally:
            threads.shutdown(wait=False, cancel_futures=True)
            for worker in workers:
                worker.stop()


@contextmanager
def cluster_pool(address: str) -> Iterator[Pool]:
    try:
        from distributed import Client, KilledWorker
        from distributed.comm import get_address_host_port
    except ImportError:
        raise LitkitError('A scheduler needs Dask: pip install "dask[distributed]"') from None
    try:
        get_address_host_port(address)  # a Client that is given no address hangs at exit
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise LitkitError(
            f"There is no Dask scheduler at {address}. Start one with `dask scheduler`, and give "
            "the address that it prints."
        ) from error
    with client:
        if not client.nthreads():
            message = f"Waiting for workers. Start them with `dask worker {address}`."
            warnings.warn(message, LitkitWarning, stacklevel=2)
        try:
            yield Pool(client.get_executor(pure=False).submit, KilledWorker, 0)
        except CancelledError as error:
            raise LitkitError("The scheduler is gone. Start it, and run again.") from error


def usable_cores() -> int:
    """Within any limits of a container or a batch system."""
    return loky.cpu_count()


def _start() -> Any:
    """Unlike multiprocessing's, loky's processes need no `__main__` guard in the user's script."""
    return loky.ProcessPoolExecutor(
        1, timeout=_IDLE_SECONDS, env=_ONE_THREAD, initializer=_serve, initargs=[os.getpid()]
    )


def _serve(leader: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the leader to answer
    threading.Thread(target=_leave_with, args=[leader], daemon=True).start()


def _leave_with(leader: int) -> None:
    """A leader that is killed cannot stop its workers."""
    while os.name != "posix" or os.getppid() == leader:
        time.sleep(0.5)
    os._exit(1)
