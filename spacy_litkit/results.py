"""Everything that `litkit analyze` writes for one book."""

import warnings
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from spacy.tokens import Doc

from .analysis.network import network
from .analysis.tables import TABLES, table
from .annotations.provenance import Provenance
from .errors import LitkitWarning, MissingAnnotationError
from .report.book import save_report
from .storage.cast import cast_csv
from .storage.csv import to_csv
from .storage.docs import save_doc
from .storage.folder import OutputFolder
from .storage.graphs import save_network

CAST_FILE = "cast.csv"
_NETWORK_FILE = "network.graphml"
_DOC_FILE = "book.spacy"
_REPORT_FILE = "report.html"
_TABLE_FILES = {name: f"{name}.csv" for name in TABLES}


def output_folder(out: str | Path, *, report: bool) -> OutputFolder:
    """The folder for a book's results, unless a file of the user's is in their way."""
    folder = OutputFolder(out)
    folder.check([*_TABLE_FILES.values(), _NETWORK_FILE, _DOC_FILE, *[_REPORT_FILE] * report])
    return folder


def save_results(
    doc: Doc,
    out: str | Path,
    *,
    report: bool = True,
    name: str | None = None,
    progress: Callable[[str], object] = lambda step: None,
) -> list[Path]:
    """Write each result that the Doc has into the folder `out`, and return the files.

    They replace an earlier run's all at once. No file that the user made or edited is touched.
    `report` adds report.html, with `name` as in `save_report`. `progress` is told each long step
    as it starts.
    """
    folder = output_folder(out, report=report)
    with folder.replacing() as draft:
        progress("Writing the tables")
        for kind, file in _TABLE_FILES.items():
            with suppress(MissingAnnotationError):
                _write(draft / file, to_csv(table(doc, kind)))
        with suppress(MissingAnnotationError):
            save_network(network(doc), draft / _NETWORK_FILE)
        if not folder.is_users(CAST_FILE):
            with suppress(MissingAnnotationError):
                _write(draft / CAST_FILE, cast_csv(doc))
        elif not _was_given_a_cast(doc):
            edited = folder.path / CAST_FILE
            message = f"Your edited {edited} is kept, but was not used. Pass it as --cast."
            warnings.warn(message, LitkitWarning, stacklevel=2)
        progress("Saving the Doc")
        save_doc(doc, draft / _DOC_FILE)
        if report:
            progress("Building the report")
            save_report(doc, draft / _REPORT_FILE, name=name)
        return [folder.path / file.name for file in sorted(draft.iterdir())]


def _was_given_a_cast(doc: Doc) -> bool:
    made_by = Provenance.get(doc)
    return made_by is not None and any(own.get("cast") for own in made_by.settings.values())


def _write(file: Path, text: str) -> None:
    file.write_text(text, "utf-8", newline="")
