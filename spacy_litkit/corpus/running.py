"""A corpus run: find what is not yet analysed, hand it to the workers, and store what returns."""

import shutil
import warnings
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..errors import LitkitError, LitkitWarning
from ..storage.files import digest
from ..text.reading import download, gutenberg_id
from . import tasks
from .layout import Status
from .ledger import Entry
from .naming import name_books
from .pools import Pool, cluster_pool, local_pool, usable_cores
from .sources import Source, find_sources
from .store import Store, UsersFileError, draft_path, open_store
from .tasks import Job, Outcome

_DIED = "Its worker died, also when it ran alone, perhaps for lack of memory."


@dataclass
class Progress:
    """What a run has done so far, by the names of the books."""

    total: int  # books in the input
    analysed: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    failed: dict[str, str] = field(default_factory=dict)  # with the cause
    absent: list[str] = field(default_factory=list)  # stored earlier, and not in the input

    @property
    def finished(self) -> int:
        return len(self.analysed) + len(self.unchanged) + len(self.failed)


def run(
    books: str | Path | Iterable[str | Path],
    out: str | Path,
    *,
    config: str | Path = "default",
    jobs: int | None = None,
    scheduler: str | None = None,
    reports: bool = False,
    prune: bool = False,
    on_progress: Callable[[Progress], object] | None = None,
) -> Progress:
    """Analyse books into the corpus folder `out`, skipping those whose results there still hold.

    `books` are files, folders, globs, lists and `pg:` ids. They go to `jobs` processes, by default
    one for each core, or to the Dask cluster at `scheduler`. `reports` adds a page for each book.
    Stored books that are not in the input stay, unless `prune` is set. A book that fails gives a
    warning, and the run goes on.
    """
    if jobs is not None and (scheduler or jobs < 1):
        raise LitkitError("jobs must be 1 or more, and is not for a scheduler: it has its workers.")
    out = Path(out).expanduser()
    sources = find_sources([books] if isinstance(books, str | Path) else books, out)
    config = str(Path(config).resolve() if Path(config).is_file() else config)
    jobs = min(jobs or usable_cores(), len(sources))
    with cluster_pool(scheduler) if scheduler else local_pool(jobs) as pool:
        for _ in range(pool.processes - 1):  # so that all the workers start at once
            pool.submit(tasks.prepare, config)
        setup = pool.call(tasks.prepare, config)
        with open_store(out, setup.tables) as store:
            entries = _entries(sources, store, setup.settings)
            work = _Run(store, pool, config, reports, on_progress, Progress(len(entries)))
            work.clear_away(entries, prune=prune)
            work.analyse(entries)
            work.write_index()
    return work.progress


@dataclass
class _Run:
    store: Store
    pool: Pool
    config: str
    reports: bool
    on_progress: Callable[[Progress], object] | None
    progress: Progress

    def clear_away(self, entries: list[Entry], *, prune: bool) -> None:
        """Results of other settings leave the tables first, so that a dataset has one schema."""
        self.progress.absent = sorted(self.store.entries.keys() - {e.name for e in entries})
        for name in self.progress.absent if prune else ():
            self.store.remove(name)
        for stored in list(self.store.entries.values()):
            if stored.status == Status.done and stored.settings != entries[0].settings:
                self.store.withdraw(stored, Status.stale, "It was analysed with other settings.")

    def analyse(self, entries: list[Entry]) -> None:
        """The largest books go first, so that none is left to run alone at the end."""
        due = sorted((entry for entry in entries if not self._keep(entry)), key=_size, reverse=True)
        self._announce()
        suspects = []
        for job, outcome in self.pool.outcomes(filter(None, map(self._job, due))):
            if outcome is None:
                suspects.append(job)
            else:
                self._receive(job, outcome)
        # A death may be the fault of another book, or of their memory together.
        for suspect in suspects:
            ((job, outcome),) = self.pool.outcomes([suspect])
            self._receive(job, outcome or Outcome(error=_DIED))

    def write_index(self) -> None:
        page = self.pool.call(tasks.index, self.store.path.resolve(), self.store.scratch)
        try:
            self.store.put_index(page)
        except UsersFileError as error:
            _warn(f"The index page is out of date: {error}")

    def _keep(self, entry: Entry) -> bool:
        """Whether the stored results hold for this book."""
        stored = self.store.entries.get(entry.name)
        if stored is None or stored.status != Status.done:
            return False
        # A download is taken never to change, so that resuming needs neither cache nor network.
        same = _id(entry) is not None or stored.digest == entry.digest
        if not same or not self.store.has_results(entry.name, report=self.reports):
            return False
        if stored.source != entry.source:
            self.store.relocate(entry)
        self.progress.unchanged.append(entry.name)
        return True

    def _job(self, entry: Entry) -> Job | None:
        """None if the book cannot be fetched. Only this process downloads, which keeps the pace."""
        file = Path(entry.source)
        if (number := _id(entry)) is not None:
            try:
                file = download(number)
            except LitkitError as error:
                self._fail(entry, str(error))
                return None
            entry = replace(entry, digest=digest(file))
            if not self.pool.processes:  # a cluster shares the corpus folder, but not the cache
                file = Path(shutil.copyfile(file, draft_path(self.store.scratch, ".txt")))
        return Job(entry, file.absolute(), self.config, self.reports, self.store.scratch)

    def _receive(self, job: Job, outcome: Outcome) -> None:
        if job.file.parent == self.store.scratch:
            job.file.unlink()
        if outcome.error:
            return self._fail(job.entry, outcome.error)
        try:
            self.store.put(job.entry, outcome.drafts)
        except UsersFileError as error:
            return self._fail(job.entry, str(error))
        for message in outcome.warnings:
            _warn(f"{job.entry.name}: {message}")
        self.progress.analysed.append(job.entry.name)
        return self._announce()

    def _fail(self, entry: Entry, cause: str) -> None:
        self.store.withdraw(entry, Status.failed, cause)
        self.progress.failed[entry.name] = cause
        _warn(f"{entry.name} failed: {cause}")
        self._announce()

    def _announce(self) -> None:
        if self.on_progress:
            self.on_progress(self.progress)


def _entries(sources: list[Source], store: Store, settings: str) -> list[Entry]:
    digests = {source: _source_digest(source) for source in sources}
    return [
        Entry(name, source.location, source.folder, digests[source], settings)
        for name, source in name_books(digests, store.entries).items()
    ]


def _id(entry: Entry) -> int | None:
    return gutenberg_id(entry.source)


def _source_digest(source: Source) -> str | None:
    """None for a download, and for a file that cannot be read, whose worker will say why."""
    try:
        return digest(source.path) if source.path and source.path.is_file() else None
    except OSError:
        return None


def _size(entry: Entry) -> int:
    """Downloads count as empty, so that they arrive while the files are analysed."""
    return Path(entry.source).stat().st_size if entry.digest else 0


def _warn(message: str) -> None:
    warnings.warn(message, LitkitWarning, stacklevel=2)
