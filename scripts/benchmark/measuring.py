"""What a piece of work costs, in a process that has done nothing else."""

import resource
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from importlib import metadata
from multiprocessing import get_context
from typing import Any, NamedTuple

_PEAK_UNITS_IN_A_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10


class Cost(NamedTuple):
    seconds: float
    megabytes: float | None = None


def timed(work: Callable[..., object], *arguments: object) -> Cost:
    start = time.process_time()
    work(*arguments)
    return Cost(time.process_time() - start)


def with_peak(cost: Cost) -> Cost:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return cost._replace(megabytes=peak / _PEAK_UNITS_IN_A_MEGABYTE)


def in_new_process(function: Callable[..., Any], *arguments: object) -> Any:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def apart(job: str, *arguments: object) -> Any:
    """The result of a function of `jobs`, in a process where no cache is warm."""
    return in_new_process(_run, job, *arguments)


def _run(job: str, *arguments: object) -> Any:
    from . import jobs  # only here: a new process's peak memory starts from its parent's

    return getattr(jobs, job)(*arguments)


def entry_points() -> Cost:
    """The cost of finding our components, which spaCy does for every pipeline that it builds."""
    import spacy  # noqa: F401

    ours = metadata.distribution("spacy-litkit").entry_points.select(group="spacy_factories")
    return timed(lambda: [entry.load() for entry in ours])


def python_command(*arguments: object) -> Cost:
    """The cost of `python ARGUMENTS`, from the start of the interpreter to its exit."""
    before = _children_seconds()
    done = subprocess.run([sys.executable, *map(str, arguments)], capture_output=True)
    if done.returncode:
        sys.exit(done.stderr.decode(errors="replace"))
    return Cost(_children_seconds() - before)


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
