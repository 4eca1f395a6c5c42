"""One book, from its file to the drafts of its results."""

import warnings
from dataclasses import replace

from spacy.language import Language
from spacy.tokens import Doc

from ..errors import LitkitError, LitkitWarning
from ..storage.escaping import printable
from ..text.reading import read
from .datasets import datasets, facts
from .layout import BOOKS, Status, report_file, table_file
from .parquet import write_table
from .pipelines import borrow_pipeline
from .rows import write_row
from .store import Draft, Drafts, draft_path
from .tasks import Job, Outcome


def analyse_book(job: Job) -> Outcome:
    if not job.scratch.is_dir():
        raise LitkitError(
            f"A worker cannot see {job.scratch}. The books and the output folder must have the "
            "same paths on every machine."
        )
    with borrow_pipeline(job.config, job.entry.settings) as pipeline:
        try:
            return _analyse(job, pipeline.nlp)
        except OSError:  # of writing, such as a full disk: `read` raises none
            raise
        except LitkitError as error:
            return Outcome(error=_shareable(str(error), job))
        except Exception as error:
            return Outcome(error=_shareable(f"{type(error).__name__}: {error}", job))


def _analyse(job: Job, nlp: Language) -> Outcome:
    with warnings.catch_warnings(record=True, action="always", category=LitkitWarning) as caught:
        doc = nlp(read(job.file))
        row, drafts = facts(doc), _write_results(doc, job)
    ours = (str(each.message) for each in caught or () if each.category is LitkitWarning)
    row["warnings"] = list(dict.fromkeys(ours))
    row["report"] = report_file(job.entry.name) if job.report else None
    draft = write_row(replace(job.entry, status=Status.done), row, job.scratch)
    return Outcome(drafts | {table_file(BOOKS, job.entry.name): draft}, row["warnings"])


def _write_results(doc: Doc, job: Job) -> Drafts:
    book, drafts = job.entry.name, {}
    for name, table in datasets(doc):
        drafts[table_file(name, book)] = write_table(table, book, job.scratch)
    if job.report:
        from ..report.book import save_report  # here, so that only reports pay for the charts

        page = draft_path(job.scratch, ".html")
        save_report(doc, page, name=book)
        drafts[report_file(book)] = Draft.of(page)
    return drafts


def _shareable(message: str, job: Job) -> str:
    """The index page shows it and gets passed on, so it does not name the user's folders."""
    return printable(message.replace(str(job.file), job.file.name))
