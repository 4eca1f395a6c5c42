"""What a worker is asked to do, on this machine or in a cluster.

The leading process imports this module to name the tasks, so each imports its work when it runs.
"""

from dataclasses import dataclass, field
from pathlib import Path

from .ledger import Entry
from .store import Draft, Drafts


@dataclass(frozen=True)
class Setup:
    settings: str  # the pipeline's fingerprint
    tables: tuple[str, ...]


@dataclass(frozen=True)
class Job:
    entry: Entry
    file: Path
    config: str
    report: bool
    scratch: Path


@dataclass(frozen=True)
class Outcome:
    drafts: Drafts = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    error: str | None = None


def prepare(config: str) -> Setup:
    """Load the pipeline, and refuse a config that could analyse no book."""
    from .datasets import DATASETS
    from .pipelines import borrow_pipeline

    with borrow_pipeline(config, None) as pipeline:
        return Setup(pipeline.fingerprint, DATASETS)


def analyse(job: Job) -> Outcome:
    """A book's results, or what is wrong with it. A fault that is not the book's is raised."""
    from .worker import analyse_book

    return analyse_book(job)


def index(corpus: Path, scratch: Path) -> Draft:
    from .index import write_index

    return write_index(corpus, scratch)
